"""The events that rules of several packages listen for. A listener may queue tasks and open prompts."""

from collections.abc import Iterable

from refrega.model.events import Event
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark

BEGINS = Phrase("combat_begins", N_("Combat begins"))
ENDS = Phrase("combat_ends", N_("Combat ends"))
ROUND = Phrase("round", N_("Round {round} begins"), fields=("round",))
TURN = Phrase("turn", N_("{by:model} takes the turn"))
SKIPPED = Phrase("skipped", N_("{by:model} is skipped"), rule="turns")
DELAYED = Phrase("delayed", N_("{by:model} waits until the end of the round"), rule="turns")
SURPRISED = Phrase("surprised", N_("{by:model} is surprised"), rule="surprise")


@record
class ModelEvent(Event):
    """Something that happened to one model, given by its id."""

    model: str


@record
class CombatStarted(Event):
    """The order stands, and the first round is about to open."""

    surprised: tuple[str, ...] = ()

    def lines(self) -> Iterable[Remark]:
        return BEGINS(), *(SURPRISED(by=model) for model in self.surprised)


@record
class CombatEnded(Event):
    """`encounter.combat` is already gone."""

    def lines(self) -> Iterable[Remark]:
        yield ENDS()


@record
class LeftCombat(ModelEvent):
    """The fight is over for this model. Whatever it had for the length of one fight ends."""


@record
class RoundStarted(Event):
    round: int

    def lines(self) -> Iterable[Remark]:
        yield ROUND(round=self.round)


@record
class TurnStarted(ModelEvent):
    """A skipped turn starts and ends like any other."""

    def lines(self) -> Iterable[Remark]:
        yield TURN(by=self.model)


@record
class TurnSkipped(ModelEvent):
    """`TurnEnded` follows."""

    def lines(self) -> Iterable[Remark]:
        yield SKIPPED(by=self.model)


@record
class TurnDelayed(ModelEvent):
    """The turn has not ended: the rest of it is put off."""

    def lines(self) -> Iterable[Remark]:
        yield DELAYED(by=self.model)


@record
class TurnResumed(ModelEvent):
    """A delayed turn goes on."""

    def lines(self) -> Iterable[Remark]:
        yield TURN(by=self.model)


@record
class BudgetRenewed(ModelEvent):
    """One model has a whole round's budget again, as after a turn that belonged to the round before."""


@record
class TurnEnded(ModelEvent):
    pass


@record
class TurnMissed(ModelEvent):
    """The place of a model that is down or has left went by. It may no longer be in the encounter."""


@record
class Rested(ModelEvent):
    """The model has had a short or a long rest."""

    is_long: bool


@record
class ModelLeaving(ModelEvent):
    """The model is about to be taken out of the encounter."""
