"""What squares and hexes share: pieces cover whole cells, and go from one to the next a step at a time."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, compress, pairwise
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.bases import Base
from refrega.geometry.plane import EPSILON, Box, Path, Point, Segment, distance, measured, path_length
from refrega.geometry.surface import CM_PER_CELL, Cell, Diagonals, Obstacles, Surface

T = TypeVar("T")


class Crossing(NamedTuple):
    """The part of a line from `low` to `high`, and the cells on its two sides. They differ only along a border."""

    low: float
    high: float
    one: Cell
    other: Cell


def diagonal_length(rule: Diagonals, diagonals_so_far: int) -> float:
    """Under 1-2-1, every second diagonal of a turn costs two."""
    if rule == "alternate":
        return 1.0 + diagonals_so_far % 2
    return math.sqrt(2) if rule == "exact" else 1.0


class Grid(Surface):
    unit_cm = CM_PER_CELL
    square = 1.0
    grain = 1.0
    pays_by_the_step = True
    counts_trees_by_cells = True
    # For each of a cell's neighbours in turn, whether the step to it is a diagonal one.
    slants: tuple[bool, ...]

    @abstractmethod
    def cell(self, at: Point) -> Cell:
        """The spot that a point stands for, as a search names it."""

    @abstractmethod
    def cells(self, at: Point, width: float) -> list[Cell]:
        """Those that a piece covers, in the same order wherever it stands."""

    @abstractmethod
    def cells_in_box(self, box: Box) -> list[Cell]:
        """At least those whose centres lie in it."""

    @abstractmethod
    def spots_near(self, other: Base, width: float, gap: int) -> Iterable[Cell]:
        """The spots at which a piece has no more than that gap to another."""

    @abstractmethod
    def fewest_steps(self, a: Cell, b: Cell) -> tuple[int, int]:
        """How many steps lead from one cell to the other, and how few of them can be diagonal."""

    @abstractmethod
    def is_diagonal(self, a: Cell, b: Cell) -> bool: ...

    @abstractmethod
    def crossings(self, a: Point, b: Point) -> list[Crossing]:
        """The cells that a line passes, in order. Through a corner it passes the inside of none."""

    def steps_apart(self, a: Cell, b: Cell, rule: Diagonals) -> int:
        steps, diagonals = self.fewest_steps(a, b)
        return steps + diagonals if rule == "none" else steps

    def step_length(self, a: Cell, b: Cell, rule: Diagonals, diagonals_so_far: int) -> float:
        return diagonal_length(rule, diagonals_so_far) if self.is_diagonal(a, b) else 1.0

    def seams(self, at: Point, width: float) -> Iterator[tuple[Cell, Cell]]:
        """The pairs of a piece's own cells that share a side."""
        if width == 1:
            return
        cells = self.cells(at, width)
        own = set(cells)
        for cell in cells:
            for other, is_diagonal in zip(self.neighbours(cell), self.slants, strict=True):
                if cell < other and not is_diagonal and other in own:
                    yield cell, other

    def cells_of(self, base: Base) -> list[Cell]:
        return self.cells(self.spot(base.centre, 2 * base.radius), 2 * base.radius)

    def pick(self, *, table: T, grid: T) -> T:
        return grid

    def width(self, diameter_cm: float, slack_cm: float) -> float:
        """The nearest whole number of cells, and at least one."""
        return max(1, math.floor((diameter_cm + slack_cm) / CM_PER_CELL + 0.5))

    def cells_across(self, width: float) -> int:
        return int(width)

    def step_or(self, length: T) -> float:
        return self.grain

    def furthest_carried(self, length: float) -> float:
        return length * math.sqrt(2)

    def with_height(self, across: float, up: float) -> float:
        return max(across, up)

    def span(self, diameter_cm: float, slack_cm: float) -> float:
        return self.width(diameter_cm, slack_cm) + 1

    def base_at(self, point: Point) -> Base:
        return self.base(self.cell_at(point), 1)

    def footing(self, at: Point, width: float) -> list[Point]:
        return list(map(self.middle, self.cells(at, width)))

    def spots_round(self, other: Base, facing: float, width: float) -> list[Point]:
        return [self.snap(at) for at in self.spots_near(other, width, 0) if self.base(at, width).gap(other) == 0]

    def can_touch(self, first: Base, second: Base, walls: Obstacles) -> bool:
        if first.gap(second) < 0:
            return not walls.crosses(first.centre, second.centre)
        theirs = set(self.cells_of(second))
        return any(
            neighbour in theirs and not walls.blocks_step(cell, neighbour)
            for cell in self.cells_of(first)
            for neighbour in self.neighbours(cell)
        )

    def is_in_wall(self, at: Point, width: float, walls: Obstacles, slack: float) -> bool:
        """A wall may cut a cell's corner, as imported ones do, without barring the cell."""
        if width > 1:
            return any(walls.blocks_step(*seam) for seam in self.seams(at, width))
        return bool(walls.near([self.middle(at)], EPSILON))

    def runs_into(self, path: Path, count: float, at: Point, width: float, walls: Obstacles) -> bool:
        return any(map(walls.blocks_step, self.cells(path[int(count)], width), self.cells(at, width)))

    def is_beside(self, base: Base, point: Point, slack: float) -> bool:
        """No whole cell lies between them."""
        return base.separation(point) - base.radius <= 1 - slack

    def is_under(self, base: Base, point: Point, slack: float) -> bool:
        """A wall that cuts through a cell leaves room on the side of its centre."""
        return base.separation(point) < base.radius - (0.5 - slack)

    def off_the_walls(self, centre: Point, width: float, walls: Obstacles) -> Point:
        return centre

    def first_jump(self, path: Path) -> Point | None:
        return next((b for a, b in pairwise(path) if self.fewest_steps(a, b)[0] != 1), None)

    def lengths(self, path: Sequence[Point], rule: Diagonals, diagonals_so_far: int) -> list[float]:
        lengths = []
        for a, b in pairwise(path):
            is_diagonal = self.is_diagonal(a, b)
            lengths.append(diagonal_length(rule, diagonals_so_far) if is_diagonal else 1.0)
            diagonals_so_far += is_diagonal
        return lengths

    def diagonals(self, path: Sequence[Point]) -> int:
        return sum(map(self.is_diagonal, path, path[1:]))

    def overshoot(self, path: Path, most: float, slack: float) -> Point | None:
        return path[int(most + slack)] if len(path) - 1 > most + slack else None

    def is_one_step(self, lengths: Sequence[float], slack: float) -> bool:
        return len(lengths) == 1

    def bends(self, path: Path, rule: Diagonals, slack: float) -> bool:
        """A path is straight when no other has fewer steps."""
        return len(path) - 1 > self.steps_apart(path[0], path[-1], rule)

    def split(self, path: Path, after: float, slack: float) -> tuple[Path, Path]:
        steps = min(sum(walked + path_length(step) <= after + slack for walked, step in measured(path)), len(path) - 1)
        return path[: steps + 1], path[steps:]

    def stops(self, path: Path, spacing: float) -> Path:
        return path

    def first_stop(self, path: Path, holds: Callable[[Point], bool], spacing: float, slack: float) -> float | None:
        walked = accumulate((distance(*step) for step in pairwise(path)), initial=0.0)
        return next((after for at, after in zip(path[:-1], walked, strict=False) if holds(at)), None)

    def passing_point(self, stretch: Segment, point: Point) -> Point:
        return stretch[1]

    def passing_through(self, stretch: Segment, centre: Point, radius: float) -> None:
        """Nobody is ever between two cells."""

    def cells_in(self, shape: BaseGeometry, most: int) -> set[Cell]:
        left, bottom, right, top = shape.bounds
        if (right - left) * (top - bottom) > most:
            raise OverflowError
        cells = self.cells_in_box(shape.bounds)
        return set(compress(cells, self._held(cells, shape)))

    def cells_outside(self, cells: Sequence[Cell], shape: BaseGeometry) -> tuple[Cell, ...]:
        return tuple(cell for cell, is_held in zip(cells, self._held(cells, shape), strict=True) if not is_held)

    def _held(self, cells: Sequence[Cell], shape: BaseGeometry) -> list[bool]:
        middles = np.array(cells, dtype=np.float64).reshape(-1, 2) + self.middle((0, 0))
        return list(shapely.intersects_xy(shape, middles).tolist())


def as_grid(surface: Surface) -> Grid:
    """For the code that `Surface.pick` has chosen for a grid."""
    if not isinstance(surface, Grid):
        raise TypeError("this surface has no cells")
    return surface
