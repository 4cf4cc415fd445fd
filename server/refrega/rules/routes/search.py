"""Finds a path to a point or into a charge. The command then has it judged like any other."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import pairwise

import numpy as np

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.values import MAX_WAYPOINTS
from refrega.model.words import Remark
from refrega.rules.board.bases import base_of
from refrega.rules.board.scale import on_grid
from refrega.rules.paths.charge import charge_refusals, implied_targets
from refrega.rules.paths.forced import straight_path
from refrega.rules.paths.grid import GridSteps, as_square
from refrega.rules.paths.open_table import sweep_table
from refrega.rules.routes import grid, table, table_charge
from refrega.rules.routes.cache import ANSWERS
from refrega.rules.routes.request import NO_CHARGE, NO_ROUTE, SEARCH_LIMIT, Route, RouteRequest, SearchLimitError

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
    search = grid.charge_route if on_grid(encounter) else table_charge.charge_route
    return _finish(request, lambda: search(request, near), head_on, NO_CHARGE(by=targets[0].id))


def warm_up() -> None:
    """Imports the libraries that a search needs, which is too slow both for start-up and for the first drag."""
    for name in ("scipy.sparse.csgraph", "scipy.ndimage", "contourpy"):
        import_module(name)
    # Once glibc has freed a block this large it reuses smaller ones, so a search need not fault in each array afresh.
    np.empty(_LARGEST_ARRAY_BYTES, dtype=np.uint8)


def _finish(request: RouteRequest, search: Callable[[], Path | None], goal: Point, failure: Remark) -> Route:
    try:
        if path := search():
            return Route(request.joined(path))
    except SearchLimitError:
        failure = SEARCH_LIMIT(at=goal)
    return Route(request.joined(straight_path(request.encounter, request.start, goal)), failure)


def _leg(request: RouteRequest, goal: Point, passing: bool = False) -> Path | None:
    return (grid.route_to if on_grid(request.encounter) else table.route_to)(request, goal, passing=passing)


def _through(request: RouteRequest, waypoints: Sequence[Point]) -> RouteRequest:
    if not waypoints:
        return request
    return replace(
        request,
        walked=ANSWERS.get(request.encounter, (request.key, *waypoints), lambda: _walk_through(request, waypoints)),
    )


def _walk_through(request: RouteRequest, waypoints: Sequence[Point]) -> Path:
    """Waypoints are joined by straight lines, as they were placed. Only a leg that would be refused is searched."""
    searches_left = MOST_SEARCHED_LEGS
    for waypoint in waypoints:
        leg = straight_path(request.encounter, request.start, waypoint)
        if searches_left and not _is_passable(request, leg):
            searches_left -= 1
            with suppress(SearchLimitError):
                leg = _leg(request, waypoint, passing=True) or leg
        request = replace(request, walked=request.joined(leg))
        if len(request.walked) > MAX_WAYPOINTS:
            break
    return request.walked


def _is_passable(request: RouteRequest, leg: Path) -> bool:
    encounter, model = request.encounter, request.model
    if on_grid(encounter):
        steps = GridSteps(encounter, model, request.targets)
        return not any(steps.blocked(a, b) for a, b in pairwise(leg))
    found = sweep_table(request.barriers, leg, request.ground_costs.impassable)
    return all(breach.only_stopping for breach in found.breaches)


def _head_on(request: RouteRequest) -> Point:
    """Where the model would meet its first target if nothing were in the way."""
    mover, target = (
        base_of(request.encounter, request.model, request.start),
        base_of(request.encounter, request.targets[0]),
    )
    x, y = target.edge_towards(mover.centre, mover.radius)
    return as_square((x - mover.radius, y - mover.radius)) if on_grid(request.encounter) else (x, y)
