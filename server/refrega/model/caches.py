"""Caches that keep the results last used. None belongs to a module: each is freed with its owner, or with its game.

For a function of one record alone, use `records.per_record`.
"""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from refrega.model.encounter import Encounter
from refrega.model.records import HANDED_ON, per_record

Asked = TypeVarTuple("Asked")
Owner = TypeVar("Owner")
T = TypeVar("T")


def _slots(size: int) -> Callable[..., list[Any]]:
    """Hands out the same list for equal arguments, for the caller to fill. So it needs no reference to its owner."""
    return lru_cache(maxsize=size)(lambda *_: [])


def cached_on_owner(size: int) -> Callable[[Callable[[Owner, *Asked], T]], Callable[[Owner, *Asked], T]]:
    """`lru_cache` for a pure function, with a cache of its own on each object that is passed as the first argument."""

    def decorate(work: Callable[[Owner, *Asked], T]) -> Callable[[Owner, *Asked], T]:
        @per_record
        @wraps(work)
        def slots_of(_: Owner) -> Callable[..., list[T]]:
            return _slots(size)

        @wraps(work)
        def cached(owner: Owner, /, *asked: *Asked) -> T:
            slot = slots_of(owner)(*asked)
            if not slot:
                slot.append(work(owner, *asked))
            return slot[0]

        return cached

    return decorate


class GameCache:
    """The same for a result that no one object owns. All the states of a game share it.

    A thread that wants what another is making waits for it.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()

    def get(self, encounter: Encounter, key: Hashable, make: Callable[[], T]) -> T:
        """The key must hold all that the result depends on."""
        with self._lock:
            caches = vars(encounter)[HANDED_ON]
            if self not in caches:
                caches[self] = _slots(self._size)
            slot = caches[self](key)  # Its lock, and then the result.
            if not slot:
                slot.append(threading.Lock())
        with slot[0]:
            if len(slot) == 1:
                slot.append(make())
        return cast(T, slot[1])
