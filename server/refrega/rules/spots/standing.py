"""The one answer to whether a model can stand somewhere, however it gets there."""

import shapely

from refrega.geometry.plane import EPSILON, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, seams_of, squares_of
from refrega.rules.board.placing import is_on_map, occupants
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.costs.checks import demands
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.terrain.index import Feature, TerrainIndex, terrain_of, traps_of


def can_stand(encounter: Encounter, model: Model, at: Point) -> bool:
    """Whether it would have footing there, and overlap no other standing base."""
    return has_footing(encounter, model, at) and not occupants(encounter, model, at)


def has_footing(encounter: Encounter, model: Model, at: Point) -> bool:
    """Whether its whole base would be on the map, and clear of walls and of ground that it may not enter."""
    return (
        is_on_map(encounter, model, at)
        and not _is_in_wall(encounter, model, at)
        and not barring_terrain(encounter, model, at)
    )


def barring_terrain(encounter: Encounter, model: Model, at: Point, margin: float = 0.0) -> list[Feature]:
    """The terrain under its base that it may not enter, hidden or not. On the table, `margin` widens the base."""
    costs = ground_costs_for(encounter, model)
    return [
        feature
        for terrain in (terrain_of(encounter.map), traps_of(encounter.map))
        for feature in terrain.features
        if costs.ground(frozenset({feature})).blocked and _is_under(encounter, model, at, margin, terrain, feature)
    ]


def is_easy_step(encounter: Encounter, model: Model, start: Point, end: Point) -> bool:
    """Whether going straight from one spot to the other means no drop, no climb and no hazard."""
    costs = ground_costs_for(encounter, model)
    return not (costs.asks_for_checks and demands(encounter.rules, costs.under(start), costs.under(end)))


def is_walled_off(encounter: Encounter, model: Model, point: Point, at: Point) -> bool:
    """Whether a wall would lie between a point and the model's centre."""
    return walls_of(encounter).crosses(point, centre_of(encounter, model, at))


def _is_in_wall(encounter: Encounter, model: Model, at: Point) -> bool:
    """On a grid a wall may cut a square's corner, as imported ones do, without barring the square."""
    walls, base = walls_of(encounter), base_of(encounter, model, at)
    if not on_grid(encounter):
        return bool(walls.near([at], base.radius - tolerance(encounter)))
    seams = seams_of(encounter, model, at)
    return any(walls.blocks_step(*seam) for seam in seams) if seams else bool(walls.near([base.centre], EPSILON))


def _is_under(
    encounter: Encounter, model: Model, at: Point, margin: float, terrain: TerrainIndex, feature: Feature
) -> bool:
    if on_grid(encounter):
        return any(feature in terrain.on_square(square) for square in squares_of(encounter, model, at))
    reach = base_of(encounter, model).radius + margin - tolerance(encounter)
    return bool((shapely.distance(terrain.shapes(feature), shapely.Point(at)) <= reach).any())
