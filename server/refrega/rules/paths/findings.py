"""What a path runs into, gathered the same way on the table and on a grid."""

from refrega.geometry.plane import Point
from refrega.rules.paths.facts import Breach, Obstacle, Squeeze
from refrega.rules.paths.squeeze import Lane


class Findings:
    """Keeps the earliest breach of each rule, for each culprit. Walls and impassable ground are one rule."""

    def __init__(self) -> None:
        self._breaches: dict[tuple[Obstacle, str | None], Breach] = {}
        self._squeezes: dict[frozenset[str], Squeeze] = {}

    @property
    def breaches(self) -> tuple[Breach, ...]:
        """In the order in which the path meets them."""
        return tuple(sorted(self._breaches.values(), key=lambda breach: round(breach.after, 3)))

    @property
    def squeezes(self) -> tuple[Squeeze, ...]:
        return tuple(self._squeezes.values())

    def has(self, obstacle: Obstacle, by: str | None = None) -> bool:
        return (obstacle, by) in self._breaches

    def add(self, breach: Breach) -> None:
        key = "wall" if breach.obstacle == "ground" else breach.obstacle, breach.by
        known = self._breaches.get(key)
        if known is None or round(breach.after, 3) < round(known.after, 3):
            self._breaches[key] = breach

    def add_squeeze(self, lane: Lane, at: Point, after: float) -> None:
        self._squeezes.setdefault(frozenset((lane.first, lane.second)), Squeeze(lane.first, lane.second, at, after))
