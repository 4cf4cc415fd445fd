"""What the tables need of the world round them. It is handed in, so that they know no web server and no real clock."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import ParamSpec, Protocol, TypeVar

from refrega.table.clients.watchers import Transport

P = ParamSpec("P")
R = TypeVar("R")


class Offload(Protocol):
    """Runs slow work aside. Other handlers may run before it returns, and at no other time."""

    def __call__(self, work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R: ...


def inline(work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    return work(*args, **kwargs)


@dataclass(frozen=True)
class Services:
    """`now` is in seconds since 1970."""

    transport: Transport
    offload: Offload = inline
    now: Callable[[], float] = time.time
    dice: Random = field(default_factory=SystemRandom)
