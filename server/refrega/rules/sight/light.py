"""Placed and carried lights."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import mended
from refrega.geometry.plane import Point
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.map import TORCHLIGHT
from refrega.model.records import Same, per_record
from refrega.rules.board.bases import centre_of
from refrega.rules.board.walls import SIGHT, Walls, walls_of
from refrega.rules.sight.cones import CACHED_FIELDS, field_around


class Source(NamedTuple):
    at: Point
    reach: float
    colour: str


@per_record
def light_sources(encounter: Encounter) -> tuple[Source, ...]:
    """A hidden model's light is shuttered, or it would betray the model."""
    placed = [Source(light.at, light.range, light.colour) for light in encounter.map.lights if light.intensity]
    carriers = (model for model in encounter.models_with("light") if not model.hidden)
    carried = [Source(centre_of(encounter, model), model.light, TORCHLIGHT) for model in carriers]
    return tuple(source for source in placed + carried if source.reach)


def lit_by(encounter: Encounter, source: Source) -> BaseGeometry:
    """It ends at the map's edge, or it would show round the end of a wall that does."""
    field, ground = field_around(encounter, source.at, source.reach), encounter.map
    (x, y), reach = source.at, source.reach
    if reach <= x <= ground.width - reach and reach <= y <= ground.height - reach:
        return field
    return _on_the_map(walls_of(encounter, SIGHT), Same(field), ground.width, ground.height)


@cached_on_owner(CACHED_FIELDS)
def _on_the_map(_: Walls, field: Same[shapely.Polygon], width: float, height: float) -> BaseGeometry:
    return mended(mended(field.value) & shapely.box(0, 0, width, height))
