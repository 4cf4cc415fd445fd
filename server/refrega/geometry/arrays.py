"""Many vectors at once, one a row."""

from collections.abc import Sequence
from itertools import chain
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.plane import Path, Point

# Shapely keeps the interpreter's lock while it makes shapes, for about a millisecond a thousand.
_SHAPES_AT_ONCE = 2_000

Floats = NDArray[np.float64]


def cross(a: Floats, b: Floats) -> Floats:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]


def rows_and_columns(places: NDArray[np.intp], width: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Of places in a flattened table. `np.divmod` and `np.nonzero` take several times as long."""
    rows = places // max(width, 1)
    return rows, places - rows * width


def lines_of(paths: Sequence[Path]) -> shapely.MultiLineString:
    """Shapely's own constructor makes each line in a call of its own, which takes ten times as long."""
    points = np.fromiter(chain.from_iterable(chain.from_iterable(paths)), np.float64).reshape(-1, 2)
    lines = shapely.linestrings(points, indices=np.repeat(np.arange(len(paths)), list(map(len, paths))))
    return cast(shapely.MultiLineString, shapely.multilinestrings(np.asarray(lines)))


def shapes_of(segments: Floats | Sequence[Sequence[Point]]) -> NDArray[np.object_]:
    """A line for each pair of points, or each row of x0, y0, x1, y1."""
    shapes = np.empty(len(segments), dtype=object)
    for first in range(0, len(segments), _SHAPES_AT_ONCE):
        some = slice(first, first + _SHAPES_AT_ONCE)
        shapes[some] = shapely.linestrings(np.reshape(segments[some], (-1, 2, 2)))
    return shapes
