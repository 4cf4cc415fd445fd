"""A table's queue: whoever wants to change the table waits here, and holds up nobody at any other."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from refrega.table.services import Offload

# Every request runs in a context of its own, so what it holds is noted there.
_HELD: ContextVar[tuple["Queue", ...]] = ContextVar("held_queues", default=())


class Queue:
    """A lock that a request takes with `with`, again and again if it likes. Other requests run while it waits."""

    def __init__(self, offload: Offload) -> None:
        self._offload = offload
        self._lock = threading.Lock()
        self._depth = 0
        # How many blocks hold it, wait for it or have stepped aside. Only the event loop counts them.
        self.users = 0

    def __enter__(self) -> None:
        held = _HELD.get()
        self.users += 1
        if self not in held and not self._lock.acquire(blocking=False):
            self._offload(self._lock.acquire)
        _HELD.set((*held, self))
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        _HELD.set(_HELD.get()[:-1])
        self.users -= 1
        self._depth -= 1
        if not self._depth:
            self._lock.release()

    @contextmanager
    def stepping_aside(self) -> Iterator[None]:
        """For the holder's worker thread: lets others go first during the block.

        A request that took the queue twice relies on the table standing still, so it keeps its place.
        """
        if self._depth > 1:
            yield
            return
        self._depth = 0
        self._lock.release()
        try:
            yield
        finally:
            self._lock.acquire()
            self._depth = 1
