"""The outline of everywhere that the mover can stop within a cost. It is for showing, not for ruling.

Samples along every obstacle and across the open ground are solved exactly. Each point of a fine lattice then takes
its cost from the nearest sample, so the outline strays from the truth by less than the samples' spacing.
"""

import math

import numpy as np
import shapely

from refrega.geometry.areas import as_polygons
from refrega.geometry.plane import EPSILON, Box, box_around
from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.raster import Lattice
from refrega.geometry.routing.scene import Scope
from refrega.geometry.routing.tree import RouteTree
from refrega.geometry.routing.vectors import Indices, Mask, Numbers, Points, to_pairs, unit

# A tree's scope must reach this much further than the longest route to be outlined.
OVERSHOOT = 3.0
# The outline lies this share of a lattice step inside the obstacles, so that a passage of no width still shows.
_SPILL = 0.62
_COST_SLACK = 0.05
# Of samples within this share of their spacing, one is enough.
_CROWDED = 0.55


def reach_of(tree: RouteTree, cost: float, fineness: float = 1.0) -> shapely.MultiPolygon:
    """Less `fineness` is quicker, and errs further outwards. The cost may be infinite."""
    scope = Scope(tree.scope.start, min(cost / tree.ground.base_rate + OVERSHOOT, tree.scope.length))
    left, bottom, right, top = box = scope.box(tree.obstacles.bounds)
    size = max(right - left, top - bottom) / fineness
    step, spacing = float(np.clip(size / 170, 0.12, 0.6)), float(np.clip(size / 40, 0.4, 1.3 / math.sqrt(fineness)))
    slack = _COST_SLACK + (1 - fineness) * min(cost / 60, 0.5)
    lattice = Lattice(box_around([(left, bottom), (right, top)], 2 * step), step)
    room = _clearance(lattice, tree.obstacles) + _SPILL * step
    room[scope.length_through(lattice.points) > scope.length + step] = -np.inf
    from_tolls = lattice.clearance(tree.ground.tolls, np.zeros(len(tree.ground.tolls.a)), step)
    by_tolls = np.flatnonzero(from_tolls < step)
    # Every point beside a toll is a sample, so that none takes its cost from across it.
    samples = np.append(_samples(tree, box, spacing), lattice.points[by_tolls])
    kept = np.flatnonzero((scope.length_through(samples) <= scope.length) & (room[lattice.nearest(samples)] > -step))
    kept = kept[tree.obstacles.free(samples[kept])]
    others, beside_tolls = np.split(samples[kept], [kept.searchsorted(len(samples) - len(by_tolls))])
    # Along finely drawn walls there are far more samples than are needed.
    _, apart = np.unique((others / (_CROWDED * spacing)).round(), return_index=True)
    # The start is a sample even where the mover could not stop again.
    samples = np.concatenate([others[apart], tree.points[:1], beside_tolls])
    to_go = _length_to_go(tree, lattice, samples, cost, spacing, slack, room)
    # Held to the distance from the toll, so that an outline which follows it is straight.
    away = np.maximum(from_tolls[by_tolls], EPSILON)
    to_go[by_tolls] = to_go[by_tolls].clip(-away, away)
    return _contour(lattice, np.minimum(to_go, room).clip(-2 * step, 2 * step))


def _length_to_go(
    tree: RouteTree, lattice: Lattice, samples: Points, cost: float, spacing: float, slack: float, room: Numbers
) -> Numbers:
    """How much further than each point the mover could walk; negative beyond its reach, infinite far from that edge."""
    doubt = 2 * spacing * tree.ground.rates(to_pairs(samples)).max()
    costs, corners = tree.arrivals(samples, cost + 2 * spacing * tree.ground.base_rate, slack, enough=cost - doubt / 2)
    nearest = _nearest_samples(lattice, samples, spacing, room > -lattice.step)
    to_go = np.where(costs < cost, np.inf, -np.inf)[nearest]
    cells = np.flatnonzero(((costs > cost - doubt) & (costs < cost + doubt))[nearest] & (room > -2 * lattice.step))
    points, sample = lattice.points[cells], nearest[cells]
    bends = tree.points[corners[sample]]
    onward = np.abs(points - bends) - np.abs(samples[sample] - bends)
    to_go[cells] = (cost + slack - costs[sample]) / tree.ground.rates(to_pairs(points)) - onward
    return to_go


def _nearest_samples(lattice: Lattice, samples: Points, spacing: float, wanted: Mask) -> Indices:
    """Exact for the `wanted` points. It looks a few steps round each, and further only if one has no sample so near."""
    count = len(samples)
    # A squared distance in steps, times `count`, plus the sample: so the least of these numbers names the nearest.
    owners = np.full(len(lattice.points), np.iinfo(np.intp).max // 2)
    owners[lattice.nearest(samples)] = np.arange(count)
    steps = math.ceil(1.5 * spacing / lattice.step)
    while True:
        nearest = _least_within(_least_within(owners.reshape(lattice.shape).T, steps, count).T, steps, count).ravel()
        if steps >= max(lattice.shape) or (nearest[wanted] < (steps + 1) ** 2 * count).all():
            return nearest % count
        steps *= 2


def _least_within(values: Indices, steps: int, rate: int) -> Indices:
    """For each row, the least of the rows within so many steps, each raised by `rate` times its distance squared."""
    least = values.copy(order="K")
    for step in range(1, min(steps + 1, len(values))):
        raised = values + step * step * rate
        np.minimum(least[step:], raised[:-step], out=least[step:])
        np.minimum(least[:-step], raised[step:], out=least[:-step])
    return least


def _contour(lattice: Lattice, field: Numbers) -> shapely.MultiPolygon:
    """Where the field is above zero."""
    import contourpy  # Slow to import, so not at start-up.

    contours = contourpy.contour_generator(
        lattice.xs, lattice.ys, field.reshape(lattice.shape), fill_type="OuterOffset"
    )
    polygons = []
    for vertices, offsets in zip(*contours.filled(0, np.inf), strict=True):
        shell, *holes = np.split(vertices, offsets[1:-1])
        if len(shell) > 3:
            polygons.append(shapely.Polygon(shell, [hole for hole in holes if len(hole) > 3]))
    return as_polygons(shapely.simplify(shapely.MultiPolygon(polygons), lattice.step / 12))


def _samples(tree: RouteTree, box: Box, spacing: float) -> Points:
    obstacles, discs = tree.obstacles, tree.obstacles.discs
    along = min(spacing, 1.0)
    pieces, walls = obstacles.walls.pieces_in(box_around([box[:2], box[2:]], obstacles.radii.max(initial=0)), along)
    aside = 1j * unit(pieces.b - pieces.a) * obstacles.radii[walls]
    edges, edge = discs.edges.pieces(along)
    return np.concatenate(
        [
            Lattice(box, spacing).points,
            tree.points,
            pieces.middles() + aside,
            pieces.middles() - aside,
            edges.middles() + discs.edge_normals[edge] * obstacles.tolerance,
            tree.ground.borders.pieces_in(box, along)[0].middles(),
        ]
    )


def _clearance(lattice: Lattice, obstacles: Obstacles) -> Numbers:
    """How far each point is from the nearest place where the mover cannot stop; negative in one."""
    limit, discs = lattice.step, obstacles.discs
    clearance = lattice.clearance(obstacles.walls, obstacles.radii, limit)
    for disc, (centre, radius) in enumerate(zip(discs.centres, discs.radii, strict=True)):
        cells = lattice.within(centre, radius + limit)
        cells = cells[clearance[cells] > -2 * limit]
        points = lattice.points[cells]
        gaps = np.abs(points - centre) - radius
        if discs.lit_radii[disc] < radius:
            # Across a shadow's edge the clearance is the distance to that edge.
            edges = discs.edges.take(discs.edge_groups.owners == disc)
            across = np.abs(edges.nearest(points[:, None]) - points[:, None]).min(axis=1, initial=np.inf)
            dark = discs.roughly_in_shadow(points, disc)
            gaps = np.where(dark, across, np.maximum(gaps, -across))
        clearance[cells] = np.minimum(clearance[cells], gaps)
    clearance[obstacles.in_areas(lattice.points)] = -2 * limit
    left, bottom, right, top = obstacles.bounds
    xs, ys = lattice.xs, lattice.ys[:, None]
    on_map = np.minimum(np.minimum(xs - left, right - xs), np.minimum(ys - bottom, top - ys))
    return np.asarray(np.minimum(clearance, on_map.ravel()))
