"""Which lines of the log each event of a decision made."""

from typing import NamedTuple

from refrega.model.events import Event
from refrega.model.ruling import Decision


class Logged(NamedTuple):
    """An event, and the indices of its lines."""

    event: Event
    lines: tuple[int, ...]


def logged_events(decision: Decision) -> list[Logged]:
    logged, start = [], 0
    for event in decision.events:
        indices = []
        for line in event.lines():
            indices.append(decision.log.index(line, start))
            start = indices[-1] + 1
        logged.append(Logged(event, tuple(indices)))
    return logged
