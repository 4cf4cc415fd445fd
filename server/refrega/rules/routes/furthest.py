"""How much of a path that is too long can be walked."""

from refrega.geometry.plane import Path, measured, path_length, split_path, without_repeats
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.budgets import budget
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.costs.on_table import on_the_table
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.charge import implied_targets
from refrega.rules.paths.course import Verdict
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.open_table import sweep_table
from refrega.rules.paths.price import lengths_of
from refrega.rules.routes.table_trees import DECIMALS

# A path stops this many cm short of a limit, for what rounding, or a toll at that very spot, could add.
_HAIR_CM = 2 * 10.0**-DECIMALS
# A path backs out of contact by this many cm at a time, and a shorter move is not offered.
STEP_CM = 0.1


def on_grid(encounter: Encounter, model: Model, path: Path, reckless: bool, verdict: Verdict) -> Path:
    allowance, steps = budget.allowance(encounter, model), GridSteps(Barriers(encounter, model))
    spent, last = (0.0, *verdict.steps), 0
    for taken, length in enumerate(lengths_of(encounter, model, path)):
        here, there, cost = path[taken], path[taken + 1], spent[taken + 1] - spent[taken]
        if not allowance.allows(spent[taken], cost, taken == 0, length) or steps.blocked(here, there):
            break
        if steps.may_stop(there) and not implied_targets(encounter, model, there):
            last = taken + 1
    return path[: last + 1]


def on_table(encounter: Encounter, model: Model, path: Path, reckless: bool, verdict: Verdict) -> Path:
    allowance, ground_costs = (
        budget.allowance(encounter, model),
        on_the_table(ground_costs_for(encounter, model, reckless)),
    )
    barriers, length = Barriers(encounter, model), path_length(path)
    for (walked, stretch), spent, total in zip(measured(path), (0.0, *verdict.steps), verdict.steps, strict=False):
        if total > allowance.left:
            length = walked + path_length((stretch[0], ground_costs.point_at_cost(stretch, allowance.left - spent)))
            break
    length = max(length, encounter.map.square if allowance.free_step else 0)
    # A charge may go where a plain move may not.
    breaches = (
        sweep_table(barriers, _cut(path, length), ground_costs.impassable).breaches
        if verdict.targets
        else verdict.breaches
    )
    part = _cut(path, min([length, *(breach.after - _HAIR_CM for breach in breaches)]))
    while len(part) > 1 and (length := _last_stop(barriers, part)) < path_length(part):
        part = _cut(part, length)
    return part


def _last_stop(barriers: Barriers, path: Path) -> float:
    """The path's length if the model may stop at its end. Else a length that is short of what bars that."""
    *_, (walked, stretch) = measured(path)
    length = path_length(path)
    bound = [barrier for barrier in barriers.around(path[-1:]) if barriers.binds(barrier, path[-1])]
    entries = [span[0] for barrier in bound if (span := in_disc(stretch, barrier.base.centre, barrier.radius))]
    if entries:
        return min(walked + min(entries) * path_length(stretch), length - _HAIR_CM)
    return length - STEP_CM if bound or implied_targets(barriers.encounter, barriers.model, path[-1]) else length


def _cut(path: Path, length: float) -> Path:
    *before, (x, y) = split_path(path, length - _HAIR_CM)[0]
    return without_repeats((*before, (round(x, DECIMALS), round(y, DECIMALS)))) if before else path[:1]
