"""Costs on a grid, step by step."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from refrega.geometry.grid import Grid, as_grid
from refrega.geometry.plane import Point, distance
from refrega.geometry.surface import Cell
from refrega.lazy import cached_property
from refrega.rules.costs.checks import risk_of
from refrega.rules.costs.common import GroundCosts, Passage
from refrega.rules.costs.ground import Ground, hurdles, penalty_of, underfoot
from refrega.rules.terrain.index import BARE


class Step(NamedTuple):
    """A step costs its length plus `extra`. `risk` is above 0 if it asks for a check."""

    extra: float
    blocked: bool = False
    risk: float = 0.0


class GridCosts(GroundCosts):
    def step(self, start: Cell, end: Cell) -> Step:
        """Every square of the model makes the step: one blocked blocks it, and the dearest sets the cost."""
        if self.is_plain:
            return self._plain_step
        if (start, end) not in self._steps:
            self._steps[start, end] = self._step(start, end)
        return self._steps[start, end]

    def path_costs(self, path: Sequence[Point], diagonals_so_far: int = 0) -> list[float]:
        lengths = self.surface.lengths(path, self.rules.diagonals, diagonals_so_far)
        return [length + self.step(a, b).extra for length, (a, b) in zip(lengths, pairwise(path), strict=True)]

    def last_paid_for(self, path: Sequence[Point], totals: Sequence[float], left: float, slack: float) -> Point:
        return path[sum(total <= left + slack for total in totals)]

    def under(self, at: Point) -> Ground:
        return underfoot([self._ground_on(cell) for cell in self._grid.cells(at, self.mover.width)])

    def _grounds_paid_for(self, path: Sequence[Point]) -> Iterable[Ground]:
        return map(self.under, path[:-1] if self.mover.pays_on_leaving else path[1:])

    def _passages(self, path: Sequence[Point]) -> list[Passage]:
        found, walked = [], 0.0
        for start, end in pairwise(path):
            before, after, arrives = self.under(start), self.under(end), walked + distance(start, end)
            if before != after:
                found.append(Passage(before, after, end, walked, arrives))
            walked = arrives
        return found

    def _step(self, start: Cell, end: Cell) -> Step:
        is_even = self.mover.width == 1 and self._ground_on(start) is self._ground_on(end)
        if is_even and not (self._has_low_walls and self.low_walls.blocks_step(start, end)):
            return Step(penalty_of(self.rules, self._ground_on(end)), self._is_barred(start, end))
        before, after = self.under(start), self.under(end)
        extra, blocked = 0.0, False
        cells, width = self._grid.cells, self.mover.width
        for left, entered in zip(cells(start, width), cells(end, width), strict=True):
            over_low_wall = self._has_low_walls and self.low_walls.blocks_step(left, entered)
            paid = self._ground_on(left if self.mover.pays_on_leaving else entered)
            passage = hurdles(self.rules, before, after, over_low_wall)
            extra = max(extra, penalty_of(self.rules, paid, passage))
            blocked = blocked or self._is_barred(left, entered)
        risk = risk_of(self.rules, before, after) if self.asks_for_checks else 0.0
        return Step(extra, blocked, risk)

    def _is_barred(self, left: Cell, entered: Cell) -> bool:
        """A model that was put on impassable ground may walk off it. Nobody slips between two such squares."""
        if self._ground_on(left).blocked:
            return False
        flanks = [(left[0], entered[1]), (entered[0], left[1])] if self._grid.is_diagonal(left, entered) else [left]
        return self._ground_on(entered).blocked or all(self._ground_on(square).blocked for square in flanks)

    def _ground_on(self, square: Cell) -> Ground:
        if square not in self._squares:
            middle = self._grid.middle(square)
            features = self.terrain.at_point(middle)
            lighting = self.darkness.at_point(middle) if self.darkness else BARE
            self._squares[square] = self.ground(features | lighting)
        return self._squares[square]

    @cached_property
    def _grid(self) -> Grid:
        return as_grid(self.surface)

    @cached_property
    def _has_low_walls(self) -> bool:
        return bool(len(self.low_walls.array))

    @cached_property
    def _plain_step(self) -> Step:
        return Step(self.base_rate - 1)

    @cached_property
    def _steps(self) -> dict[tuple[Cell, Cell], Step]:
        return {}

    @cached_property
    def _squares(self) -> dict[Cell, Ground]:
        return {}


def on_the_grid(costs: GroundCosts) -> GridCosts:
    """For the code that `Surface.pick` has chosen for a grid."""
    if not isinstance(costs, GridCosts):
        raise TypeError("these are the costs on the open table")
    return costs
