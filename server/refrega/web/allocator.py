"""Keeps glibc from holding on to memory that has been freed. With any other C library, this does nothing."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "malloc_trim") else None
_M_ARENA_MAX = -8  # From malloc.h.


def share_one_heap() -> None:
    """Or each thread gets its own, and cannot use what another has freed. Call it before the first thread starts."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def hand_back() -> None:
    """Returns the free pages between blocks that are still in use, as after reading a big map. It takes about 1 ms."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
