"""What each event puts on a card."""

from collections.abc import Iterator

from refrega.model.events import Event
from refrega.rules.consequences.amending import Amended
from refrega.rules.consequences.damage import Bolstered, Damaged, DeathSavesCounted, Died, Fell, Healed, Rose
from refrega.rules.consequences.luck import LuckSpent
from refrega.rules.consequences.outcomes import (
    CouldNotSave,
    CriticalHit,
    FailedSave,
    FellProne,
    Hit,
    Missed,
    Needed,
    Saved,
    Stopped,
)
from refrega.rules.consequences.resistance import ResistanceMet
from refrega.rules.consequences.saves import SaveCalled
from refrega.rules.core.rolls import Rolled
from refrega.rules.effects.applying import EffectBegan, EffectEnded
from refrega.rules.fight.contests import Withstood
from refrega.rules.fight.courage import CourageTested
from refrega.rules.movement.forced import Driven
from refrega.views.cards.stored import Result, ResultKind

_ROLLS: dict[str, ResultKind] = {
    "to_hit": "to_hit",
    "save": "save_roll",
    "test": "test_roll",
    "damage": "damage_roll",
    "healing": "healing_roll",
}
_WORDS: dict[type[Event], ResultKind] = {
    SaveCalled: "must_save",
    Hit: "hit",
    CriticalHit: "critical",
    Missed: "miss",
    Saved: "saved",
    FailedSave: "failed",
    Withstood: "withstood",
    Stopped: "stopped",
    FellProne: "prone",
    Died: "defeated",
    Rose: "rose",
    LuckSpent: "luck",
}
_AMOUNTS: dict[type[Event], ResultKind] = {Damaged: "damage", Healed: "healed", Bolstered: "temp_hp"}


def is_saving_throw(event: Event) -> bool:
    """A `Saved` or a `FailedSave` that has no line of its own is known by the line of this event before it."""
    return isinstance(event, CouldNotSave) or (isinstance(event, Rolled) and event.purpose == "save")


def results_of(event: Event, line: int) -> list[Result]:
    if isinstance(event, Rolled):
        return list(_of_a_roll(event, line))
    result = _with_numbers(event, line) or _in_a_word(event, line)
    return [result] if result else []


def _of_a_roll(event: Rolled, line: int) -> Iterator[Result]:
    if not event.roll.is_fixed:
        yield Result(kind=_ROLLS[event.purpose], line=line, amount=event.roll.total, typed=event.roll.typed)
    if event.edge:
        yield Result(kind="advantage" if event.edge > 0 else "disadvantage", line=line)
    if event.needs is not None:
        yield Result(kind="needs", line=line, amount=round(event.needs))


def _with_numbers(event: Event, line: int) -> Result | None:
    match event:
        case Damaged() | Healed() | Bolstered():
            return Result(kind=_AMOUNTS[type(event)], line=line, amount=event.amount)
        case Needed():
            return Result(kind="needs", line=line, amount=event.needs)
        case Amended():
            return Result(kind="amended", line=line, amount=event.damage, other=event.was)
        case DeathSavesCounted(dying=dying):
            kind: ResultKind = "stable" if dying.is_stable else "tally"
            return Result(kind=kind, line=line, amount=dying.passed, other=dying.failed)
    return None


def _in_a_word(event: Event, line: int) -> Result | None:
    kind, name = _WORDS.get(type(event)), ""
    match event:
        case EffectBegan():
            kind, name = "effect", event.effect.name
        case EffectEnded():
            kind, name = "effect_ended", event.effect.name
        case ResistanceMet():
            kind = event.resistance
        case Fell():
            kind = "dying" if event.dying else "defeated"
        case Driven():
            kind = "pulled" if event.is_pulled else "pushed"
        case CourageTested():
            kind = "holds" if event.holds else "breaks"
    return Result(kind=kind, line=line, name=name) if kind else None
