"""The start of anything that has a result. The log gathers what comes of it on one card."""

from collections.abc import Iterator
from typing import Literal

from refrega.model.records import record
from refrega.model.words import Remark
from refrega.rules.core.events import ModelEvent

DeedKind = Literal[
    "attack",
    "reaction",
    "charge",
    "trample",
    "contest",
    "test",
    "ability",
    "lasting_area",
    "area",
    "ground",
    "pulse",
    "concentration",
    "death_save",
    "luck",
    "stress",
    "amendment",
]


@record
class Attempted(ModelEvent):
    """The model sets about something, or is put to a test. `name` is that of the weapon, ability or effect.

    The `heading` says what it is. Unless it is `quiet`, that is a line of the log too. One that `goes_on` is a further
    part of what has begun already, perhaps before a question.
    """

    kind: DeedKind
    heading: Remark
    quiet: bool = False
    target: str | None = None
    name: str = ""
    goes_on: bool = False

    def lines(self) -> Iterator[Remark]:
        if not self.quiet:
            yield self.heading
