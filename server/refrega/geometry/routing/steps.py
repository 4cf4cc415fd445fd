"""Cheapest ways across a grid, one step at a time. Within the budget, less risk comes before less cost."""

import heapq
import itertools
import math
import threading
from collections.abc import Callable, Collection, Iterable
from operator import attrgetter
from typing import NamedTuple, Protocol

from refrega.geometry.grid import Grid
from refrega.geometry.plane import EPSILON
from refrega.geometry.surface import Cell

# Among equally cheap ways, a turn weighs as much as this length: the straighter way looks more natural.
_TURN = 0.01
_DIAGONAL = math.sqrt(2)
_RANK = attrgetter("rank")


class StepRules(Protocol):
    grid: Grid

    @property
    def period(self) -> int:
        """After how many diagonal steps their prices repeat."""

    def step(self, way: "Way", square: Cell) -> tuple[float, float, bool] | None:
        """The cost and the risk of going on to a square, and whether the budget pays for that. None if barred."""


class Way(NamedTuple):
    """One way of getting to a square."""

    square: Cell
    cost: float = 0
    over_budget: bool = False
    risk: float = 0
    diagonals: int = 0
    length: float = 0
    before: "Way | None" = None
    # Which of the neighbours of the square before this one is.
    direction: int = 0

    @property
    def drawback(self) -> float:
        return math.inf if self.over_budget else self.risk

    @property
    def rank(self) -> tuple[float, float, float, Cell]:
        """The lower the better."""
        return self.drawback, round(self.cost, 9), self.length, self.square

    def squares(self) -> list[Cell]:
        """From the start on."""
        squares: list[Cell] = []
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
        self, start: Cell, rules: StepRules, most_ways: int, estimate: Callable[[Cell], float] = lambda _: 0
    ) -> None:
        self._rules, self._estimate = rules, estimate
        self._most_ways = self._ways_left = most_ways
        self._lock = threading.Lock()
        self._tickets = itertools.count(1)
        self._queue: list[tuple[float, float, float, int, Way]] = [(0, 0, 0, 0, Way(start))]
        self._queued_in_budget = 1
        self._drawbacks: dict[tuple[Cell, int], float] = {}
        self._queued: dict[tuple[Cell, int], Way] = {}
        self._ways: dict[Cell, list[Way]] = {}

    def __del__(self) -> None:
        """Way by way. Freed all at once, a long search would keep every other thread waiting for 60 ms."""
        self._queued.clear()
        while self._queue:
            self._queue.pop()
        while self._ways:
            self._ways.popitem()

    @property
    def gave_up(self) -> bool:
        return self._ways_left <= 0 and bool(self._queue)

    @property
    def size(self) -> int:
        """How many ways it has settled."""
        return self._most_ways - self._ways_left

    def within_budget(self, dearest: float = math.inf) -> dict[Cell, Way]:
        """The best way to each square that the budget pays for. Those that cost more than `dearest` may be missed."""
        with self._lock:
            while self._goes_on_in_budget() and self._queue[0][0] <= dearest:
                self._settle_next()
            return {way.square: way for way in self._best_paid_for(self._ways)}

    def ways_to(self, goals: Collection[Cell], cheapest_under: float | None = None) -> list[Way]:
        """The same for some squares only. With `cheapest_under`, it may miss all but the cheapest below that cost."""
        with self._lock:
            safe = {way.square: way.cost for way in self._best_paid_for(goals) if not way.drawback}
            while len(safe) < len(goals) and self._goes_on_in_budget():
                dearest = math.inf if cheapest_under is None else min([cheapest_under, *safe.values()]) + EPSILON
                # A risky way might still give place to a safer one.
                if self._queue[0][0] > dearest and all(goal in safe or goal not in self._ways for goal in goals):
                    break
                if (way := self._settle_next()) and not way.drawback and way.square in goals:
                    safe.setdefault(way.square, way.cost)
            return self._best_paid_for(goals)

    def best_way(self, goals: Collection[Cell]) -> Way | None:
        """The safest way to any goal that the budget pays for, else the cheapest of all."""
        with self._lock:
            best = _best(way for goal in goals for way in self._ways.get(goal, ()))
            while self._queue and self._ways_left > 0 and (not best or (best.drawback and self._queued_in_budget)):
                way = self._settle_next()
                if way and way.square in goals:
                    best = _best([best, way] if best else [way])
            return best

    def _goes_on_in_budget(self) -> bool:
        return self._queued_in_budget > 0 and self._ways_left > 0

    def _best_paid_for(self, squares: Iterable[Cell]) -> list[Way]:
        best = (min(self._ways[square], key=_RANK) for square in squares if square in self._ways)
        return [way for way in best if not way.over_budget]

    def _settle_next(self) -> Way | None:
        way = heapq.heappop(self._queue)[-1]
        self._queued_in_budget -= not way.over_budget
        if not self._is_news(way.square, way.diagonals, way.drawback):
            return None
        self._drawbacks[way.square, way.diagonals] = way.drawback
        self._queued.pop((way.square, way.diagonals), None)
        self._ways.setdefault(way.square, []).append(way)
        self._ways_left -= 1
        grid = self._rules.grid
        for direction, square in enumerate(grid.neighbours(way.square)):
            self._queue_step(way, square, direction, grid.slants[direction])
        return way

    def _queue_step(self, way: Way, square: Cell, direction: int, is_diagonal: bool) -> None:
        diagonals = (way.diagonals + is_diagonal) % self._rules.period
        if not self._is_news(square, diagonals, way.drawback):
            return
        # Every step costs something, so it cannot better a way that waits in the queue at no more than this one's cost.
        rival = self._queued.get((square, diagonals))
        if rival and rival.cost <= way.cost and rival.drawback <= way.drawback:
            return
        price = self._rules.step(way, square)
        if price is None:
            return
        cost, risk, is_paid_for = price
        over_budget = way.over_budget or not is_paid_for
        turns = way.before is not None and way.direction != direction
        length = way.length + (_DIAGONAL if is_diagonal else 1.0) + _TURN * turns
        onward = Way(square, way.cost + cost, over_budget, way.risk + risk, diagonals, length, way, direction)
        hope = round(onward.cost + self._estimate(square), 9)
        heapq.heappush(self._queue, (hope, onward.drawback, length, next(self._tickets), onward))
        self._queued_in_budget += not over_budget
        self._queued.setdefault((square, diagonals), onward)

    def _is_news(self, square: Cell, diagonals: int, drawback: float) -> bool:
        known = self._drawbacks.get((square, diagonals))
        return known is None or drawback < known


def _best(ways: Iterable[Way]) -> Way | None:
    return min(ways, key=_RANK, default=None)
