"""What a path costs, and whether the model can pay."""

from itertools import accumulate

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.paths.facts import Shortfall

LONG_DISENGAGE = Phrase("too_far.disengage", N_("A disengage goes no further than {most:length}"), rule="disengage")


def lengths_of(encounter: Encounter, model: Model, path: Path) -> list[float]:
    """What each stretch or step would cost on plain ground."""
    return encounter.map.geometry.lengths(path, encounter.rules.diagonals, _diagonals_so_far(model))


def costs_of(encounter: Encounter, model: Model, path: Path, reckless: bool = False) -> list[float]:
    return ground_costs_for(encounter, model, reckless).path_costs(path, _diagonals_so_far(model))


def _diagonals_so_far(model: Model) -> int:
    return model.trail.diagonals if model.trail else 0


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
    costs = ground_costs_for(encounter, course.model, course.reckless)
    return costs.last_paid_for(course.path, steps, left, tolerance(encounter))


def _judge_disengage(encounter: Encounter, course: Course) -> Verdict:
    """It uses none of the rate, so the ground and the diagonals make no difference to it."""
    path, most = course.path, encounter.map.from_cm(encounter.rules.disengage_cm)
    at = encounter.map.geometry.overshoot(path, most, tolerance(encounter))
    reasons = (LONG_DISENGAGE(at=at, most=most),) if at else ()
    return Verdict(reasons, 0.0, budget.allowance(encounter, course.model).left, (0.0,) * (len(path) - 1))
