"""The budgets that the house rule `budget` can name."""

from refrega.model.house_rules import Rules
from refrega.rules.budgets.mobility import MobilityRate
from refrega.rules.budgets.pace import PaceAndBurden
from refrega.rules.budgets.part import Part
from refrega.rules.budgets.pool import SpeedPool

PARTS: dict[str, Part] = {
    "mobility": MobilityRate(),
    "pool": SpeedPool(),
    "pace": PaceAndBurden(),
    "speed": Part(),
}


def part_of(rules: Rules) -> Part:
    return PARTS[rules.budget]
