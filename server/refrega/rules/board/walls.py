"""The map's walls as segments, indexed once. Which doors are open only filters that index."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from refrega.geometry.plane import EPSILON, Point, Segment, between, box_around, distance, stretches
from refrega.geometry.segment_index import SegmentIndex
from refrega.geometry.surface import Cell, Surface
from refrega.lazy import cached_property
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Map, Wall, WallKind
from refrega.model.records import Same, per_record

Kinds = frozenset[WallKind]

# What each thing is stopped by. A door counts only while it is closed.
MOVEMENT: Kinds = frozenset({"wall", "door", "window"})
SIGHT: Kinds = frozenset({"wall", "door", "curtain"})
ZONE: Kinds = frozenset({"wall", "door"})
LOW: Kinds = frozenset({"low"})

_LONG_LINE, _LEGS = 100, 12


class Walls:
    """The segments that stop one kind of thing, as the doors now stand."""

    def __init__(self, index: SegmentIndex, counts: NDArray[np.bool_], surface: Surface) -> None:
        self._surface = surface
        self._index = index
        self._counts = counts
        self._blocked_steps: dict[Cell, frozenset[Cell]] = {}

    @cached_property
    def array(self) -> NDArray[np.float64]:
        """All of them, one a row: x0, y0, x1, y1."""
        return self._index.array.compress(self._counts, axis=0)

    def in_box(self, left: float, bottom: float, right: float, top: float) -> NDArray[np.float64]:
        """The rows of those that may reach into a box."""
        found = self._index.in_box(left, bottom, right, top)
        return self._index.array.take(found[self._counts[found]], axis=0)

    def near(self, path: Sequence[Point], distance: float) -> list[Segment]:
        """Those within `distance` of a path or of a single point."""
        rows = self._index.near(path, distance) if len(self.array) else []
        return [self._index.segments[row] for row in rows if self._counts[row]]

    def any_near(self, point: Point, distance: float) -> bool:
        row = self._index.nearest(point, distance)
        return row is not None and bool(self._counts[row] or self.near([point], distance))

    def count_starting_near(self, point: Point, distance: float) -> int:
        """At least so many are `near`. Where there are hundreds, this is far quicker to tell."""
        starts = self.in_box(*box_around([point], distance))[:, :2]
        return int((np.hypot(*(starts - point).T) < distance).sum())

    def seen_from(self, eye: Point, stretch: Segment) -> list[Segment]:
        """Those that stand between a point and any part of a stretch."""
        return [self._index.segments[row] for row in self._index.in_hull((eye, *stretch)) if self._counts[row]]

    def crosses(self, a: Point, b: Point) -> bool:
        """Whether the line from `a` to `b` meets one. Touching counts, so nothing slips through a joint."""
        if distance(a, b) < _LONG_LINE:
            return bool(self.near((a, b), EPSILON))
        # Every wall in a line's box is measured, so a long one is asked about in legs.
        legs = pairwise([a, *(between(a, b, leg / _LEGS) for leg in range(1, _LEGS)), b])
        return any(self.near(leg, EPSILON) for leg in legs)

    def blocks_step(self, square: Cell, neighbour: Cell) -> bool:
        """Whether the line between the centres of two adjacent squares meets one."""
        if square not in self._blocked_steps:
            self._blocked_steps[square] = self._walled_off(square)
        return neighbour in self._blocked_steps[square]

    def _walled_off(self, square: Cell) -> frozenset[Cell]:
        around, middle = self._surface.neighbours(square), self._surface.middle
        lines = [(middle(square), middle(neighbour)) for neighbour in around]
        return frozenset(around[line] for line, row in self._index.meetings(lines) if self._counts[row])


class _Survey:
    """Everything that is worked out from one set of walls."""

    def __init__(self, walls: tuple[Wall, ...], surface: Surface) -> None:
        self._surface = surface
        by_wall = list(map(_segments, walls))
        self._walls, self._index = walls, SegmentIndex(list(chain.from_iterable(by_wall)))
        # For each segment, the position of its wall.
        self._owners = np.repeat(np.arange(len(walls)), np.array(list(map(len, by_wall)), dtype=np.intp))
        self.select = lru_cache(maxsize=16)(self._select)

    def in_box(self, left: float, bottom: float, right: float, top: float) -> list[tuple[Wall, Segment]]:
        rows = self._index.in_box(left, bottom, right, top).tolist()
        return [(self._walls[self._owners[row]], self._index.segments[row]) for row in rows]

    def _select(self, kinds: Kinds, open_doors: frozenset[str]) -> Walls:
        counts = [wall.kind in kinds and not (wall.kind == "door" and wall.id in open_doors) for wall in self._walls]
        return Walls(self._index, np.array(counts, dtype=np.bool_)[self._owners], self._surface)


@per_record
def _segments(wall: Wall) -> list[Segment]:
    """Cached on each wall, since a side under fog needs a new index of its walls whenever it sees more."""
    return [(a, b) for a, b in stretches(wall.points) if a != b]


# By a map's walls, so that it outlives edits of the terrain and the lights. Under fog, each side has its own.
_SURVEYS = GameCache(16)


@per_record
def _survey(encounter: Encounter) -> _Survey:
    walls, surface = encounter.map.walls, encounter.map.geometry
    return _SURVEYS.get(encounter, (Same(walls), surface), lambda: _Survey(walls, surface))


@per_record
def _open_doors(encounter: Encounter) -> frozenset[str]:
    return frozenset(door for door, state in encounter.doors.items() if state.open)


@per_record
def _clear_doors(encounter: Encounter) -> frozenset[str]:
    bars = (door for door, state in encounter.doors.items() if state.see_through and not state.secret)
    return _open_doors(encounter).union(bars)


def walls_of(encounter: Encounter, kinds: Kinds = MOVEMENT) -> Walls:
    """It is the same object for as long as the walls and the doors stay as they are, so caches may key on it."""
    return _survey(encounter).select(kinds, _clear_doors(encounter) if kinds == SIGHT else _open_doors(encounter))


def wall_finder(encounter: Encounter) -> Callable[[float, float, float, float], list[tuple[Wall, Segment]]]:
    """Finds the segments of any kind, each with its wall, that may reach into a box: left, bottom, right, top."""
    return _survey(encounter).in_box


def clear_line(encounter: Encounter, a: Point, b: Point) -> bool:
    """Whether no wall, closed door or curtain hides one point from the other."""
    return not walls_of(encounter, SIGHT).crosses(a, b)


@per_record
def doors_of(board: Map) -> dict[str, Wall]:
    return {wall.id: wall for wall in board.walls if wall.kind == "door"}
