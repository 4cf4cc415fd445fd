"""What the going on a grid and on the open table have in common."""

from dataclasses import dataclass
from functools import cached_property

from refrega.geometry.plane import Point
from refrega.model.house_rules import Rules
from refrega.rules.board.walls import Walls
from refrega.rules.ground.gloom import Gloom
from refrega.rules.ground.kinds import kind_named
from refrega.rules.ground.patches import BARE, Patch, Patches, TerrainIndex
from refrega.rules.ground.soil import Mover, Soil, penalty_of, soil_of


@dataclass(frozen=True)
class Passage:
    """A change of ground `at` a point of a path, with how far along it the model last stands before and first after."""

    before: Soil
    after: Soil
    at: Point
    leaves: float
    arrives: float


@dataclass(eq=False)
class GroundReader:
    rules: Rules
    mover: Mover
    terrain: TerrainIndex
    low_walls: Walls
    gloom: Gloom | None
    on_grid: bool
    square: float

    def __post_init__(self) -> None:
        self._soils: dict[Patches, Soil] = {}

    def soil(self, patches: Patches) -> Soil:
        if patches not in self._soils:
            self._soils[patches] = soil_of(self.rules, self.mover, patches)
        return self._soils[patches]

    @cached_property
    def base_rate(self) -> float:
        """What a unit of length costs on bare ground, which is the least that it can cost."""
        return 1.0 + penalty_of(self.rules, self.soil(BARE))

    @cached_property
    def is_plain(self) -> bool:
        """Whether the whole map costs the base rate and asks for nothing."""
        bare = self.soil(BARE)
        has_terrain = any(self.soil(frozenset({patch})) != bare for patch in self.terrain.patches)
        return not (has_terrain or len(self.low_walls.array) or self.gloom)

    @cached_property
    def asks_for_checks(self) -> bool:
        return any(map(self._asks, self.terrain.patches))

    def _asks(self, patch: Patch) -> bool:
        return patch.kind == "level" or bool(patch.hazard or kind_named(self.rules, patch.kind).hazard)
