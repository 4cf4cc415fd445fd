"""Darkness as terrain: wherever no light falls, the ambient light counts as a kind of low visibility."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Point
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.map import Map, SurfaceKind
from refrega.model.model import Model
from refrega.model.records import Same
from refrega.model.terrain import Area
from refrega.rules.board.walls import SIGHT, Walls, walls_of
from refrega.rules.sight.light import light_sources, lit_by
from refrega.rules.terrain.index import BARE, Feature, Features, index_of
from refrega.rules.terrain.outlines import Borders

KIND_OF_LIGHT = {"dim": "visibility_low", "dark": "visibility_none"}


class Darkness:
    def __init__(self, kind: str, lit: list[BaseGeometry], surface: SurfaceKind) -> None:
        self._dark = frozenset({Feature(kind)})
        rings = (polygon.exterior for shape in lit for polygon in polygons_in(shape))
        outlines = (tuple((x, y) for x, y in shapely.get_coordinates(ring).tolist()) for ring in rings)
        areas = [Area(id="lit", kind="lit", points=outline) for outline in outlines]
        self._lit = index_of(areas, Map(surface=surface, width=1, height=1))

    @property
    def borders(self) -> Borders:
        return self._lit.borders

    @property
    def shapes(self) -> list[shapely.Polygon]:
        return [shape for feature in self._lit.features for shape in self._lit.shapes(feature)]

    def at_point(self, point: Point) -> Features:
        return BARE if self._lit.at_point(point) else self._dark

    def at(self, points: Floats) -> tuple[list[Features], NDArray[np.intp]]:
        sets, rows = self._lit.at(points)
        return [BARE if lit else self._dark for lit in sets], rows


@cached_on_owner(16)
def _darkness(_: Walls, kind: str, lit: tuple[Same[BaseGeometry], ...], surface: SurfaceKind) -> Darkness:
    return Darkness(kind, [shape.value for shape in lit], surface)


def darkness_for(encounter: Encounter, model: Model) -> Darkness | None:
    """None in daylight, and for a model that sees its own feet by darkvision or by the light that it carries."""
    kind = KIND_OF_LIGHT.get(encounter.rules.ambient_light)
    if kind is None or model.darkvision or model.light:
        return None
    lit = tuple(Same(lit_by(encounter, source)) for source in light_sources(encounter))
    return _darkness(walls_of(encounter, SIGHT), kind, lit, encounter.map.surface)
