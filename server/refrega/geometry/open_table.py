"""The open table: round bases that stand anywhere, measured in centimetres."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from shapely.geometry.base import BaseGeometry

from refrega.geometry.bases import Base
from refrega.geometry.plane import (
    EPSILON,
    Path,
    Point,
    Segment,
    between,
    distance,
    heading,
    nearest_on_segment,
    path_length,
    point_along,
    split_path,
    stretches,
    towards,
    without_repeats,
)
from refrega.geometry.spans import Span
from refrega.geometry.surface import CM_PER_CELL, Cell, Diagonals, Lattice, Obstacles, Surface
from refrega.geometry.sweeps import in_disc

T = TypeVar("T")

# A base that lies on more walls than this is not merely beside one.
_MOST_OVERLAPPED = 200
# Thousands may lie under a base wider than this, so they are counted before they are listed.
_GIANT_CM = 20


class OpenTable(Surface):
    unit_cm = 1.0
    square = CM_PER_CELL
    grain = 0.0
    pays_by_the_step = False
    counts_trees_by_cells = False

    def pick(self, *, table: T, grid: T) -> T:
        return table

    def width(self, diameter_cm: float, slack_cm: float) -> float:
        return diameter_cm

    def cells_across(self, width: float) -> int:
        return 0

    def step_or(self, length: T) -> T:
        return length

    def furthest_carried(self, length: float) -> float:
        return length

    def span(self, diameter_cm: float, slack_cm: float) -> float:
        return diameter_cm / 2

    def base(self, at: Point, width: float) -> Base:
        return Base((at[0], at[1]), width / 2)

    def with_height(self, across: float, up: float) -> float:
        return math.hypot(across, up)

    def base_at(self, point: Point) -> Base:
        return Base(point, 0)

    def footing(self, at: Point, width: float) -> list[Point]:
        return [at]

    def snap(self, at: Point) -> Point:
        return at

    def spot(self, centre: Point, width: float) -> Point:
        return centre

    def spot_within(self, centre: Point, width: float, size: Point) -> Point:
        left, bottom = (max(0, min(c - width / 2, side - width)) for c, side in zip(centre, size, strict=True))
        return round(left + width / 2, 6), round(bottom + width / 2, 6)

    def spots_round(self, other: Base, facing: float, width: float) -> list[Point]:
        return [towards(other.centre, facing + 90 + turn, width / 2 + other.radius) for turn in range(0, 360, 15)]

    def lattice(self, point: Point, elbow_room: float) -> Lattice:
        return Lattice(point, self.square * (1 + elbow_room))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return []

    def can_touch(self, first: Base, second: Base, walls: Obstacles) -> bool:
        return not walls.crosses(first.centre, second.centre)

    def is_in_wall(self, at: Point, width: float, walls: Obstacles, slack: float) -> bool:
        return walls.any_near(at, width / 2 - slack)

    def runs_into(self, path: Path, count: float, at: Point, width: float, walls: Obstacles) -> bool:
        return bool(walls.near([at], width / 2 + EPSILON))

    def is_beside(self, base: Base, point: Point, slack: float) -> bool:
        return base.separation(point) - base.radius <= self.square + slack

    def is_under(self, base: Base, point: Point, slack: float) -> bool:
        return base.separation(point) < base.radius - slack

    def off_the_walls(self, centre: Point, width: float, walls: Obstacles) -> Point:
        """A base that overlaps walls slides clear of them. That finds the room in a narrow passage."""
        if width > _GIANT_CM and walls.count_starting_near(centre, width / 2) > _MOST_OVERLAPPED:
            return centre
        overlapped = walls.near([centre], width / 2)
        for wall in overlapped if len(overlapped) <= _MOST_OVERLAPPED else ():
            nearest = nearest_on_segment(centre, wall)
            if EPSILON < distance(nearest, centre) < width / 2:
                centre = towards(nearest, heading(nearest, centre), width / 2)
        return centre

    def straight(self, start: Point, end: Point, *, diagonals: bool = True) -> Path:
        return without_repeats((start, end))

    def first_jump(self, path: Path) -> None:
        return None

    def lengths(self, path: Sequence[Point], rule: Diagonals, diagonals_so_far: int) -> list[float]:
        return [distance(a, b) for a, b in pairwise(path)]

    def overshoot(self, path: Path, most: float, slack: float) -> Point | None:
        return point_along(path, most) if path_length(path) > most + slack else None

    def is_one_step(self, lengths: Sequence[float], slack: float) -> bool:
        return sum(lengths) <= self.square + slack

    def bends(self, path: Path, rule: Diagonals, slack: float) -> bool:
        return path_length(path) > distance(path[0], path[-1]) + slack

    def split(self, path: Path, after: float, slack: float) -> tuple[Path, Path]:
        return split_path(path, after)

    def stops(self, path: Path, spacing: float) -> Path:
        """The corners, and the points where the path crosses a fixed lattice, which say nothing of where it began."""
        samples: list[Point] = [path[0]]
        for start, end in stretches(path):
            axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
            low, high = sorted((start[axis], end[axis]))
            lines = range(math.floor(low / spacing) + 1, math.ceil(high / spacing))
            shares = sorted((line * spacing - start[axis]) / (end[axis] - start[axis]) for line in lines)
            samples += [(round(x, 3), round(y, 3)) for x, y in (between(start, end, share) for share in shares)]
            samples.append(end)
        return tuple(samples)

    def first_stop(self, path: Path, holds: Callable[[Point], bool], spacing: float, slack: float) -> float | None:
        """It looks at points `spacing` apart, and then halves the interval before the first at which it holds."""
        length = path_length(path)
        samples = max(math.ceil(length / spacing - EPSILON), 1)
        marks = (length * index / samples for index in range(samples))
        found = next((after for after in marks if holds(point_along(path, after))), None)
        if not found:
            return found
        before = found - length / samples
        while found - before > slack:
            middle = (before + found) / 2
            before, found = (before, middle) if holds(point_along(path, middle)) else (middle, found)
        return found

    def passing_point(self, stretch: Segment, point: Point) -> Point:
        return nearest_on_segment(point, stretch)

    def passing_through(self, stretch: Segment, centre: Point, radius: float) -> Span | None:
        return in_disc(stretch, centre, radius)

    def cells_in(self, shape: BaseGeometry, most: int) -> None:
        return None

    def cells_outside(self, cells: Sequence[Cell], shape: BaseGeometry) -> None:
        return None


OPEN_TABLE = OpenTable()
