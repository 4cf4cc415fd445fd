"""A region as a sparse bitmap, for remembering ground without its outline growing for ever.

A patch is 32 x 32 cells, keyed "column,row". Its bits are in hex, row by row from the bottom, the leftmost cell in the
highest bit.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice, product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import box_of, edges_of
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Box, Point

# A patch's column and row.
Key = tuple[int, int]
# Cells by row, from the bottom, and then by column.
Bitmap = NDArray[np.bool_]

PATCH = 32
# One region sets no more patches than this, which take 5 MB as text.
MOST_PATCHES = 20_000
# So many patches each way are worked on at once.
_BLOCK = 16
_BYTES = PATCH * PATCH // 8
_EMPTY = "00" * _BYTES


def painted(
    patches: Mapping[str, str], region: BaseGeometry, cell: float, size: tuple[float, float], *, on: bool = True
) -> Mapping[str, str]:
    """The patches with every cell whose centre is in the region set, or cleared. Unchanged, they are the same object.

    `size` is that of the map; nothing beyond it is kept. Of a region larger than `MOST_PATCHES`, only a part is set.
    """
    if not (box := box_of(region)):
        return patches
    left, bottom, right, top = box
    columns, rows = _patches_between(left, min(right, size[0]), cell), _patches_between(bottom, min(top, size[1]), cell)
    if not (columns and rows):
        return patches
    blocks = _blocks(columns, rows, region, PATCH * cell, None if on else patches)
    edges = edges_of([region]) / cell
    paints = (paint for block in blocks for paint in _paints(edges, *block))
    changes = {}
    for key, paint in islice(paints, MOST_PATCHES if on else None):
        old = as_number(patches.get(key))
        if (new := old | paint if on else old & ~paint) != old:
            changes[key] = as_hex(new)
    return {key: bits for key, bits in {**patches, **changes}.items() if bits != _EMPTY} if changes else patches


def patches_needed(region: BaseGeometry, cell: float, size: tuple[float, float]) -> float:
    """About how many patches a region touches on a map of that size."""
    side = PATCH * cell
    part = shapely.clip_by_rect(region, 0, 0, *size)
    left, bottom, right, top = (0, 0, 0, 0) if part.is_empty else part.bounds
    return min(part.area / side**2 + part.length / side, ((right - left) / side + 2) * ((top - bottom) / side + 2))


def _blocks(
    columns: range, rows: range, region: BaseGeometry, side: float, among: Iterable[str] | None
) -> Iterator[tuple[range, range]]:
    """Small blocks of patches that hold all of the region, or only as much of it as lies in the patches `among`."""
    if len(columns) * len(rows) <= _BLOCK**2:
        yield columns, rows
    elif among is not None:
        for x, y in {(column // _BLOCK * _BLOCK, row // _BLOCK * _BLOCK) for column, row in map(key_of, among)}:
            yield range(x, x + _BLOCK), range(y, y + _BLOCK)
    elif region.intersects(shapely.box(side * columns.start, side * rows.start, side * columns.stop, side * rows.stop)):
        half = max(len(columns), len(rows)) // 2
        for part in (slice(half), slice(half, None)):
            halved = (columns[part], rows) if len(columns) > len(rows) else (columns, rows[part])
            yield from _blocks(*halved, region, side, None)


def _paints(edges: Floats, columns: range, rows: range) -> Iterator[tuple[str, int]]:
    """The key and the bits of each patch of a block that has any cell inside the edges, which are given in cells."""
    # With the centre of the block's first cell at the origin.
    left, bottom = columns[0] * PATCH + 0.5, rows[0] * PATCH + 0.5
    bitmap = np.packbits(_filled(edges - (left, bottom, left, bottom), len(columns) * PATCH, len(rows) * PATCH))
    by_patch = bitmap.view(f"V{PATCH // 8}").reshape(len(rows) * PATCH, len(columns)).T.tobytes()
    for (column, row), start in zip(product(columns, rows), range(0, len(by_patch), _BYTES), strict=True):
        if paint := int.from_bytes(by_patch[start : start + _BYTES]):
            yield f"{column},{row}", paint


def merged(regions: Iterable[Mapping[str, str]]) -> Mapping[str, str]:
    """The cells that any of the regions has."""
    whole: dict[str, str] = {}
    for region in regions:
        shared = {key: as_hex(int(whole[key], 16) | int(region[key], 16)) for key in whole.keys() & region.keys()}
        whole |= {**region, **shared}
    return whole


def overlap(one: Mapping[str, str], other: Mapping[str, str]) -> bool:
    return any(key in other and as_number(bits) & as_number(other[key]) for key, bits in one.items())


def holds(patches: Mapping[str, str], cell: float, point: Point) -> bool:
    """Whether the cell that the point lies in is set."""
    (column, x), (row, y) = (divmod(math.floor(each / cell), PATCH) for each in point)
    bits = patches.get(f"{column},{row}")
    return bits is not None and bool(int(bits[(y * PATCH + x) // 4], 16) >> (3 - x % 4) & 1)


def fills(patches: Mapping[str, str], cell: float, box: Box) -> bool:
    """Whether every cell whose centre is in the box is set."""
    left, bottom, right, top = (math.ceil(edge / cell - 0.5) for edge in box)
    for column, row in product(
        *(range(low // PATCH, high // PATCH + 1) for low, high in ((left, right), (bottom, top)))
    ):
        x, y = column * PATCH, row * PATCH
        if box_as_number(left - x, bottom - y, right - x, top - y) & ~as_number(patches.get(f"{column},{row}")):
            return False
    return True


def box_as_number(left: int, bottom: int, right: int, top: int) -> int:
    """The bits of a patch's cells from one column and row up to, but without, another."""
    # The first factor has the last bit of each of the rows.
    return _run(bottom, top, PATCH) // ((1 << PATCH) - 1) * _run(left, right, 1)


def _run(first: int, after: int, width: int) -> int:
    """The bits from one cell or row of a patch up to another, where each takes `width` bits."""
    return (1 << (PATCH - max(first, 0)) * width) - (1 << (PATCH - min(after, PATCH)) * width)


def centres_missing(wanted: Mapping[str, str], patches: Mapping[str, str], cell: float) -> Floats:
    """The centres of the cells that are in `wanted` and not in `patches`, one a row."""
    found = [np.zeros((0, 2))]
    for key, bits in wanted.items():
        if missing := as_number(bits) & ~as_number(patches.get(key)):
            cells = np.argwhere(bitmap_of(as_hex(missing)))[:, ::-1]
            found.append((cells + np.array(key_of(key)) * PATCH + 0.5) * cell)
    return np.concatenate(found)


def with_points(patches: Mapping[str, str], cell: float, points: Floats) -> Mapping[str, str]:
    """The patches with the cells that those points lie in set."""
    added: dict[str, int] = {}
    for across, up in np.floor(points / cell).astype(np.intp).tolist():
        (column, x), (row, y) = divmod(across, PATCH), divmod(up, PATCH)
        key = f"{column},{row}"
        added[key] = added.get(key, 0) | 1 << (PATCH * PATCH - 1 - y * PATCH - x)
    return merged([patches, {key: as_hex(bits) for key, bits in added.items()}]) if added else patches


def key_of(name: str) -> Key:
    column, row = name.split(",")
    return int(column), int(row)


@lru_cache(maxsize=1_024)
def keys_around(key: Key) -> tuple[Key, ...]:
    """A patch and its eight neighbours, row by row from the bottom left."""
    return tuple((key[0] + dx, key[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


def bitmap_of(*patches: str | None) -> Bitmap:
    """One patch, or several above each other. None is an empty one."""
    packed = bytes.fromhex("".join([bits or _EMPTY for bits in patches]))
    return np.unpackbits(np.frombuffer(packed, np.uint8)).reshape(-1, PATCH).view(np.bool_)


def bits_of(bitmap: Bitmap) -> str:
    return np.packbits(bitmap).tobytes().hex()


def outline_of(pieces: Mapping[Key, Bitmap], cell: float) -> BaseGeometry:
    """The shape of the cells that are set in some patches. It cuts across their corners, so a staircase is a slope."""
    import contourpy  # Slow to import, so not at start-up.

    polygons = []
    for island in _islands(pieces):
        origin = np.min(island, axis=0)
        columns, rows = (np.max(island, axis=0) - origin + 1) * PATCH
        whole = np.zeros((rows + 2, columns + 2))
        for key in island:
            x, y = (key - origin) * PATCH + 1
            whole[y : y + PATCH, x : x + PATCH] = pieces[key]
        contours = contourpy.contour_generator(z=whole, fill_type="OuterOffset")
        for corners, offsets in zip(*contours.filled(0.5, 2), strict=True):
            shell, *holes = np.split((corners + origin * PATCH - 0.5) * cell, offsets[1:-1])
            polygons.append(shapely.Polygon(shell, holes))
    return shapely.MultiPolygon(polygons)


def _islands(keys: Iterable[Key]) -> Iterator[list[Key]]:
    """Groups of patches that touch, so that two far apart need no bitmap of all that lies between."""
    left = set(keys)
    while left:
        island = [left.pop()]
        for key in island:
            touching = left.intersection(keys_around(key))
            left -= touching
            island += touching
        yield island


def as_number(bits: str | None) -> int:
    return int(bits, 16) if bits else 0


def as_hex(bits: int) -> str:
    return f"{bits:0{len(_EMPTY)}x}"


def _patches_between(low: float, high: float, cell: float) -> range:
    return range(max(math.floor(low / cell / PATCH), 0), math.floor(high / cell / PATCH) + 1)


def _filled(edges: Floats, width: int, height: int) -> NDArray[np.bool_]:
    """Which whole-numbered points are inside, row after row: those with an odd number of edges to their left."""
    x0, y0, x1, y1 = edges.T
    rows = np.minimum(np.maximum(np.ceil(edges.T[1::2]), 0), height).astype(np.intp)
    counts = abs(rows[1] - rows[0])
    edge = np.arange(len(edges)).repeat(counts)
    ys = np.arange(len(edge)) + (np.maximum(*rows) - counts.cumsum())[edge]
    xs = x0[edge] + (ys - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    # Each row is crossed an even number of times, so the runs between all crossings are by turns outside and inside.
    places = ys * width + np.minimum(np.maximum(np.ceil(xs), 0), width).astype(np.intp)
    places = np.concatenate([(0, width * height), places])
    places.sort()
    return np.repeat(np.arange(len(places) - 1) % 2 == 1, places[1:] - places[:-1])
