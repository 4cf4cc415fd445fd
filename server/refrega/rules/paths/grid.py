"""Steps on a grid. A square here is a model's position: the bottom left one of those that it covers."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from refrega.geometry.plane import EPSILON, Path, Point, Segment, distance, shifted
from refrega.model.encounter import Encounter
from refrega.model.footing import Diagonals
from refrega.model.model import Model
from refrega.rules.board.bases import seams_of, squares_of
from refrega.rules.board.walls import Square
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.barriers import Barrier, Barriers
from refrega.rules.paths.facts import Breach, Obstacle
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.squeeze import Lane

# Barriers are fetched for a block of this many squares each way at a time, since a search asks about very many.
_BLOCK = 8


def is_diagonal(a: Square, b: Square) -> bool:
    return a[0] != b[0] and a[1] != b[1]


def is_step(a: Square, b: Square) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def step_length(rule: Diagonals, a: Square, b: Square, diagonals_so_far: int) -> float:
    """What a step costs on plain ground. Under 1-2-1, every second diagonal of a turn costs two."""
    if not is_diagonal(a, b):
        return 1.0
    if rule == "alternate":
        return 1.0 + diagonals_so_far % 2
    return math.sqrt(2) if rule == "exact" else 1.0


def as_square(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


class GridSteps:
    """Which steps one model may take, and where it may stop."""

    def __init__(
        self,
        encounter: Encounter,
        model: Model,
        targets: Sequence[Model] = (),
        origin: Point | None = None,
        *,
        forced: bool = False,
    ) -> None:
        self.barriers = Barriers(encounter, model, targets, origin, forced=forced)
        self._origin = origin or model.at
        self._rules = encounter.rules
        self._ground_costs = ground_costs_for(encounter, model)
        self._footprint = squares_of(encounter, model, (0, 0))
        self._seams = seams_of(encounter, model, (0, 0))
        self._blocks: dict[Square, list[Barrier]] = {}
        self._binding: dict[Square, list[Barrier]] = {}

    def length(self, a: Square, b: Square, diagonals_so_far: int) -> float:
        return step_length(self._rules.diagonals, a, b, diagonals_so_far)

    def blocked(self, a: Square, b: Square) -> bool:
        return (
            self._barred_diagonal(a, b)
            or not self.barriers.is_on_map(self._centre(b))
            or any(not self._passable(barrier) and not self._lane(barrier, b) for barrier in self._bound_by(b))
            or self.walled(a, b)
            or self.impassable(a, b)
        )

    def may_stop(self, square: Square) -> bool:
        return not self._bound_by(square)

    def walled(self, a: Square, b: Square) -> bool:
        """Every square of a large model makes the step, and no wall may come to lie between two of them."""
        walls = self.barriers.walls
        steps = [(shifted(a, part), shifted(b, part)) for part in self._footprint]
        steps += [(shifted(b, one), shifted(b, other)) for one, other in self._seams]
        blocked = [step for step in steps if walls.blocks_step(*step)]
        if not (blocked and self._put_across):
            return bool(blocked)
        excused = self._put_across & self._walls_under(a)
        return any(not excused.issuperset(self._walls_between(*step)) for step in blocked)

    @cached_property
    def _put_across(self) -> set[Segment]:
        """The walls that the GM put the model on. It may walk clear of them."""
        return self._walls_under(self.barriers.model.at) | self._walls_under(self._origin)

    def _walls_under(self, at: Square) -> set[Segment]:
        seams = [(shifted(at, one), shifted(at, other)) for one, other in self._seams] or [(at, at)]
        return {wall for seam in seams for wall in self._walls_between(*seam)}

    def _walls_between(self, a: Square, b: Square) -> list[Segment]:
        return self.barriers.walls.near((shifted(a, (0.5, 0.5)), shifted(b, (0.5, 0.5))), EPSILON)

    def impassable(self, a: Square, b: Square) -> bool:
        return self._ground_costs.step(as_square(a), as_square(b)).blocked

    def sweep(self, path: Path, *, airborne: bool = False) -> Findings:
        """All that `blocked` and `may_stop` object to along a path. A breach is shown on the square stepped to."""
        found, along = Findings(), 0.0
        around = self.barriers.around([self._centre(square) for square in path])
        for taken, (a, b) in enumerate(pairwise(path)):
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

    def _barred_diagonal(self, a: Square, b: Square) -> bool:
        return self._rules.diagonals == "none" and is_diagonal(a, b)

    def _centre(self, square: Square) -> Point:
        radius = self.barriers.base.radius
        return square[0] + radius, square[1] + radius

    def _bound_by(self, square: Square) -> list[Barrier]:
        if square not in self._binding:
            block = square[0] // _BLOCK * _BLOCK, square[1] // _BLOCK * _BLOCK
            if block not in self._blocks:
                corners = self._centre(block), self._centre(shifted(block, (_BLOCK, _BLOCK)))
                self._blocks[block] = self.barriers.around(corners)
            self._binding[square] = self._among(self._blocks[block], square)
        return self._binding[square]

    def _among(self, barriers: list[Barrier], square: Square) -> list[Barrier]:
        centre = self._centre(square)
        return [barrier for barrier in barriers if self.barriers.binds(barrier, centre)]

    def _passable(self, barrier: Barrier) -> bool:
        is_ally = barrier.model.side == self.barriers.model.side
        return is_ally and self._rules.pass_allies and not self.barriers.forced

    def _lane(self, barrier: Barrier, square: Square) -> Lane | None:
        return next((lane for lane in self.barriers.lanes_of(barrier.model) if lane.holds(self._centre(square))), None)
