"""The grid of squares. A square is named by its bottom left corner."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.bases import Base
from refrega.geometry.grid import Crossing, Grid
from refrega.geometry.plane import EPSILON, Box, Point, between
from refrega.geometry.surface import Cell, Lattice

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
# A map is a whole number of squares. A sliver narrower than this is cut off, and not made one more.
_SLIVER = 0.05


class SquareBase(Base):
    __slots__ = ()

    def separation(self, point: Point, skew: float = 0.0) -> float:
        """A diagonal counts no more than its longer side."""
        return max(abs(point[0] - self.centre[0]), abs(point[1] - self.centre[1]))

    def separations(self, points: NDArray[np.float64], skew: float = 0.0) -> NDArray[np.float64]:
        return np.asarray(np.maximum(*np.abs(points - self.centre).T))

    def rims(self, directions: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(self.radius / np.abs(directions).max(axis=1))

    def comes_within(self, area: shapely.Geometry, reach: float) -> bool:
        (x, y), half = self.centre, self.radius + min(reach, 0)
        return bool(shapely.distance(area, shapely.box(x - half, y - half, x + half, y + half)) <= max(reach, 0))


class Squares(Grid):
    slants = tuple(bool(dx and dy) for dx, dy in _STEPS)

    def base(self, at: Point, width: float) -> Base:
        radius = width / 2
        return SquareBase((at[0] + radius, at[1] + radius), radius, "square")

    def cell(self, at: Point) -> Cell:
        return round(at[0]), round(at[1])

    def snap(self, at: Point) -> Point:
        return float(round(at[0])), float(round(at[1]))

    def is_spot(self, at: Point) -> bool:
        return not (at[0] % 1 or at[1] % 1)

    def spot(self, centre: Point, width: float) -> Point:
        return round(centre[0] - width / 2), round(centre[1] - width / 2)

    def spot_within(self, centre: Point, width: float, size: Point) -> Point:
        left, bottom = (max(0, min(c - width / 2, side - width)) for c, side in zip(centre, size, strict=True))
        return float(math.floor(left + 0.5)), float(math.floor(bottom + 0.5))

    def spots_near(self, other: Base, width: float, gap: int) -> Iterable[Cell]:
        x, y = self.spot(other.centre, 2 * other.radius)
        span = range(-int(width) - gap, int(2 * other.radius) + gap + 1)
        return ((x + dx, y + dy) for dx in span for dy in span)

    def lattice(self, point: Point, elbow_room: float) -> Lattice:
        return Lattice(self.middle(self.cell_at(point)), 1.0)

    def cells(self, at: Point, width: float) -> list[Cell]:
        if width == 1:
            return [at]
        (x, y), across = at, range(int(width))
        return [(x + dx, y + dy) for dx in across for dy in across]

    def seams(self, at: Point, width: float) -> Iterator[tuple[Cell, Cell]]:
        """One by one, since a giant has thousands and the first few mostly tell."""
        (x, y), last = at, int(width) - 1
        for dx, dy in product(range(last + 1), repeat=2):
            if dx < last:
                yield (x + dx, y + dy), (x + dx + 1, y + dy)
            if dy < last:
                yield (x + dx, y + dy), (x + dx, y + dy + 1)

    def cells_in_box(self, box: Box) -> list[Cell]:
        left, bottom, right, top = map(math.floor, box)
        return list(product(range(left, right + 1), range(bottom, top + 1)))

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        return [(x + dx, y + dy) for dx, dy in _STEPS]

    def fewest_steps(self, a: Cell, b: Cell) -> tuple[int, int]:
        dx, dy = int(abs(a[0] - b[0])), int(abs(a[1] - b[1]))
        return (dx, dy) if dx > dy else (dy, dx)

    def is_diagonal(self, a: Cell, b: Cell) -> bool:
        return a[0] != b[0] and a[1] != b[1]

    def straight(self, start: Point, end: Point, *, diagonals: bool = True) -> Iterator[Point]:
        """The squares nearest to the straight line."""
        (x, y), goal = self.snap(start), self.snap(end)
        dx, dy = goal[0] - x, goal[1] - y
        count = int(max(abs(dx), abs(dy)))
        yield (here := (x, y))
        for step in range(1, count + 1):
            there = x + round(dx * step / count), y + round(dy * step / count)
            if not diagonals and self.is_diagonal(here, there):
                yield there[0], here[1]
            yield (here := there)

    def crossings(self, a: Point, b: Point) -> list[Crossing]:
        shares = {0.0, 1.0}
        for start, end in zip(a, b, strict=True):
            lines = range(math.floor(min(start, end)) + 1, math.ceil(max(start, end)))
            shares.update((line - start) / (end - start) for line in lines)
        return [
            Crossing(low, high, self.cell_at((x - EPSILON, y - EPSILON)), self.cell_at((x + EPSILON, y + EPSILON)))
            for low, high in pairwise(sorted(shares))
            if high - low >= EPSILON
            for x, y in [between(a, b, (low + high) / 2)]
        ]

    def extent(self, length: float) -> float:
        return float(math.ceil(length - _SLIVER))


SQUARES = Squares()
