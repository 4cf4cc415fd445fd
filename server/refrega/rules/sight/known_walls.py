"""The walls that a side has seen, and the cells whose ground it knows. Both follow from what it has explored."""

import math
from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import shapely

from refrega.geometry.cells import PATCH, Key, bits_of, key_of, keys_around
from refrega.geometry.plane import Path, Segment
from refrega.geometry.seams import fused, seamless
from refrega.geometry.wall_cells import WallCells, as_margins, block
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Wall, WallKind, id_of_shape
from refrega.rules.board.walls import SIGHT, wall_finder
from refrega.rules.sight.explored import Cells, cell_of

# By what is in them: an edit of the map, or a secret door that is found, leaves most patches as they were.
_PATCHES = GameCache(1)


class _Stretch(NamedTuple):
    """One straight part of a wall. Only a door's says which wall."""

    kind: WallKind
    segment: Segment
    door: Wall | None = None


class KnownWalls:
    """For one map. It works a patch of cells at a time, and only on those in which something has been explored."""

    def __init__(self, public: Encounter) -> None:
        self._cell = cell_of(public.map)
        self._size = math.ceil(public.map.width / self._cell), math.ceil(public.map.height / self._cell)
        self._walls_in = wall_finder(public)
        self._patch_with = _PATCHES.get(public, None, lambda: lru_cache(maxsize=512)(_Patch))
        self._patches: dict[Key, _Patch] = {}
        self._shares = lru_cache(maxsize=4_096)(partial(_shares, self._size))

    def given(self, explored: Cells) -> tuple[tuple[Wall, ...], Cells]:
        """A door is known whole or not at all. Any other wall is cut to the part that was seen, and named by that."""
        margined: dict[Key, int] = defaultdict(int)
        for patch in explored.items():
            for key, share in self._shares(*patch):
                margined[key] |= share
        walls: dict[str, Wall] = {}
        known = {}
        for key in sorted(margined):
            seen, known[f"{key[0]},{key[1]}"] = self._patch(key).given(margined[key])
            walls |= seen
        return tuple(walls.values()), known

    def _patch(self, key: Key) -> "_Patch":
        if key not in self._patches:
            low, high = ([(index * PATCH + beyond) * self._cell for index in key] for beyond in (-1, PATCH + 1))
            near = self._walls_in(*low, *high)
            plain = fused(segment for wall, segment in near if wall.kind == "wall")
            others = (
                _Stretch(wall.kind, segment, wall if wall.kind == "door" else None)
                for wall, segment in near
                if wall.kind != "wall"
            )
            stretches = (*(_Stretch("wall", each) for each in plain), *others)
            # All patches without a wall are alike, wherever they lie.
            self._patches[key] = self._patch_with(key if stretches else (0, 0), self._cell, stretches)
        return self._patches[key]


class _Patch:
    def __init__(self, key: Key, cell: float, stretches: tuple[_Stretch, ...]) -> None:
        segments, opaque = [each.segment for each in stretches], [each.kind in SIGHT for each in stretches]
        self._cells = WallCells(key, cell, segments, opaque)
        self._stretches = stretches
        self._kinds = np.array([each.kind for each in stretches], dtype=str)[self._cells.owners]
        # There are few versions at a time: one for each side, and the shared screen's.
        self.given = lru_cache(maxsize=8)(self._given)
        # The same record for the same wall, so that a view's patch leaves it out.
        self._wall = lru_cache(maxsize=2 * len(self._kinds))(_wall)
        self._walls_of = lru_cache(maxsize=8)(self._joined)

    def _given(self, margined: int) -> tuple[dict[str, Wall], str]:
        pieces, known = self._cells.known_from(margined)
        return self._walls_of(pieces.tobytes()), bits_of(known)

    def _joined(self, seen: bytes) -> dict[str, Wall]:
        is_seen = np.frombuffer(seen, np.bool_)
        stretches = [self._stretches[row] for row in np.unique(self._cells.owners[is_seen]).tolist()]
        walls = [each.door for each in stretches if each.door]
        for kind in {each.kind for each in stretches} - {"door"}:
            lines = shapely.multilinestrings(shapely.linestrings(self._cells.pieces[is_seen & (self._kinds == kind)]))
            walls += [self._wall(kind, points) for points in seamless(lines)]
        return {wall.id: wall for wall in sorted(walls, key=lambda wall: wall.id)}


def _shares(size: tuple[int, int], name: str, bits: str) -> list[tuple[Key, int]]:
    """The explored cells that one patch adds to itself and to the margins of its neighbours.

    Only those on a map of that `size` count. A look past its edge must not go round a wall that ends there.
    """
    shares = []
    for key, share in zip(keys_around(key_of(name)), as_margins(bits), strict=True):
        if share and min(key) >= 0:
            columns, rows = (min(cells - index * PATCH, PATCH + 1) for cells, index in zip(size, key, strict=True))
            if min(columns, rows) >= 0 and (on_map := share & block(range(columns + 1), range(rows + 1))):
                shares.append((key, on_map))
    return shares


def _wall(kind: WallKind, points: Path) -> Wall:
    return Wall(id=id_of_shape((kind, points)), kind=kind, points=points)
