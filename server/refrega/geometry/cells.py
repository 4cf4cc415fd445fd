"""A region as a sparse bitmap, for remembering ground without its outline growing for ever.

A patch is 32 x 32 cells, keyed "column,row". Its bits are in hex, row by row from the bottom, the leftmost cell in the
highest bit.
"""

import math
from collections.abc import Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

PATCH = 32
_EMPTY = "0" * (PATCH * PATCH // 4)
_CENTRES = np.arange(PATCH) + 0.5


def painted(
    patches: Mapping[str, str], region: BaseGeometry, cell: float, size: tuple[float, float], *, on: bool = True
) -> Mapping[str, str]:
    """The patches with every cell whose centre is in the region set, or cleared. Unchanged, they are the same object.

    `size` is that of the map; nothing beyond it is kept.
    """
    if region.is_empty:
        return patches
    left, bottom, right, top = region.bounds
    changes = {}
    for column in _patches_between(left, min(right, size[0]), cell):
        for row in _patches_between(bottom, min(top, size[1]), cell):
            key = f"{column},{row}"
            bits = np.unpackbits(np.frombuffer(bytes.fromhex(patches.get(key, _EMPTY)), np.uint8)).reshape(PATCH, PATCH)
            xs, ys = (column * PATCH + _CENTRES) * cell, (row * PATCH + _CENTRES) * cell
            in_box = ((ys >= bottom) & (ys <= top))[:, None] & ((xs >= left) & (xs <= right))
            rows, columns = np.nonzero(in_box & (bits != on))
            inside = shapely.contains_xy(region, xs[columns], ys[rows])
            if inside.any():
                bits[rows[inside], columns[inside]] = on
                changes[key] = np.packbits(bits).tobytes().hex()
    return {key: bits for key, bits in {**patches, **changes}.items() if bits != _EMPTY} if changes else patches


def _patches_between(low: float, high: float, cell: float) -> range:
    return range(max(math.floor(low / cell / PATCH), 0), math.floor(high / cell / PATCH) + 1)
