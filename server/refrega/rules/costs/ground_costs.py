"""How the ground treats one mover. The judge of a path and the search for one both ask here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from refrega.geometry.plane import EPSILON, Point, between, distance, path_length
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Same, per_record
from refrega.rules.board.bases import width_of
from refrega.rules.board.scale import on_grid
from refrega.rules.board.walls import LOW, Walls, walls_of
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.costs.checks import PathCheck, demands
from refrega.rules.costs.common import Passage
from refrega.rules.costs.darkness import Darkness, darkness_for
from refrega.rules.costs.ground import Ground, Mover
from refrega.rules.costs.on_grid import GridCosts
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.terrain.index import BARE, terrain_of
from refrega.rules.terrain.kinds import kind_named

# On the open table a model stands this many cm short of an edge that it climbs, and past any other border.
CLEARANCE_CM = 0.05


class GroundCosts(GridCosts, TableCosts):
    """`step` serves a grid, the `stretch` methods the open table, and these either."""

    def passages(self, path: Sequence[Point]) -> list[Passage]:
        """Every change of ground along a path."""
        if self.is_plain or len(path) < 2:
            return []
        return self.grid_passages(path) if self.on_grid else self.table_passages(path, CLEARANCE_CM)

    def checks(self, path: Sequence[Point]) -> list[PathCheck]:
        """In order. A climb is rolled before the step, and anything else after it."""
        if not self.asks_for_checks:
            return []
        return [check for passage in self.passages(path) for check in self._checks_at(passage)]

    def landing_checks(self, path: Sequence[Point]) -> list[PathCheck]:
        """What is asked of a model that comes through the air from a path's start to its end."""
        if not self.asks_for_checks:
            return []
        length = path_length(path)
        return self._checks_at(Passage(self.under(path[0]), self.under(path[-1]), path[-1], length, length))

    def _checks_at(self, passage: Passage) -> list[PathCheck]:
        return [
            PathCheck(
                demand,
                passage.at,
                passage.leaves if demand.kind == "climb" else passage.arrives,
                kind_named(self.rules, demand.terrain).label,
            )
            for demand in demands(self.rules, passage.before, passage.after)
        ]

    def under(self, at: Point) -> Ground:
        """The ground under the mover when it stands there."""
        return self.place(at) if self.on_grid else self.at_point(at)

    def at_point(self, point: Point) -> Ground:
        return self.ground(self.terrain.at_point(point) if self.terrain.features else BARE)

    def is_blind_rush(self, path: Sequence[Point]) -> bool:
        """Whether a reckless mover ignores a visibility penalty on that path."""
        if not self.mover.reckless or len(path) < 2:
            return False
        if not self.on_grid:
            return any(ground.murky for ground in self.pieces_of(path).grounds)
        paid = path[:-1] if self.mover.pays_on_leaving else path[1:]
        return any(self.place(square).murky for square in paid)

    def point_at_cost(self, path: Sequence[Point], cost: float) -> Point:
        """How far along a path on the open table that much movement reaches."""
        pieces = self.pieces_of(path)
        stretches = list(pairwise(path))
        for row, low, high, rate, toll in zip(
            pieces.rows, pieces.low, pieces.high, pieces.rates, pieces.tolls, strict=True
        ):
            a, b = stretches[row]
            full, cost = rate * distance(a, b), cost - toll
            if cost < full * (high - low) - EPSILON:
                return between(a, b, float(low + max(cost, 0.0) / full if full else low))
            cost -= full * (high - low)
        return path[-1]


@per_record
def _costs_on(board: Map) -> Callable[[Same[Rules], Mover, Walls, Darkness | None], GroundCosts]:
    terrain, is_grid, square = terrain_of(board), board.surface == "grid", board.square

    @lru_cache(maxsize=32)
    def make(key: Same[Rules], mover: Mover, low_walls: Walls, darkness: Darkness | None) -> GroundCosts:
        return GroundCosts(key.value, mover, terrain, low_walls, darkness, is_grid, square)

    return make


def ground_costs_for(encounter: Encounter, model: Model, reckless: bool = False) -> GroundCosts:
    """Models that move alike share one object, and so its cached results."""
    kind = budget_in_use(encounter.rules)
    mover = Mover(
        width=int(width_of(encounter, model)) if on_grid(encounter) else 1,
        own_penalty=kind.own_penalty(encounter.rules, model),
        abilities=frozenset(name for name in ("swims", "climbs") if getattr(model.carrier, name)),
        reckless=reckless,
        pays_on_leaving=kind.pays_on_leaving,
    )
    darkness = darkness_for(encounter, model) if kind.feels_darkness else None
    return _costs_on(encounter.map)(Same(encounter.rules), mover, walls_of(encounter, LOW), darkness)
