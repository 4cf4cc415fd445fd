"""Budgets refill when a round starts, and each side is shown what its models have left."""

from typing import TypedDict

from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter
from refrega.model.events import Event
from refrega.model.model import Model
from refrega.rules.budgets import budget
from refrega.rules.budgets.base import ActionsLeft, BudgetExtras
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.core.events import CombatEnded, CombatStarted, RoundStarted
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


@RULE.on(RoundStarted, CombatStarted, CombatEnded)
def _refill_everybody(play: Play, _: Event) -> None:
    refilled = [full for model in play.encounter.models.values() if (full := budget.refill(model)) is not model]
    if refilled:
        play.put(*refilled)


class BudgetView(ActionsLeft, BudgetExtras):
    attacks: int | None
    total: float
    spent: float


class BudgetFacts(TypedDict):
    budget: BudgetView | None


@RULE.hooks(MODEL_FACTS)
def _budget_facts(encounter: Encounter, model: Model, clearance: Seen) -> BudgetFacts:
    if clearance < Seen.SIDE or encounter.combat is None:
        return {"budget": None}
    kind = budget_in_use(encounter.rules)
    return {
        "budget": {
            **budget.actions_left(encounter, model),
            **kind.facts(encounter, model),
            "attacks": budget.attacks_left(encounter, model),
            "total": round(kind.total(encounter, model), 6),
            "spent": round(model.spent.movement, 6),
        }
    }
