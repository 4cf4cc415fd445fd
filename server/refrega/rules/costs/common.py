"""What the ground costs one mover, and asks of it. Grids and the open table each work that out in their own way."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from refrega.geometry.plane import Point, path_length
from refrega.geometry.surface import Surface
from refrega.lazy import cached_property
from refrega.model.house_rules import Rules
from refrega.rules.board.walls import Walls
from refrega.rules.costs.checks import PathCheck, demands
from refrega.rules.costs.darkness import Darkness
from refrega.rules.costs.ground import Ground, Mover, ground_of, penalty_of
from refrega.rules.terrain.index import BARE, Feature, Features, TerrainIndex
from refrega.rules.terrain.kinds import kind_named


@dataclass(frozen=True)
class Passage:
    """A change of ground `at` a point of a path, with how far along it the model last stands before and first after."""

    before: Ground
    after: Ground
    at: Point
    leaves: float
    arrives: float


@dataclass(eq=False)
class GroundCosts(ABC):
    rules: Rules
    mover: Mover
    terrain: TerrainIndex
    low_walls: Walls
    darkness: Darkness | None
    surface: Surface

    def __post_init__(self) -> None:
        self._grounds: dict[Features, Ground] = {}

    @abstractmethod
    def path_costs(self, path: Sequence[Point], diagonals_so_far: int = 0) -> list[float]:
        """What each stretch or step of a path costs."""

    @abstractmethod
    def last_paid_for(self, path: Sequence[Point], totals: Sequence[float], left: float, slack: float) -> Point:
        """How far along a path the movement `left` reaches. `totals` is the running cost after each stretch."""

    @abstractmethod
    def under(self, at: Point) -> Ground:
        """The ground under the mover when it stands there."""

    @abstractmethod
    def _passages(self, path: Sequence[Point]) -> list[Passage]: ...

    @abstractmethod
    def _grounds_paid_for(self, path: Sequence[Point]) -> Iterable[Ground]: ...

    def passages(self, path: Sequence[Point]) -> list[Passage]:
        """Every change of ground along a path."""
        if self.is_plain or len(path) < 2:
            return []
        return self._passages(path)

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

    def at_point(self, point: Point) -> Ground:
        return self.ground(self.terrain.at_point(point) if self.terrain.features else BARE)

    def is_blind_rush(self, path: Sequence[Point]) -> bool:
        """Whether a reckless mover ignores a visibility penalty on that path."""
        if not self.mover.reckless or len(path) < 2:
            return False
        return any(ground.murky for ground in self._grounds_paid_for(path))

    def ground(self, features: Features) -> Ground:
        if features not in self._grounds:
            self._grounds[features] = ground_of(self.rules, self.mover, features)
        return self._grounds[features]

    @cached_property
    def base_rate(self) -> float:
        """What a unit of length costs on bare ground, which is the least that it can cost."""
        return 1.0 + penalty_of(self.rules, self.ground(BARE))

    @cached_property
    def is_plain(self) -> bool:
        """Whether the whole map costs the base rate and asks for nothing."""
        bare = self.ground(BARE)
        has_terrain = any(self.ground(frozenset({feature})) != bare for feature in self.terrain.features)
        return not (has_terrain or len(self.low_walls.array) or self.darkness)

    @cached_property
    def asks_for_checks(self) -> bool:
        return any(map(self._asks, self.terrain.features))

    def _asks(self, feature: Feature) -> bool:
        return feature.kind == "level" or bool(feature.hazard or kind_named(self.rules, feature.kind).hazard)
