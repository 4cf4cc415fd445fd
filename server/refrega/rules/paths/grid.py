"""Steps on a grid, of squares or of hexes. A square here is a model's spot: one of the cells that it covers."""

from itertools import pairwise

from refrega.geometry.grid import as_grid
from refrega.geometry.plane import EPSILON, Path, Point, Segment, distance, shifted
from refrega.geometry.surface import Cell
from refrega.lazy import cached_property
from refrega.model.model import Model
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.costs.on_grid import on_the_grid
from refrega.rules.paths.barriers import Barrier, Barriers
from refrega.rules.paths.facts import Breach, Obstacle
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.squeeze import Lane
from refrega.rules.paths.touching import touch_on_grid

# Barriers are fetched for a block of this many squares each way at a time, since a search asks about very many.
_BLOCK = 8


class GridSteps:
    """Which steps one model may take, and where it may stop."""

    def __init__(self, barriers: Barriers) -> None:
        encounter, model = barriers.encounter, barriers.model
        self.barriers = barriers
        self._grid, self._width = as_grid(encounter.map.geometry), 2 * barriers.base.radius
        self._to_centre = self._grid.base((0, 0), self._width).centre
        self._rules = encounter.rules
        self._ground_costs = on_the_grid(ground_costs_for(encounter, model))
        self._blocks: dict[Cell, list[Barrier]] = {}
        self._binding: dict[Cell, list[Barrier]] = {}
        self._closed: dict[Cell, bool] = {}

    def blocked(self, a: Cell, b: Cell) -> bool:
        return self._barred_diagonal(a, b) or self._is_closed(b) or self.walled(a, b) or self.impassable(a, b)

    def may_stop(self, square: Cell) -> bool:
        return not self._bound_by(square)

    def walled(self, a: Cell, b: Cell) -> bool:
        """Every square of a large model makes the step, and no wall may come to lie between two of them."""
        walls, cells, width = self.barriers.walls, self._grid.cells, self._width
        if width == 1 and not walls.blocks_step(a, b):
            return False
        steps = [*zip(cells(a, width), cells(b, width), strict=True), *self._grid.seams(b, width)]
        blocked = [step for step in steps if walls.blocks_step(*step)]
        if not (blocked and self._put_across):
            return bool(blocked)
        excused = self._put_across & self._walls_under(a)
        return any(not excused.issuperset(self._walls_between(*step)) for step in blocked)

    @cached_property
    def _put_across(self) -> set[Segment]:
        """The walls that the GM put the model on. It may walk clear of them."""
        starts = (self._grid.spot(centre, self._width) for centre in self.barriers.starts)
        return {wall for start in starts for wall in self._walls_under(start)}

    def _walls_under(self, at: Cell) -> set[Segment]:
        seams = list(self._grid.seams(at, self._width)) or [(at, at)]
        return {wall for seam in seams for wall in self._walls_between(*seam)}

    def _walls_between(self, a: Cell, b: Cell) -> list[Segment]:
        return self.barriers.walls.near((self._grid.middle(a), self._grid.middle(b)), EPSILON)

    def impassable(self, a: Cell, b: Cell) -> bool:
        return self._ground_costs.step(a, b).blocked

    def is_passable(self, path: Path) -> bool:
        return not any(self.blocked(a, b) for a, b in pairwise(path))

    def first_touch(self, path: Path, other: Model) -> float | None:
        return touch_on_grid(self.barriers.encounter, self.barriers.model, path, other)

    def along(self, path: Path, *, airborne: bool = False) -> Findings:
        """All that `blocked` and `may_stop` object to along a path. A breach is shown on the square stepped to."""
        found, along = Findings(), 0.0
        around = self._around(path[: _BLOCK + 1])
        for taken, (a, b) in enumerate(pairwise(path)):
            if taken and not taken % _BLOCK:
                around = self._around(path[taken : taken + _BLOCK + 1])
            broken: dict[Obstacle, bool] = {
                "diagonal": self._barred_diagonal(a, b),
                "edge": not self.barriers.is_on_map(self._centre(b)),
                "wall": self.walled(a, b),
                "ground": not airborne and self.impassable(a, b),
            }
            for obstacle in (obstacle for obstacle, holds in broken.items() if holds):
                found.add(Breach(obstacle, b, along, taken))
            for barrier in (barrier for barrier in self._among(around, b) if not self._passable(barrier)):
                if lane := self._lane(barrier, b):
                    found.add_squeeze(lane, b, along)
                else:
                    found.add(Breach(barrier.kind, b, along, taken, barrier.model.id))
            along += distance(a, b)
        for barrier in self._among(around, path[-1]):
            found.add(Breach(barrier.kind, path[-1], along, len(path) - 1, barrier.model.id, only_stopping=True))
        return found

    def _barred_diagonal(self, a: Cell, b: Cell) -> bool:
        return self._rules.diagonals == "none" and self._grid.is_diagonal(a, b)

    def _centre(self, square: Cell) -> Point:
        return square[0] + self._to_centre[0], square[1] + self._to_centre[1]

    def _is_closed(self, square: Cell) -> bool:
        """Whether the map's edge or a barrier bars every step onto it."""
        if square not in self._closed:
            self._closed[square] = not self.barriers.is_on_map(self._centre(square)) or any(
                not self._passable(barrier) and not self._lane(barrier, square) for barrier in self._bound_by(square)
            )
        return self._closed[square]

    def _around(self, squares: Path) -> list[Barrier]:
        return self.barriers.around([self._centre(square) for square in squares])

    def _bound_by(self, square: Cell) -> list[Barrier]:
        if square not in self._binding:
            block = square[0] // _BLOCK * _BLOCK, square[1] // _BLOCK * _BLOCK
            if block not in self._blocks:
                self._blocks[block] = self._around((block, shifted(block, (_BLOCK, _BLOCK))))
            self._binding[square] = self._among(self._blocks[block], square)
        return self._binding[square]

    def _among(self, barriers: list[Barrier], square: Cell) -> list[Barrier]:
        centre = self._centre(square)
        return [barrier for barrier in barriers if self.barriers.binds(barrier, centre)]

    def _passable(self, barrier: Barrier) -> bool:
        is_ally = barrier.kind == "base" and barrier.model.side == self.barriers.model.side
        return is_ally and self._rules.pass_allies and not self.barriers.forced

    def _lane(self, barrier: Barrier, square: Cell) -> Lane | None:
        return next((lane for lane in self.barriers.lanes_of(barrier.model) if lane.holds(self._centre(square))), None)
