"""How other rules break into a walk: an opportunity attack, a reaction shot, a check on the way."""

from collections.abc import Iterable
from typing import NamedTuple

from refrega.model.waiting import Task
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Hook
from refrega.rules.paths.course import Course


class Interruption(NamedTuple):
    """The model walks `after` along the path and pays that far. Then the task runs, and the rest is judged afresh.

    A `key` is acted on once in a move. It must not depend on `after`, which shrinks as the model walks.
    """

    after: float
    key: str
    task: Task


# Asked before each piece of a walk, about all of the path that remains.
INTERRUPTIONS: Hook[[Play, Course], Iterable[Interruption]] = Hook()
