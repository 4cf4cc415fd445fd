"""The one answer to whether a model can stand somewhere, however it gets there."""

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import centre_of, width_of
from refrega.rules.board.placing import is_on_map, occupants
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.costs.checks import demands
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.terrain.index import Feature, terrain_of, traps_of


def can_stand(encounter: Encounter, model: Model, at: Point) -> bool:
    """Whether it would have footing there, and overlap no other standing base."""
    return has_footing(encounter, model, at) and not occupants(encounter, model, at)


def has_footing(encounter: Encounter, model: Model, at: Point) -> bool:
    """Whether its whole base would be on the map, and clear of walls and of ground that it may not enter."""
    return (
        is_on_map(encounter, model, at)
        and not encounter.map.geometry.is_in_wall(
            at, width_of(encounter, model), walls_of(encounter), tolerance(encounter)
        )
        and not barring_terrain(encounter, model, at)
    )


def barring_terrain(encounter: Encounter, model: Model, at: Point, margin: float = 0.0) -> list[Feature]:
    """The terrain under its base that it may not enter, hidden or not. On the table, `margin` widens the base."""
    costs, width = ground_costs_for(encounter, model), width_of(encounter, model)
    return [
        feature
        for terrain in (terrain_of(encounter.map), traps_of(encounter.map))
        for feature in terrain.features
        if costs.ground(frozenset({feature})).blocked
        and terrain.is_under(feature, at, width, margin - tolerance(encounter))
    ]


def is_easy_step(encounter: Encounter, model: Model, start: Point, end: Point) -> bool:
    """Whether going straight from one spot to the other means no drop, no climb and no hazard."""
    costs = ground_costs_for(encounter, model)
    return not (costs.asks_for_checks and demands(encounter.rules, costs.under(start), costs.under(end)))


def is_walled_off(encounter: Encounter, model: Model, point: Point, at: Point) -> bool:
    """Whether a wall would lie between a point and the model's centre."""
    return walls_of(encounter).crosses(point, centre_of(encounter, model, at))
