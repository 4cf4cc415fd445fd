"""The map's terrain, indexed once: what lies on a square or at a point, and where a line crosses a border."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from refrega.geometry.areas import edges_of, polygons_in
from refrega.geometry.arrays import Floats
from refrega.geometry.grid import as_grid
from refrega.geometry.occupancy import Occupancy
from refrega.geometry.plane import EPSILON, Box, Path, Point, between, box_around, distance, measured
from refrega.geometry.surface import Cell, Surface
from refrega.lazy import cached_property
from refrega.model.caches import cached_on_owner
from refrega.model.map import Map
from refrega.model.records import per_record
from refrega.model.terrain import Area, Hazard
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.terrain.outlines import Borders, outline

# A model on the very edge of these is on them, so that two of them side by side leave no crack to fall into.
SUPPORTING = frozenset({"level", "stairs"})
# Squares are looked up in blocks this wide.
BLOCK = 16
# From this many points on, it pays to go shape by shape and to prepare each.
MANY = 200


@dataclass(frozen=True)
class Feature:
    """All the areas that are alike, which count once however they overlap. `area` tells apart hazards of their own."""

    kind: str
    level: int = 0
    penalty: float | None = None
    hazard: Hazard | None = None
    area: str = ""


Features = frozenset[Feature]
BARE: Features = frozenset()


def _feature_of(area: Area) -> Feature:
    is_single = area.hazard is not None or area.hidden
    return Feature(area.kind, area.level, area.penalty, area.hazard, area.id if is_single else "")


# Most areas outlive an index: a side under fog needs a new one whenever it sees more.
_outline = cached_on_owner(1)(outline)


@cached_on_owner(1)
def _box_of(area: Area, surface: Surface) -> Box | None:
    shape = _outline(area, surface)
    return None if shape.is_empty else shape.bounds


class TerrainIndex:
    """Threads may share it: it keeps no prepared geometry."""

    def __init__(self, areas: Iterable[Area], board: Map) -> None:
        self._surface, self._tolerance = board.geometry, board.from_cm(TOLERANCE_CM)
        self._areas: dict[Feature, list[Area]] = defaultdict(list)
        for area in areas:
            self._areas[_feature_of(area)].append(area)
        self.features = tuple(self._areas)
        self.kinds = frozenset(feature.kind for feature in self.features)
        self._shapes: dict[Feature, list[Polygon]] = {}

    def shapes(self, feature: Feature) -> list[Polygon]:
        """Its true outlines, which do not overlap each other."""
        if feature not in self._shapes:
            whole = shapely.union_all([_outline(area, self._surface) for area in self._areas[feature]])
            self._shapes[feature] = polygons_in(whole)
        return self._shapes[feature]

    @cached_property
    def borders(self) -> Borders:
        return Borders(edges_of(shape for feature in self.features for shape in self.shapes(feature)))

    def under(self, at: Point, width: float) -> Features:
        """What a piece stands on."""
        return BARE.union(*map(self.at_point, self._surface.footing(at, width)))

    def is_under(self, feature: Feature, at: Point, width: float, margin: float) -> bool:
        """Whether a feature lies under any part of a base, which `margin` widens."""
        return bool((shapely.distance(self.shapes(feature), shapely.Point(at)) <= width / 2 + margin).any())

    def met_along(
        self, path: Path, width: float, is_solid: Callable[[Feature], bool], clearance: float
    ) -> dict[str, float]:
        """How far along a path each area is met. A piece stops just inside one, or just short of one that is solid."""
        met, whole, radius = dict[str, float](), shapely.LineString(path), width / 2
        for feature in self.features:
            near = [shape for shape in self.shapes(feature) if shape.dwithin(whole, radius)]
            if not near:
                continue
            ground = shapely.union_all(near).buffer(radius + clearance if is_solid(feature) else -clearance)
            for walked, stretch in measured(path):
                inside = shapely.LineString(stretch).intersection(ground)
                if not inside.is_empty:
                    met[feature.area] = walked + inside.distance(shapely.Point(stretch[0]))
                    break
        return met

    def at_point(self, point: Point) -> Features:
        return _at_point(self, point)

    def may_lie_in(self, box: Box) -> bool:
        """A quick look, which errs towards yes."""
        return self._occupancy.may_meet(box)

    def meets(self, path: Sequence[Point]) -> bool:
        """Whether any of it lies on a path across the open table."""
        if not self.may_lie_in(box_around(path)):
            return False
        *_, tree = self._insides
        return bool(len(tree.query(shapely.linestrings(path), predicate="intersects")))

    def at(self, *samples: Floats) -> tuple[list[Features], NDArray[np.intp]]:
        """The distinct sets of features at some places, and which set each place has.

        Each array has one point of every place; a place has whatever lies at any of its points.
        """
        count = len(samples[0])
        points, features = self.hits(np.concatenate(samples))
        if not len(points):
            return [BARE], np.zeros(count, dtype=np.intp)
        if (features == features[0]).all():
            rows = np.zeros(count, dtype=np.intp)
            rows[points % count] = 1
            alone = frozenset({self.features[features[0]]})
            return ([alone], rows - 1) if rows.all() else ([BARE, alone], rows)
        present = np.flatnonzero(np.bincount(features))
        table = np.zeros((count, len(present)), dtype=np.bool_)
        table[points % count, np.searchsorted(present, features)] = True
        packed = np.packbits(table, axis=1)
        # Numbers sort many times faster than rows of bytes.
        keys = packed.view({1: "u1", 2: "u2"}.get(packed.shape[1], f"V{packed.shape[1]}")).ravel()
        _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
        return [frozenset(self.features[feature] for feature in present[table[first]]) for first in firsts], rows

    def hits(self, points: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Each point that lies in a shape, and that shape's feature."""
        shapes, owners, tree = self._insides
        x, y = points.T
        if len(points) < MANY:
            rows, near = tree.query(shapely.points(points))
            inside = shapely.contains_xy(shapes[near], x[rows], y[rows])
            return rows[inside], owners[near[inside]]
        near = tree.query(shapely.box(x.min(), y.min(), x.max(), y.max()))
        found = [np.zeros(0, dtype=np.intp)]
        for shape, (left, bottom, right, top) in zip(shapes[near], shapely.bounds(shapes[near]), strict=True):
            rows = np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))
            # Shapely prepares a lone geometry in place, so it is given a copy.
            found.append(rows[shapely.contains_xy(copy.copy(shape), x[rows], y[rows])] if len(rows) else rows)
        return np.concatenate(found), np.repeat(owners[near], [len(rows) for rows in found[1:]])

    @cached_property
    def _occupancy(self) -> Occupancy:
        """Made from the areas as they are, so that a path far from all of them needs none of the other indexes."""
        found = (_box_of(area, self._surface) for areas in self._areas.values() for area in areas)
        boxes = np.array(list(filter(None, found))).reshape(-1, 4)
        # A mitred corner of a margin reaches five times as far as the margin does.
        return Occupancy(boxes + 5 * self._tolerance * np.array([-1, -1, 1, 1]))

    def _needs_shapes(self, feature: Feature) -> bool:
        return True

    @cached_property
    def _insides(self) -> tuple[NDArray[np.object_], NDArray[np.intp], shapely.STRtree]:
        """The shapes less the tolerance, so that a stretch along an edge is outside; each one's feature; their tree."""
        shapes, owners = [], []
        for row, feature in enumerate(self.features):
            if not self._needs_shapes(feature):
                continue
            margin = self._tolerance if feature.kind in SUPPORTING else -self._tolerance
            for shape in self.shapes(feature):
                shapes.append(shape.buffer(margin, join_style="mitre"))
                owners.append(row)
        return np.array(shapes, dtype=np.object_), np.array(owners, dtype=np.intp), shapely.STRtree(shapes)


# Every attack asks several times what its two models stand on.
@cached_on_owner(512)
def _at_point(terrain: TerrainIndex, point: Point) -> Features:
    _, features = terrain.hits(np.array([point], dtype=np.float64))
    return frozenset(terrain.features[feature] for feature in features.tolist())


class GridTerrain(TerrainIndex):
    """Ground goes by whole cells: an area drawn as a polygon has those whose centres it holds."""

    def at_point(self, point: Point) -> Features:
        return self.on_cell(self._surface.cell_at(point))

    def on_cell(self, cell: Cell) -> Features:
        listed = self._listed.get(cell, BARE)
        if not len(self._insides[0]):
            return listed
        block = x, y = math.floor(cell[0] / BLOCK), math.floor(cell[1] / BLOCK)
        if block not in self._blocks:
            grid = as_grid(self._surface)
            cells = grid.cells_in_box((x * BLOCK, y * BLOCK, (x + 1) * BLOCK - EPSILON, (y + 1) * BLOCK - EPSILON))
            sets, rows = self.at(np.array(cells, dtype=np.float64) + grid.middle((0, 0)))
            self._blocks[block] = {each: sets[row] for each, row in zip(cells, rows.tolist(), strict=True)}
        return listed | self._blocks[block].get(cell, BARE)

    def is_under(self, feature: Feature, at: Point, width: float, margin: float) -> bool:
        return feature in self.under(at, width)

    def met_along(
        self, path: Path, width: float, is_solid: Callable[[Feature], bool], clearance: float
    ) -> dict[str, float]:
        met: dict[str, float] = {}
        for walked, (start, end) in measured(path):
            for feature in self.under(end, width):
                met.setdefault(feature.area, walked if is_solid(feature) else walked + distance(start, end))
        return met

    def _needs_shapes(self, feature: Feature) -> bool:
        return any(area.points for area in self._areas[feature])

    @cached_property
    def _blocks(self) -> dict[tuple[int, int], dict[Cell, Features]]:
        return {}

    @cached_property
    def _listed(self) -> dict[Cell, Features]:
        found: dict[Cell, Features] = {}
        for feature, areas in self._areas.items():
            alone = frozenset({feature})
            for square in (square for area in areas for square in self._cells_of(area)):
                found[square] = found[square] | alone if square in found else alone
        return found

    def _cells_of(self, area: Area) -> Sequence[Cell]:
        """A piece of furniture that lies between the cells' centres still takes the cell under its middle."""
        if not area.piece:
            return area.squares
        # Off centre, since the very middle of a long piece is on the border of two cells.
        return [self._surface.cell_at(between(area.points[0], area.points[2], 0.49))]


def index_of(areas: Iterable[Area], board: Map) -> TerrainIndex:
    return board.geometry.pick(table=TerrainIndex, grid=GridTerrain)(areas, board)


@per_record
def terrain_of(board: Map) -> TerrainIndex:
    """Everything but the hidden areas, so that nothing that is worked out from it can betray them."""
    return index_of((area for area in board.terrain if not area.hidden), board)


@per_record
def traps_of(board: Map) -> TerrainIndex:
    return index_of((area for area in board.terrain if area.hidden), board)


def level_of(features: Features) -> int:
    return max((feature.level for feature in features if feature.kind == "level"), default=0)
