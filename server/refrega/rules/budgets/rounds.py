"""Budgets refill when a round starts, and each side is shown what its models have left."""

from collections.abc import Mapping

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, Seen
from refrega.rules.budgets import budget
from refrega.rules.budgets.parts import part_of
from refrega.rules.moments import MODEL_FACTS
from refrega.rules.order.events import COMBAT_ENDED, COMBAT_STARTED, ROUND_STARTED
from refrega.rules.play import Play


@ROUND_STARTED.listen(order=-50)
@COMBAT_STARTED.listen(order=-50)
@COMBAT_ENDED.listen(order=-50)
def _refill_everybody(play: Play) -> None:
    encounter = play.encounter
    refilled = [full for model in encounter.models.values() if (full := budget.refill(encounter, model)) is not model]
    if refilled:
        play.put(*refilled)


@MODEL_FACTS.listen()
def _budget_facts(encounter: Encounter, model: Model, clearance: Seen) -> Mapping[str, Json]:
    if clearance < Seen.SIDE or encounter.combat is None:
        return {"budget": None}
    part = part_of(encounter.rules)
    return {
        "budget": {
            **budget.actions_left(encounter, model),
            **part.facts(encounter, model),
            "attacks": budget.attacks_left(encounter, model),
            "total": round(part.total(encounter, model), 6),
            "spent": round(model.spent.movement, 6),
        }
    }
