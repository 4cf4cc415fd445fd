"""How the ground treats one mover. The judge of a path and the search for one both ask here."""

from collections.abc import Callable
from functools import lru_cache

from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Same, per_record
from refrega.rules.board.bases import width_of
from refrega.rules.board.walls import LOW, Walls, walls_of
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.core.memo import remembers_last
from refrega.rules.costs.common import GroundCosts
from refrega.rules.costs.darkness import Darkness, darkness_for
from refrega.rules.costs.ground import Mover
from refrega.rules.costs.on_grid import GridCosts
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.terrain.index import terrain_of


@per_record
def _costs_on(board: Map) -> Callable[[Same[Rules], Mover, Walls, Darkness | None], GroundCosts]:
    terrain, surface = terrain_of(board), board.geometry
    kind: Callable[..., GroundCosts] = surface.pick(table=TableCosts, grid=GridCosts)

    @lru_cache(maxsize=32)
    def make(key: Same[Rules], mover: Mover, low_walls: Walls, darkness: Darkness | None) -> GroundCosts:
        return kind(key.value, mover, terrain, low_walls, darkness, surface)

    return make


def ground_costs_for(encounter: Encounter, model: Model, reckless: bool = False) -> GroundCosts:
    """Models that move alike share one object, and so its cached results."""
    return _ground_costs(encounter, model, reckless)


@remembers_last
def _ground_costs(encounter: Encounter, model: Model, reckless: bool) -> GroundCosts:
    kind = budget_in_use(encounter.rules)
    mover = Mover(
        width=encounter.map.geometry.cells_across(width_of(encounter, model)),
        own_penalty=kind.own_penalty(encounter.rules, model),
        abilities=frozenset(name for name in ("swims", "climbs") if getattr(model.carrier, name)),
        reckless=reckless,
        pays_on_leaving=kind.pays_on_leaving,
        flies=model.altitude > 0,
    )
    darkness = darkness_for(encounter, model) if kind.feels_darkness and not mover.flies else None
    low_walls = walls_of(encounter, frozenset() if mover.flies else LOW)
    return _costs_on(encounter.map)(Same(encounter.rules), mover, low_walls, darkness)
