"""The walls of one patch of cells, cut at every cell's border, and the cells from which each piece shows.

Sight is remembered by the cells' centres, and a wall ends sight just short of the next centre. So whoever saw a centre
is taken to know what lies within about a cell of it, unless a wall stands between.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import Floats, shapes_of
from refrega.geometry.cells import PATCH, Bitmap, Key, bitmap_of
from refrega.geometry.plane import Segment

# A cell and its eight neighbours, as steps in x and y.
_AROUND = np.array([(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])
_WIDE = PATCH + 2
# These four are in cells. A piece shows from no centre further off than this.
_SHOWS_WITHIN = 1.2
# A look at a piece ends this far short of it, so as not to meet the piece itself.
_SHORT_BY = 1e-4
# No end shorter than this is cut off a segment. A wall pokes a hair through the one that it is joined to, and that
# tip must not show from the other side.
_SHORTEST_END = 0.05
# A piece this near to its cell's border leaves no part of the cell worth knowing on its other side.
_ON_THE_BORDER = 0.2


def as_margins(bits: str) -> list[int]:
    """What a patch adds to the margined patch of each of its `keys_around`.

    That is a patch with one more cell on every side, as the bits of a number, from the lowest up.
    """
    cells = np.zeros((_WIDE, _WIDE), np.bool_)
    cells[1:-1, 1:-1] = bitmap_of(bits)
    whole = int.from_bytes(np.packbits(cells, bitorder="little").tobytes(), "little")
    return [(whole & part) >> by if by > 0 else (whole & part) << -by for part, by in _SHARES]


@lru_cache(maxsize=64)
def block(columns: range, rows: range) -> int:
    """Those cells of a margined patch."""
    return sum(1 << column for column in columns) * sum(1 << row * _WIDE for row in rows)


# The cells that lie in the margin of the patch one step away, and how many bits lower they are there.
_NEAREST = {-1: range(1, 2), 0: range(1, PATCH + 1), 1: range(PATCH, PATCH + 1)}
_SHARES = [(block(_NEAREST[dx], _NEAREST[dy]), (dx + dy * _WIDE) * PATCH) for dx, dy in _AROUND.tolist()]


class WallCells:
    """`pieces` has a row x0, y0, x1, y1 for each piece in the patch, and `owners` the segment that it is a part of.

    It must be given every segment within a cell of the patch. Only those that are `opaque` hide anything.
    """

    def __init__(self, key: Key, cell: float, segments: Sequence[Segment], opaque: Sequence[bool]) -> None:
        origin = np.array(key) * PATCH
        lines = np.array(segments, dtype=np.float64).reshape(-1, 2, 2) / cell - origin
        screens = shapely.STRtree(shapes_of(lines[np.array(opaque, dtype=np.bool_)]))
        pieces, owners = _cut(lines)
        middles = pieces.mean(axis=1)
        cells = np.floor(middles + 1e-6).astype(np.intp)
        inside = ((cells >= 0) & (cells < PATCH)).all(axis=1)

        self.pieces: Floats = np.round((pieces[inside] + origin) * cell, 4) + 0.0
        self.owners = owners[inside]
        self._cells, middles = cells[inside], middles[inside]
        self._splits_cell = (np.abs(middles - self._cells - 0.5) < 0.5 - _ON_THE_BORDER).all(axis=1)
        self._shows_from = _looks_at(screens, self._cells, middles)
        self._joined_to = _links(screens, cells)

    def known_from(self, margined: int) -> tuple[NDArray[np.bool_], Bitmap]:
        """Which pieces and which cells are known, given the explored cells of the margined patch."""
        packed = np.frombuffer(margined.to_bytes(_WIDE**2 // 8 + 1, "little"), np.uint8)
        explored = np.unpackbits(packed, count=_WIDE**2, bitorder="little").view(np.bool_).reshape(_WIDE, _WIDE)
        beside = np.array([explored[dy : dy + PATCH, dx : dx + PATCH] for dy in range(3) for dx in range(3)])
        x, y = self._cells.T
        pieces = np.asarray((beside[:, y, x] & self._shows_from.T).any(axis=0))
        cells = np.asarray((beside & self._joined_to).any(axis=0))
        split = pieces & self._splits_cell
        cells[y[split], x[split]] = True
        return pieces, cells


def _looks_at(screens: shapely.STRtree, cells: NDArray[np.intp], middles: Floats) -> NDArray[np.bool_]:
    """For each piece and each cell around it, whether the piece shows from that cell's centre."""
    eyes = cells[:, None] + _AROUND + 0.5
    ways = middles[:, None] - eyes
    lengths = np.linalg.norm(ways, axis=2)
    shows: NDArray[np.bool_] = lengths < _SHOWS_WITHIN
    far = shows & (lengths > 2 * _SHORT_BY)
    shows[far] = _are_clear(screens, eyes[far], eyes[far] + ways[far] * (1 - _SHORT_BY / lengths[far])[:, None])
    return shows


def _links(screens: shapely.STRtree, walled: NDArray[np.intp]) -> NDArray[np.bool_]:
    """For each step, row and column, whether that cell's centre shows from the centre one such step away."""
    has_wall = np.zeros((_WIDE, _WIDE), dtype=np.bool_)
    x, y = walled[((walled >= -1) & (walled <= PATCH)).all(axis=1)].T + 1
    has_wall[y, x] = True
    links = np.ones((len(_AROUND), _WIDE, _WIDE), dtype=np.bool_)
    # Each line is tried once for both ways, and only if a cell that it touches has a wall.
    for row, (dx, dy) in enumerate(_AROUND[: len(_AROUND) // 2].tolist()):
        doubtful = has_wall | np.roll(has_wall, -dx, axis=1)
        doubtful |= np.roll(doubtful, -dy, axis=0)
        centres: Floats = np.argwhere(doubtful)[:, ::-1].astype(np.float64) - 0.5
        links[row][doubtful] = _are_clear(screens, centres + np.array([dx, dy]), centres)
        links[-1 - row] = np.roll(links[row], (dy, dx), axis=(0, 1))
    return links[:, 1:-1, 1:-1].copy()


def _are_clear(screens: shapely.STRtree, starts: Floats, ends: Floats) -> NDArray[np.bool_]:
    clear = np.ones(len(starts), dtype=np.bool_)
    lines = shapes_of(np.hstack([starts, ends]))
    clear[screens.query(lines, predicate="intersects")[0]] = False
    return clear


def _cut(lines: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """Segments cut at every whole x and y in and just round the patch, and the segment that each piece came from."""
    starts, ways = lines[:, 0], lines[:, 1] - lines[:, 0]
    borders, lengths = np.arange(-1, PATCH + 2), np.hypot(*ways.T)[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        crossings = ((borders - starts[..., None]) / ways[..., None]).reshape(len(lines), 2 * len(borders))
        is_cut = np.minimum(crossings, 1 - crossings) * lengths >= _SHORTEST_END
    shares = np.sort(np.pad(np.where(is_cut, crossings, 0), [(0, 0), (1, 1)], constant_values=(0, 1)), axis=1)
    owners, at = np.nonzero(np.diff(shares, axis=1) * lengths > 1e-6)
    ends = np.stack([shares[owners, at], shares[owners, at + 1]], axis=1)
    return starts[owners, None] + ways[owners, None] * ends[..., None], owners
