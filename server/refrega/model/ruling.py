"""The referee's answer."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NotRequired, TypedDict

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.events import Event
from refrega.model.records import record
from refrega.model.words import Remark

Outcome = Literal["done", "refused", "stopped", "waiting"]


class PlaceView(TypedDict):
    """A place in the order of turns."""

    models: list[str]
    initiative: float | None


class GroupPath(TypedDict):
    model: str
    path: Path


class ModelOdds(TypedDict):
    """The chance that a roll hits or that a save fails, and the mean damage over all outcomes."""

    model: str
    chance: NotRequired[float]
    damage: NotRequired[float]


class CaughtModel(TypedDict):
    model: str
    ally: bool
    pushed_to: Point | None


class AimView(TypedDict):
    """What is drawn while an ability is aimed. `range` is a radius round `centre`, and `area` a list of rings."""

    range: float | None
    centre: Point
    most: int
    area: list[Path]
    caught: list[CaughtModel]
    lands_at: Point | None


class Details(TypedDict, total=False):
    """What some commands add to their ruling. `dice` are those that a preview would have rolled."""

    dice: str
    total: int
    roll: str
    steps: list[float]
    # The charge was so far that no way was looked for: `path` is only the straight line.
    unrouted: bool
    odds: list[ModelOdds]
    aim: AimView
    paths: list[GroupPath]
    places: list[PlaceView]
    stealth: Mapping[str, float]
    perception: Mapping[str, float]
    surprised: list[str]
    # The ids of what was made.
    model: str
    models: list[str]
    effect: str
    drawing: str
    pin: str
    handout: str
    # The models that passed a save; or, for an edit of the map, the ids of its parts by kind.
    saved: list[str] | dict[str, list[str]]


@record
class Ruling:
    """`reasons` has every broken rule and `notes` every consequence. `details` are sent as further fields.

    `left` is the movement that `model` has after the command, or None where nothing is measured.
    """

    outcome: Outcome
    overridden: bool = False
    can_override: bool = False
    model: str | None = None
    cost: float = 0.0
    left: float | None = None
    path: tuple[Point, ...] = ()
    reasons: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    details: Details = field(default_factory=Details)

    @property
    def legal(self) -> bool:
        return self.outcome != "refused"


@record
class Stride(Event):
    """A stretch that a model really travelled, start included."""

    model: str
    path: tuple[Point, ...]


@record
class Decision:
    """A ruling and what came of it. After a refusal, `encounter` is the one that was given.

    `override` is for the log too: the GM's word, then the rules that it set aside.
    A player may not take back a decision that `rolled` dice or `revealed` something.
    """

    ruling: Ruling
    encounter: Encounter
    events: tuple[Event, ...] = ()
    log: tuple[Remark, ...] = ()
    override: tuple[Remark, ...] = ()
    rolled: bool = False
    revealed: bool = False

    @property
    def strides(self) -> tuple[Stride, ...]:
        return tuple(event for event in self.events if isinstance(event, Stride))
