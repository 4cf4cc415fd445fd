"""What the ground puts on the line between two points: trees, obstacles, low walls and things that hide."""

from dataclasses import dataclass

import numpy as np

from refrega.geometry.bases import Base
from refrega.geometry.grid import as_grid
from refrega.geometry.plane import EPSILON, Point, Segment, between, box_around, distance
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.records import per_record
from refrega.model.terrain_kinds import TREES
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.board.walls import LOW, walls_of
from refrega.rules.terrain.index import Feature, Features, TerrainIndex, terrain_of
from refrega.rules.terrain.kinds import kinds_of
from refrega.rules.terrain.outlines import Borders, cut_up, inner_points

# In squares. Of a longer line, only the parts near terrain are followed cell by cell.
_LONG_LINE = 100


@dataclass(frozen=True)
class Span:
    """A piece of a line over unchanging terrain. `depth` is in squares: on a grid, each square passed is one."""

    start: Point
    end: Point
    depth: float
    features: Features

    @property
    def middle(self) -> Point:
        return between(self.start, self.end, 0.5)

    def has(self, kinds: frozenset[str]) -> bool:
        return any(feature.kind in kinds for feature in self.features)


def spans_between(encounter: Encounter, first: Base, second: Base) -> list[Span]:
    """The terrain on the line from centre to centre, in order. What the two stand on is not between them."""
    if not terrain_of(encounter.map).features or first.centre == second.centre:
        return []
    return list(_spans(encounter.map, first, second))


# Every attack asks about its line for cover and for sight, and the same line comes up turn after turn.
@cached_on_owner(256)
def _spans(board: Map, first: Base, second: Base) -> list[Span]:
    return board.geometry.pick(table=_over_table, grid=_over_cells)(board, first, second)


def _over_cells(board: Map, first: Base, second: Base) -> list[Span]:
    line, terrain, grid = (first.centre, second.centre), terrain_of(board), as_grid(board.geometry)
    spans = []
    for a, b in _near_terrain(terrain, *line) if distance(*line) > _LONG_LINE else [line]:
        for low, high, cell, neighbour in grid.crossings(a, b):
            middles = grid.middle(cell), grid.middle(neighbour)
            features = _on_both_sides(terrain, *middles)
            if features and not any(max(map(base.separation, middles)) < base.radius for base in (first, second)):
                spans.append(Span(between(a, b, low), between(a, b, high), 1.0, features))
    return spans


def _near_terrain(terrain: TerrainIndex, a: Point, b: Point) -> list[Segment]:
    """The line less its long bare stretches. It is cut on bare cells only, so no cell with terrain counts twice."""
    if not terrain.may_lie_in(box_around((a, b), 2)):
        return []
    if distance(a, b) < _LONG_LINE:
        return [(a, b)]
    middle = between(a, b, 0.5)
    first, second = _near_terrain(terrain, a, middle), _near_terrain(terrain, middle, b)
    if first and second and first[-1][1] == second[0][0]:
        return [*first[:-1], (first[-1][0], second[0][1]), *second[1:]]
    return first + second


def _on_both_sides(terrain: TerrainIndex, *middles: Point) -> Features:
    """A line that runs along the border of two cells is inside whatever lies on both."""
    one, other = map(terrain.at_point, middles)
    if one == other:
        return one
    shared = {_family(feature) for feature in one} & {_family(feature) for feature in other}
    return frozenset(feature for feature in one if _family(feature) in shared)


def _family(feature: Feature) -> str:
    return "trees" if feature.kind in TREES else feature.kind


def _over_table(board: Map, first: Base, second: Base) -> list[Span]:
    length, terrain = distance(first.centre, second.centre), terrain_of(board)
    free = length - first.radius - second.radius
    if free <= board.from_cm(TOLERANCE_CM):
        return []
    a = between(first.centre, second.centre, first.radius / length)
    b = between(second.centre, first.centre, second.radius / length)
    if not terrain.meets((a, b)):
        return []
    starts, ends = np.array([a], dtype=np.float64), np.array([b], dtype=np.float64)
    rows, lows, highs = cut_up(1, terrain.borders.crossings(starts, ends))
    sets, kinds = terrain.at(*inner_points(starts[rows], ends[rows], lows, highs))
    return [
        Span(between(a, b, low), between(a, b, high), (high - low) * free / board.square, sets[kind])
        for low, high, kind in zip(lows.tolist(), highs.tolist(), kinds.tolist(), strict=True)
        if high > low and sets[kind]
    ]


def low_walls_between(encounter: Encounter, a: Point, b: Point) -> list[Point]:
    """Where the line crosses one."""
    near = walls_of(encounter, LOW).near((a, b), EPSILON)
    if not near:
        return []
    borders = Borders(np.array(near, dtype=np.float64).reshape(-1, 4))
    _, shares = borders.crossings(np.array([a], dtype=np.float64), np.array([b], dtype=np.float64))
    return [between(a, b, share) for share in sorted(shares.tolist())]


def opaque_kinds(encounter: Encounter) -> frozenset[str]:
    """The kinds of terrain on this map that block sight however thin they are."""
    kinds = kinds_of(encounter.rules)
    return frozenset(name for name in terrain_of(encounter.map).kinds if name in kinds and kinds[name].blocks_sight)


@per_record
def can_block_sight(encounter: Encounter) -> bool:
    """Whether this map has any terrain that could."""
    return bool(terrain_of(encounter.map).kinds & TREES or opaque_kinds(encounter))


def sight_lost_in(encounter: Encounter, spans: list[Span]) -> Span | None:
    """The span at which a line of sight ends, if it does."""
    opaque, trees = opaque_kinds(encounter), 0.0
    for span in spans:
        trees += span.depth * span.has(TREES)
        if span.has(opaque) or trees >= encounter.rules.trees_blocking - 1e-6:
            return span
    return None


def ground_blocks_sight(encounter: Encounter, first: Base, second: Base) -> bool:
    """Whether terrain hides one base from the other."""
    return can_block_sight(encounter) and sight_lost_in(encounter, spans_between(encounter, first, second)) is not None
