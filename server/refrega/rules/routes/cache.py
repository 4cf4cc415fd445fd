"""Keeps recent searches, for all tables and threads."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from refrega.model.encounter import Encounter
from refrega.model.records import per_record

T = TypeVar("T")


class SearchCache:
    """Drops the least recently used. A thread that wants what another is making waits for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()
        self._slots: OrderedDict[Hashable, tuple[threading.Lock, list[Any]]] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            lock, made = self._slots.setdefault(key, (threading.Lock(), []))
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with lock:
            if not made:
                made.append(make())
        return cast(T, made[0])


@per_record
def moment(_: Encounter) -> object:
    """A key that stands for this very state of the game."""
    return object()


# A search tree takes up to a few MB; an answer, a few kB.
SEARCHES = SearchCache(48)
# Trees aimed at one goal are small and come by the dozen, so they must not push out the tree of a drag.
AIMED_SEARCHES = SearchCache(96)
ANSWERS = SearchCache(512)
