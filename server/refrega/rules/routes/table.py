"""Routes to a point on the open table."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import TypeVar

import numpy as np

from refrega.geometry.plane import Path, Point, Segment, distance, distance_to_segment
from refrega.geometry.routing.scene import Scope
from refrega.rules.paths.open_table import sweep_table, wall_entry
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.routes.table_costs import Pricing
from refrega.rules.routes.table_trees import home_length, narrow_scope, scopes, stored, tree_for, waypoint_scopes
from refrega.rules.sight.vision import sees_walk

T = TypeVar("T")


def route_to(request: RouteRequest, goal: Point, *, passing: bool = False) -> Path | None:
    """The cheapest legal way from the start. With `passing` the goal is a waypoint, and may be in a lane."""
    evading = request.must_evade(goal)
    if evading is None or not (passing or _has_room(request, goal)):
        return None
    straight = (request.start, goal)
    if cannot_be_bettered(request, straight):
        return straight
    if request.targets and not request.encounter.rules.bent_charges:
        return straight if is_walkable(request, straight) else None

    def search(pricing: Pricing) -> Path | None:
        def within(scope: Scope) -> tuple[Path, float] | None:
            tree = tree_for(request, scope, evading, pricing)
            found = (
                tree.route(complex(*goal)) if tree.obstacles.free(np.array([complex(*goal)]), passing=passing) else None
            )
            return found and (stored(found[0]), found[1])

        ladder = chain(waypoint_scopes(request, goal) if passing else (), scopes(request, goal))
        return widening(request, ladder, narrow_scope(request, goal), within)

    try:
        path = safest(request, search)
    except SearchLimitError:
        if not is_walkable(request, straight):
            raise
        return straight
    # A minimum move may pay for the straight line though not for a cheaper way round.
    if request.allowance.free_step and request.judge(straight).legal and not (path and request.judge(path).legal):
        return straight
    return path


def is_walkable(request: RouteRequest, straight: Segment) -> bool:
    """Whether nothing bars the line, whatever it costs. Walls are the quickest to tell, so they come first."""
    barriers = request.barriers
    if (
        wall_entry(barriers, straight) is not None
        or sweep_table(barriers, straight, request.table_costs.impassable).breaches
    ):
        return False
    return is_unseen_enough(request, straight)


def is_unseen_enough(request: RouteRequest, path: Path) -> bool:
    """Whether the path stays out of the sight of each target that must not see a charge that ends there."""
    if (evading := request.must_evade(path[-1])) is None:
        return False
    watchers = (target for target in request.targets if target.id in evading)
    return not any(sees_walk(request.encounter, watcher, request.model, path) for watcher in watchers)


def cannot_be_bettered(request: RouteRequest, straight: Segment) -> bool:
    """Whether the line is free, lies on the cheapest ground there is, and asks for no check."""
    if not is_walkable(request, straight):
        return False
    ground = request.table_costs
    least = distance(*straight) * ground.base_rate
    return ground.stretch_cost(*straight) <= least + 1e-6 and not ground.checks(straight)


def widening(
    request: RouteRequest, ladder: Iterable[Scope], narrow: Scope, within: Callable[[Scope], tuple[T, float] | None]
) -> T | None:
    """Searches ever wider, until what it finds costs so little that no wider search could better it.

    A charge is content with any way once all within the budget have been tried: a longer one would be refused too.
    """
    best = None
    try:
        for scope in ladder:
            best = within(scope) or best
            has_seen_enough = bool(request.targets) and scope.length >= home_length(request)
            if best and (has_seen_enough or best[1] <= scope.length * request.table_costs.base_rate):
                break
    except SearchLimitError:
        if not (best := best or within(narrow)):
            raise
    return best[0] if best else None


def safest(request: RouteRequest, search: Callable[[Pricing], Path | None]) -> Path | None:
    """The cheapest way, unless it asks for checks and one with less risk is within the budget."""
    path = search("cost")
    if path is None or not request.table_costs.checks(path):
        return path
    wary = search("wary")
    return wary if wary and request.judge(wary).cost - request.spent <= request.left else path


def _has_room(request: RouteRequest, goal: Point) -> bool:
    """A quick look, which saves a search for most spots where the model could not stand."""
    barriers, slack = request.barriers, request.barriers.slack
    if not barriers.is_on_map(goal):
        return False
    walls = barriers.walls.near([goal], barriers.base.radius - slack)
    if any(distance_to_segment(goal, wall) < barriers.wall_clearance(wall) - slack for wall in walls):
        return False
    return not any(barriers.binds(barrier, goal) for barrier in barriers.around([goal]))
