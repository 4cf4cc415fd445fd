"""Routes to a point on the open table."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import numpy as np

from refrega.geometry.plane import Path, Point, distance_to_segment, path_length
from refrega.geometry.routing.scene import Ground, Scope
from refrega.rules.movement.barriers import Barriers
from refrega.rules.movement.course import Verdict
from refrega.rules.routes.errand import Errand, SearchLimitError
from refrega.rules.routes.ground import TableGround
from refrega.rules.routes.table_trees import narrow_scope, scopes, stored, tree_for

T = TypeVar("T")


def route_to(errand: Errand, goal: Point, *, passing: bool = False) -> Path | None:
    """The cheapest legal way on from the errand's start. With `passing` the goal is a waypoint, so may be in a lane."""
    evading = errand.must_evade(goal)
    if evading is None or not (passing or _has_room(errand, goal)):
        return None
    straight = (errand.start, goal)
    verdict = errand.judge(straight)
    if cannot_be_bettered(errand, straight, verdict):
        return straight
    if errand.targets and not errand.encounter.rules.bent_charges:
        return straight if is_walkable(verdict) else None

    def search(ground: Ground) -> Path | None:
        def within(scope: Scope) -> tuple[Path, float] | None:
            tree = tree_for(errand, scope, evading, ground)
            found = (
                tree.route(complex(*goal)) if tree.obstacles.free(np.array([complex(*goal)]), passing=passing) else None
            )
            return found and (stored(found[0]), found[1])

        return widening(errand, scopes(errand, goal), narrow_scope(errand, goal), within)

    try:
        path = safest(errand, search)
    except SearchLimitError:
        if not is_walkable(verdict):
            raise
        return straight
    # A minimum move may pay for the straight line though not for a cheaper way round.
    return straight if verdict.legal and (path is None or not errand.judge(path).legal) else path


def is_walkable(verdict: Verdict) -> bool:
    """Whether the path itself is sound, whatever else stands against taking it."""
    return not any(reason.code in ("wall", "off_map", "base", "zone", "seen") for reason in verdict.reasons)


def cannot_be_bettered(errand: Errand, straight: Path, verdict: Verdict) -> bool:
    plain_cost = errand.spent + path_length(straight) * errand.going.base_rate
    return is_walkable(verdict) and verdict.cost <= plain_cost + 1e-6 and not errand.going.checks(straight)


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


def safest(errand: Errand, search: Callable[[Ground], Path | None]) -> Path | None:
    """The cheapest way, unless it asks for checks and one with less risk is within the budget."""
    path = search(TableGround(errand.going))
    if path is None or not errand.going.checks(path):
        return path
    wary = search(TableGround(errand.going, wary=True))
    return wary if wary and errand.judge(wary).cost - errand.spent <= errand.left else path


def _has_room(errand: Errand, goal: Point) -> bool:
    """A quick look, which saves a search for most spots where the model could not stand."""
    barriers = Barriers(errand.encounter, errand.model, errand.targets)
    (x, y), (left, bottom, right, top), slack = goal, barriers.bounds(), barriers.slack
    if not (left - slack <= x <= right + slack and bottom - slack <= y <= top + slack):
        return False
    walls = barriers.walls.near([goal], barriers.base.radius - slack)
    if any(distance_to_segment(goal, wall) < barriers.wall_clearance(wall) - slack for wall in walls):
        return False
    return not any(barriers.binds(barrier, goal) for barrier in barriers.around([goal]))
