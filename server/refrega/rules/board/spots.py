"""Finds room for models near a point, in the same room if it has any."""

import heapq
import math
from collections.abc import Iterable, Iterator
from itertools import count, product

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of, width_of
from refrega.rules.board.scale import on_grid
from refrega.rules.board.walls import walls_of

Cell = tuple[int, int]

# On the open table, bases are set a little apart, so that none begins in contact.
_ELBOW_ROOM = 1.2
_MOST_CELLS = 12_000
_HAIR = 1e-6


def placed_near(encounter: Encounter, models: Iterable[Model], point: Point) -> list[Model]:
    """The models at the nearest free spots. Where the map has no room left, they stand on the point itself."""
    floor = _Floor(encounter, point)
    return [replace(model, at=floor.take(model)) for model in models]


def inside_map(encounter: Encounter, model: Model, centre: Point) -> Point:
    """The `at` that brings a model's centre nearest to a point, with its whole base on the map."""
    width, ground = width_of(encounter, model), encounter.map
    corners = [middle - width / 2 for middle in centre]
    if on_grid(encounter):
        x, y = (
            min(math.floor(c + 0.5), int(most - width))
            for c, most in zip(corners, (ground.width, ground.height), strict=True)
        )
        return float(max(x, 0)), float(max(y, 0))
    left, bottom = (
        max(0, min(c, most - width)) for c, most in zip(corners, (ground.width, ground.height), strict=True)
    )
    return round(left + width / 2, 6), round(bottom + width / 2, 6)


class _Floor:
    """A lattice of cells about the point, explored outwards only as far as is needed."""

    def __init__(self, encounter: Encounter, point: Point) -> None:
        ground = encounter.map
        self._encounter = encounter
        self._walls = walls_of(encounter)
        self._point = min(max(point[0], 0), ground.width - _HAIR), min(max(point[1], 0), ground.height - _HAIR)
        self._pitch = 1.0 if on_grid(encounter) else ground.square * _ELBOW_ROOM
        x, y = (math.floor(c) if on_grid(encounter) else c - self._pitch / 2 for c in self._point)
        self._origin = x, y
        self._taken: set[Cell] = set()
        for model in encounter.models.values():
            if not model.defeated:
                self._taken.update(self._under(centre_of(encounter, model), width_of(encounter, model)))
        self._explored: list[Cell] = []
        self._unexplored = self._outwards()
        # For each width, how many of the explored cells are known not to fit it.
        self._tried: dict[float, int] = {}

    def take(self, model: Model) -> Point:
        width = width_of(self._encounter, model)
        across = math.ceil(width / self._pitch - _HAIR)
        for index in count(self._tried.get(width, 0)):
            if index == len(self._explored):
                if (further := next(self._unexplored, None)) is None:
                    break
                self._explored.append(further)
            self._tried[width] = index
            cell = self._explored[index]
            centre = self._middle(cell, 0.0 if across % 2 else 0.5)
            if cell not in self._taken and self._fits(centre, width):
                self._taken.update(self._under(centre, width))
                return inside_map(self._encounter, model, centre)
        return inside_map(self._encounter, model, self._point)

    def _middle(self, cell: Cell, offset: float = 0.0) -> Point:
        x, y = (start + (index + 0.5 + offset) * self._pitch for start, index in zip(self._origin, cell, strict=True))
        return x, y

    def _under(self, centre: Point, width: float) -> Iterable[Cell]:
        columns, rows = (
            range(
                math.floor((middle - width / 2 - start) / self._pitch + _HAIR),
                math.ceil((middle + width / 2 - start) / self._pitch - _HAIR),
            )
            for middle, start in zip(centre, self._origin, strict=True)
        )
        return product(columns, rows)

    def _on_map(self, centre: Point, radius: float = 0.0) -> bool:
        ground = self._encounter.map
        return radius <= centre[0] <= ground.width - radius and radius <= centre[1] <= ground.height - radius

    def _fits(self, centre: Point, width: float) -> bool:
        # On a grid a wall may cut a square's corner, as imported ones do, without barring the square.
        clearance = width / 2 - (0.3 if on_grid(self._encounter) else _HAIR)
        return (
            self._on_map(centre, width / 2)
            and self._taken.isdisjoint(self._under(centre, width))
            and not self._walls.near([centre], clearance)
        )

    def _outwards(self) -> Iterator[Cell]:
        """Cells by the number of walls that lie before them, then by distance."""
        queue: list[tuple[int, float, Cell]] = [(0, 0.0, (0, 0))]
        seen: set[Cell] = set()
        while queue and len(seen) < _MOST_CELLS:
            crossed, _, cell = heapq.heappop(queue)
            if cell in seen:
                continue
            seen.add(cell)
            yield cell
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                step = cell[0] + dx, cell[1] + dy
                if step not in seen and self._on_map(self._middle(step)):
                    walled = self._walls.crosses(self._middle(cell), self._middle(step))
                    heapq.heappush(queue, (crossed + walled, math.hypot(*step), step))
