"""What a rule may ask of the surface that it is played on. The open table and the grids answer.

A spot is where a piece stands, as it is stored: a disc's centre, the bottom left corner of a block of squares, or a
hex's centre. A cell is named by the spot of a piece that covers it alone. Lengths are in the surface's unit, and
`slack` is the tolerance.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, Protocol, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.bases import Base
from refrega.geometry.plane import Box, Path, Point, Segment, shifted
from refrega.geometry.spans import Span

T = TypeVar("T")
Cell = tuple[float, float]
Diagonals = Literal["equal", "alternate", "exact", "none"]

CM_PER_CELL = 2.5

# A drag over a few squares is this exact. Within it, a picture is taken to be a whole number of squares.
_DRAG_ERROR = 0.04
# In squares: how far from a crossing the corner may lie, and the height from a whole number, for that to be believed.
_CORNER_ERROR = 0.2
_HEIGHT_ERROR = 0.02


class Obstacles(Protocol):
    """The walls, as far as a surface needs them."""

    def near(self, path: Sequence[Point], distance: float) -> list[Segment]: ...

    def any_near(self, point: Point, distance: float) -> bool: ...

    def count_starting_near(self, point: Point, distance: float) -> int: ...

    def crosses(self, a: Point, b: Point) -> bool: ...

    def blocks_step(self, square: Cell, neighbour: Cell) -> bool: ...


class Lattice(NamedTuple):
    """Evenly spaced points, numbered along two unit vectors. `steps` lead from a number to its neighbours."""

    origin: Point
    pitch: float
    across: Point = (1.0, 0.0)
    up: Point = (0.0, 1.0)
    steps: tuple[tuple[int, int], ...] = ((1, 0), (-1, 0), (0, 1), (0, -1))

    def offset(self, number: tuple[int, int]) -> Point:
        """From the origin, in pitches."""
        i, j = number
        return i * self.across[0] + j * self.up[0], i * self.across[1] + j * self.up[1]

    def point(self, number: tuple[int, int]) -> Point:
        x, y = self.offset(number)
        return self.origin[0] + x * self.pitch, self.origin[1] + y * self.pitch


class Surface(ABC):
    # The centimetres in one unit, and the units across one square or hex.
    unit_cm: float
    square: float
    # The shortest move, which is also the room that a mere point takes: nothing on the table, a cell on a grid.
    grain: float
    # Whether a move is a row of steps, each with a price of its own that cannot be paid in part.
    pays_by_the_step: bool
    # Whether trees hide by how many cells of them a line passes, and not by how deep they stand.
    counts_trees_by_cells: bool
    # The directions in which a cell has its sides, if a piece can be made to face only those.
    sides: tuple[float, ...] = ()

    @abstractmethod
    def pick(self, *, table: T, grid: T) -> T:
        """One of two implementations of a job that needs more than geometry, such as a search."""

    # Where a piece stands

    @abstractmethod
    def width(self, diameter_cm: float, slack_cm: float) -> float:
        """How wide a piece is here."""

    @abstractmethod
    def cells_across(self, width: float) -> int:
        """How many cells wide the ground is that a piece stands on: none where only its centre counts."""

    @abstractmethod
    def span(self, diameter_cm: float, slack_cm: float) -> float:
        """No part of a piece is further from its spot than this, in x or in y."""

    @abstractmethod
    def base(self, at: Point, width: float) -> Base: ...

    @abstractmethod
    def with_height(self, across: float, up: float) -> float:
        """The distance to something that is so far away on the ground, and so far above it."""

    @abstractmethod
    def base_at(self, point: Point) -> Base:
        """What a mere point stands for when it is measured from."""

    @abstractmethod
    def footing(self, at: Point, width: float) -> list[Point]:
        """The points whose ground a piece stands on."""

    @abstractmethod
    def snap(self, at: Point) -> Point:
        """The spot that a point stands for."""

    def is_spot(self, at: Point) -> bool:
        """Whether a point says clearly which spot it stands for."""
        return True

    def shift(self, at: Point, offset: Point) -> Point:
        """Pieces that are shifted alike keep their formation."""
        return shifted(at, offset)

    @abstractmethod
    def spot(self, centre: Point, width: float) -> Point:
        """The spot that brings a piece's centre nearest to a point."""

    @abstractmethod
    def spot_within(self, centre: Point, width: float, size: Point) -> Point:
        """The same, with the whole piece on a map of that size."""

    @abstractmethod
    def spots_round(self, other: Base, facing: float, width: float) -> list[Point]:
        """Spots at which a piece has no gap to another."""

    @abstractmethod
    def lattice(self, point: Point, elbow_room: float) -> Lattice:
        """The places to try, round a point, for pieces one square wide. `elbow_room` is in squares."""

    @abstractmethod
    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away."""

    # A piece and the walls

    @abstractmethod
    def can_touch(self, first: Base, second: Base, walls: Obstacles) -> bool:
        """Whether two pieces with no gap between them have no wall between them either."""

    @abstractmethod
    def is_in_wall(self, at: Point, width: float, walls: Obstacles, slack: float) -> bool: ...

    @abstractmethod
    def runs_into(self, path: Path, count: float, at: Point, width: float, walls: Obstacles) -> bool:
        """Whether these are the walls that stop a piece `at` that point, after it has gone `count` along a path."""

    @abstractmethod
    def is_beside(self, base: Base, point: Point, slack: float) -> bool:
        """Whether a point, such as a door's handle, is within a square of a piece."""

    @abstractmethod
    def is_under(self, base: Base, point: Point, slack: float) -> bool:
        """Whether a wall through that point would leave a piece no room."""

    @abstractmethod
    def off_the_walls(self, centre: Point, width: float, walls: Obstacles) -> Point:
        """A centre close by at which a piece may have room."""

    # Paths

    @abstractmethod
    def step_or(self, length: T) -> float | T:
        """The length of one step, or the given one where a piece moves by any length."""

    @abstractmethod
    def furthest_carried(self, length: float) -> float:
        """No move of that length ends further away in a straight line, however cheap diagonals are."""

    @abstractmethod
    def straight(self, start: Point, end: Point, *, diagonals: bool = True) -> Iterable[Point]:
        """The most direct path, from its start on."""

    @abstractmethod
    def first_jump(self, path: Path) -> Point | None:
        """The first point that cannot be reached from the one before it."""

    @abstractmethod
    def lengths(self, path: Sequence[Point], rule: Diagonals, diagonals_so_far: int) -> list[float]:
        """What each stretch or step costs on plain ground."""

    def diagonals(self, path: Sequence[Point]) -> int:
        """How many of its steps the rule about diagonals counts."""
        return 0

    @abstractmethod
    def overshoot(self, path: Path, most: float, slack: float) -> Point | None:
        """Where a path passes a length that no ground and no diagonal makes dearer, if it does."""

    @abstractmethod
    def is_one_step(self, lengths: Sequence[float], slack: float) -> bool: ...

    @abstractmethod
    def bends(self, path: Path, rule: Diagonals, slack: float) -> bool: ...

    @abstractmethod
    def split(self, path: Path, after: float, slack: float) -> tuple[Path, Path]:
        """The path up to the last spot within that length, and from there on."""

    @abstractmethod
    def stops(self, path: Path, spacing: float) -> Path:
        """Spots along a path at which a piece can be seen, about `spacing` apart."""

    @abstractmethod
    def first_stop(self, path: Path, holds: Callable[[Point], bool], spacing: float, slack: float) -> float | None:
        """The length of a path up to the first spot short of its end at which something holds."""

    @abstractmethod
    def passing_point(self, stretch: Segment, point: Point) -> Point:
        """Where a piece that goes along a stretch passes a point."""

    @abstractmethod
    def passing_through(self, stretch: Segment, centre: Point, radius: float) -> Span | None:
        """The part of a stretch on which a piece is inside a disc on its way from one end to the other."""

    # The cells that an area lists. Unless a surface says otherwise, they are squares, counted from the origin.

    cell_shape = "square"

    def cell_at(self, point: Point) -> Cell:
        return math.floor(point[0] / self.square), math.floor(point[1] / self.square)

    def cells_at(self, points: NDArray[np.float64]) -> Iterable[Cell]:
        return map(tuple, np.floor(points / self.square).astype(np.intp).tolist())

    def cell_named(self, name: Point) -> Cell | None:
        """The cell that an entry of the list stands for, if that is clear."""
        return None if name[0] % 1 or name[1] % 1 else (int(name[0]), int(name[1]))

    def middle(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self.square, (cell[1] + 0.5) * self.square

    def box_of(self, cells: Collection[Cell]) -> Box:
        corners = np.array(cells)
        (left, bottom), (right, top) = corners.min(axis=0) * self.square, (corners.max(axis=0) + 1) * self.square
        return left, bottom, right, top

    def shapes_of(self, cells: Collection[Cell]) -> list[BaseGeometry]:
        """Shapes that together cover just those cells."""
        side, shapes = self.square, list[BaseGeometry]()
        # Each column's unbroken runs become one box each, since the work of a union grows with their number.
        for _, run in groupby(enumerate(sorted(set(cells))), lambda each: (each[1][0], each[1][1] - each[0])):
            squares = [each for _, each in run]
            (x, low), (_, high) = squares[0], squares[-1]
            shapes.append(shapely.box(x * side, low * side, (x + 1) * side, (high + 1) * side))
        return shapes

    def shifted_cells(self, cells: Collection[Cell], shift: Point) -> tuple[Cell, ...] | None:
        """None if they do not land on whole cells."""
        by = self.cell_named((shift[0] / self.square, shift[1] / self.square))
        return by and tuple(shifted(cell, by) for cell in cells)

    @abstractmethod
    def cells_in(self, shape: BaseGeometry, most: int) -> set[Cell] | None:
        """The cells whose centres a shape holds; None where ground is not laid cell by cell.

        Raises `OverflowError` if the box round the shape has more than `most`.
        """

    @abstractmethod
    def cells_outside(self, cells: Sequence[Cell], shape: BaseGeometry) -> tuple[Cell, ...] | None:
        """Those whose centres a shape does not hold; None as above."""

    def line_up(self, size: Point, mark: Point, factor: float) -> tuple[float, Point]:
        """The factor, and the margin on the left and at the bottom, that put a picture's `mark` on a crossing."""
        (width, height), square = size, self.square
        across = width * factor / square
        nearby = range(max(1, math.ceil(across * (1 - _DRAG_ERROR))), math.floor(across * (1 + _DRAG_ERROR)) + 1)
        for whole in sorted(nearby, key=lambda whole: abs(whole - across)):
            rest, x, y = (math.remainder(length * whole / width, 1) for length in (height, *mark))
            if abs(rest) <= _HEIGHT_ERROR and max(abs(x), abs(y)) <= _CORNER_ERROR:
                return whole * square / width, (0.0, 0.0)
        return factor, (-mark[0] * factor % square, -mark[1] * factor % square)

    def extent(self, length: float) -> float:
        """How long a map's side is made, to hold that length."""
        return length
