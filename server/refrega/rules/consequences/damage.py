"""Hit points and defeat. Other rules deal damage through `suffering`."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from refrega.model.consequences import Wound
from refrega.model.d20 import Dying
from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter
from refrega.model.model import Creature, Model
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.consequences.death_saves import dying_after
from refrega.rules.consequences.history import (
    Vitals,
    after_wound,
    catch_up,
    remember,
    remember_wound,
    remembering_losses,
)
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.hooks import MODEL_FACTS, SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

Health = Literal["unhurt", "hurt", "down"]

WOUNDED = Phrase("damage", N_("{by:model} takes {amount} damage"), rule="attacks", fields=("amount",))
HEALED = Phrase("healed", N_("{by:model} regains {amount} HP"), rule="attacks", told=Told.SIDE, fields=("amount",))
MOUNT_WOUNDED = Phrase("damage.mount", N_("The mount of {by:model} takes {amount} damage"), rule="mounts")
BOLSTERED = Phrase("temp_hp", N_("{by:model} has {amount} temporary HP"), rule="damage-types", told=Told.SIDE)
FALLS = Phrase("falls", N_("{by:model} is defeated"), rule="attacks")
IS_DYING = Phrase("dying", N_("{by:model} is dying"), rule="dying")
TALLY = Phrase("dying.tally", N_("Death saves of {by:model}: {passed} passed, {failed} failed"), rule="dying")
IS_STABLE = Phrase("stable", N_("{by:model} is stable"), rule="dying")
RISES = Phrase("rises", N_("{by:model} is back in the fight"), rule="attacks")


@record
class Damaged(ModelEvent):
    """The log tells what was dealt, never what is left. `rider` is on the model's back."""

    amount: int
    rider: str | None = None

    def lines(self) -> Iterator[Remark]:
        yield (MOUNT_WOUNDED if self.rider else WOUNDED)(by=self.rider or self.model, amount=self.amount)


@record
class Healed(ModelEvent):
    amount: int

    def lines(self) -> Iterator[Remark]:
        yield HEALED(by=self.model, amount=self.amount)


@record
class Fell(ModelEvent):
    """The model is down: defeated, or else `dying`."""

    dying: bool = False

    def lines(self) -> Iterator[Remark]:
        yield (IS_DYING if self.dying else FALLS)(by=self.model)


@record
class Died(ModelEvent):
    """A model that was dying is defeated. It has fallen already."""

    def lines(self) -> Iterator[Remark]:
        yield FALLS(by=self.model)


@record
class Rose(ModelEvent):
    def lines(self) -> Iterator[Remark]:
        yield RISES(by=self.model)


@record
class Bolstered(ModelEvent):
    """`amount` is all the temporary hit points that it now has."""

    amount: int

    def lines(self) -> Iterator[Remark]:
        yield BOLSTERED(by=self.model, amount=self.amount)


@record
class DeathSavesCounted(ModelEvent):
    dying: Dying

    def lines(self) -> Iterator[Remark]:
        tally = TALLY(by=self.model, passed=self.dying.passed, failed=self.dying.failed)
        yield IS_STABLE(by=self.model) if self.dying.is_stable else tally


def deal_damage(play: Play, model_id: str, amount: int, *, on_hit: bool = False, critical: bool = False) -> None:
    before, rider = play.model(model_id), play.encounter.riders.get(model_id)
    if amount <= 0:
        return
    after = _change_hp(play, before, Wound(amount=amount, on_hit=on_hit, critical=critical))
    play.emit(Damaged(model=model_id, amount=amount, rider=rider))
    if after.is_down and not before.is_down:
        fall(play, model_id)
    else:
        tell_of_dying(play, before)


def heal(play: Play, model_id: str, amount: int) -> None:
    before = play.model(model_id)
    if amount <= 0:
        return
    after = _change_hp(play, before, Wound(kind="heal", amount=amount))
    play.emit(Healed(model=model_id, amount=amount if before.hp is None else (after.hp or 0) - before.hp))
    if before.is_down:
        revive(play, model_id)


def count_death_save(play: Play, model_id: str, wound: Wound) -> None:
    before = play.model(model_id)
    if _change_hp(play, before, wound).hp:
        revive(play, model_id)
    else:
        tell_of_dying(play, before)


def tell_of_dying(play: Play, before: Model) -> None:
    """Tells how the death saves of a model that was down, and still is, have changed."""
    now = play.model(before.id)
    if now.dying == before.dying or not now.is_down:
        return
    if now.dying is None:
        play.emit(Died(model=now.id))
    else:
        play.emit(DeathSavesCounted(model=now.id, dying=now.dying))


def give_temp_hp(play: Play, model_id: str, amount: int) -> None:
    after = _change_hp(play, play.model(model_id), Wound(kind="temp_hp", amount=amount))
    play.emit(Bolstered(model=model_id, amount=after.temp_hp))


def _change_hp(play: Play, model: Model, wound: Wound) -> Model:
    remember_wound(play, model.id, wound)
    before = Vitals(model.hp, model.temp_hp)
    after = after_wound(before, model.max_hp, wound)
    dying = dying_after(play.encounter.rules, model, before, model.dying, wound)
    return play.update(model.id, hp=after.hp, temp_hp=after.temp_hp, dying=dying)


def fall(play: Play, model_id: str) -> None:
    """Tells the other rules that a model is down, and remembers what that costs it."""
    remember(play, model_id, melee=play.model(model_id).engaged_with, parting=None)
    with remembering_losses(play, model_id):
        play.emit(Fell(model=model_id, dying=play.model(model_id).dying is not None))


def has_befallen(play: Play, model_id: str, *kinds: type[ModelEvent]) -> bool:
    """Whether this decision has had an event of one of those kinds for the model."""
    return any(isinstance(event, kinds) and event.model == model_id for event in play.events)


def revive(play: Play, model_id: str) -> None:
    play.update(model_id, defeated=False)
    play.emit(Rose(model=model_id))


def rough_health(creature: Creature) -> Health:
    """All that an enemy can tell at a glance."""
    if creature.is_down:
        return "down"
    return "unhurt" if creature.hp == creature.max_hp or creature.hp is None else "hurt"


@RULE.hooks(SETTLE)
def _follow_the_sheet(play: Play) -> None:
    """The GM may wound, fell or revive a model just by editing it."""
    for figure in play.changed_models():
        mount = play.encounter.mount_of(figure.id) if figure.mount else None
        for model in filter(None, (figure, mount)):
            if model.last_blow:
                catch_up(play, model.id)
            before = play.before.creature(model.id) if model.is_down else None
            if before is None or has_befallen(play, model.id, Fell):
                continue
            if not before.is_down:
                fall(play, model.id)
            elif before.hp == 0 and model.hp:
                revive(play, model.id)


class HealthFacts(TypedDict):
    health: Health


@RULE.hooks(MODEL_FACTS)
def _health_facts(_: Encounter, model: Model, __: Seen) -> HealthFacts:
    return {"health": rough_health(model)}
