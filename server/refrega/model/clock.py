"""The time that players have for their turns, and what they have arranged ahead."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.model.declarations import Between, Help, Size
from refrega.model.labels import Labels
from refrega.model.records import record
from refrega.model.requests import Command
from refrega.model.values import Degrees, Id, Spot, Waypoints
from refrega.model.words import N_

Seconds = Annotated[float, Between(0, 1_000_000_000)]
PlanNote = Annotated[str, Size(0, 500)]


@record
class Plan:
    """A declared turn. `path` has the waypoints after `start`; with `targets` it is a charge. `action` follows."""

    id: Id
    start: Spot
    path: Waypoints = ()
    targets: Annotated[tuple[Id, ...], Size(0, 8)] = ()
    facing: Degrees | None = None
    reckless: bool = False
    action: Command | None = None
    note: PlanNote = ""


@record
class Clock:
    """It counts time that was played, never the time of day, so it stands still while the server is off.

    `elapsed` is the time since the round began, `open_for` how long each open turn has lasted, and `asked_for` how long
    each question has held up play. `excused` models have the GM's exception for this round; `overdue` ones have been
    reported to the GM already.
    """

    # None until the clock has first been read in this round.
    elapsed: Seconds | None = None
    open_for: Mapping[Id, Seconds] = field(default_factory=dict)
    asked_for: Mapping[Id, Seconds] = field(default_factory=dict)
    plans: Mapping[Id, Plan] = field(default_factory=dict)
    # Each model's plans before that one, oldest first. They were played, and an undo may make them due again.
    earlier_plans: Mapping[Id, tuple[Plan, ...]] = field(default_factory=dict)
    absent: tuple[Id, ...] = ()
    excused: tuple[Id, ...] = ()
    overdue: tuple[Id, ...] = ()


@record
class ClockRules:
    clock: Annotated[
        Literal["round", "turn", "off"],
        Labels(round=N_("From the round's start"), turn=N_("From the turn's start"), off=N_("Off")),
        Help(N_("The clock"), N_("When a player's time for a turn begins to run.")),
    ] = "round"
    clock_minutes: Annotated[
        float, Between(0.5, 20_160), Help(N_("Time allowed (minutes)"), N_("The time to take a turn or declare it."))
    ] = 40.0
    grace_minutes: Annotated[
        float,
        Between(0, 1_440),
        Help(N_("Grace (minutes)"), N_("Nobody is skipped until their turn has been open this long.")),
    ] = 2.0
    skip_online: Annotated[
        bool, Help(N_("Skip players who are online"), N_("Otherwise only the GM's word skips them."))
    ] = False
