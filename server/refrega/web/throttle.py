"""Allowances that refill with time, for wrong guesses and for clients that keep the server too busy."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from refrega.model.errors import TooOftenError
from refrega.model.requests import Actor
from refrega.model.words import N_

_MOST_SPENDERS = 10_000
# A guest may keep the server busy for this many seconds on end, and after that for this share of the time.
_BURST_SECONDS = 2.0
_SHARE = 0.5
# Picking up a model starts several queries at once. They must not use up its drag's allowance.
_QUERY_BURST_SECONDS = 30.0
_QUERY_SHARE = 1.0
_LONGEST_WAIT_SECONDS = 5.0


class Allowance:
    """A token bucket for each spender. It holds `most`, refills at `per_second`, and may be overdrawn."""

    def __init__(self, most: float, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._seconds_to_fill = most / per_second
        self._per_second = per_second
        self._clock = clock
        self._full_at: dict[Hashable, float] = {}

    def spend(self, spender: Hashable, amount: float = 1) -> None:
        now = self._clock()
        self._full_at[spender] = max(self._full_at.pop(spender, now), now) + amount / self._per_second
        if len(self._full_at) > _MOST_SPENDERS:
            del self._full_at[next(iter(self._full_at))]

    def wait(self, spender: Hashable) -> float:
        """The seconds until the spender is out of debt; 0 if they are in none."""
        now = self._clock()
        return max(0.0, self._full_at.get(spender, now) - now - self._seconds_to_fill)


class Pacer:
    """Slows a client that floods the server, by the time that its requests take on `busy_clock`. Never the GM."""

    def __init__(
        self,
        sleep: Callable[[float], None],
        clock: Callable[[], float] = time.perf_counter,
        busy_clock: Callable[[], float] | None = None,
    ) -> None:
        self._sleep = sleep
        self._clock = busy_clock or clock
        self._busy = Allowance(_BURST_SECONDS, _SHARE, clock)
        self._asking = Allowance(_QUERY_BURST_SECONDS, _QUERY_SHARE, clock)

    @contextmanager
    def turn_of(self, actor: Actor, *, is_query: bool = False) -> Iterator[None]:
        if actor.is_gm:
            yield
            return
        allowance = self._asking if is_query else self._busy
        if wait := allowance.wait(actor.seat):
            if wait > _LONGEST_WAIT_SECONDS:
                raise TooOftenError(N_("Too many requests. Wait {seconds} s and try again."), seconds=int(wait) + 1)
            self._sleep(wait)
        began = self._clock()
        try:
            yield
        finally:
            allowance.spend(actor.seat, self._clock() - began)
