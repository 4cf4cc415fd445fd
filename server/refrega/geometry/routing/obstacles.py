"""Where the mover's centre may be and may go, for many points or stretches at once, by true distances."""

import numpy as np
import shapely

from refrega.geometry.box_index import BoxIndex
from refrega.geometry.plane import Box, distance
from refrega.geometry.routing.discs import Discs
from refrega.geometry.routing.scene import Disc, Scene, Scope
from refrega.geometry.routing.vectors import Indices, Lines, Mask, Numbers, Points, marked, to_pairs, unit

# How far the centre keeps from a forbidden area: more than the tolerance, and too little to notice.
_FORBIDDEN_MARGIN = 0.02
# Obstacles that leave less than this between them form a pinch, where routes must be laid exactly.
PINCH = 0.08
# A limit that the mover already breaks is set this share of the tolerance beyond where it stands.
_GIVE = 0.98


class Obstacles:
    """The scene's obstacles within a scope. Each wall is a capsule: its segment, grown by the mover's radius.

    It never changes, so threads may share it.
    """

    def __init__(self, scene: Scene, scope: Scope) -> None:
        self.tolerance = scene.tolerance
        self.bounds = _bounds_of_centre(scene)
        self.box = scope.box(self.bounds)
        solids, forbidden = _areas(scene)
        self.walls, self.radii = _capsules(scene, scope, solids, forbidden)
        discs = [_eased(disc, scene) for disc in scene.discs if disc.radius > scene.tolerance]
        self.discs = Discs(discs, Lines.from_rows(scene.shading_walls), scene.tolerance)
        # Kept as bytes because shapely prepares a shape in place, and threads must not share a prepared one.
        self._areas = [(shapely.bounds(area).tolist(), shapely.to_wkb(area)) for area in (*solids, *forbidden)]
        centres = self.discs.centres
        # The walls, then the discs as capsules of no length.
        self.capsules = Lines.joined([self.walls, Lines(centres, centres)])
        self.capsule_radii = np.concatenate([self.radii, self.discs.radii])
        self._boxes = BoxIndex(to_pairs(self.capsules.a), to_pairs(self.capsules.b), self.capsule_radii + PINCH)

    def near(self, lines: Lines) -> tuple[Indices, Indices]:
        """Pairs of a line and a capsule that come near each other, going by their bounding boxes."""
        return self._boxes.meeting(*map(to_pairs, lines))

    def free(self, points: Points, *, passing: bool = False) -> Mask:
        """Whether the centre may stop at each point, or with `passing`, go through it."""
        left, bottom, right, top = self.bounds
        x, y, slack = points.real, points.imag, self.tolerance
        free = (x >= left - slack) & (x <= right + slack) & (y >= bottom - slack) & (y <= top + slack)
        places, capsules = self.near(Lines(points, points))
        spots = points[places]
        inside = np.abs(self.capsules.take(capsules).nearest(spots) - spots) < self.capsule_radii[capsules] - slack
        is_disc = capsules >= len(self.radii)
        free[places[inside & ~is_disc]] = False
        doubtful = inside & is_disc & free[places]
        covered = self.discs.cover(spots[doubtful], capsules[doubtful] - len(self.radii), passing=passing)
        free[places[doubtful][covered]] = False
        return free & ~self.in_areas(points)

    def in_areas(self, points: Points) -> Mask:
        """Whether each point is inside a solid or a forbidden area."""
        inside = np.zeros(len(points), dtype=np.bool_)
        x, y = points.real, points.imag
        for (left, bottom, right, top), area in self._areas:
            if len(near := np.flatnonzero((x > left) & (x < right) & (y > bottom) & (y < top))):
                inside[near] |= shapely.contains_xy(shapely.from_wkb(area), x[near], y[near])
        return inside

    def clear(self, stretches: Lines) -> Mask:
        """Whether each stretch may be walked, given that both its ends are free."""
        if not len(stretches.a):
            return np.zeros(0, dtype=np.bool_)
        places, capsules = self.near(stretches)
        run = stretches.b - stretches.a
        starts, turn, lengths = stretches.a[places], unit(run).conj()[places], np.abs(run)[places]
        # Turned and shifted so that the stretch runs along x from the origin.
        a, b = (self.capsules.a[capsules] - starts) * turn, (self.capsules.b[capsules] - starts) * turn
        radii = self.capsule_radii[capsules] - self.tolerance
        near = np.flatnonzero((np.minimum(a.imag, b.imag) < radii) & (np.maximum(a.imag, b.imag) > -radii))
        is_wall = capsules[near] < len(self.radii)
        walls, discs = near[is_wall], near[~is_wall]
        blocked = marked(len(run), places[walls[_hits(a[walls], b[walls], lengths[walls], radii[walls])]])
        discs = discs[~blocked[places[discs]]]
        if len(discs):
            barred = self.discs.block(stretches.take(places[discs]), capsules[discs] - len(self.radii))
            blocked[places[discs[barred]]] = True
        return ~blocked


def _hits(a: Points, b: Points, lengths: Numbers, radii: Numbers) -> Mask:
    """Whether the stretch from 0 to `lengths` along x crosses the wall, or passes too near to one of its ends."""
    straddles = a.imag * b.imag < 0
    crossing = a.real + (b.real - a.real) * a.imag / np.where(straddles, a.imag - b.imag, 1)
    hits: Mask = straddles & (crossing > 0) & (crossing < lengths)
    for end in (a, b):
        hits |= (np.abs(end.imag) < radii) & (end.real > 0) & (end.real < lengths)
    return hits


def _bounds_of_centre(scene: Scene) -> Box:
    (x, y), (left, bottom, right, top), radius = scene.origin, scene.bounds, scene.radius
    give = _GIVE * scene.tolerance
    return (
        min(left + radius, x + give),
        min(bottom + radius, y + give),
        max(right - radius, x - give),
        max(top - radius, y - give),
    )


def _eased(disc: Disc, scene: Scene) -> Disc:
    """A disc that the mover touches, a little deeper than the search's tolerance, must not trap it."""
    away = distance(disc.centre, scene.origin)
    is_touched = 0 < disc.radius - away < 2 * scene.tolerance
    return disc._replace(radius=min(disc.radius, away + _GIVE * scene.tolerance)) if is_touched else disc


def _areas(scene: Scene) -> tuple[list[shapely.Geometry], list[shapely.Geometry]]:
    """The solids and the forbidden areas. Of a solid that the mover stands in, only what lies deeper is forbidden."""
    origin = shapely.Point(scene.origin)
    solids: list[shapely.Geometry] = []
    forbidden: list[shapely.Geometry] = [*scene.forbidden]
    for solid in scene.solids:
        if solid.intersects(origin):
            forbidden.append(solid.buffer(-solid.boundary.distance(origin) - scene.tolerance / 2))
        else:
            solids.append(solid)
    return solids, forbidden


def _capsules(
    scene: Scene, scope: Scope, solids: list[shapely.Geometry], forbidden: list[shapely.Geometry]
) -> tuple[Lines, Numbers]:
    left, bottom, right, top = _bounds_of_centre(scene)
    radius = scene.radius
    fence = shapely.box(left - radius, bottom - radius, right + radius, top + radius)
    solid = Lines.joined([Lines.from_rows(scene.walls), Lines.around([fence, *solids])])
    thin = Lines.around(forbidden)
    walls = Lines.joined([solid, thin])
    radii = np.repeat([radius, _FORBIDDEN_MARGIN], [len(solid.a), len(thin.a)])
    origin = complex(*scene.origin)
    radii = np.minimum(radii, np.abs(walls.nearest(origin) - origin) + _GIVE * scene.tolerance)
    # Each step away from a wall's middle changes the length of a route through it by two steps at most.
    near = scope.length_through(walls.middles()) <= scope.length + np.abs(walls.b - walls.a) + 2 * radii
    return walls.take(near), radii[near]
