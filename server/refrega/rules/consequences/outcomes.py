"""The rolls of a suffering, the events that they end in, and how the log words those for each cause."""

from collections.abc import Iterator
from typing import Literal

from refrega.model.consequences import Cause, DiceTest, Suffering
from refrega.model.dice import Roll
from refrega.model.effects import Effect
from refrega.model.fighting import MAX_POINTS
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import FAILS, PASSES, ROLLS, Rolled, TestResult, roll_with_bonus
from refrega.rules.effects.applying import ACTS

NEEDS = Phrase("needs", N_("Needs {needs} to hit {by:model}"), rule="tests", told=Told.SIDE, fields=("needs",))
DECREED = Phrase("decreed", N_("The GM decides the result"), rule="tests")
HITS = Phrase("hit", N_("{by:model} hits {target:model}"), rule="attacks", told=Told.ANY_WITNESS)
MISSES = Phrase("miss", N_("{by:model} misses {target:model}"), rule="attacks", told=Told.ANY_WITNESS)
CRITICAL = Phrase("critical", N_("A critical hit on {by:model}"), rule="attacks")
SAVES = Phrase("saves", N_("{by:model} makes the save"), rule="saves")
FAILS_SAVE = Phrase("fails_save", N_("{by:model} fails the save"), rule="saves")
CANNOT_SAVE = Phrase("cannot_save", N_("{by:model} fails without a roll"), rule="saves", told=Told.SIDE)
RIDDEN_OVER = Phrase("trampled", N_("{by:model} is ridden over"), rule="trample")
DODGES = Phrase("dodges", N_("{by:model} gets clear of the hooves"), rule="trample")
CAUGHT = Phrase("area", N_("{by:model} is caught in the area"), rule="effects")
FAILS_CLIMB = Phrase("fails_climb", N_("{by:model} fails the climb"), rule="climb")
STOPPED = Phrase("halted", N_("{by:model} is brought to a stop"), rule="hazards")
FALLS_PRONE = Phrase("prone", N_("{by:model} falls prone"), rule="standing")
FLOORED = Phrase("prone.stress", N_("{by:model} collapses from the stress"), rule="luck")

DAMAGE_ROLLED = Phrase("damage_rolled", N_("Damage: {roll}"), rule="attacks", told=Told.SIDE)
HEALING_ROLLED = Phrase("healing_rolled", N_("Hit points: {roll}"), rule="attacks", told=Told.SIDE)
AMOUNT_ROLLED: dict[Cause, Phrase] = {
    "area": Phrase("area_damage", N_("Damage for the area: {roll}"), rule="dice", told=Told.NOBODY),
    "hazard": Phrase("harm_rolled", N_("Harm from the ground: {roll}"), rule="checks", told=Told.SIDE),
    "gm": Phrase("amount_rolled", N_("The GM rolls {roll}"), rule="dice", told=Told.SIDE),
}
# The line of a save's roll is for the model's side alone. With these causes, all who watch learn how it went.
SEEN_SAVES: frozenset[Cause] = frozenset({"ability", "on_hit"})
CLIMBS: frozenset[Cause] = frozenset({"climb", "canopy"})


@record
class Outcome(ModelEvent):
    """One step of a suffering. `model` is the one that suffers, and `source` the one that deals it."""

    cause: Cause
    source: str | None = None


@record
class Threatened(Outcome):
    """Comes before its rolls, and again when it goes on after a question."""

    damage_type: str = ""


@record
class Needed(ModelEvent):
    """What the roll to hit that has just been made must reach. It is on the model's sheet."""

    needs: int

    def lines(self) -> Iterator[Remark]:
        yield NEEDS(by=self.model, needs=self.needs)


@record
class Decreed(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield DECREED(by=self.source)


@record
class CouldNotSave(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield CANNOT_SAVE(by=self.model)


@record
class Caught(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield CAUGHT(by=self.model)


@record
class Hit(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield RIDDEN_OVER(by=self.model) if self.cause == "trample" else HITS(by=self.source, target=self.model)


@record
class CriticalHit(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield CRITICAL(by=self.model)


@record
class Missed(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield DODGES(by=self.model) if self.cause == "trample" else MISSES(by=self.source, target=self.model)


@record
class Saved(Outcome):
    def lines(self) -> Iterator[Remark]:
        if self.cause in SEEN_SAVES:
            yield SAVES(by=self.model)


@record
class FailedSave(Outcome):
    def lines(self) -> Iterator[Remark]:
        if self.cause in SEEN_SAVES:
            yield FAILS_SAVE(by=self.model)


@record
class Stopped(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield (FAILS_CLIMB if self.cause in CLIMBS else STOPPED)(by=self.model)


@record
class FellProne(Outcome):
    def lines(self) -> Iterator[Remark]:
        yield (FLOORED if self.cause == "stress" else FALLS_PRONE)(by=self.model)


def announce(play: Play, kind: type[Outcome], suffering: Suffering, *, noted: bool = False) -> None:
    """What is `noted` is in the ruling too."""
    event = kind(model=suffering.model, cause=suffering.cause, source=suffering.source)
    play.emit(event)
    if noted:
        play.note(*event.lines())


def threaten(play: Play, suffering: Suffering) -> None:
    kind = suffering.consequence.damage_type
    play.emit(Threatened(model=suffering.model, cause=suffering.cause, source=suffering.source, damage_type=kind))


def roll_to_hit(play: Play, suffering: Suffering, test: DiceTest) -> TestResult:
    roll, source = roll_with_bonus(play, test.dice, test.bonus, test.edge), suffering.source or suffering.model
    line = ROLLS(by=source, roll=roll.text)
    play.emit(Rolled(model=source, roll=roll, purpose="to_hit", edge=test.edge, line=line))
    play.emit(Needed(model=suffering.model, needs=test.needs))
    passed = test.is_passed_by(roll.total - test.bonus)
    announce(play, Hit if passed else Missed, suffering, noted=True)
    if test.is_critical(roll.total - test.bonus):
        announce(play, CriticalHit, suffering, noted=True)
    return TestResult(passed, roll.total)


def roll_save(play: Play, suffering: Suffering, test: DiceTest) -> TestResult:
    if test.fails:
        announce(play, CouldNotSave, suffering)
        announce(play, FailedSave, suffering)
        return TestResult(False, 0)
    roll = roll_with_bonus(play, test.dice, test.bonus, test.edge)
    passed = test.is_passed_by(roll.total - test.bonus)
    verdict = (PASSES if passed else FAILS)(by=suffering.model, roll=roll.text, difficulty=test.needs)
    line = _effect_line(suffering, roll) if suffering.secret else verdict
    play.emit(Rolled(model=suffering.model, roll=roll, purpose="save", needs=test.needs, edge=test.edge, line=line))
    announce(play, Saved if passed else FailedSave, suffering)
    return TestResult(passed, roll.total)


def tell_amount(play: Play, suffering: Suffering, purpose: Literal["damage", "healing"], roll: Roll) -> int:
    """Records a roll of damage or healing, and returns what it comes to."""
    roller = suffering.source or suffering.model
    if suffering.name:
        play.emit(Rolled(model=roller, roll=roll, purpose=purpose, line=_effect_line(suffering, roll)))
    elif not roll.is_fixed:
        line = AMOUNT_ROLLED.get(suffering.cause, DAMAGE_ROLLED if purpose == "damage" else HEALING_ROLLED)(
            by=roller, roll=roll.text
        )
        play.emit(Rolled(model=roller, roll=roll, purpose=purpose, line=line))
    return min(max(roll.total, 0), MAX_POINTS)


def _effect_line(suffering: Suffering, roll: Roll) -> Remark:
    return ACTS(suffering.model, Effect(id="", name=suffering.name, secret=suffering.secret), roll=roll.text)
