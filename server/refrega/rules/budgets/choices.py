"""The budgets that the house rule `budget` can name."""

from refrega.model.house_rules import Rules
from refrega.rules.budgets.base import Budget
from refrega.rules.budgets.mobility import MobilityRate
from refrega.rules.budgets.pace import PaceAndBurden
from refrega.rules.budgets.pool import SpeedPool

BUDGETS: dict[str, Budget] = {
    "mobility": MobilityRate(),
    "pool": SpeedPool(),
    "pace": PaceAndBurden(),
    "speed": Budget(),
}


def budget_in_use(rules: Rules) -> Budget:
    return BUDGETS[rules.budget]
