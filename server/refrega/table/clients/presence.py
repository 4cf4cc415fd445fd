"""Who counts as being at the table, through a reload or a short loss of signal."""

from collections.abc import Iterable

LINGER_SECONDS = 30.0


class Presence:
    def __init__(self, seats: Iterable[str] = ()) -> None:
        self._away_for = dict.fromkeys(seats, 0.0)

    def after(self, seconds: float, connected: Iterable[str]) -> frozenset[str]:
        """Lets that time pass, and returns the seats that are connected or were a moment ago."""
        away = {seat: gone + seconds for seat, gone in self._away_for.items() if gone + seconds <= LINGER_SECONDS}
        self._away_for = away | dict.fromkeys(connected, 0.0)
        return frozenset(self._away_for)
