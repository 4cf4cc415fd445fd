"""Finds a path to a point or into a charge. The command then has it judged like any other."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from refrega.geometry.plane import Path, Point, path_length, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.values import MAX_WAYPOINTS
from refrega.model.words import Remark
from refrega.rules.board.bases import base_of, gap
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets import budget
from refrega.rules.paths.charge import charge_refusals, implied_targets
from refrega.rules.paths.course import Verdict, straight_path
from refrega.rules.paths.judge import judge_path, pinned_refusal
from refrega.rules.paths.sweeping import sweep_for
from refrega.rules.routes.cache import ANSWERS
from refrega.rules.routes.furthest import STEP_CM
from refrega.rules.routes.request import NO_CHARGE, NO_ROUTE, SEARCH_LIMIT, Route, RouteRequest, SearchLimitError
from refrega.rules.routes.router import router_of

# No more legs between waypoints than this are searched, so that the work stays bounded.
MOST_SEARCHED_LEGS = 12
_LARGEST_ARRAY_BYTES = 4 * 2**20


def find_route(
    encounter: Encounter, model: Model, to: Point, *, via: Sequence[Point] = (), reckless: bool = False
) -> Route:
    """The cheapest legal route, through the waypoints `via`. One that ends touching an enemy obeys a charge's rules."""
    targets = tuple(implied_targets(encounter, model, to)) if to != model.at else ()
    request = _through(RouteRequest(encounter, model, (model.at,), targets, reckless), via)
    if to == request.start:
        return Route(request.walked)
    return _finish(request, lambda: _leg(request, to), to, NO_ROUTE(at=to))


def find_charge(
    encounter: Encounter,
    model: Model,
    targets: Sequence[Model],
    *,
    via: Sequence[Point] = (),
    near: Point | None = None,
    reckless: bool = False,
) -> Route:
    """The cheapest legal charge. With `near`, a point of the board, the affordable one that ends nearest to it."""
    request = _through(RouteRequest(encounter, model, (model.at,), tuple(targets), reckless), via)
    head_on = _head_on(request)
    if any(charge_refusals(encounter, model, targets)):
        return Route(request.joined(straight_path(request.encounter, request.start, head_on)))
    search = router_of(encounter).charge_route
    return _finish(request, lambda: search(request, near), head_on, NO_CHARGE(by=targets[0].id))


def hopeless_charge(encounter: Encounter, model: Model, targets: Sequence[Model], reckless: bool) -> Path | None:
    """The straight line at the first target, if that is so far off that no search could find a way in reach."""
    request = RouteRequest(encounter, model, (model.at,), tuple(targets), reckless)
    widest = request.widest_gap + tolerance(encounter)
    if gap(encounter, model, targets[0]) <= widest:
        return None
    return request.joined(straight_path(encounter, model.at, _head_on(request)))


def furthest_legal(
    encounter: Encounter, model: Model, path: Sequence[Point], reckless: bool = False, verdict: Verdict | None = None
) -> Path | None:
    """The longest beginning of the path that is a legal move and no charge, if there is one.

    The judge's `verdict` on the whole path saves work.
    """
    whole, allowance = without_repeats(path), budget.allowance(encounter, model)
    if allowance.barred or pinned_refusal(model) or len(whole) < 2:
        return None
    verdict = verdict or judge_path(encounter, model, whole, reckless=reckless)
    part = router_of(encounter).furthest(encounter, model, whole, reckless, verdict)
    return part if path_length(part) >= STEP_CM else None


def warm_up() -> None:
    """Once glibc has freed a block this large it reuses smaller ones, so a search need not fault in each array anew."""
    np.empty(_LARGEST_ARRAY_BYTES, dtype=np.uint8)


def _finish(request: RouteRequest, search: Callable[[], Path | None], goal: Point, failure: Remark) -> Route:
    try:
        if path := search():
            return Route(request.joined(path))
    except SearchLimitError:
        failure = SEARCH_LIMIT(at=goal)
    return Route(request.joined(straight_path(request.encounter, request.start, goal)), failure)


def _leg(request: RouteRequest, goal: Point, passing: bool = False) -> Path | None:
    return router_of(request.encounter).route_to(request, goal, passing=passing)


def _through(request: RouteRequest, waypoints: Sequence[Point]) -> RouteRequest:
    if not waypoints:
        return request
    return replace(
        request,
        walked=ANSWERS.get(request.encounter, (request.key, *waypoints), lambda: _walk_through(request, waypoints)),
    )


def _walk_through(request: RouteRequest, waypoints: Sequence[Point]) -> Path:
    """Waypoints are joined by straight lines, as they were placed. Only a leg that would be refused is searched.

    A search that finds no way is the dearest, and has the move refused whatever follows, so it is the last.
    """
    searches_left = MOST_SEARCHED_LEGS
    for waypoint in waypoints:
        leg = straight_path(request.encounter, request.start, waypoint)
        if searches_left and not sweep_for(request.encounter, request.model, request.targets).is_passable(leg):
            found = None
            with suppress(SearchLimitError):
                found = _leg(request, waypoint, passing=True)
            leg, searches_left = (found, searches_left - 1) if found else (leg, 0)
        request = replace(request, walked=request.joined(leg))
        if len(request.walked) > MAX_WAYPOINTS:
            break
    return request.walked


def _head_on(request: RouteRequest) -> Point:
    """Where the model would meet its first target if nothing were in the way."""
    mover, target = (
        base_of(request.encounter, request.model, request.start),
        base_of(request.encounter, request.targets[0]),
    )
    return request.encounter.map.geometry.spot(target.edge_towards(mover.centre, mover.radius), 2 * mover.radius)
