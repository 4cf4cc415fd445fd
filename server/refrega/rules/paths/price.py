"""What a path costs, and whether the model can pay."""

from itertools import accumulate, pairwise

from refrega.geometry.plane import Path, Point, distance, point_along
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.paths.facts import Shortfall
from refrega.rules.paths.grid import as_square, is_diagonal, step_length

LONG_DISENGAGE = Phrase("too_far.disengage", N_("A disengage goes no further than {most:length}"), rule="disengage")


def lengths_of(encounter: Encounter, model: Model, path: Path) -> list[float]:
    """What each stretch or step would cost on plain ground."""
    if not on_grid(encounter):
        return [distance(a, b) for a, b in pairwise(path)]
    lengths, diagonals = [], model.trail.diagonals if model.trail else 0
    for a, b in pairwise(path):
        lengths.append(step_length(encounter.rules.diagonals, a, b, diagonals))
        diagonals += is_diagonal(a, b)
    return lengths


def costs_of(encounter: Encounter, model: Model, path: Path, reckless: bool = False) -> list[float]:
    ground_costs = ground_costs_for(encounter, model, reckless)
    if not on_grid(encounter):
        return ground_costs.path_costs(path)
    extras = (ground_costs.step(as_square(a), as_square(b)).extra for a, b in pairwise(path))
    return [length + extra for length, extra in zip(lengths_of(encounter, model, path), extras, strict=True)]


def judge_cost(encounter: Encounter, course: Course) -> Verdict:
    """A verdict on the distance alone."""
    model, path = course.model, course.path
    if len(path) > 1 and (bound := cannot_move(encounter, model)):
        return Verdict((bound,), 0.0, 0.0, (0.0,) * (len(path) - 1))
    if course.kind == "disengage":
        return _judge_disengage(encounter, course)
    costs = costs_of(encounter, model, path, course.reckless)
    if course.kind == "flight":
        rate = budget.rate(encounter, model)
        price = budget.Price(sum(costs), rate, fits=sum(costs) <= rate + tolerance(encounter))
    elif costs:
        price = budget.price_move(encounter, model, costs, lengths_of(encounter, model, path))
    else:
        price = budget.Price(0.0, budget.allowance(encounter, model).left)
    steps, shortfall = tuple(accumulate(costs)), None
    if not price.fits:
        left = price.left if course.kind == "flight" else budget.allowance(encounter, model).left
        shortfall = Shortfall(_last_affordable(encounter, course, steps, left), price.cost, left)
    reasons = (*price.reasons, shortfall.reason()) if shortfall else price.reasons
    return Verdict(reasons, price.cost, price.left, steps, shortfall=shortfall, other_notes=price.notes)


def _last_affordable(encounter: Encounter, course: Course, steps: tuple[float, ...], left: float) -> Point:
    if on_grid(encounter):
        return course.path[sum(step <= left + tolerance(encounter) for step in steps)]
    return ground_costs_for(encounter, course.model, course.reckless).point_at_cost(course.path, left)


def _judge_disengage(encounter: Encounter, course: Course) -> Verdict:
    """It uses none of the rate, so the ground and the diagonals make no difference to it."""
    path, most = course.path, encounter.map.from_cm(encounter.rules.disengage_cm)
    length = len(path) - 1 if on_grid(encounter) else sum(lengths_of(encounter, course.model, path))
    reasons = []
    if length > most + tolerance(encounter):
        at = path[int(most + tolerance(encounter))] if on_grid(encounter) else point_along(path, most)
        reasons.append(LONG_DISENGAGE(at=at, most=most))
    return Verdict(tuple(reasons), 0.0, budget.allowance(encounter, course.model).left, (0.0,) * (len(path) - 1))
