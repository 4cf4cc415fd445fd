"""The transport, threads, clock and dice. They are handed in, so that tables can be tested without a server."""

import time
from collections.abc import Callable
from dataclasses import field
from random import Random, SystemRandom
from typing import ParamSpec, Protocol, TypeVar

from refrega.model.records import frozen
from refrega.table.clients.watchers import Transport

P = ParamSpec("P")
R = TypeVar("R")


class Offload(Protocol):
    """Runs work on a worker thread. This is the only time at which other handlers can run. It does not nest."""

    def __call__(self, work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R: ...


def inline(work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    return work(*args, **kwargs)


# Is told, on a worker thread, what share of some long work is done.
Progress = Callable[[float], None]


def unheard(_: float) -> None:
    """Progress that nobody is waiting to hear of."""


@frozen
class Services:
    """`now` is in seconds since 1970."""

    transport: Transport
    offload: Offload = inline
    now: Callable[[], float] = time.time
    dice: Random = field(default_factory=SystemRandom)
