"""Finds spots where models can stand: near a point and in the same room, or beside another model."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from refrega.geometry.bases import Base
from refrega.geometry.plane import EPSILON, Point, distance, heading, nearest_on_segment, towards
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import base_of, centre_of, in_contact, width_of
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.costs.checks import demands
from refrega.rules.costs.ground_costs import GroundCosts, ground_costs_for
from refrega.rules.spots.standing import can_stand, has_footing, is_easy_step, is_walled_off

Cell = tuple[int, int]
# Models fit the same spots if they have the same width, and the ground treats them alike.
Sort = tuple[float, GroundCosts]

# In squares. On the open table, bases are set this far apart, so that none begins in contact.
_ELBOW_ROOM = 0.2
# In squares: the side of the blocks by which bases are indexed.
_BLOCK = 4
# In squares: a point with no free spot this near is in a crowd.
_CROWD = 4
_MOST_CELLS = 12_000
# A search would rather cross this many drops or hazards than one wall.
_WALL_WEIGHT = 1_000


def spot_near(encounter: Encounter, model: Model, point: Point) -> Point | None:
    """The `at` nearest to a point where the model can stand. It is beyond a wall only if this side is full."""
    return Floor(encounter, (other for other in encounter.models.values() if other.id != model.id)).find(model, point)


def placed_near(encounter: Encounter, models: Iterable[Model], point: Point) -> list[Model]:
    """The models, gathered round a point."""
    floor = Floor(encounter, encounter.models.values())
    return [floor.place(model, point) for model in models]


def spots_beside(encounter: Encounter, model: Model, other: Model) -> list[Point]:
    """Where it can stand in contact with another. Spots with a drop or a hazard count only if there are no others."""
    spots = [
        at
        for at in _ring_round(encounter, model, other)
        if can_stand(encounter, model, at) and in_contact(encounter, model, other, at)
    ]
    start = inside_map(encounter, model, centre_of(encounter, other))
    return [at for at in spots if is_easy_step(encounter, model, start, at)] or spots


def inside_map(encounter: Encounter, model: Model, centre: Point) -> Point:
    """The `at` that brings a model's centre nearest to a point, with its whole base on the map."""
    width, sides = width_of(encounter, model), (encounter.map.width, encounter.map.height)
    left, bottom = (max(0, min(middle - width / 2, side - width)) for middle, side in zip(centre, sides, strict=True))
    if on_grid(encounter):
        return float(math.floor(left + 0.5)), float(math.floor(bottom + 0.5))
    return round(left + width / 2, 6), round(bottom + width / 2, 6)


def _ring_round(encounter: Encounter, model: Model, other: Model) -> list[Point]:
    own, theirs = width_of(encounter, model), width_of(encounter, other)
    if not on_grid(encounter):
        return [towards(other.at, other.facing + 90 + turn, (own + theirs) / 2) for turn in range(0, 360, 15)]
    offsets = range(-int(own), int(theirs) + 1)
    edges = (offsets[0], offsets[-1])
    return [(other.at[0] + dx, other.at[1] + dy) for dx in offsets for dy in offsets if dx in edges or dy in edges]


class Floor:
    """The map as it fills up with models, one after another. It starts with only the `present` ones on it."""

    def __init__(self, encounter: Encounter, present: Iterable[Model] = ()) -> None:
        self.without_room: list[str] = []
        self._encounter = encounter
        self._bases: dict[Cell, list[Base]] = defaultdict(list)
        self._searches: dict[Sort, dict[Point, Iterator[Point]]] = defaultdict(dict)
        self._crowds: dict[Sort, list[Point]] = defaultdict(list)
        for model in present:
            self.add(model)

    def add(self, model: Model) -> None:
        base = base_of(self._encounter, model)
        for block in () if model.defeated else self._blocks_under(base):
            self._bases[block].append(base)

    def has_room(self, model: Model, at: Point, apart: float = 0.0) -> bool:
        """Whether it can stand there, at least `apart` from every base."""
        base, least = base_of(self._encounter, model, at), apart - tolerance(self._encounter)
        others = (other for block in self._blocks_under(base) for other in self._bases[block])
        return all(base.gap(other) >= least for other in others) and has_footing(self._encounter, model, at)

    def find(self, model: Model, point: Point) -> Point | None:
        """Models that are alike share the search about a point, which goes on from the last spot that it gave."""
        encounter = self._encounter
        sort = width_of(encounter, model), ground_costs_for(encounter, model)
        searches, crowds, far = self._searches[sort], self._crowds[sort], _CROWD * encounter.map.square
        # In a crowd they share a neighbour's search too, or each would look through the whole crowd again.
        near = (crowd for crowd in crowds if distance(crowd, point) < far)
        point = next((crowd for crowd in near if not walls_of(encounter).crosses(crowd, point)), point)
        if point not in searches:
            searches[point] = self._free_spots(model, point)
        at = next(searches[point], None)
        if point not in crowds and (at is None or distance(at, point) > far):
            crowds.append(point)
        return at

    def place(self, model: Model, point: Point) -> Model:
        """The model at the nearest free spot. Where the map has no room left, it stands on the point itself."""
        at = self.find(model, point)
        if at is None:
            self.without_room.append(model.id)
        placed = replace(model, at=at or inside_map(self._encounter, model, point))
        self.add(placed)
        return placed

    def _free_spots(self, model: Model, point: Point) -> Iterator[Point]:
        encounter = self._encounter
        apart = 0.0 if on_grid(encounter) else _ELBOW_ROOM * encounter.map.square
        for middle in _Lattice(encounter, model, point).outwards():
            at = inside_map(encounter, model, _off_the_walls(encounter, model, middle))
            if self.has_room(model, at, apart) and not is_walled_off(encounter, model, middle, at):
                yield at

    def _blocks_under(self, base: Base) -> Iterable[Cell]:
        side = _BLOCK * self._encounter.map.square
        reach = base.radius + _ELBOW_ROOM * self._encounter.map.square
        columns, rows = (range(int((c - reach) // side), int((c + reach) // side) + 1) for c in base.centre)
        return product(columns, rows)


def _off_the_walls(encounter: Encounter, model: Model, centre: Point) -> Point:
    """On the table, a base that overlaps walls slides clear of them. That finds the room in a narrow passage."""
    radius = base_of(encounter, model).radius
    for wall in () if on_grid(encounter) else walls_of(encounter).near([centre], radius):
        nearest = nearest_on_segment(centre, wall)
        if EPSILON < distance(nearest, centre) < radius:
            centre = towards(nearest, heading(nearest, centre), radius)
    return centre


class _Lattice:
    """Evenly spaced points about one point. On a grid they are the squares' centres."""

    def __init__(self, encounter: Encounter, model: Model, point: Point) -> None:
        self._encounter, self._walls, self._costs = encounter, walls_of(encounter), ground_costs_for(encounter, model)
        self._size = encounter.map.width, encounter.map.height
        x, y = (min(max(c, 0), side - tolerance(encounter)) for c, side in zip(point, self._size, strict=True))
        self._point = x, y
        self._origin = (math.floor(x) + 0.5, math.floor(y) + 0.5) if on_grid(encounter) else (x, y)
        self._pitch = 1.0 if on_grid(encounter) else encounter.map.square * (1 + _ELBOW_ROOM)

    def outwards(self) -> Iterator[Point]:
        """By what lies in the way, then by distance. From inside rock or a wall, it starts on the nearest open spot."""
        start = next((cell for cell in self._nearest_first() if self._is_open(cell)), None)
        queue: list[tuple[int, float, Cell]] = [] if start is None else [(0, 0.0, start)]
        seen: set[Cell] = set()
        while start is not None and queue and len(seen) < _MOST_CELLS:
            crossed, _, cell = heapq.heappop(queue)
            if cell not in seen:
                seen.add(cell)
                yield self._middle(cell)
                for step in self._next_to(cell, seen):
                    heapq.heappush(queue, (crossed + self._hindrance(cell, step), math.dist(start, step), step))

    def _nearest_first(self) -> Iterator[Cell]:
        queue, seen = [(0.0, (0, 0))], {(0, 0)}
        while queue and len(seen) < _MOST_CELLS:
            cell = heapq.heappop(queue)[1]
            yield cell
            for step in self._next_to(cell, seen):
                seen.add(step)
                heapq.heappush(queue, (distance(self._point, self._middle(step)), step))

    def _is_open(self, cell: Cell) -> bool:
        """Where a wall cuts the point's square and hides its centre, a neighbour on the point's side is used."""
        middle = self._middle(cell)
        if self._costs.at_point(middle).blocked or self._walls.near([middle], EPSILON):
            return False
        is_lost = self._costs.at_point(self._point).blocked or self._walls.near([self._point], EPSILON)
        return bool(is_lost) or max(map(abs, cell)) > 1 or not self._walls.crosses(self._point, middle)

    def _hindrance(self, cell: Cell, step: Cell) -> int:
        start, end = self._middle(cell), self._middle(step)
        before, after = self._costs.at_point(start), self._costs.at_point(end)
        if after.blocked or self._walls.crosses(start, end):
            return _WALL_WEIGHT
        return len(demands(self._encounter.rules, before, after)) if before != after else 0

    def _next_to(self, cell: Cell, seen: set[Cell]) -> list[Cell]:
        steps = ((cell[0] + dx, cell[1] + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        return [
            step
            for step in steps
            if step not in seen and all(0 <= c <= side for c, side in zip(self._middle(step), self._size, strict=True))
        ]

    def _middle(self, cell: Cell) -> Point:
        return self._origin[0] + cell[0] * self._pitch, self._origin[1] + cell[1] * self._pitch
