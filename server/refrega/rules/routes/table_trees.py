"""Hands the open table to the search: the judge's own limits as plain geometry, and how far to look."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import as_polygons
from refrega.geometry.plane import Path, Point, distance, without_repeats
from refrega.geometry.routing.outline import OVERSHOOT, reach_of
from refrega.geometry.routing.scene import Disc, Scene, Scope, Strip, TooMuchWorkError
from refrega.geometry.routing.tree import RouteTree
from refrega.model.records import Same, replace
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.board.walls import ZONE, walls_of
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.paths.barriers import Barrier, Barriers
from refrega.rules.paths.squeeze import Lane
from refrega.rules.routes.cache import AIMED_SEARCHES, ANSWERS, SEARCHES
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.routes.table_costs import Pricing, areas_meeting, ground_in
from refrega.rules.sight.vision import seen_ground

# Bends are stored with this many decimals, and the search leaves enough of the judge's tolerance for that rounding.
DECIMALS = 4
_TOLERANCE = 0.95 * TOLERANCE_CM
# The caps on one search's work.
MOST_WALLS = 6_000
MOST_CORNERS = 6_000
MOST_DISCS = 800
MOST_LANES = 3_000
# A map with no more walls and models than this is searched whole before the answer is "no way".
_FEW_OBSTACLES = 300
# In cm. A search up to `_SHORT` is so quick that it also covers what an advance would add. A model with more than
# `_LONG` to spend, or with no limit, starts with a short search, which widens as it must.
_SHORT, _LONG = 40.0, 80.0


class _Plan(NamedTuple):
    """All that a tree depends on, so it serves for as long as none of it changes."""

    scope: Scope
    origin: Point
    radius: float
    size: Point
    discs: tuple[Disc, ...]
    watched: tuple[Same[BaseGeometry], ...]
    walls: Hashable
    ground_costs: TableCosts
    pricing: Pricing
    fineness: float = 1.0


def tree_for(
    request: RouteRequest, scope: Scope, evading: tuple[str, ...] = (), pricing: Pricing = "cost"
) -> RouteTree:
    """The tree of routes that stay out of the sight of the targets in `evading`."""
    return _tree_of(request, _remembered_plan(request, scope, evading, pricing))


def area_within(
    request: RouteRequest, scope: Scope, cost: float, fineness: float = 1, pricing: Pricing = "cost"
) -> shapely.MultiPolygon:
    """Where the mover's centre can stop for at most that cost."""
    plan = _remembered_plan(request, scope, (), pricing)._replace(fineness=fineness)
    return ANSWERS.get(request.encounter, (plan, cost), lambda: reach_of(_tree_of(request, plan), cost, fineness))


def home_length(request: RouteRequest) -> float:
    """How far a search must look to find all that the model can pay for."""
    return request.left / request.table_costs.base_rate + OVERSHOOT


def scopes(request: RouteRequest, goal: Point, goal_radius: float = 0, *, aimed: bool = False) -> Iterator[Scope]:
    """Ever wider scopes that hold a goal. Unless `aimed` at it they are discs, which serve for a whole drag.

    On a busy map they end soon after what the model can pay for: a longer way would be refused anyway.
    """
    encounter, home = request.encounter, home_length(request)
    away = distance(request.start, goal) - goal_radius
    everywhere = math.hypot(encounter.map.width, encounter.map.height)
    is_simple = len(walls_of(encounter).array) + len(encounter.models) + len(encounter.map.terrain) <= _FEW_OBSTACLES
    hurried = home_length(replace(request, further=True))
    length = max(home, min(hurried, _SHORT)) if home <= _LONG else _SHORT
    while length < everywhere:
        if length > away:
            yield Scope(request.start, length, goal, goal_radius) if aimed else Scope(request.start, length)
            if length >= home and not is_simple:
                return
        if is_simple:
            break
        length *= 2
    yield Scope(request.start)


def narrow_scope(request: RouteRequest, goal: Point, goal_radius: float = 0) -> Scope:
    """A last resort for a far goal, when a disc would be too much work."""
    return Scope(request.start, 1.15 * distance(request.start, goal) + 10, goal, goal_radius)


def waypoint_scopes(request: RouteRequest, goal: Point) -> list[Scope]:
    """What to try before a disc. A far waypoint stays where it is, and most ways to it are nearly straight."""
    away = distance(request.start, goal)
    return [Scope(request.start, 1.03 * away + 5, goal), narrow_scope(request, goal)] if away > _LONG else []


def stored(path: Path) -> Path:
    """The path with its bends rounded. Its ends are as they were given."""
    bends = ((round(x, DECIMALS), round(y, DECIMALS)) for x, y in path[1:-1])
    return without_repeats((path[0], *bends, path[-1]))


def _remembered_plan(request: RouteRequest, scope: Scope, evading: tuple[str, ...], pricing: Pricing) -> _Plan:
    make = partial(_plan, request, scope, evading, pricing)
    return ANSWERS.get(request.encounter, (request.key, scope, evading, pricing), make) if request.shared else make()


def _tree_of(request: RouteRequest, plan: _Plan) -> RouteTree:
    cache = AIMED_SEARCHES if plan.scope.aim else SEARCHES
    tree = cache.get(request.encounter, plan, lambda: _grow(request, plan)) if request.shared else _grow(request, plan)
    if tree is None:
        raise SearchLimitError
    return tree


def _plan(request: RouteRequest, scope: Scope, evading: tuple[str, ...], pricing: Pricing) -> _Plan:
    encounter, board = request.encounter, request.encounter.map
    barriers = request.barriers
    left, bottom, right, top = box = scope.box((0, 0, board.width, board.height))
    if len(barriers.walls.in_box(*box)) > MOST_WALLS:
        raise SearchLimitError
    around = barriers.around([(left, bottom), (right, top)])
    found = [barrier for barrier in around if scope.meets(barrier.base.centre, barrier.radius)]
    lanes = accumulate(len(barriers.lanes_of(barrier.model)) for barrier in found)
    if len(found) > MOST_DISCS or any(count > MOST_LANES for count in lanes):
        raise SearchLimitError
    watched = tuple(
        Same(seen_ground(encounter, target, request.model)) for target in request.targets if target.id in evading
    )
    discs = tuple(_disc(barriers, barrier) for barrier in found)
    size = board.width, board.height
    return _Plan(
        scope,
        barriers.base.centre,
        barriers.base.radius,
        size,
        discs,
        watched,
        barriers.walls,
        request.table_costs,
        pricing,
    )


def _disc(barriers: Barriers, barrier: Barrier) -> Disc:
    stops_at_walls = barrier.kind == "zone" and not barriers.encounter.rules.zones_cross_walls
    lanes = tuple(map(_strip, barriers.lanes_of(barrier.model)))
    return Disc(barrier.base.centre, barrier.radius, lanes, stops_at_walls)


def _strip(lane: Lane) -> Strip:
    return Strip(lane.mouth[0], lane.strip[0].normal, -_TOLERANCE, distance(*lane.mouth) + _TOLERANCE)


def _grow(request: RouteRequest, plan: _Plan) -> RouteTree | None:
    """None if it is too much work."""
    encounter, bounds = request.encounter, (0.0, 0.0, *plan.size)
    box = plan.scope.box(bounds, plan.radius + TOLERANCE_CM)
    shaded = plan.scope.box(bounds, 2 * max((disc.radius for disc in plan.discs if disc.stops_at_walls), default=0))
    scene = Scene(
        origin=plan.origin,
        radius=plan.radius,
        bounds=bounds,
        tolerance=_TOLERANCE,
        walls=walls_of(encounter).in_box(*box),
        shading_walls=walls_of(encounter, ZONE).in_box(*shaded),
        discs=plan.discs,
        solids=areas_meeting(plan.ground_costs.impassable, box),
        forbidden=areas_meeting(tuple(part for area in plan.watched for part in as_polygons(area.value).geoms), box),
        ground=ground_in(plan.ground_costs, plan.scope.box(bounds), plan.pricing),
        fineness=plan.fineness,
    )
    try:
        return RouteTree(scene, plan.scope, MOST_CORNERS)
    except TooMuchWorkError:
        return None
