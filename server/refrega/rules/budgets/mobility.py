"""The mobility rate: moving takes one of a turn's actions, and an advance takes another."""

from refrega.model.dice import parse_dice
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets.base import ActionsLeft, Budget, spend

NO_MOVE_ACTION = Phrase("no_action.move", N_("{by:model} has no action left to move with"), rule="mobility")


def advance_length(encounter: Encounter, squares: int) -> float:
    """What a roll adds to the rate, in the surface's unit."""
    return max(0, squares) * encounter.map.geometry.step_or(encounter.rules.advance_cm)


class MobilityRate(Budget):
    label = N_("Mobility rate and advance")
    pays_each_attack = True

    def total(self, encounter: Encounter, model: Model) -> float:
        return super().total(encounter, model) + (model.spent.advance or 0.0)

    def further(self, encounter: Encounter, model: Model) -> float:
        needed = 1 if model.spent.has_moved else 2
        if model.spent.advance is not None or encounter.rules.actions - model.spent.actions < needed:
            return 0.0
        return advance_length(encounter, parse_dice(encounter.rules.advance_dice).highest)

    def move_refusal(self, encounter: Encounter, model: Model) -> Remark | None:
        if model.spent.has_moved or model.spent.actions < encounter.rules.actions:
            return None
        return NO_MOVE_ACTION(by=model.id)

    def start_moving(self, encounter: Encounter, model: Model) -> Model:
        return spend(model, actions=model.spent.actions + 1)

    def actions_left(self, rules: Rules, model: Model) -> ActionsLeft:
        return {"actions": max(0, rules.actions - model.spent.actions), "bonus": None, "interaction": None}
