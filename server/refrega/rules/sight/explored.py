"""The ground that a side has explored, in cells of half a square."""

import math
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry import cells
from refrega.geometry.areas import mended
from refrega.geometry.plane import Path, Point, between, box_around, distance, path_length, split_path, without_repeats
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
# The most ground that is explored at one time: a little more than the largest map that can be imported.
MOST_SQUARES = 4_500_000
_NEAR_SQUARES = 200
# Of a very long walk, only the last legs are felt.
_LEG_SQUARES, _LEG_POINTS, _MOST_LEGS = 32, 32, 32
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


def is_too_much_to_explore(ground: Map, region: BaseGeometry) -> bool:
    size, cell = (ground.width, ground.height), cell_of(ground)
    is_vast = ground.width * ground.height > MOST_SQUARES * ground.square**2
    return is_vast and cells.patches_needed(region, cell, size) * (cells.PATCH / CELLS_A_SQUARE) ** 2 > MOST_SQUARES


def with_seen(memory: Memory, ground: Map, region: BaseGeometry, eye: Point) -> Memory:
    """Of a view without end over a vast map, only what is near is remembered."""
    if is_too_much_to_explore(ground, region):
        region = mended(region) & shapely.box(*box_around([eye], _NEAR_SQUARES * ground.square))
    return with_explored(memory, ground, region)


def with_ground_underfoot(memory: Memory, encounter: Encounter, model: Model, path: Path) -> Memory:
    """A model feels the ground just round its base, whichever way it faces and however dark it is."""
    centres = without_repeats([centre_of(encounter, model, at) for at in path])
    reach = base_of(encounter, model).radius + _FELT_SQUARES * encounter.map.square
    for leg in islice(_legs_backwards(centres, _LEG_SQUARES * encounter.map.square), _MOST_LEGS):
        memory = _with_felt(memory, encounter, leg, reach)
    return memory


def _legs_backwards(path: Path, longest: float) -> Iterator[Path]:
    """From its end, in short legs: the work on a whole path would grow with its box and with its crossings."""
    rest = path[::-1]
    while True:
        leg = rest[: _LEG_POINTS + 1]
        if path_length(leg) > longest:
            leg, onward = split_path(leg, longest)
            rest = (*onward, *rest[_LEG_POINTS + 1 :])
        else:
            rest = rest[_LEG_POINTS:]
        yield leg
        if len(rest) < 2:
            return


def _with_felt(memory: Memory, encounter: Encounter, centres: Path, reach: float) -> Memory:
    ground, cell = encounter.map, cell_of(encounter.map)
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


def has_any_of(explored: Cells, ground: Map, region: BaseGeometry) -> bool:
    """It takes no longer for a vast region."""
    return cells.painted(explored, region, cell_of(ground), (ground.width, ground.height), on=False) is not explored


def is_explored(explored: Cells, ground: Map, point: Point) -> bool:
    return cells.holds(explored, cell_of(ground), point)


def spots_along(ground: Map, line: Path) -> Path:
    """The line's corners, and a point about every cell between them."""
    if not (length := path_length(line)):
        return line[:1]
    spacing, spots = max(cell_of(ground), length / _MOST_SAMPLES), [line[0]]
    for a, b in pairwise(line):
        steps = math.ceil(distance(a, b) / spacing)
        spots += (between(a, b, step / steps) for step in range(1, steps + 1))
    return tuple(spots)
