"""The ground that a side has explored, in cells of half a square."""

from collections.abc import Collection, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry import cells
from refrega.geometry.plane import Path, Point, box_around, path_length, without_repeats
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Same, replace
from refrega.model.sight import Memory
from refrega.rules.board.bases import base_of, centre_of
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.sight.memory import memory_of
from refrega.rules.sight.outlook import veiled

# Patches of `geometry.cells`.
Cells = Mapping[str, str]

CELLS_A_SQUARE = 2
# Just enough to reach into each of the squares round a base.
_FELT_SQUARES = 0.6
_MOST_SAMPLES = 2_000
_REGIONS = GameCache(32)


def cell_of(ground: Map) -> float:
    """The side of a cell, in the surface's unit."""
    return ground.square / CELLS_A_SQUARE


def explored_by(encounter: Encounter, sides: Collection[str]) -> Cells:
    """With what the GM has revealed to everybody. It is the same object for as long as nothing more is explored."""
    regions = [memory_of(encounter, side).explored for side in sorted(sides)]
    if encounter.veils:
        revealed = veiled(encounter.veils).revealed
        key = Same(revealed), encounter.map.surface, encounter.map.width, encounter.map.height
        regions.append(_REGIONS.get(encounter, key, lambda: cells_in(encounter.map, revealed)))
    return _REGIONS.get(encounter, tuple(Same(each) for each in regions if each), lambda: cells.merged(regions))


def cells_in(ground: Map, region: BaseGeometry) -> Cells:
    return cells.painted({}, region, cell_of(ground), (ground.width, ground.height))


def with_explored(memory: Memory, ground: Map, region: BaseGeometry, *, on: bool = True) -> Memory:
    explored = cells.painted(memory.explored, region, cell_of(ground), (ground.width, ground.height), on=on)
    return memory if explored is memory.explored else replace(memory, explored=explored)


def with_ground_underfoot(memory: Memory, encounter: Encounter, model: Model, path: Path) -> Memory:
    """A model feels the ground just round its base, whichever way it faces and however dark it is."""
    ground, cell = encounter.map, cell_of(encounter.map)
    centres = without_repeats([centre_of(encounter, model, at) for at in path])
    reach = base_of(encounter, model).radius + _FELT_SQUARES * ground.square
    if cells.fills(memory.explored, cell, box_around(centres, reach)):
        return memory
    track = shapely.LineString(centres) if len(centres) > 1 else shapely.Point(centres[0])
    felt = track.buffer(reach, quad_segs=4)
    spots = cells.centres_missing(cells_in(ground, felt), memory.explored, cell)
    if not len(spots):
        return memory
    walls, covered = walls_of(encounter, SIGHT), veiled(encounter.veils).covered
    points = np.asarray(shapely.points(spots))
    reaches = shapely.get_coordinates(shapely.shortest_line(track, points)).reshape(-1, 4).tolist()
    is_felt = ~shapely.intersects(covered, points) & [
        not walls.crosses((x0, y0), (x1, y1)) for x0, y0, x1, y1 in reaches
    ]
    explored = cells.with_points(memory.explored, cell, spots[is_felt])
    return memory if explored is memory.explored else replace(memory, explored=explored)


def is_explored(explored: Cells, ground: Map, point: Point) -> bool:
    return cells.holds(explored, cell_of(ground), point)


def spots_along(ground: Map, line: Path) -> Path:
    """The line's corners, and a point about every cell between them."""
    if not (length := path_length(line)):
        return line[:1]
    dense = shapely.segmentize(shapely.LineString(line), max(cell_of(ground), length / _MOST_SAMPLES))
    return tuple((x, y) for x, y in shapely.get_coordinates(dense).tolist())
