"""Contests of strength: what a shove and a grapple have in common, and breaking free."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import enemies_touching, in_contact, sizes_above
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_act, cannot_harm
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import ROLLS, Rolled, roll_skill, stat
from refrega.rules.core.turns import IS_DOWN, turn_reasons
from refrega.rules.fight.attacks import NOT_ITSELF
from refrega.rules.fight.modifiers import NOT_TOUCHING
from refrega.rules.sight.reveal import reveal_model

TOO_BIG = Phrase("too_big", N_("{by:model} is more than one size larger"), rule="grapple")
RESISTS = Phrase("resists", N_("{by:model} is not overcome"), rule="grapple")


@record
class Withstood(ModelEvent):
    def lines(self) -> Iterator[Remark]:
        yield RESISTS(by=self.model)


def agility_or_might(model: Model) -> int:
    return max(stat(model, "athletics"), stat(model, "acrobatics"))


def overpowers(play: Play, model_id: str, target_id: str, told: Phrase) -> bool:
    """Spends one attack on Athletics against the better of the target's Athletics and Acrobatics."""
    encounter, model, target = play.encounter, play.model(model_id), play.model(target_id)
    if model is target:
        raise Impossible(NOT_ITSELF())
    play.refuse(*turn_reasons(encounter, model), *_obstacles(encounter, model, target))
    budget.take_action(play, model.id, "attack")
    reveal_model(play, model.id, to=target.side)
    play.emit(Attempted(model=model.id, kind="contest", heading=told(by=model.id, target=target.id), target=target.id))
    return wins(play, model, stat(model, "athletics"), target, agility_or_might(target))


def wins(play: Play, model: Model, bonus: int, other: Model, other_bonus: int) -> bool:
    """Both roll, and a tie changes nothing. One that cannot act does not resist.

    With `movement_only` the table rolls, and the GM carries out what follows.
    """
    if play.encounter.rules.movement_only:
        return False
    total = _roll(play, model, bonus)
    if cannot_act(play.encounter, other) or total > _roll(play, other, other_bonus):
        return True
    play.emit(Withstood(model=other.id))
    play.note(RESISTS(by=other.id))
    return False


def _roll(play: Play, model: Model, bonus: int) -> int:
    throw = roll_skill(play, model, bonus)
    play.emit(Rolled(model=model.id, roll=throw, purpose="test", line=ROLLS(by=model.id, roll=throw.text)))
    return throw.total


def _obstacles(encounter: Encounter, model: Model, target: Model) -> Iterator[Remark]:
    if target.defeated:
        yield IS_DOWN(by=target.id)
    if not in_contact(encounter, model, target):
        yield NOT_TOUCHING(by=target.id)
    if sizes_above(target, model) > 1:
        yield TOO_BIG(by=target.id)
    if spared := cannot_harm(encounter, model, target):
        yield spared


def likely_target(encounter: Encounter, model: Model) -> Model | None:
    """An enemy in contact, and if there is one, one that it could take hold of. An offer is previewed on it."""
    touching = enemies_touching(encounter, model)
    return min(touching, key=lambda enemy: any(_obstacles(encounter, model, enemy)), default=None)
