"""The outline of everywhere that the mover can stop within a cost. It is for showing, not for ruling.

Samples along every obstacle and across the open ground are solved exactly. Each point of a fine lattice then takes
its cost from the nearest sample, so the outline strays from the truth by less than the samples' spacing.
"""

from collections.abc import Sequence

import numpy as np
import shapely

from refrega.geometry.plane import box_around
from refrega.geometry.routing.corners import outlines_of
from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.raster import Lattice
from refrega.geometry.routing.scene import Box, Scope
from refrega.geometry.routing.tree import RouteTree
from refrega.geometry.routing.vectors import Numbers, Points, to_pairs, unit

# A tree's scope must reach this much further than the longest route to be outlined.
OVERSHOOT = 3.0
# The outline lies this share of a lattice step inside the obstacles, so that a passage of no width still shows.
_SPILL = 0.62
_COST_SLACK = 0.05


class Reach:
    """The cost of stopping at each point of a lattice, up to `limit`. Less `fineness` is quicker on a small area."""

    def __init__(self, tree: RouteTree, limit: float, fineness: float = 1.0) -> None:
        self._tree = tree
        rate = tree.ground.base_rate
        scope = Scope(tree.scope.start, min(limit / rate + OVERSHOOT, tree.scope.length))
        left, bottom, right, top = box = scope.box(tree.obstacles.bounds)
        size = max(right - left, top - bottom) / fineness
        step = min(max(size / 260, 0.12), 0.6)
        self._lattice = Lattice(box_around([(left, bottom), (right, top)], 2 * step), step)
        self._room = _clearance(self._lattice, tree.obstacles) + _SPILL * step
        samples = _samples(tree, box, min(max(size / 60, 0.4), 1.3))
        samples = samples[scope.length_through(samples) <= scope.length]
        samples = samples[tree.obstacles.free(samples)]
        costs, corners = tree.arrivals(samples, limit + OVERSHOOT * rate, _COST_SLACK)
        # The start is a sample even where the mover could not stop again.
        self._samples, self._costs = np.append(samples, tree.points[0]), np.append(costs, 0)
        self._bends = tree.points[np.append(corners, 0)]
        self._nearest = self._nearest_samples()
        self._beyond = scope.length_through(self._lattice.points) > scope.length

    def area(self, cost: float) -> shapely.MultiPolygon:
        import contourpy  # Slow to import, so not at start-up.

        lattice, limit, costs = self._lattice, 2 * self._lattice.step, self._costs[self._nearest]
        margins = np.where((costs < cost) & ~self._beyond, limit, -limit)
        doubt = 3 * OVERSHOOT * self._tree.ground.base_rate
        near = (costs > cost - doubt) & (costs < cost + doubt)
        cells = np.flatnonzero(near & (self._room > -limit) & ~self._beyond)
        points, samples = lattice.points[cells], self._nearest[cells]
        onward = np.abs(points - self._bends[samples]) - np.abs(self._samples - self._bends)[samples]
        margins[cells] = (cost + _COST_SLACK - costs[cells]) / self._tree.ground.rates(to_pairs(points)) - onward
        field = np.minimum(margins, self._room).clip(-limit, limit).reshape(lattice.shape)
        contours = contourpy.contour_generator(lattice.xs, lattice.ys, field, fill_type="OuterOffset")
        polygons = []
        for vertices, offsets in zip(*contours.filled(0, 2 * limit), strict=True):
            shell, *holes = (ring for ring in np.split(vertices, offsets[1:-1]))
            if len(shell) > 3:
                polygons.append(shapely.Polygon(shell, [hole for hole in holes if len(hole) > 3]))
        return as_polygons(shapely.simplify(shapely.MultiPolygon(polygons), lattice.step / 12))

    def _nearest_samples(self) -> np.typing.NDArray[np.intp]:
        from scipy.ndimage import distance_transform_edt  # Slow to import, so not at start-up.

        owners = np.full(len(self._lattice.points), -1)
        owners[self._lattice.nearest(self._samples)] = np.arange(len(self._samples))
        empty = (owners < 0).reshape(self._lattice.shape)
        rows, columns = distance_transform_edt(empty, return_distances=False, return_indices=True)
        return np.asarray(owners[(rows * self._lattice.shape[1] + columns).ravel()])


def as_polygons(shape: shapely.Geometry) -> shapely.MultiPolygon:
    """The parts of a shape that have an area, mended if they cross themselves."""
    parts = shapely.get_parts(shapely.get_parts(shapely.make_valid(shape)))
    return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty])


def without_holes(polygons: Sequence[shapely.Polygon]) -> list[shapely.Polygon]:
    """The same area, cut through each hole, so that every piece is one simple ring."""
    pieces = []
    for polygon in polygons:
        if not polygon.interiors:
            pieces.append(polygon)
            continue
        left, bottom, right, top = polygon.bounds
        middles = sorted((hole.bounds[0] + hole.bounds[2]) / 2 for hole in polygon.interiors)
        cut = middles[len(middles) // 2]
        for half in (shapely.box(left, bottom, cut, top), shapely.box(cut, bottom, right, top)):
            pieces += without_holes(list(as_polygons(polygon.intersection(half)).geoms))
    return pieces


def _samples(tree: RouteTree, box: Box, spacing: float) -> Points:
    obstacles, discs = tree.obstacles, tree.obstacles.discs
    along = min(spacing, 1.0)
    pieces, walls = obstacles.walls.pieces(along)
    aside = 1j * unit(pieces.b - pieces.a) * obstacles.radii[walls]
    edges, edge = discs.edges.pieces(along)
    outlines = outlines_of(tree.ground, obstacles)
    return np.concatenate(
        [
            Lattice(box, spacing).points,
            tree.points,
            pieces.middles() + aside,
            pieces.middles() - aside,
            edges.middles() + discs.edge_normals[edge] * obstacles.tolerance,
            outlines.pieces(along)[0].middles(),
        ]
    )


def _clearance(lattice: Lattice, obstacles: Obstacles) -> Numbers:
    """How far each point is from the nearest place where the mover cannot stop; negative in one."""
    limit, discs = lattice.step, obstacles.discs
    clearance = lattice.wall_clearance(obstacles, limit)
    for disc, (centre, radius) in enumerate(zip(discs.centres, discs.radii, strict=True)):
        cells = lattice.within(centre, radius + limit)
        cells = cells[clearance[cells] > -2 * limit]
        points = lattice.points[cells]
        gaps = np.abs(points - centre) - radius
        if discs.lit_radii[disc] < radius:
            # Across a shadow's edge the clearance is the distance to that edge.
            edges = discs.edges.take(discs.edge_groups.owners == disc)
            across = np.abs(edges.nearest(points[:, None]) - points[:, None]).min(axis=1, initial=np.inf)
            dark = discs.in_shadow(points, np.full(len(points), disc))
            gaps = np.where(dark, across, np.maximum(gaps, -across))
        clearance[cells] = np.minimum(clearance[cells], gaps)
    clearance[obstacles.in_areas(lattice.points)] = -2 * limit
    left, bottom, right, top = obstacles.bounds
    x, y = lattice.points.real, lattice.points.imag
    return np.minimum.reduce([clearance, x - left, right - x, y - bottom, top - y])
