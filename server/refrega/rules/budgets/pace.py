"""Pace and burden: distance = base rate × pace factor × manoeuvre result / 100, worked out in feet."""

from typing import get_args

from refrega.model.declarations import Help, declared
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.pace import Build, Pace, PaceName, Paces
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets.base import Budget, BudgetExtras, spend

PACE_NAMES: tuple[PaceName, ...] = get_args(PaceName)
USUAL_PACE: PaceName = "walk"
FEET_PER_UNIT = {"ft": 1.0, "m": 1 / 0.3048}
# For a table whose squares stand for no length in the world.
USUAL_SQUARE_FT = 5.0

BURDENED = Phrase(
    "pace_limit.burden", N_("A burden of {burden} rules this out: it must be under {limit}"), rule="paces"
)
ARMOURED = Phrase(
    "pace_limit.armour", N_("An armour penalty of {armour} rules this out: it must be under {limit}"), rule="paces"
)
WINDED = Phrase("pace_limit.stamina", N_("This takes {cost} stamina, and {left} is left"), rule="stamina")


@record
class Working:
    """Every step from a build to the base rate in feet, by both formulas."""

    stride: float
    burden: float
    burden_after_strength: float
    armour_after_strength: float
    additive: float
    hindrance: float
    quickness_after_hindrance: float
    clamped: float


def work_out(rules: Rules, build: Build) -> Working:
    stride = max(0.0, rules.stride_ft + (build.height_cm - rules.stride_height_cm) / rules.cm_per_stride_ft)
    raw_burden = 100 * build.carried / build.weight - rules.free_load
    burden, strength = max(raw_burden, 0.0), max(build.strength, 0.0)
    burden_left = raw_burden if raw_burden < 0 and rules.negative_burden else max(burden - strength, 0.0)
    armour_left = max(build.armour_penalty - max(strength - burden, 0.0), 0.0)
    hindrance = max(raw_burden - build.strength, 0.0)
    quickness_left = max(build.quickness - hindrance, 0.0)
    return Working(
        stride=stride,
        burden=raw_burden,
        burden_after_strength=burden_left,
        armour_after_strength=armour_left,
        additive=max(stride + build.quickness - burden_left - armour_left, 0.0),
        hindrance=hindrance,
        quickness_after_hindrance=quickness_left,
        clamped=stride + max(quickness_left - build.armour_penalty, 0.0),
    )


def fixed_rate(model: Model) -> float | None:
    """The speed that stands in for the formula, where the model or its mount has no build."""
    return model.speed if model.carrier.build is None else None


def feet_per_unit(encounter: Encounter) -> float:
    """How many feet one unit of the surface stands for."""
    square = encounter.rules.square
    feet = square.length * FEET_PER_UNIT[square.unit] if square.unit in FEET_PER_UNIT else USUAL_SQUARE_FT
    return feet / encounter.map.square


def row_of(rules: Rules, name: PaceName) -> Pace:
    row: Pace = getattr(rules.paces, name)
    return row


def label_of(name: PaceName) -> str:
    described = declared(Paces)[name].mark(Help)
    return described.label if described else name


def stamina_left(rules: Rules, model: Model) -> float:
    return max(0.0, rules.full_stamina - model.carrier.fatigue)


def pace_limits(rules: Rules, model: Model, name: PaceName) -> list[Remark]:
    """Why the model cannot go at that pace. Strength does not help here, and anybody may still walk when spent."""
    row, build, limits = row_of(rules, name), model.carrier.build or Build(), []
    burden = work_out(rules, build).burden
    if row.burden_limit is not None and burden >= row.burden_limit - 1e-9:
        limits.append(BURDENED(by=model.id, burden=round(burden, 1), limit=row.burden_limit))
    if row.armour_limit is not None and build.armour_penalty >= row.armour_limit:
        limits.append(ARMOURED(by=model.id, armour=build.armour_penalty, limit=row.armour_limit))
    cost, left = row.stamina / row.rounds, stamina_left(rules, model) + model.spent.stamina
    if name != USUAL_PACE and cost > left + 1e-9:
        limits.append(WINDED(by=model.id, cost=round(cost, 2), left=round(left, 2)))
    return limits


def at_pace(rules: Rules, model: Model, name: PaceName) -> Model:
    """The model with that pace picked and paid for. An earlier pick in the round is refunded."""
    row, before = row_of(rules, name), max(0.0, model.carrier.fatigue - model.spent.stamina)
    cost = min(row.stamina / row.rounds, max(0.0, rules.full_stamina - before))
    return spend(model.with_carrier(fatigue=before + cost), pace=name, stamina=cost)


class PaceAndBurden(Budget):
    label = N_("Pace and burden")

    def own_rate(self, encounter: Encounter, model: Model) -> float:
        if (speed := fixed_rate(model)) is not None:
            return speed
        working = work_out(encounter.rules, model.carrier.build or Build())
        return float(getattr(working, encounter.rules.pace_formula)) / feet_per_unit(encounter)

    def total(self, encounter: Encounter, model: Model) -> float:
        factor = row_of(encounter.rules, model.spent.pace or USUAL_PACE).factor
        result = 100 if model.spent.result is None else model.spent.result
        return self.rate(encounter, model) * (factor * result / 100 + model.spent.dashes)

    def further(self, encounter: Encounter, model: Model) -> float:
        if model.spent.has_moved or model.spent.result is not None:
            return 0.0
        rules = encounter.rules
        factors = [row_of(rules, name).factor for name in PACE_NAMES if not pace_limits(rules, model, name)]
        return max(0.0, self.rate(encounter, model) * max(factors, default=0.0) - self.total(encounter, model))

    def start_moving(self, encounter: Encounter, model: Model) -> Model:
        return model if model.spent.pace else at_pace(encounter.rules, model, USUAL_PACE)

    def facts(self, encounter: Encounter, model: Model) -> BudgetExtras:
        return {"pace": model.spent.pace or USUAL_PACE, "stamina": round(stamina_left(encounter.rules, model), 2)}
