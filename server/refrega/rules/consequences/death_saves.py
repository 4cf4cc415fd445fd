"""How wounds and rolls count towards a character's death. The same sums serve when an attack is played again.

At 0 hit points, a model with a `Dying` record is dying or stable, and one without is defeated.
"""

from refrega.model.consequences import Wound
from refrega.model.d20 import DEATH_SAVES, Dying
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.consequences.history import Vitals, after_wound, vitals_history, wounds_of

DEATH_DIE = "1d20"
PASSES_FROM = 10
FAILS_TWICE = 1
REVIVES = 20


def dying_on_falling(rules: Rules, model: Model) -> Dying | None:
    return Dying() if rules.death_saves and model.pc else None


def dying_after(rules: Rules, model: Model, before: Vitals, dying: Dying | None, wound: Wound) -> Dying | None:
    after = after_wound(before, model.max_hp, wound)
    if after.hp != 0:
        return None
    if wound.death_save is not None:
        return dying and _after_roll(dying, wound.death_save)
    taken = wound.amount - (before.temp_hp - after.temp_hp) if wound.kind == "damage" else 0
    if taken <= 0:
        return dying
    if rules.massive_damage and taken - (before.hp or 0) >= (model.max_hp or 0):
        return None
    if before.hp:
        return dying_on_falling(rules, model)
    # What comes with a hit, such as poison, is the same wound.
    if dying is None or wound.on_hit:
        return dying
    return _failing(Dying() if dying.is_stable else dying, 2 if wound.critical else 1)


def _after_roll(dying: Dying, face: int) -> Dying | None:
    if dying.is_stable:
        return dying
    if face >= PASSES_FROM:
        return replace(dying, passed=dying.passed + 1)
    return _failing(dying, 2 if face <= FAILS_TWICE else 1)


def _failing(dying: Dying, times: int) -> Dying | None:
    return replace(dying, failed=dying.failed + times) if dying.failed + times < DEATH_SAVES else None


def dying_by_history(rules: Rules, model: Model) -> Dying | None:
    """As the last attack on it, and all that came after, leave it."""
    dying = model.last_blow.dying_before if model.last_blow else model.dying
    for before, wound in zip(vitals_history(model), wounds_of(model), strict=False):
        dying = dying_after(rules, model, before, dying, wound)
    return dying
