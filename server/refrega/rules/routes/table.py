"""Routes to a point on the open table."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import numpy as np

from refrega.geometry.plane import Path, Point, Segment, distance, distance_to_segment
from refrega.geometry.routing.scene import Scope
from refrega.rules.movement.open_table import sweep_table, wall_entry
from refrega.rules.movement.vision import sees_walk
from refrega.rules.routes.errand import Errand, SearchLimitError
from refrega.rules.routes.ground import Pricing
from refrega.rules.routes.table_trees import narrow_scope, scopes, stored, tree_for

T = TypeVar("T")


def route_to(errand: Errand, goal: Point, *, passing: bool = False) -> Path | None:
    """The cheapest legal way on from the errand's start. With `passing` the goal is a waypoint, so may be in a lane."""
    evading = errand.must_evade(goal)
    if evading is None or not (passing or _has_room(errand, goal)):
        return None
    straight = (errand.start, goal)
    if cannot_be_bettered(errand, straight):
        return straight
    if errand.targets and not errand.encounter.rules.bent_charges:
        return straight if is_walkable(errand, straight) else None

    def search(pricing: Pricing) -> Path | None:
        def within(scope: Scope) -> tuple[Path, float] | None:
            tree = tree_for(errand, scope, evading, pricing)
            found = (
                tree.route(complex(*goal)) if tree.obstacles.free(np.array([complex(*goal)]), passing=passing) else None
            )
            return found and (stored(found[0]), found[1])

        return widening(errand, scopes(errand, goal), narrow_scope(errand, goal), within)

    try:
        path = safest(errand, search)
    except SearchLimitError:
        if not is_walkable(errand, straight):
            raise
        return straight
    # A minimum move may pay for the straight line though not for a cheaper way round.
    if errand.allowance.free_step and errand.judge(straight).legal and not (path and errand.judge(path).legal):
        return straight
    return path


def is_walkable(errand: Errand, straight: Segment) -> bool:
    """Whether nothing bars the line, whatever it costs. Walls are the quickest to tell, so they come first."""
    barriers = errand.barriers
    if wall_entry(barriers, straight) is not None or sweep_table(barriers, straight, errand.going.impassable).reasons:
        return False
    return is_unseen_enough(errand, straight)


def is_unseen_enough(errand: Errand, path: Path) -> bool:
    """Whether the path stays out of the sight of each target that must not see a charge that ends there."""
    if (evading := errand.must_evade(path[-1])) is None:
        return False
    watchers = (target for target in errand.targets if target.id in evading)
    return not any(sees_walk(errand.encounter, watcher, errand.model, path) for watcher in watchers)


def cannot_be_bettered(errand: Errand, straight: Segment) -> bool:
    going = errand.going
    if not is_walkable(errand, straight):
        return False
    return going.stretch_cost(*straight) <= distance(*straight) * going.base_rate + 1e-6 and not going.checks(straight)


def widening(
    errand: Errand, ladder: Iterable[Scope], narrow: Scope, within: Callable[[Scope], tuple[T, float] | None]
) -> T | None:
    """Searches ever wider, until what it finds costs so little that no wider search could better it."""
    best = None
    try:
        for scope in ladder:
            best = within(scope) or best
            if best and best[1] <= scope.length * errand.going.base_rate:
                break
    except SearchLimitError:
        if not (best := best or within(narrow)):
            raise
    return best[0] if best else None


def safest(errand: Errand, search: Callable[[Pricing], Path | None]) -> Path | None:
    """The cheapest way, unless it asks for checks and one with less risk is within the budget."""
    path = search("cost")
    if path is None or not errand.going.checks(path):
        return path
    wary = search("wary")
    return wary if wary and errand.judge(wary).cost - errand.spent <= errand.left else path


def _has_room(errand: Errand, goal: Point) -> bool:
    """A quick look, which saves a search for most spots where the model could not stand."""
    barriers = errand.barriers
    (x, y), (left, bottom, right, top), slack = goal, barriers.bounds(), barriers.slack
    if not (left - slack <= x <= right + slack and bottom - slack <= y <= top + slack):
        return False
    walls = barriers.walls.near([goal], barriers.base.radius - slack)
    if any(distance_to_segment(goal, wall) < barriers.wall_clearance(wall) - slack for wall in walls):
        return False
    return not any(barriers.binds(barrier, goal) for barrier in barriers.around([goal]))
