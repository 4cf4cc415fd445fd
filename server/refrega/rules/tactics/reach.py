"""Everywhere that a model can end its move."""

import math
from contextlib import suppress
from typing import NotRequired, TypedDict

import shapely

from refrega.geometry.areas import as_polygons, rounded_rings, without_holes
from refrega.geometry.plane import Path, Point, box_around
from refrega.geometry.routing.outline import OVERSHOOT
from refrega.geometry.routing.scene import Scope
from refrega.geometry.routing.steps import Way
from refrega.geometry.surface import Cell
from refrega.model.declarations import Seen
from refrega.model.records import Json, record, replace
from refrega.model.requests import Actor, Query
from refrega.rules.board.bases import centre_of, enemies_touching
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.paths.charge import charge_refusals, implied_targets
from refrega.rules.paths.zones import zones_apply
from refrega.rules.routes import grid
from refrega.rules.routes.cache import ANSWERS
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.routes.table_charge import ring_round
from refrega.rules.routes.table_trees import area_within, home_length
from refrega.rules.sight.knowledge import clearance
from refrega.rules.sight.unexplored import unexplored_among, unexplored_in
from refrega.rules.tactics.asking import About, ModelQuery, about, request_for
from refrega.rules.tactics.contact import within_range

RULE = Rule()

# On the open table the reach is drawn no further than this many cm, unless the whole map is less than twice as wide.
_MOST_CM = 120.0
# Less movement than this is not drawn.
_LEAST_CM = 0.05
# On a grid, no more enemies are searched for charges once those before have settled this many ways.
# A move of 36 squares among a dozen enemies takes up to 15,000.
_MOST_CHARGE_WAYS = 20_000
# A single step is drawn no finer than this share of the usual.
_COARSE = 0.3


@record
class ReachQuery(ModelQuery, tag="reach"):
    """Where the model can end its move.

    On the open table: `polygons`, which have no holes and do not overlap, and `outline`, the rings round the same area
    and its holes. On a grid: `squares` as x, y and cost; of those, `risky` ask for checks and `charging` are charges.
    With `partial`, the search stopped short and there is more. `can_go_further` says that `further` adds to it.
    Under fog, `unexplored` is a point in the part that the player has not explored, which is taken to be open ground.
    """


@record
class ActiveReach(Query, tag="active_reach"):
    """The `reach` of the model whose turn it is, for the shared screen. Of several, the first that can still move.

    It is null unless the asker may read that model's sheet, since a reach gives away its speed.
    """


class ReachedGround(TypedDict):
    polygons: NotRequired[list[Path]]
    outline: NotRequired[list[Path]]
    squares: NotRequired[list[tuple[float, float, float]]]
    risky: NotRequired[list[Point]]
    charging: NotRequired[list[Point]]
    partial: bool


class ReachAnswer(About, ReachedGround):
    can_go_further: bool
    unexplored: Point | None


@RULE.handles(ReachQuery)
def reach(inquiry: Inquiry, query: ReachQuery) -> ReachAnswer:
    return _answer(request_for(inquiry.known, inquiry.actor, query), inquiry.actor)


@RULE.handles(ActiveReach)
def active_reach(inquiry: Inquiry, _: ActiveReach) -> ReachAnswer | None:
    known, actor = inquiry.known, inquiry.actor
    active = (known.models[key] for key in (known.combat.active if known.combat else ()) if key in known.models)
    readable = (model for model in active if not model.defeated and clearance(known, actor, model) is not Seen.ALL)
    requests = (RouteRequest(known, model, (model.at,)) for model in readable)
    return next((_answer(each, actor) for each in requests if each.left > _LEAST_CM or each.allowance.free_step), None)


def _answer(request: RouteRequest, actor: Actor) -> ReachAnswer:
    known = request.encounter
    search = known.map.geometry.pick(table=_polygons, grid=_squares)
    found: ReachedGround = ANSWERS.get(known, ("reach", request.key), lambda: search(request))
    unexplored = _unexplored(request, actor, found)
    return {**about(request), **found, "can_go_further": request.allowance.further > 0, "unexplored": unexplored}


def _unexplored(request: RouteRequest, actor: Actor, found: Json) -> Point | None:
    known = request.encounter
    if "polygons" in found:
        return unexplored_in(known, actor, shapely.MultiPolygon([shapely.Polygon(ring) for ring in found["polygons"]]))
    return unexplored_among(known, actor, (centre_of(known, request.model, (x, y)) for x, y, _ in found["squares"]))


def reachable_area(
    request: RouteRequest, fineness: float = 1.0, longest: float = math.inf
) -> tuple[shapely.MultiPolygon, bool]:
    """On the open table: where its centre can stop after no more than the `longest` way, and whether that is all."""
    area, is_whole = shapely.MultiPolygon(), True
    if request.left > _LEAST_CM:
        area, is_whole = _widest_area(request, fineness, longest)
    if request.allowance.free_step:
        step = request.encounter.map.square
        with suppress(SearchLimitError):
            area = as_polygons(
                area | area_within(request, Scope(request.start, step + OVERSHOOT), step, _COARSE, "length")
            )
    encounter, model = request.encounter, request.model
    # A model that was put onto an enemy must get clear of it, or the move would be a charge.
    for enemy in enemies_touching(encounter, model) if zones_apply(encounter) else ():
        centre, radius = ring_round(request, enemy)
        area = as_polygons(area - shapely.Point(centre).buffer(radius))
    return area, is_whole


def _widest_area(request: RouteRequest, fineness: float, longest: float) -> tuple[shapely.MultiPolygon, bool]:
    """Settles for less than the whole where that is too much work."""
    board, home = request.encounter.map, home_length(request)
    left, bottom, right, top = box_around([(0, 0), (board.width, board.height), request.start])
    everywhere = math.hypot(right - left, top - bottom)
    length = min(home, longest, _MOST_CM if everywhere > 2 * _MOST_CM else math.inf)
    while length > OVERSHOOT:
        cost = request.left if length == home else (length - OVERSHOOT) * request.ground_costs.base_rate
        with suppress(SearchLimitError):
            return area_within(request, Scope(request.start, length), cost, fineness), length == home
        length = min(length, everywhere) * 0.7
    return shapely.MultiPolygon(), False


def _polygons(request: RouteRequest) -> Json:
    area, is_whole = reachable_area(request)
    polygons, outline = rounded_rings(without_holes(area), 2), rounded_rings([area], 2)
    return {"polygons": polygons, "outline": outline, "partial": not is_whole}


def _squares(request: RouteRequest) -> Json:
    ways, is_whole = grid.stops(request)
    plain = {way.square: way for way in ways}
    charging, has_all = _charging_squares(request, plain) if zones_apply(request.encounter) else ({}, True)
    found = sorted((plain | charging).items())
    return {
        "squares": [[x, y, round(way.cost, 6)] for (x, y), way in found],
        "risky": [list(square) for square, way in found if way.risk],
        "charging": [list(square) for square in sorted(charging)],
        "partial": not (is_whole and has_all),
    }


def _charging_squares(request: RouteRequest, plain: dict[Cell, Way]) -> tuple[dict[Cell, Way], bool]:
    """A move that ends next to an enemy is a charge, so such squares are taken out of `plain` and searched as one.

    It also tells whether that is all: the further enemies are left out once the nearer have taken too much work.
    """
    encounter, model = request.encounter, request.model
    beside = [set(grid.squares_round(request, enemy)) - {model.at} for enemy in within_range(request)]
    for square in set().union(*beside):
        plain.pop(square, None)
    found: dict[Cell, Way] = {}
    work, done = 0, set[Cell]()
    for squares in beside:
        if work > _MOST_CHARGE_WAYS:
            return found, False
        groups: dict[tuple[str, ...], list[Cell]] = {}
        for square in sorted(squares - done):
            groups.setdefault(tuple(enemy.id for enemy in implied_targets(encounter, model, square)), []).append(square)
        done |= squares
        for ids, group in groups.items():
            targets = tuple(encounter.models[target] for target in ids)
            if not any(charge_refusals(encounter, model, targets)):
                for tree, goals in grid.searches_to(replace(request, targets=targets), group):
                    found |= {way.square: way for way in tree.ways_to(goals)}
                    work += tree.size
    return found, True
