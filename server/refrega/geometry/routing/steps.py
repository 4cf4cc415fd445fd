"""Cheapest ways across a grid, one step at a time. Within the budget, less risk comes before less cost."""

import heapq
import itertools
import math
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple, Protocol

Square = tuple[int, int]

_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
# Among equally cheap ways, a turn weighs as much as this length: the straighter way looks more natural.
_TURN = 0.01
_RANK = attrgetter("rank")


class StepRules(Protocol):
    @property
    def period(self) -> int:
        """After how many diagonal steps their prices repeat."""

    def step(self, way: "Way", square: Square) -> tuple[float, float, bool] | None:
        """The cost and the risk of going on to a square, and whether the budget pays for that. None if barred."""


class Way(NamedTuple):
    """One way of getting to a square."""

    square: Square
    cost: float = 0
    over_budget: bool = False
    risk: float = 0
    diagonals: int = 0
    length: float = 0
    before: "Way | None" = None

    @property
    def drawback(self) -> float:
        return math.inf if self.over_budget else self.risk

    @property
    def rank(self) -> tuple[float, float, float, Square]:
        """The lower the better."""
        return self.drawback, round(self.cost, 9), self.length, self.square

    def squares(self) -> list[Square]:
        """From the start on."""
        squares: list[Square] = []
        way: Way | None = self
        while way:
            squares.append(way.square)
            way = way.before
        return squares[::-1]


class StepTree:
    """Dijkstra's search, carried only as far as its questions need, and never past `most_ways`. Threads may share it.

    It keeps a dearer way to a square only if that is safer. With `estimate`, the least that the rest of the way
    to one goal can cost, it is the A* search for that goal.
    """

    def __init__(
        self, start: Square, rules: StepRules, most_ways: int, estimate: Callable[[Square], float] = lambda _: 0
    ) -> None:
        self._rules, self._ways_left, self._estimate = rules, most_ways, estimate
        self._lock = threading.Lock()
        self._tickets = itertools.count(1)
        self._queue: list[tuple[float, float, float, int, Way]] = [(0, 0, 0, 0, Way(start))]
        self._queued_in_budget = 1
        self._drawbacks: dict[tuple[Square, int], float] = {}
        self._ways: dict[Square, list[Way]] = {}

    @property
    def gave_up(self) -> bool:
        return self._ways_left <= 0 and bool(self._queue)

    def within_budget(self) -> dict[Square, Way]:
        """The best way to each square that the budget pays for."""
        with self._lock:
            while self._queued_in_budget and self._ways_left > 0:
                self._settle_next()
            best = (min(ways, key=_RANK) for ways in self._ways.values())
            return {way.square: way for way in best if not way.over_budget}

    def best_way(self, goals: Collection[Square]) -> Way | None:
        """The safest way to any goal that the budget pays for, else the cheapest of all."""
        with self._lock:
            best = _best(way for goal in goals for way in self._ways.get(goal, ()))
            while self._queue and self._ways_left > 0 and (not best or (best.drawback and self._queued_in_budget)):
                way = self._settle_next()
                if way and way.square in goals:
                    best = _best([best, way] if best else [way])
            return best

    def _settle_next(self) -> Way | None:
        way = heapq.heappop(self._queue)[-1]
        self._queued_in_budget -= not way.over_budget
        if not self._is_news(way.square, way.diagonals, way.drawback):
            return None
        self._drawbacks[way.square, way.diagonals] = way.drawback
        self._ways.setdefault(way.square, []).append(way)
        self._ways_left -= 1
        for direction in _DIRECTIONS:
            self._queue_step(way, *direction)
        return way

    def _queue_step(self, way: Way, dx: int, dy: int) -> None:
        x, y = way.square
        square = x + dx, y + dy
        diagonals = (way.diagonals + (dx * dy != 0)) % self._rules.period
        if not self._is_news(square, diagonals, way.drawback):
            return
        price = self._rules.step(way, square)
        if price is None:
            return
        cost, risk, is_paid_for = price
        over_budget = way.over_budget or not is_paid_for
        turns = way.before is not None and way.before.square != (x - dx, y - dy)
        length = way.length + math.hypot(dx, dy) + _TURN * turns
        onward = Way(square, way.cost + cost, over_budget, way.risk + risk, diagonals, length, way)
        hope = round(onward.cost + self._estimate(square), 9)
        heapq.heappush(self._queue, (hope, onward.drawback, length, next(self._tickets), onward))
        self._queued_in_budget += not over_budget

    def _is_news(self, square: Square, diagonals: int, drawback: float) -> bool:
        known = self._drawbacks.get((square, diagonals))
        return known is None or drawback < known


def _best(ways: Iterable[Way]) -> Way | None:
    return min(ways, key=_RANK, default=None)


def straight_steps(start: Square, goal: Square, *, diagonals: bool = True) -> Iterator[Square]:
    """The squares nearest to the straight line, from the start on."""
    (x, y), dx, dy = start, goal[0] - start[0], goal[1] - start[1]
    count = max(abs(dx), abs(dy))
    yield (here := start)
    for step in range(1, count + 1):
        there = x + round(dx * step / count), y + round(dy * step / count)
        if not diagonals and there[0] != here[0] and there[1] != here[1]:
            yield there[0], here[1]
        yield (here := there)
