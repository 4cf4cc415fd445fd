"""The processor's cores, and keeping the server's threads on one of them while a request takes long.

Shapely and numpy give up the interpreter's lock for a microsecond at a time. A thread that waits for it on another core
wakes too late each time, and starts its wait afresh, so a loop of such calls can shut it out for seconds. On the same
core it runs as soon as it is woken. Only Linux lets a program choose its cores this way.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

# As the program was started. None where it has no choice.
_ALL = os.sched_getaffinity(0) if sys.platform == "linux" else None
_gatherings = 0


def count() -> int:
    return len(_ALL) if _ALL else os.cpu_count() or 1


@contextmanager
def on_one_core() -> Iterator[None]:
    """All threads stay on the caller's core until the last such block has ended. Call it from one thread only."""
    global _gatherings
    if _ALL and not _gatherings:
        _move_threads({_libc().sched_getcpu()})
    _gatherings += 1
    try:
        yield
    finally:
        _gatherings -= 1
        if _ALL and not _gatherings:
            _move_threads(_ALL)


def set_free(process_id: int) -> None:
    """A process that was started meanwhile would keep to that one core for good."""
    if _ALL:
        _move(process_id, _ALL)


@cache
def _libc() -> ctypes.CDLL:
    """Calls through it keep the interpreter's lock, which might not come back for a while."""
    return ctypes.PyDLL(None)


def _move_threads(cores: set[int]) -> None:
    for thread in threading.enumerate():
        if thread.native_id:
            _move(thread.native_id, cores)


def _move(task_id: int, cores: set[int]) -> None:
    with suppress(OSError, ValueError):  # It has ended, or a sandbox forbids this.
        os.sched_setaffinity(task_id, cores)
