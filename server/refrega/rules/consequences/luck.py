"""Luck points. One buys a new roll, which stands, and which also decides a stress critical on the spender."""

from collections.abc import Iterator
from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.fighting import Formula
from refrega.model.mobility import MAX_COUNT
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.values import ModelId
from refrega.model.waiting import Choice, Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import Rolled
from refrega.rules.core.ruleset import Rule

RULE = Rule()

OFFER = Phrase(
    "luck", N_("Spend a luck point for {by:model}, and roll again? It brings a stress critical."), rule="luck"
)
TO_HIT = Phrase("luck.to_hit", N_("The roll to hit is made again. A hit keeps its damage."))
SAVE = Phrase("luck.save", N_("The failed check is rolled again."))
DAMAGE = Phrase("luck.damage", N_("The damage is rolled again."))
NO_LUCK = Phrase("no_luck", N_("{by:model} has no luck left"), rule="luck")
TRIES = Phrase("card.luck", N_("{by:model} spends a luck point"), rule="luck")
REROLLS = Phrase("luck.rolled", N_("The new roll: {roll}"), rule="luck")
SPENDS = Phrase(
    "luck.spent", N_("{by:model} spends a luck point, and takes a B stress critical at {total}"), rule="luck"
)
CRITICAL = Phrase("stress", N_("What does a B stress critical at {total} do to {by:model}?"), rule="luck")
WOUNDS = Phrase("stress.damage", N_("{dice} damage"), rule="luck")
FLOORS = Phrase("stress.prone", N_("Falls prone"), rule="luck")
NOTED = Phrase("stress.other", N_("I will apply it myself"), rule="luck")
LEVELS = Phrase("level", N_("{by:model} gains a level, and has {luck} luck"), rule="luck", told=Told.SIDE)

# The texts name no table of criticals, so the GM is offered a light and a heavy wound.
STRESS_DICE = ("1d4", "2d6")


@record
class LuckSpent(ModelEvent):
    """`total` is the new roll."""

    total: int

    def lines(self) -> Iterator[Remark]:
        yield SPENDS(by=self.model, total=self.total)


@record
class SpendLuck(ModelCommand, tag="luck"):
    """Spends a luck point to roll `dice` again, for a mishap that the referee did not roll itself."""

    dice: Formula = "1d100"


@record
class GainLevel(ModelCommand, tag="level"):
    """Gives back the luck that comes with a new level."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class Stress(Task, tag="stress"):
    """The effect that the GM picked for a stress critical."""

    model: ModelId
    damage: Formula | None = None
    prone: bool = False


def offer_luck(
    play: Play,
    model_id: str,
    reroll: Task,
    otherwise: Task | None = None,
    *,
    blocking: bool = True,
    rolls: Phrase | None = None,
) -> bool:
    """Asks the model's player, if it has luck to spend. The `reroll` must call `spend_luck`; `rolls` describes it."""
    if not play.model(model_id).luck:
        return False
    figure = play.encounter.figure_of(model_id)
    play.ask(
        OFFER(by=model_id),
        model=figure,
        accept=reroll,
        decline=otherwise,
        blocking=blocking,
        rolls=True,
        reasons=(rolls(),) if rolls else (),
    )
    return True


def is_grave(encounter: Encounter, damage: int, hp: int | None) -> bool:
    """Whether damage to a model with those hit points is worth asking about."""
    return hp is not None and damage > 0 and damage * 100 >= encounter.rules.grave_hit * hp


def try_luck(play: Play, model_id: str) -> None:
    """For a new roll of what was over and done with."""
    play.emit(Attempted(model=model_id, kind="luck", heading=TRIES(by=model_id), quiet=True))


def spend_luck(play: Play, model_id: str, total: int) -> None:
    """`total` is the new roll."""
    model = play.model(model_id)
    play.update(model_id, luck=max(0, model.luck - 1))
    play.emit(LuckSpent(model=model_id, total=total))
    choices = (
        *(Choice(id=dice, label=WOUNDS(dice=dice), task=Stress(model=model_id, damage=dice)) for dice in STRESS_DICE),
        Choice(id="prone", label=FLOORS(), task=Stress(model=model_id, prone=True)),
        Choice(id="other", label=NOTED(), task=Stress(model=model_id)),
    )
    question, figure = CRITICAL(by=model_id, total=total), play.encounter.figure_of(model_id)
    play.ask(question, model=figure, accept=choices[-1].task, choices=choices, gm_only=True, blocking=False)


@RULE.handles(SpendLuck)
def _spend(play: Play, command: SpendLuck) -> None:
    if not play.model(command.model).luck:
        raise Impossible(NO_LUCK(by=command.model))
    try_luck(play, command.model)
    roll = play.roll(command.dice)
    play.emit(Rolled(model=command.model, roll=roll, purpose="test", line=REROLLS(by=command.model, roll=roll.text)))
    spend_luck(play, command.model, roll.total)
    play.details["total"] = roll.total


@RULE.handles(GainLevel)
def _gain_level(play: Play, command: GainLevel) -> None:
    model = play.model(command.model)
    luck = model.luck + (play.encounter.rules.luck_per_level if model.luck_per_level is None else model.luck_per_level)
    luck = min(luck, MAX_COUNT if model.max_luck is None else max(model.max_luck, model.luck))
    play.update(model.id, luck=luck)
    play.tell(LEVELS(by=model.id, luck=luck))
