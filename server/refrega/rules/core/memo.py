"""A cache of one answer, for arguments that can be compared but not hashed."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from refrega.model.encounter import Encounter
from refrega.model.records import per_record

Asked = TypeVarTuple("Asked")
R = TypeVar("R")


@per_record
def _last_answers(_: Encounter) -> dict[object, tuple[object, Any]]:
    return {}


def remembers_last(work: Callable[[Encounter, *Asked], R]) -> Callable[[Encounter, *Asked], R]:
    """Keeps a pure function's last answer on the encounter that it was asked about.

    A move is worked out more than once: for its preview, on what its player knows, and then on the truth.
    """

    @wraps(work)
    def remembering(encounter: Encounter, /, *asked: *Asked) -> R:
        answers = _last_answers(encounter)
        last: tuple[object, R] | None = answers.get(work)
        if last is None or last[0] != asked:
            last = answers[work] = asked, work(encounter, *asked)
        return last[1]

    return remembering
