"""Fog as it is sent."""

from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.rules.sight.knowledge import Sides


def fog_view(encounter: Encounter, sides: Sides | None) -> Json:
    return None
