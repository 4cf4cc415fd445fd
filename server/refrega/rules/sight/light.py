"""Placed and carried lights."""

from typing import NamedTuple

import shapely

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.map import TORCHLIGHT
from refrega.model.records import per_record
from refrega.rules.board.bases import centre_of
from refrega.rules.sight.cones import field_around


class Source(NamedTuple):
    at: Point
    reach: float
    colour: str


@per_record
def light_sources(encounter: Encounter) -> tuple[Source, ...]:
    """A hidden model's light is shuttered, or it would betray the model."""
    placed = [Source(light.at, light.range, light.colour) for light in encounter.map.lights if light.intensity]
    carriers = (model for model in encounter.models.values() if model.light and not model.hidden)
    carried = [Source(centre_of(encounter, model), model.light, TORCHLIGHT) for model in carriers]
    return tuple(source for source in placed + carried if source.reach)


def lit_by(encounter: Encounter, source: Source) -> shapely.Polygon:
    return field_around(encounter, source.at, source.reach)
