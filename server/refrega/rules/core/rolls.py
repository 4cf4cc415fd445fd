"""Tests: the table's dice plus one of a model's numbers, against a difficulty."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from refrega.model.dice import Roll, parse_dice
from refrega.model.encounter import Encounter
from refrega.model.model import Creature, Model
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.conditions.binding import check_edge, modifier
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play

# What a number is when a model's sheet lacks it. Any other is 0.
DEFAULT_STATS = {"ac": 10}

PASSES = Phrase("test.passed", N_("{by:model} passes: {roll} against {difficulty}"), rule="tests", told=Told.SIDE)
FAILS = Phrase("test.failed", N_("{by:model} fails: {roll} against {difficulty}"), rule="tests", told=Told.SIDE)
ROLLS = Phrase("test.rolled", N_("{by:model} rolls {roll}"), rule="tests", told=Told.SIDE)


@record
class Rolled(ModelEvent):
    """The model rolled, or had it rolled for it. `line` tells of it to those who may know.

    `needs` is set only if that line tells it. An `edge` of 1 is advantage, and of -1 disadvantage.
    """

    roll: Roll
    purpose: Literal["to_hit", "save", "test", "damage", "healing"]
    needs: float | None = None
    edge: int = 0
    line: Remark

    def lines(self) -> Iterator[Remark]:
        yield self.line.showing(self.roll)


class TestResult(NamedTuple):
    passed: bool
    total: int


def stat(creature: Creature, name: str) -> int:
    """One of its named numbers, in whatever letter case its sheet has it, with what its effects add."""
    found = (value for key, value in creature.stats.items() if key.casefold() == name.casefold())
    return round(next(found, DEFAULT_STATS.get(name, 0)) + modifier(creature, name))


def net_edge(edges: Iterable[int]) -> int:
    """Advantage and disadvantage never stack, and any of each cancel out."""
    signs = {1 if edge > 0 else -1 for edge in edges if edge}
    return sum(signs)


def test_dice(encounter: Encounter) -> str:
    rules = encounter.rules
    return rules.opposed_dice if rules.tests == "opposed" else rules.flat_dice


def opposing(encounter: Encounter, value: int) -> int:
    """The total that a test against somebody's number must reach."""
    rules = encounter.rules
    return value + (rules.opposed_base if rules.tests == "opposed" else rules.passive_base)


def passive_perception(encounter: Encounter, model: Model) -> int:
    """The Stealth that it takes to hide from this model."""
    return stat(model, "passive_perception") or opposing(encounter, stat(model, "perception"))


def roll_with_bonus(play: Play, dice: str, bonus: int, edge: int = 0) -> Roll:
    """A total of real dice is what the dice showed, so the bonus is added to that too."""
    throw = play.roll(str(parse_dice(dice).with_edge(edge)))
    if not bonus:
        return throw
    total = throw.total + bonus
    return Roll(total, f"{throw.text} {'-' if bonus < 0 else '+'} {abs(bonus)} → {total}", throw.dice, throw.typed)


def roll_skill(play: Play, model: Model, bonus: int) -> Roll:
    """A check with no difficulty of its own, to set against another's number or roll."""
    return roll_with_bonus(play, test_dice(play.encounter), bonus, check_edge(play.encounter, model))


def roll_check(
    play: Play, model_id: str, bonus: int, difficulty: float, *, secret_difficulty: bool = False
) -> TestResult:
    """Rolls a test, and logs it for those who may read the model's sheet. A difficulty off an enemy's is secret."""
    edge = check_edge(play.encounter, play.model(model_id))
    throw = roll_with_bonus(play, test_dice(play.encounter), bonus, edge)
    passed = throw.total >= difficulty
    verdict = (PASSES if passed else FAILS)(by=model_id, roll=throw.text, difficulty=difficulty)
    line = ROLLS(by=model_id, roll=throw.text) if secret_difficulty else verdict
    needs = None if secret_difficulty else difficulty
    play.emit(Rolled(model=model_id, roll=throw, purpose="test", needs=needs, edge=edge, line=line))
    return TestResult(passed, throw.total)
