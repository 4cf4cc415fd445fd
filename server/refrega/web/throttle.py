"""Allowances that refill with time, for wrong guesses and for clients that keep the server too busy."""

import time
from collections.abc import Callable, Hashable

_MOST_SPENDERS = 10_000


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
