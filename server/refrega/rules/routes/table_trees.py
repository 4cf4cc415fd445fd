"""Hands the open table to the search: the judge's own limits as plain geometry, and how far to look."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import shapely

from refrega.geometry.plane import Path, Point, box_around, distance, without_repeats
from refrega.geometry.routing.outline import OVERSHOOT, as_polygons
from refrega.geometry.routing.scene import Box, Disc, Ground, Scene, Scope, Strip
from refrega.geometry.routing.tree import RouteTree, TooMuchWorkError
from refrega.geometry.sight import field_of_view
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.board.walls import SIGHT, ZONE, walls_of
from refrega.rules.movement.barriers import Barrier, Barriers
from refrega.rules.movement.squeeze import Lane
from refrega.rules.movement.vision import vision_range
from refrega.rules.routes.errand import Errand, SearchLimitError
from refrega.rules.routes.ground import TableGround
from refrega.rules.routes.shelf import ANSWERS, SEARCHES

# Bends are stored with this many decimals, and the search leaves enough of the judge's tolerance for that rounding.
DECIMALS = 4
_TOLERANCE = 0.95 * TOLERANCE_CM
# The caps on one search's work.
MOST_WALLS = 6_000
MOST_CORNERS = 6_000
# A map with no more walls and models than this is searched whole before the answer is "no way".
_FEW_OBSTACLES = 300
# With more movement than this, or with no limit, the search starts with this many cm and widens as it must.
_FIRST_LENGTH = 80.0


class _Plan(NamedTuple):
    """All that a tree depends on, so it serves for as long as none of it changes."""

    scope: Scope
    origin: Point
    radius: float
    size: Point
    discs: tuple[Disc, ...]
    cones: tuple[tuple[Point, float, float, float], ...]
    walls: Hashable
    ground: Ground


def tree_for(errand: Errand, scope: Scope, evading: tuple[str, ...] = (), ground: Ground | None = None) -> RouteTree:
    """The tree of routes that stay out of the sight of the targets in `evading`."""
    ground = ground or TableGround(errand.going)
    if errand.shared:
        plan = ANSWERS.get((errand.key, scope, evading, ground), lambda: _plan(errand, scope, evading, ground))
        tree = SEARCHES.get(plan, lambda: _grow(errand, plan))
    else:
        tree = _grow(errand, _plan(errand, scope, evading, ground))
    if tree is None:
        raise SearchLimitError
    return tree


def home_length(errand: Errand) -> float:
    """How far the first search looks. Routes and the reach share it."""
    return errand.left / errand.going.base_rate + OVERSHOOT


def scopes(errand: Errand, goal: Point, goal_radius: float = 0, *, aimed: bool = False) -> Iterator[Scope]:
    """Ever wider scopes that hold a goal. Unless `aimed` at it they are discs, which serve for a whole drag.

    On a busy map they end soon after what the model can pay for: a longer way would be refused anyway.
    """
    encounter, home = errand.encounter, home_length(errand)
    away = distance(errand.start, goal) - goal_radius
    everywhere = math.hypot(encounter.map.width, encounter.map.height)
    is_simple = len(walls_of(encounter).array) + len(encounter.models) + len(encounter.map.terrain) <= _FEW_OBSTACLES
    length = home if home <= _FIRST_LENGTH else _FIRST_LENGTH / 2
    while length < everywhere:
        if length > away:
            yield Scope(errand.start, length, goal, goal_radius) if aimed else Scope(errand.start, length)
            if length >= home and not is_simple:
                return
        if is_simple:
            break
        length *= 2
    yield Scope(errand.start)


def narrow_scope(errand: Errand, goal: Point, goal_radius: float = 0) -> Scope:
    """A last resort for a far goal, when a disc would be too much work."""
    return Scope(errand.start, 1.15 * distance(errand.start, goal) + 10, goal, goal_radius)


def stored(path: Path) -> Path:
    """The path with its bends rounded. Its ends are as they were given."""
    bends = ((round(x, DECIMALS), round(y, DECIMALS)) for x, y in path[1:-1])
    return without_repeats((path[0], *bends, path[-1]))


def _plan(errand: Errand, scope: Scope, evading: tuple[str, ...], ground: Ground) -> _Plan:
    encounter, board = errand.encounter, errand.encounter.map
    barriers = Barriers(encounter, errand.model, errand.targets)
    left, bottom, right, top = box = scope.box((0, 0, board.width, board.height))
    if len(barriers.walls.in_box(*box)) > MOST_WALLS:
        raise SearchLimitError
    found = barriers.around([(left, bottom), (right, top)])
    cones = tuple(
        (centre_of(encounter, target), vision_range(encounter), target.facing, encounter.rules.vision_deg)
        for target in errand.targets
        if target.id in evading
    )
    discs = tuple(_disc(barriers, barrier) for barrier in found if scope.meets(barrier.base.centre, barrier.radius))
    size = board.width, board.height
    return _Plan(scope, barriers.base.centre, barriers.base.radius, size, discs, cones, barriers.walls, ground)


def _disc(barriers: Barriers, barrier: Barrier) -> Disc:
    stops_at_walls = barrier.kind == "zone" and not barriers.encounter.rules.zones_cross_walls
    lanes = tuple(map(_strip, barriers.lanes_of(barrier.model)))
    return Disc(barrier.base.centre, barrier.radius, lanes, stops_at_walls)


def _strip(lane: Lane) -> Strip:
    return Strip(lane.mouth[0], lane.strip[0].normal, -_TOLERANCE, distance(*lane.mouth) + _TOLERANCE)


def _grow(errand: Errand, plan: _Plan) -> RouteTree | None:
    """None if it is too much work."""
    encounter, bounds = errand.encounter, (0.0, 0.0, *plan.size)
    box = plan.scope.box(bounds, plan.radius + TOLERANCE_CM)
    solids = [area for area in errand.going.impassable if _overlap(area.bounds, box)]
    shaded = plan.scope.box(bounds, 2 * max((disc.radius for disc in plan.discs if disc.stops_at_walls), default=0))
    scene = Scene(
        origin=plan.origin,
        radius=plan.radius,
        bounds=bounds,
        tolerance=_TOLERANCE,
        walls=walls_of(encounter).in_box(*box),
        shading_walls=walls_of(encounter, ZONE).in_box(*shaded),
        discs=plan.discs,
        solids=solids,
        forbidden=[part for cone in plan.cones for part in _seen(errand, cone, box)],
        ground=plan.ground,
    )
    try:
        return RouteTree(scene, plan.scope, MOST_CORNERS)
    except TooMuchWorkError:
        return None


def _seen(errand: Errand, cone: tuple[Point, float, float, float], box: Box) -> list[shapely.Polygon]:
    eye, reach, facing, degrees = cone
    # Nothing beyond the scope matters.
    reach = min(reach, 1 + max(distance(eye, (x, y)) for x in box[::2] for y in box[1::2]))
    walls = walls_of(errand.encounter, SIGHT).in_box(*box_around([eye], reach))
    return list(as_polygons(field_of_view(walls, eye, reach, facing, degrees)).geoms)


def _overlap(first: Box, second: Box) -> bool:
    return first[0] <= second[2] and second[0] <= first[2] and first[1] <= second[3] and second[1] <= first[3]
