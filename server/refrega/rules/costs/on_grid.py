"""Costs on a grid, step by step."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from refrega.geometry.plane import Point, distance
from refrega.rules.board.walls import Square
from refrega.rules.costs.checks import risk_of
from refrega.rules.costs.common import CommonCosts, Passage
from refrega.rules.costs.ground import Ground, hurdles, penalty_of, underfoot


class Step(NamedTuple):
    """A step costs its length plus `extra`. `risk` is above 0 if it asks for a check."""

    extra: float
    blocked: bool = False
    risk: float = 0.0


class GridCosts(CommonCosts):
    def step(self, start: Square, end: Square) -> Step:
        """Every square of the model makes the step: one blocked blocks it, and the dearest sets the cost."""
        if self.is_plain:
            return self._plain_step
        if (start, end) not in self._steps:
            self._steps[start, end] = self._step(start, end)
        return self._steps[start, end]

    def place(self, square: Square) -> Ground:
        """The ground under a model whose bottom left square this is."""
        return underfoot([self._ground_on((square[0] + dx, square[1] + dy)) for dx, dy in self._offsets])

    def grid_passages(self, path: Sequence[Point]) -> list[Passage]:
        found, walked = [], 0.0
        for start, end in pairwise(path):
            before, after, arrives = self.place(start), self.place(end), walked + distance(start, end)
            if before != after:
                found.append(Passage(before, after, end, walked, arrives))
            walked = arrives
        return found

    def _step(self, start: Square, end: Square) -> Step:
        before, after = self.place(start), self.place(end)
        extra, blocked = 0.0, False
        for dx, dy in self._offsets:
            left, entered = (start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy)
            over_low_wall = self._has_low_walls and self.low_walls.blocks_step(left, entered)
            paid = self._ground_on(left if self.mover.pays_on_leaving else entered)
            passage = hurdles(self.rules, before, after, over_low_wall)
            extra = max(extra, penalty_of(self.rules, paid, passage))
            blocked = blocked or self._is_barred(left, entered)
        risk = risk_of(self.rules, before, after) if self.asks_for_checks else 0.0
        return Step(extra, blocked, risk)

    def _is_barred(self, left: Square, entered: Square) -> bool:
        """A model that was put on impassable ground may walk off it. Nobody slips between two such squares."""
        if self._ground_on(left).blocked:
            return False
        flanks = (left[0], entered[1]), (entered[0], left[1])
        return self._ground_on(entered).blocked or all(self._ground_on(square).blocked for square in flanks)

    def _ground_on(self, square: Square) -> Ground:
        if square not in self._squares:
            features = self.terrain.on_square(square)
            self._squares[square] = self.ground(
                features | self.darkness.on_square(square) if self.darkness else features
            )
        return self._squares[square]

    @cached_property
    def _offsets(self) -> list[tuple[int, int]]:
        return [(dx, dy) for dx in range(self.mover.width) for dy in range(self.mover.width)]

    @cached_property
    def _has_low_walls(self) -> bool:
        return bool(len(self.low_walls.array))

    @cached_property
    def _plain_step(self) -> Step:
        return Step(self.base_rate - 1)

    @cached_property
    def _steps(self) -> dict[tuple[Square, Square], Step]:
        return {}

    @cached_property
    def _squares(self) -> dict[Square, Ground]:
        return {}
