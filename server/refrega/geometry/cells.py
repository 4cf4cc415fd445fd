"""A region as a sparse bitmap, for remembering ground without its outline growing for ever.

A patch is 32 x 32 cells, keyed "column,row". Its bits are in hex, row by row from the bottom, the leftmost cell in the
highest bit.
"""

import math
from collections.abc import Mapping

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

PATCH = 32
_EMPTY = "0" * (PATCH * PATCH // 4)


def painted(
    patches: Mapping[str, str], region: BaseGeometry, cell: float, size: tuple[float, float], *, on: bool = True
) -> Mapping[str, str]:
    """The patches with every cell whose centre is in the region set, or cleared. Unchanged, they are the same object.

    `size` is that of the map; nothing beyond it is kept.
    """
    if region.is_empty:
        return patches
    left, bottom, right, top = region.bounds
    columns, rows = _patches_between(left, min(right, size[0]), cell), _patches_between(bottom, min(top, size[1]), cell)
    if not (columns and rows):
        return patches
    # In cells, with the centre of the first at the origin.
    edges = _edges_of(region) / cell - np.array([columns[0], rows[0]] * 2) * PATCH - 0.5
    bitmap = np.packbits(_filled(edges, len(columns) * PATCH, len(rows) * PATCH), axis=1)
    by_patch = bitmap.reshape(len(rows), PATCH, len(columns), -1)
    changes = {}
    for across, column in enumerate(columns):
        for up, row in enumerate(rows):
            key, paint = f"{column},{row}", int.from_bytes(by_patch[up, :, across].tobytes())
            old = int(patches.get(key, _EMPTY), 16)
            if (new := old | paint if on else old & ~paint) != old:
                changes[key] = f"{new:0{len(_EMPTY)}x}"
    return {key: bits for key, bits in {**patches, **changes}.items() if bits != _EMPTY} if changes else patches


def _patches_between(low: float, high: float, cell: float) -> range:
    return range(max(math.floor(low / cell / PATCH), 0), math.floor(high / cell / PATCH) + 1)


def _edges_of(region: BaseGeometry) -> NDArray[np.float64]:
    """A row x0, y0, x1, y1 for each edge of each ring."""
    points, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(region)), return_index=True)
    return np.hstack([points[:-1], points[1:]]).compress(ring[:-1] == ring[1:], axis=0)


def _filled(edges: NDArray[np.float64], width: int, height: int) -> NDArray[np.uint8]:
    """Which whole-numbered points are inside: those with an odd number of edges to their left."""
    x0, y0, x1, y1 = edges.T
    first, last = np.ceil(np.sort(edges[:, 1::2], axis=1)).clip(0, height).astype(np.intp).T
    counts = last - first
    edge = np.repeat(np.arange(len(edges)), counts)
    ys = np.arange(len(edge)) + (last - np.cumsum(counts))[edge]
    xs = x0[edge] + (ys - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    crossings = np.zeros((height, width + 1), np.uint8)
    np.bitwise_xor.at(crossings, (ys, np.ceil(xs).clip(0, width).astype(np.intp)), np.uint8(1))
    return np.bitwise_xor.accumulate(crossings[:, :width], axis=1)
