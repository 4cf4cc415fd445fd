"""Hit points, defeat and resources."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.fighting import Creature, Formula, Points
from refrega.model.model import Model
from refrega.model.records import Json, Seen, record, replace
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.values import Name
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.hooks import MODEL_FACTS, SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

WOUNDED = Phrase("damage", N_("{by:model} takes {amount} damage"), rule="attacks", fields=("amount",))
HEALED = Phrase("healed", N_("{by:model} regains {amount} HP"), rule="attacks", told=Told.SIDE, fields=("amount",))
AMOUNT_ROLLED = Phrase("amount_rolled", N_("The GM rolls {roll}"), rule="dice", told=Told.SIDE)
FALLS = Phrase("falls", N_("{by:model} is defeated"), rule="attacks")
RISES = Phrase("rises", N_("{by:model} is back in the fight"), rule="attacks")
SPENDS = Phrase("spends", N_("{by:model} spends {amount} {name}"), rule="databook", told=Told.SIDE)
LACKS = Phrase("no_resource", N_("{by:model} does not have {amount} {name}"), rule="databook", told=Told.SIDE)


@record
class Damaged(ModelEvent):
    amount: int

    def lines(self) -> Iterator[Remark]:
        yield WOUNDED(by=self.model, amount=self.amount)


@record
class Fell(ModelEvent):
    def lines(self) -> Iterator[Remark]:
        yield FALLS(by=self.model)


@record
class BlowLanded(ModelEvent):
    """An attack on the model came to a result, with no `damage` on a miss."""

    damage: int
    hp_before: int | None


@record
class Damage(ModelCommand, tag="damage"):
    """Deals damage: a number, or dice."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    amount: Formula


@record
class Heal(ModelCommand, tag="heal"):
    """Restores hit points, up to the model's most. A defeated model gets up again."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    amount: Formula


@record
class Spend(ModelCommand, tag="spend"):
    """Uses up some of a named resource."""

    resource: Name
    amount: Points = 1


def deal_damage(play: Play, model_id: str, amount: int) -> None:
    """Takes hit points. The log tells what was dealt, never what is left."""
    model = play.model(model_id)
    if amount <= 0:
        return
    if model.hp is not None:
        play.update(model_id, hp=max(model.hp - amount, 0))
    play.emit(Damaged(model=model_id, amount=amount))
    _announce_fall(play, model, play.model(model_id))


def heal(play: Play, model_id: str, amount: int) -> None:
    model = play.model(model_id)
    if amount <= 0:
        return
    if model.hp is not None:
        amount = min(amount, (model.max_hp or amount) - model.hp)
        play.update(model_id, hp=model.hp + amount)
    play.tell(HEALED(by=model_id, amount=amount))
    if model.defeated:
        revive(play, model_id)


def spend_resource(play: Play, model_id: str, name: str, amount: int) -> bool:
    """Spends it if the model has that much, and says whether it had."""
    resources = list(play.model(model_id).resources)
    for index, resource in enumerate(resources):
        if resource.name.casefold() == name.casefold() and resource.value >= amount:
            most = resource.value if resource.max is None else resource.max
            resources[index] = replace(resource, value=resource.value - amount, max=most)
            play.update(model_id, resources=tuple(resources))
            play.tell(SPENDS(by=model_id, amount=amount, name=resource.name))
            return True
    return False


def rough_health(creature: Creature, defeated: bool = False) -> str:
    """All that an enemy can tell at a glance."""
    if defeated:
        return "down"
    return "unhurt" if creature.hp == creature.max_hp or creature.hp is None else "hurt"


@RULE.handles(Damage)
def _damage(play: Play, command: Damage) -> None:
    deal_damage(play, command.model, _amount(play, command))


@RULE.handles(Heal)
def _heal(play: Play, command: Heal) -> None:
    heal(play, command.model, _amount(play, command))


def _amount(play: Play, command: Damage | Heal) -> int:
    throw = play.roll(command.amount)
    if throw.text != str(throw.total):
        play.tell(AMOUNT_ROLLED(by=command.model, roll=throw.text))
    return throw.total


@RULE.handles(Spend)
def _spend(play: Play, command: Spend) -> None:
    if not spend_resource(play, command.model, command.resource, command.amount):
        raise Impossible(LACKS(by=command.model, amount=command.amount, name=command.resource))


@RULE.hooks(SETTLE)
def _follow_the_sheet(play: Play) -> None:
    """The GM may fell or revive a model just by editing it."""
    for model in play.changed_models():
        before = play.before.models.get(model.id)
        if not model.defeated or before is None or Fell(model=model.id) in play.events:
            continue
        _announce_fall(play, before, model)
        if before.hp == 0 and model.hp:
            revive(play, model.id)


def _announce_fall(play: Play, before: Model, after: Model) -> None:
    if after.defeated and not before.defeated:
        play.emit(Fell(model=after.id))


def revive(play: Play, model_id: str) -> None:
    play.update(model_id, defeated=False)
    play.tell(RISES(by=model_id))


@RULE.hooks(MODEL_FACTS)
def _health_facts(_: Encounter, model: Model, clearance: Seen) -> Mapping[str, Json]:
    mount = model.mount
    if mount is None:
        return {"health": rough_health(model, model.defeated), "riding": None}
    numbers = {"hp": mount.hp, "max_hp": mount.max_hp} if clearance >= Seen.SIDE else {}
    riding = {"name": mount.name or mount.id, "health": rough_health(mount), **numbers}
    return {"health": rough_health(model, model.defeated), "riding": riding}
