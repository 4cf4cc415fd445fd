"""Finds spots where models can stand: near a point and in the same room, or beside another model."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, product

from refrega.geometry.bases import Base
from refrega.geometry.plane import EPSILON, Point, distance
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import base_of, centre_of, in_contact, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.costs.checks import demands
from refrega.rules.costs.common import GroundCosts
from refrega.rules.costs.ground_costs import ground_costs_for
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
# Among many walls every model makes a crowd of its own, so it tries no more of those near it than this.
_MOST_CROWDS_TRIED = 4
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
        for at in encounter.map.geometry.spots_round(
            base_of(encounter, other), other.facing, width_of(encounter, model)
        )
        if can_stand(encounter, model, at) and in_contact(encounter, model, other, at)
    ]
    start = inside_map(encounter, model, centre_of(encounter, other))
    return [at for at in spots if is_easy_step(encounter, model, start, at)] or spots


def inside_map(encounter: Encounter, model: Model, centre: Point) -> Point:
    """The `at` that brings a model's centre nearest to a point, with its whole base on the map."""
    board = encounter.map
    return board.geometry.spot_within(centre, width_of(encounter, model), (board.width, board.height))


class Floor:
    """The map as it fills up with models, one after another. It starts with only the `present` ones on it."""

    def __init__(self, encounter: Encounter, present: Iterable[Model] = ()) -> None:
        self.without_room: list[str] = []
        self._encounter = encounter
        self._bases: dict[Cell, list[Base]] = defaultdict(list)
        self._searches: dict[Sort, dict[Point, Iterator[Point]]] = defaultdict(dict)
        self._crowds: dict[Sort, list[Point]] = defaultdict(list)
        self._shut_out: set[Sort] = set()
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
        if sort in self._shut_out:
            return None
        searches, crowds, far = self._searches[sort], self._crowds[sort], _CROWD * encounter.map.square
        # In a crowd they share a neighbour's search too, or each would look through the whole crowd again.
        near = islice((crowd for crowd in crowds if distance(crowd, point) < far), _MOST_CROWDS_TRIED)
        point = next((crowd for crowd in near if not walls_of(encounter).crosses(crowd, point)), point)
        if point not in searches:
            searches[point] = self._free_spots(model, point)
        at = next(searches[point], None)
        if point not in crowds and (at is None or distance(at, point) > far):
            crowds.append(point)
        if at is None and _is_searched_whole(encounter):
            self._shut_out.add(sort)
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
        surface, width, places = encounter.map.geometry, width_of(encounter, model), _Places(encounter, model, point)
        apart = places.lattice.pitch - surface.square
        for middle in places.outwards():
            at = inside_map(encounter, model, surface.off_the_walls(middle, width, walls_of(encounter)))
            if self.has_room(model, at, apart) and not is_walled_off(encounter, model, middle, at):
                yield at

    def _blocks_under(self, base: Base) -> Iterable[Cell]:
        side = _BLOCK * self._encounter.map.square
        reach = base.radius + _ELBOW_ROOM * self._encounter.map.square
        columns, rows = (range(int((c - reach) // side), int((c + reach) // side) + 1) for c in base.centre)
        return product(columns, rows)


def _is_searched_whole(encounter: Encounter) -> bool:
    """Whether one search tries every place on the map. Hexes have a few more places than squares."""
    board = encounter.map
    return (board.width / board.square + 2) * (board.height / board.square + 2) < _MOST_CELLS / 2


class _Places:
    """Evenly spaced points about one point. On a grid they are the squares' centres."""

    def __init__(self, encounter: Encounter, model: Model, point: Point) -> None:
        self._encounter, self._walls, self._costs = encounter, walls_of(encounter), ground_costs_for(encounter, model)
        self._size = encounter.map.width, encounter.map.height
        x, y = (min(max(c, 0), side - tolerance(encounter)) for c, side in zip(point, self._size, strict=True))
        self._point = x, y
        self.lattice = encounter.map.geometry.lattice((x, y), _ELBOW_ROOM)

    def outwards(self) -> Iterator[Point]:
        """By what lies in the way, then by distance. From inside rock or a wall, it starts on the nearest open spot."""
        start = next((cell for cell in self._nearest_first() if self._is_open(cell)), None)
        queue: list[tuple[int, float, Cell]] = [] if start is None else [(0, 0.0, start)]
        seen: set[Cell] = set()
        while start is not None and queue and len(seen) < _MOST_CELLS:
            crossed, _, cell = heapq.heappop(queue)
            if cell not in seen:
                seen.add(cell)
                yield self.lattice.point(cell)
                for step in self._next_to(cell, seen):
                    heapq.heappush(queue, (crossed + self._hindrance(cell, step), self._apart(start, step), step))

    def _nearest_first(self) -> Iterator[Cell]:
        queue, seen = [(0.0, (0, 0))], {(0, 0)}
        while queue and len(seen) < _MOST_CELLS:
            cell = heapq.heappop(queue)[1]
            yield cell
            for step in self._next_to(cell, seen):
                seen.add(step)
                heapq.heappush(queue, (distance(self._point, self.lattice.point(step)), step))

    def _is_open(self, cell: Cell) -> bool:
        """Where a wall cuts the point's square and hides its centre, a neighbour on the point's side is used."""
        middle = self.lattice.point(cell)
        if self._costs.at_point(middle).blocked or self._walls.near([middle], EPSILON):
            return False
        is_lost = self._costs.at_point(self._point).blocked or self._walls.near([self._point], EPSILON)
        return bool(is_lost) or max(map(abs, cell)) > 1 or not self._walls.crosses(self._point, middle)

    def _hindrance(self, cell: Cell, step: Cell) -> int:
        start, end = self.lattice.point(cell), self.lattice.point(step)
        before, after = self._costs.at_point(start), self._costs.at_point(end)
        if after.blocked or self._walls.crosses(start, end):
            return _WALL_WEIGHT
        return len(demands(self._encounter.rules, before, after)) if before != after else 0

    def _next_to(self, cell: Cell, seen: set[Cell]) -> list[Cell]:
        steps = ((cell[0] + dx, cell[1] + dy) for dx, dy in self.lattice.steps)
        return [
            step
            for step in steps
            if step not in seen
            and all(0 <= c <= side for c, side in zip(self.lattice.point(step), self._size, strict=True))
        ]

    def _apart(self, cell: Cell, other: Cell) -> float:
        return math.dist(self.lattice.offset(cell), self.lattice.offset(other))
