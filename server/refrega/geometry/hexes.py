"""Grids of hexes, in rows with their points up or in columns with flat tops. A hex is named by its centre.

Neighbouring centres are one unit apart. Columns are rows with x and y swapped, so all is worked out for rows, where a
centre lies a whole number of half units from the left, on a row. Each centre is made from those two numbers in one
way, so that equal hexes are equal floats.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.bases import Base
from refrega.geometry.grid import Crossing, Grid
from refrega.geometry.plane import EPSILON, Box, Path, Point, between, box_around, distance, shifted
from refrega.geometry.surface import Cell, Lattice

# From a centre to a corner, and from one row to the next.
CORNER = 1 / math.sqrt(3)
PITCH = math.sqrt(3) / 2
# A hex is on the map if its centre is this far inside every edge.
EDGE_MARGIN = 0.25

# In half units and rows.
_STEPS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
# In half units and thirds of a row.
_CORNERS = ((1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))
# Settles which hex a point on a border belongs to. It is far above the noise of floats.
_NUDGE = 1e-7


def _footprint(width: int) -> list[tuple[int, int]]:
    """In half units and rows from its spot: a hex, or for an even width three, and rings round that."""
    rings, last = (width - 1) // 2, width // 2
    return [
        (halves, row)
        for row in range(-rings, last + 1)
        # The longest row runs through the spot, or for an even width just above it.
        for reach in [width - 1 - abs(row - (1 - width % 2))]
        for halves in range(-reach, reach + 1, 2)
    ]


@cache
def _extremes(width: int) -> list[tuple[int, int]]:
    """Of a footprint's hexes, one that lies furthest out on each of its four sides."""
    return [pick(_footprint(width), key=itemgetter(axis)) for pick in (min, max) for axis in (0, 1)]


class HexBase(Base):
    """Of an even width it is centred on a corner, and lopsided as a triangle is."""

    __slots__ = ()

    @property
    def skew(self) -> float:
        return 0.0 if self.radius % 1 else -1 / 6

    @property
    def margins(self) -> Box:
        (x, y), (left, bottom, right, top) = self.centre, box_around(self._grid.outermost(self), EDGE_MARGIN)
        return x - left, y - bottom, right - x, top - y

    def separation(self, point: Point, skew: float = 0.0) -> float:
        """The most rows of hexes between them, whichever of three ways the rows are taken to run."""
        dx, dy = self._grid.turned((point[0] - self.centre[0], point[1] - self.centre[1]))
        rows, skew = dy / PITCH, skew - self.skew
        return round(max(abs(rows + skew), abs(dx - rows / 2 + skew), abs(-dx - rows / 2 + skew)), 9)

    def separations(self, points: NDArray[np.float64], skew: float = 0.0) -> NDArray[np.float64]:
        dx, dy = self._grid.turned(tuple((points - self.centre).T))
        rows, skew = dy / PITCH, skew - self.skew
        return np.asarray(np.abs([rows + skew, dx - rows / 2 + skew, -dx - rows / 2 + skew]).max(axis=0).round(9))

    def gap(self, other: Base) -> float:
        return self.separation(other.centre, other.skew) - self.radius - other.radius

    def rims(self, directions: NDArray[np.float64]) -> NDArray[np.float64]:
        """As far as its corners."""
        return np.full(len(directions), self.radius / PITCH)

    def comes_within(self, area: shapely.Geometry, reach: float) -> bool:
        apart = shapely.distance(area, shapely.Point(self.centre))
        if apart > self.radius / PITCH + max(reach, 0):
            return False
        (shape,) = self._grid.shapes_of(self._grid.cells_of(self))
        return bool(shapely.distance(area, shape.buffer(min(reach, 0))) <= max(reach, 0))

    @property
    def _grid(self) -> "Hexes":
        return HEX_ROWS if self.shape == "hex_rows" else HEX_COLUMNS


class Hexes(Grid):
    slants = (False,) * len(_STEPS)

    def __init__(self, *, in_rows: bool) -> None:
        self._in_rows = in_rows
        self.cell_shape = "hex_rows" if in_rows else "hex_columns"
        self.sides = tuple(float(side) for side in range(0 if in_rows else 30, 360, 60))

    def turned(self, point: Point) -> Point:
        """From this grid's x and y to those of rows, or back."""
        return point if self._in_rows else (point[1], point[0])

    def numbered(self, column: int, row: int) -> Cell:
        """Hex 0, 0 lies in the bottom left corner. Every odd row is shifted right, or every odd column up."""
        along, line = (column, row) if self._in_rows else (row, column)
        return self._centre(1 + 2 * along + line % 2, line)

    def outline(self, cell: Cell) -> Path:
        """Neighbours share their corners exactly."""
        halves, row = self._numbers(cell)
        return tuple(self.turned(((halves + dx) / 2, (3 * row + 2 + dy) * CORNER / 2)) for dx, dy in _CORNERS)

    def _centre(self, halves: int, row: int) -> Cell:
        return (halves / 2, CORNER + row * PITCH) if self._in_rows else (CORNER + row * PITCH, halves / 2)

    def _numbers(self, point: Point) -> tuple[int, int]:
        """The half units and the row of the nearest centre."""
        x, y = point if self._in_rows else (point[1], point[0])
        x, y = x + _NUDGE / 100, y + _NUDGE / 100 - CORNER
        row = math.floor(y / PITCH)
        lower = 2 * math.floor(x + row % 2 / 2) + 1 - row % 2
        upper = lower + (1 if x > lower / 2 else -1)
        above = y - row * PITCH
        is_lower = (x - lower / 2) ** 2 + above**2 < (x - upper / 2) ** 2 + (PITCH - above) ** 2
        return (lower, row) if is_lower else (upper, row + 1)

    def _to_centre(self, width: float) -> Point:
        """From a piece's spot to its centre."""
        return (0.0, 0.0) if width % 2 else self.turned((0.0, CORNER))

    def cell_at(self, point: Point) -> Cell:
        return self._centre(*self._numbers(point))

    def cell(self, at: Point) -> Cell:
        return self.cell_at(at)

    def snap(self, at: Point) -> Point:
        return self.cell_at(at)

    def cell_named(self, name: Point) -> Cell:
        return self.cell_at(name)

    def cells_at(self, points: NDArray[np.float64]) -> Iterable[Cell]:
        return map(self.cell_at, points.tolist())

    def middle(self, cell: Cell) -> Point:
        return cell

    def base(self, at: Point, width: float) -> Base:
        return HexBase(at if width % 2 else shifted(at, self._to_centre(width)), width / 2, self.cell_shape)

    def shift(self, at: Point, offset: Point) -> Point:
        halves, row = self._numbers(at)
        across, up = self._numbers(shifted(self._centre(1, 0), offset))
        return self._centre(halves + across - 1, row + up)

    def spot(self, centre: Point, width: float) -> Point:
        dx, dy = self._to_centre(width)
        return self.cell_at((centre[0] - dx, centre[1] - dy))

    def spot_within(self, centre: Point, width: float, size: Point) -> Point:
        left, bottom, right, top = self.base(self._centre(1, 0), width).margins
        right, top = size[0] - right, size[1] - top
        centre = max(left, min(centre[0], right)), max(bottom, min(centre[1], top))

        def fits(at: Point) -> bool:
            x, y = self.base(at, width).centre
            return left - EPSILON <= x <= right + EPSILON and bottom - EPSILON <= y <= top + EPSILON

        if fits(nearest := self.spot(centre, width)):
            return nearest
        others = filter(fits, self.neighbours(nearest))
        return min(others, key=lambda at: distance(self.base(at, width).centre, centre), default=nearest)

    def spots_near(self, other: Base, width: float, gap: int) -> Iterable[Cell]:
        around = self.cells_in_box(box_around([other.centre], other.radius + width / 2 + gap + CORNER + EPSILON))
        return (at for at in around if self.base(at, width).gap(other) <= gap)

    def lattice(self, point: Point, elbow_room: float) -> Lattice:
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
        return Lattice(self.cell_at(point), 1.0, self.turned((1.0, 0.0)), self.turned((0.5, PITCH)), steps)

    def cells(self, at: Point, width: float) -> list[Cell]:
        if width == 1:
            return [at]
        halves, row = self._numbers(at)
        return [self._centre(halves + dx, row + dy) for dx, dy in _footprint(int(width))]

    def outermost(self, base: Base) -> list[Cell]:
        """Four of its cells, which span the same box as all of them. A giant has thousands."""
        halves, row = self._numbers(self.spot(base.centre, 2 * base.radius))
        return [self._centre(halves + dx, row + dy) for dx, dy in _extremes(int(2 * base.radius))]

    def cells_in_box(self, box: Box) -> list[Cell]:
        (left, bottom), (right, top) = self.turned(box[:2]), self.turned(box[2:])
        first, last = math.floor(2 * left), math.ceil(2 * right)
        return [
            self._centre(halves, row)
            for row in range(math.floor((bottom - CORNER) / PITCH), math.ceil((top - CORNER) / PITCH) + 1)
            for halves in range(first + (first + row + 1) % 2, last + 1, 2)
        ]

    def neighbours(self, cell: Cell) -> list[Cell]:
        halves, row = self._numbers(cell)
        return [self._centre(halves + dx, row + dy) for dx, dy in _STEPS]

    def fewest_steps(self, a: Cell, b: Cell) -> tuple[int, int]:
        dx, dy = self.turned((abs(a[0] - b[0]), abs(a[1] - b[1])))
        return round(max(dy / PITCH, dx + dy / PITCH / 2)), 0

    def is_diagonal(self, a: Cell, b: Cell) -> bool:
        return False

    def straight(self, start: Point, end: Point, *, diagonals: bool = True) -> Iterator[Point]:
        """The hexes nearest to the straight line. Along a border it keeps left, whichever way it runs."""
        yield (start := self.cell_at(start))
        aside = _to_the_left(start, end)
        goal = self.cell_at(shifted(end, aside))
        count, aside = self.fewest_steps(start, goal)[0], _to_the_left(start, goal)
        for step in range(1, count + 1):
            yield self.cell_at(shifted(between(start, goal, step / count), aside))

    def crossings(self, a: Point, b: Point) -> list[Crossing]:
        shares = {0.0, 1.0}
        (ax, ay), (bx, by) = (shifted(self.turned(end), (-0.5, -CORNER)) for end in (a, b))
        # Every border lies on a line of one of three families, which are half a unit apart and run through the centres.
        for nx, ny in ((2.0, 0.0), (1.0, 2 * PITCH), (-1.0, 2 * PITCH)):
            start, end = ax * nx + ay * ny, bx * nx + by * ny
            lines = range(math.floor(min(start, end) + _NUDGE) + 1, math.ceil(max(start, end) - _NUDGE))
            shares.update((line - start) / (end - start) for line in lines)
        dx, dy = _to_the_left(a, b)
        pieces = (
            Crossing(low, high, self.cell_at((x + dx, y + dy)), self.cell_at((x - dx, y - dy)))
            for low, high in pairwise(sorted(shares))
            if high - low >= _NUDGE
            for x, y in [between(a, b, (low + high) / 2)]
        )
        runs = (list(run) for _, run in groupby(pieces, lambda piece: (piece.one, piece.other)))
        return [run[0]._replace(high=run[-1].high) for run in runs]

    def line_up(self, size: Point, mark: Point, factor: float) -> tuple[float, Point]:
        """Here the mark is the centre of a hex."""
        x, y = self.turned((mark[0] * factor, mark[1] * factor))
        row = math.ceil((y - CORNER) / PITCH - _NUDGE)
        return factor, self.turned((round((1 + row) / 2 - x, 6) % 1, max(CORNER + row * PITCH - y, 0.0)))

    def box_of(self, cells: Collection[Cell]) -> Box:
        return box_around(list(cells), CORNER)

    def shapes_of(self, cells: Collection[Cell]) -> list[BaseGeometry]:
        outlines = list({self.outline(cell) for cell in cells})
        return [shapely.normalize(shapely.coverage_union_all(shapely.polygons(outlines)))] if outlines else []

    def shifted_cells(self, cells: Collection[Cell], shift: Point) -> tuple[Cell, ...] | None:
        origin = self._centre(1, 0)
        if distance(self.shift(origin, shift), shifted(origin, shift)) > 1e-3:
            return None
        return tuple(self.shift(cell, shift) for cell in cells)


def _to_the_left(a: Point, b: Point) -> Point:
    """A nudge at right angles to the line."""
    length = distance(a, b) or 1.0
    return (a[1] - b[1]) / length * _NUDGE, (b[0] - a[0]) / length * _NUDGE


HEX_ROWS = Hexes(in_rows=True)
HEX_COLUMNS = Hexes(in_rows=False)
