"""The terrain that a model stands on."""

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import width_of
from refrega.rules.terrain.index import BARE, Features, TerrainIndex, level_of, terrain_of


def ground_under(encounter: Encounter, model: Model) -> Features:
    return features_under(encounter, terrain_of(encounter.map), model, model.at)


def features_under(encounter: Encounter, terrain: TerrainIndex, model: Model, at: Point) -> Features:
    if not terrain.features:
        return BARE
    return terrain.under(at, width_of(encounter, model))


def stands_in(encounter: Encounter, model: Model, *kinds: str) -> bool:
    if model.altitude or terrain_of(encounter.map).kinds.isdisjoint(kinds):
        return False
    return any(feature.kind in kinds for feature in ground_under(encounter, model))


def must_kneel(encounter: Encounter, model: Model) -> bool:
    return stands_in(encounter, model, "ceiling_thigh")


def height_of(encounter: Encounter, model: Model) -> tuple[int, bool]:
    """Its level, and whether it is on a minor rise above that."""
    return level_of(ground_under(encounter, model)), model.in_canopy or stands_in(encounter, model, "ledge")
