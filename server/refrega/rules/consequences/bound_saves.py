"""What conditions do to a save."""

from collections.abc import Iterator

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.conditions.binding import bonds_of
from refrega.rules.consequences.saves import SAVE_MODIFIERS, SaveModifier
from refrega.rules.core.ruleset import Rule

RULE = Rule()


@RULE.hooks(SAVE_MODIFIERS)
def _hinder(encounter: Encounter, model: Model, stat: str, _: Point | None) -> Iterator[SaveModifier]:
    for bond in bonds_of(encounter, model):
        yield SaveModifier(edge=-1 if stat in bond.kind.weak_saves else 0, fails=stat in bond.kind.fails_saves)
