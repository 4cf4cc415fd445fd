"""Cards and beats as the journal has them.

Each part points to a `line` of the same entry, by its index, and is sent only to those who are told that line. So a
card never gives away more than the log does.
"""

from collections.abc import Mapping
from typing import Literal

from refrega.geometry.plane import Point
from refrega.model.records import record
from refrega.model.values import Id, Name
from refrega.model.words import Remark

# An area may reach past the range of a `Spot`.
Rings = tuple[tuple[Point, ...], ...]

ResultKind = Literal[
    "to_hit",
    "save_roll",
    "test_roll",
    "damage_roll",
    "healing_roll",
    "advantage",
    "disadvantage",
    "needs",
    "must_save",
    "hit",
    "critical",
    "miss",
    "saved",
    "failed",
    "withstood",
    "holds",
    "breaks",
    "immune",
    "resistant",
    "vulnerable",
    "damage",
    "healed",
    "temp_hp",
    "effect",
    "effect_ended",
    "stopped",
    "prone",
    "pushed",
    "pulled",
    "dying",
    "tally",
    "stable",
    "defeated",
    "rose",
    "luck",
    "amended",
]
Trait = Literal["forced", "aimed", "ranged", "hit", "missed", "critical", "passed", "failed", "dying"]
BeatKind = Literal["walk", "strike", "cast", "blast", "save", "damage", "heal", "fall", "rise"]


@record
class Result:
    """A roll, whose `amount` is its total, or something that came of one. `other` is a second number."""

    kind: ResultKind
    line: int
    amount: int | None = None
    other: int | None = None
    name: str = ""
    typed: bool = False


@record
class Row:
    """What befell one model. An attack has a row of its own, with the `weapon` that the line `opening` names."""

    model: Id
    results: tuple[Result, ...] = ()
    lines: tuple[int, ...] = ()
    opening: int | None = None
    weapon: Name = ""
    # The question that was put to it.
    prompt: Id | None = None


@record
class Card:
    """A reader gets the first of the `headings` that they may be told. `lines` has those that belong to no row.

    One that `resumes` goes on with an earlier entry's card of the same `thread`.
    """

    thread: str
    model: Id | None = None
    headings: tuple[Remark, ...] = ()
    rolls: tuple[Result, ...] = ()
    rows: tuple[Row, ...] = ()
    lines: tuple[int, ...] = ()
    resumes: bool = False


@record
class Blast:
    """Under fog, `glimpses` has the part of the area that each side saw."""

    origin: Point
    area: Rings
    glimpses: Mapping[Name, Rings] | None = None
    origin_seen_by: tuple[Name, ...] = ()


@record
class Beat:
    """One thing for the board to show. Only a walk has no `line`.

    `number` is an amount of hit points, or for a walk the index of its passage.
    """

    kind: BeatKind
    line: int | None = None
    who: Id | None = None
    whom: Id | None = None
    number: int = 0
    traits: tuple[Trait, ...] = ()
    damage_type: Name = ""
    blast: Blast | None = None
