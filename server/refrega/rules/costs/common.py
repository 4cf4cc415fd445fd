"""What the costs on a grid and on the open table have in common."""

from dataclasses import dataclass
from functools import cached_property

from refrega.geometry.plane import Point
from refrega.model.house_rules import Rules
from refrega.rules.board.walls import Walls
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
class CommonCosts:
    rules: Rules
    mover: Mover
    terrain: TerrainIndex
    low_walls: Walls
    darkness: Darkness | None
    on_grid: bool
    square: float

    def __post_init__(self) -> None:
        self._grounds: dict[Features, Ground] = {}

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
