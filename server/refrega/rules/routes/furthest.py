"""How much of a path that is too long can be walked."""

from collections.abc import Sequence
from itertools import pairwise

from refrega.geometry.plane import Path, Point, path_length, point_along, split_path, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.budgets import budget
from refrega.rules.ground.going import going_for
from refrega.rules.movement.barriers import Barriers
from refrega.rules.movement.course import Verdict
from refrega.rules.movement.judge import judge_path
from refrega.rules.routes.table_trees import DECIMALS

# The judge is asked about no more shortened paths than this.
_MOST_TRIES = 16
# A path backs out of a lane or out of contact in steps of this many cm, and a shorter move is not offered.
_STEP_CM = 0.1


def furthest_legal(encounter: Encounter, model: Model, path: Sequence[Point], reckless: bool = False) -> Path | None:
    """The longest beginning of the path that is a legal move and no charge, if there is one."""
    part = _affordable(encounter, model, without_repeats(path), reckless)
    for _ in range(_MOST_TRIES):
        if path_length(part) < _STEP_CM:
            break
        verdict = judge_path(encounter, model, part, reckless=reckless)
        if verdict.legal and not verdict.targets:
            return part
        part = (
            _fewer_steps(encounter, part, verdict) if on_grid(encounter) else _shorter(encounter, model, part, verdict)
        )
    return None


def _affordable(encounter: Encounter, model: Model, path: Path, reckless: bool) -> Path:
    allowance = budget.allowance(encounter, model)
    if allowance.barred or len(path) < 2:
        return path[:1]
    if on_grid(encounter):
        return path
    going = going_for(encounter, model, reckless)
    left, walked = allowance.left, 0.0
    for stretch in pairwise(path):
        cost = going.stretch_cost(*stretch)
        if cost > left:
            walked += path_length((stretch[0], going.point_at_cost(stretch, left)))
            # Short of the limit by what rounding, or a toll at that very spot, could add.
            return _cut(path, max(walked - 10.0**-DECIMALS, encounter.map.square if allowance.free_step else 0))
        left, walked = left - cost, walked + path_length(stretch)
    return path


def _fewer_steps(encounter: Encounter, path: Path, verdict: Verdict) -> Path:
    """One step past what is paid for is kept for a try, since some budgets allow it."""
    paid = (
        sum(step <= reason.params["left"] + tolerance(encounter) for step in verdict.steps) + 1
        for reason in verdict.reasons
        if "left" in reason.params
    )
    return path[: int(min([len(path) - 2, *paid, *_breaches(verdict)])) + 1]


def _shorter(encounter: Encounter, model: Model, path: Path, verdict: Verdict) -> Path:
    barriers = Barriers(encounter, model)
    around = barriers.around(path)
    length = min([path_length(path) - _STEP_CM, *_breaches(verdict)])
    while length > 0 and any(barriers.binds(barrier, point_along(path, length)) for barrier in around):
        length -= _STEP_CM
    return _cut(path, length)


def _breaches(verdict: Verdict) -> list[float]:
    """How far along the path each rule is broken."""
    return [reason.params["after"] for reason in verdict.reasons if "after" in reason.params]


def _cut(path: Path, length: float) -> Path:
    *before, (x, y) = split_path(path, length)[0]
    return without_repeats((*before, (round(x, DECIMALS), round(y, DECIMALS)))) if before else path[:1]
