"""Work that the passing of time sets off. `standard.py` lists what every table runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from refrega.model.encounter import Encounter
from refrega.model.requests import GM, Actor, Command


class Tick(NamedTuple):
    """`seconds` have passed, with the server awake, since this ticker started running or last had a command accepted.

    `online` holds the seats that are connected, or were a moment ago. `laps` is for the ticker's own notes, and is
    emptied whenever `seconds` starts again.
    """

    encounter: Encounter
    seconds: float
    online: frozenset[str]
    laps: dict[str, float]


@dataclass
class Stopwatch:
    seconds: float = 0.0
    laps: dict[str, float] = field(default_factory=dict)


class Ticker(NamedTuple):
    """While `is_running` holds, the table stays open and `tick` is called about once a second.

    A command that it returns is judged, saved and shown like any other of its `actor`'s.
    """

    is_running: Callable[[Encounter], bool]
    tick: Callable[[Tick], Command | None]
    actor: Actor = GM
