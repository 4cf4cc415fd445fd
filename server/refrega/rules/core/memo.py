"""Caches that live on what they were worked out from, so that they are freed with it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from refrega.model.encounter import Encounter
from refrega.model.records import per_record

Asked = TypeVarTuple("Asked")
Owner = TypeVar("Owner")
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


def cached_on_owner(size: int) -> Callable[[Callable[[Owner, *Asked], R]], Callable[[Owner, *Asked], R]]:
    """`lru_cache` for a pure function, with a cache of its own on each object that is passed as the first argument."""

    def decorate(work: Callable[[Owner, *Asked], R]) -> Callable[[Owner, *Asked], R]:
        @per_record
        @wraps(work)
        def slots_of(_: Owner) -> Callable[..., list[R]]:
            # The cache hands out empty lists to fill. Calling `work` itself would take a reference back to the owner.
            return lru_cache(maxsize=size)(lambda *_: [])

        @wraps(work)
        def cached(owner: Owner, /, *asked: *Asked) -> R:
            slot = slots_of(owner)(*asked)
            if not slot:
                slot.append(work(owner, *asked))
            return slot[0]

        return cached

    return decorate
