"""The terrain that a side has seen: each area, cut to the cells whose ground the side knows."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in, without_holes
from refrega.geometry.cells import PATCH, Bitmap, Key, as_hex, as_number, bitmap_of, box_as_number, key_of, outline_of
from refrega.geometry.open_table import OPEN_TABLE
from refrega.geometry.plane import Path
from refrega.geometry.rooms import rooms_within
from refrega.geometry.seams import STRAIGHT_WITHIN
from refrega.geometry.surface import Cell, Surface
from refrega.model.encounter import Encounter
from refrega.model.map import id_of_shape
from refrega.model.records import per_record, replace
from refrega.model.terrain import Area
from refrega.model.terrain_kinds import FLOORS
from refrega.rules.board.walls import SIGHT, wall_finder
from refrega.rules.sight.explored import Cells, cell_of
from refrega.rules.terrain.outlines import outline

# The known cells round one area, patch by patch.
_Window = tuple[tuple[str, int], ...]
# A shape's area over its perimeter, in cells. What a known cell has behind a wall is never thicker than this.
_SLIVER = 0.36


class KnownTerrain:
    """For one map. An area is cut again only when the cells round it have changed."""

    def __init__(self, public: Encounter) -> None:
        ground = public.map
        self._walls_in = wall_finder(public)
        self._rooms: dict[int, shapely.STRtree] = {}
        self._areas = [area for area in ground.terrain if area.points or area.squares]
        self._surface = ground.geometry
        self._cell = cell = cell_of(ground)
        boxes = np.array([_box_of(area, self._surface) for area in self._areas]).reshape(-1, 4)
        # In cells, with one to spare on each side: left, bottom, and the first cells beyond the right and the top.
        self._boxes = np.floor(boxes / cell).astype(np.intp) + np.array([-1, -1, 2, 2])
        self._boxes_in = lru_cache(maxsize=4_096)(self._boxes_of)
        self._part_of = lru_cache(maxsize=4 * len(self._areas))(self._part)

    def given(self, known: Cells) -> tuple[Area, ...]:
        """In the map's order, and named by shape, since an id could tell of the rest."""
        windows: dict[int, list[tuple[str, int]]] = defaultdict(list)
        for name, bits in known.items():
            cells = as_number(bits)
            for row, box in self._boxes_in(name):
                if window := cells & box:
                    windows[row].append((name, window))
        parts = {part.id: part for row in sorted(windows) for part in self._part_of(row, tuple(windows[row]))}
        return tuple(parts.values())

    def _boxes_of(self, name: str) -> list[tuple[int, int]]:
        """Each area that reaches into a patch, with the cells of its box there."""
        boxes = (self._boxes - np.array(key_of(name) * 2) * PATCH).clip(0, PATCH)
        rows = np.flatnonzero((boxes[:, :2] < boxes[:, 2:]).all(axis=1))
        return [(row, box_as_number(*boxes[row].tolist())) for row in rows.tolist()]

    def _part(self, row: int, window: _Window) -> tuple[Area, ...]:
        area, known = self._areas[row], {key_of(name): bitmap_of(as_hex(bits)) for name, bits in window}
        bare = replace(area, id="", points=(), squares=())
        parts = []
        if area.points:
            parts += [replace(bare, points=ring) for ring in self._outlines(row, outline_of(known, self._cell))]
        if area.squares and (squares := _listed(area).intersection(self._squares_with(known))):
            parts.append(replace(bare, squares=tuple(sorted(squares))))
        return tuple(replace(part, id=id_of_shape(part)) for part in parts)

    def _outlines(self, row: int, known: BaseGeometry) -> list[Path]:
        area = self._areas[row]
        if area.piece:
            # Furniture is known whole or not at all, and not by an edge that shares a cell with this side of a wall.
            core = _drawn(area).buffer(-0.75 * self._cell)
            return [area.points] if known.intersects(_drawn(area).centroid if core.is_empty else core) else []
        if area.kind in FLOORS and area.penalty is None and area.hazard is None:
            known = self._in_front_of_walls(row, known)
        return _rings(_drawn(area), known)

    def _in_front_of_walls(self, row: int, known: BaseGeometry) -> BaseGeometry:
        """Where a wall cuts through a known cell, a sliver of floor behind it would tell a room from rock."""
        whole = _drawn(self._areas[row])
        if whole.is_empty or known.covers(whole):
            return known
        if row not in self._rooms:
            walls = [segment for wall, segment in self._walls_in(*whole.bounds) if wall.kind in SIGHT]
            rims = [shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(polygons_in(whole))]
            self._rooms[row] = shapely.STRtree(rooms_within([*rims, *walls]))
        rooms = self._rooms[row]
        parts = shapely.get_parts(shapely.intersection(rooms.geometries[rooms.query(known)], known))
        return shapely.union_all(parts[shapely.area(parts) > _SLIVER * self._cell * shapely.length(parts)])

    def _squares_with(self, known: dict[Key, Bitmap]) -> Iterator[Cell]:
        for key, bitmap in known.items():
            yield from self._surface.cells_at((np.argwhere(bitmap)[:, ::-1] + np.array(key) * PATCH + 0.5) * self._cell)


def _box_of(area: Area, surface: Surface) -> list[float]:
    listed = surface.box_of(area.squares) if area.squares else ()
    corners = np.concatenate([np.array(area.points).reshape(-1, 2), np.array(listed).reshape(-1, 2)])
    return [*corners.min(axis=0), *corners.max(axis=0)]


@per_record
def _drawn(area: Area) -> BaseGeometry:
    return outline(replace(area, squares=()), OPEN_TABLE)


@per_record
def _listed(area: Area) -> frozenset[Cell]:
    return frozenset(area.squares)


def _rings(whole: BaseGeometry, known: BaseGeometry) -> list[Path]:
    """An area that has no holes is known to go on under whatever it surrounds, so such gaps are filled."""
    seen = polygons_in(whole & known)
    if any(part.interiors for part in polygons_in(whole)):
        seen = list(without_holes(shapely.MultiPolygon(seen)))
    elif any(part.interiors for part in seen):
        seen = polygons_in(shapely.union_all([shapely.Polygon(part.exterior) for part in seen]))
    lines = (shapely.LineString(shapely.normalize(part).exterior) for part in seen)
    rings = (shapely.get_coordinates(line.simplify(STRAIGHT_WITHIN, preserve_topology=False))[:-1] for line in lines)
    return sorted(tuple(map(tuple, (np.round(ring, 4) + 0.0).tolist())) for ring in rings if len(ring) > 2)
