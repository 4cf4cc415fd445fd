"""Darkness as terrain: wherever no light falls, the ambient light counts as a kind of low visibility."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.map import Map, Surface
from refrega.model.model import Model
from refrega.model.terrain import Area
from refrega.rules.board.walls import Square
from refrega.rules.sight.light import lit_outlines
from refrega.rules.terrain.index import BARE, Feature, Features, TerrainIndex
from refrega.rules.terrain.outlines import Array, Borders

KIND_OF_LIGHT = {"dim": "visibility_low", "dark": "visibility_none"}


class Darkness:
    def __init__(self, kind: str, lit: tuple[tuple[Point, ...], ...], surface: Surface) -> None:
        self._dark = frozenset({Feature(kind)})
        areas = [Area(id="lit", kind="lit", points=outline) for outline in lit]
        self._lit = TerrainIndex(areas, Map(surface=surface, width=1, height=1))

    @property
    def borders(self) -> Borders:
        return self._lit.borders

    @property
    def shapes(self) -> list[Polygon]:
        return [shape for feature in self._lit.features for shape in self._lit.shapes(feature)]

    def on_square(self, square: Square) -> Features:
        return BARE if self._lit.on_square(square) else self._dark

    def at(self, points: Array) -> tuple[list[Features], NDArray[np.intp]]:
        sets, rows = self._lit.at(points)
        return [BARE if lit else self._dark for lit in sets], rows


_darkness = lru_cache(maxsize=16)(Darkness)


def darkness_for(encounter: Encounter, model: Model) -> Darkness | None:
    """None in daylight, and for a model that sees its own feet by darkvision or by the light that it carries."""
    kind = KIND_OF_LIGHT.get(encounter.rules.ambient_light)
    if kind is None or model.darkvision or model.light:
        return None
    return _darkness(kind, lit_outlines(encounter), encounter.map.surface)
