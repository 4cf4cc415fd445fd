"""Caches that outlive one state of a game, but not the game. What depends on one record alone is `per_record`."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from refrega.model.encounter import Encounter
from refrega.model.records import HANDED_ON

T = TypeVar("T")


class GameCache:
    """Declares a cache of which each game has its own, shared by all the states that were made from one another.

    It keeps the `size` results that were used last. A thread that wants what another is making waits for it.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()

    def get(self, encounter: Encounter, key: Hashable, make: Callable[[], T]) -> T:
        """The key must hold all that the result depends on."""
        with self._lock:
            slots: OrderedDict[Hashable, tuple[threading.Lock, list[Any]]]
            slots = vars(encounter)[HANDED_ON].setdefault(self, OrderedDict())
            lock, made = slots.setdefault(key, (threading.Lock(), []))
            slots.move_to_end(key)
            if len(slots) > self._size:
                slots.popitem(last=False)
        with lock:
            if not made:
                made.append(make())
        return cast(T, made[0])
