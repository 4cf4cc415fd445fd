"""Lines that cross themselves. Their crossings grow with the square of their corners, and so does work on them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.arrays import Floats, cross, shapes_of
from refrega.geometry.plane import Point

_SEGMENTS_AT_ONCE = 16
# For each crossing that is allowed, this many pairs of segments may lie so close that their boxes overlap.
_PAIRS_A_CROSSING = 100
_POINTS_A_SWEEP = 24


def cross_too_often(lines: Sequence[Sequence[Point]], most: int) -> bool:
    """Whether the lines cross themselves and each other more than `most` times. It stops counting there."""
    rows = [(*a, *b) for line in lines for a, b in pairwise(line)]
    if len(rows) ** 2 <= 2 * most:
        return False
    # Fed number by number, numpy lets other threads run.
    ends = np.fromiter((number for row in rows for number in row), np.float64).reshape(-1, 2, 2)
    segments = shapes_of(ends)
    tree, pairs, crossings = shapely.STRtree(segments), 0, 0
    for first in range(0, len(segments), _SEGMENTS_AT_ONCE):
        asked, found = tree.query(segments[first : first + _SEGMENTS_AT_ONCE])
        is_new = found > asked + first
        one, other = ends[asked[is_new] + first], ends[found[is_new]]
        pairs += len(one)
        crossings += int((_straddles(one, other) & _straddles(other, one)).sum())
        if crossings > most or pairs > _PAIRS_A_CROSSING * most:
            return True
    return False


def _straddles(lines: Floats, segments: Floats) -> NDArray[np.bool_]:
    """Whether each segment has its ends on different sides of its line."""
    start, run = lines[:, 0], lines[:, 1] - lines[:, 0]
    return np.asarray(cross(run, segments[:, 0] - start) * cross(run, segments[:, 1] - start) < 0)


def swept(stroke: Sequence[Point], radius: float, most_corners: int) -> BaseGeometry:
    """All that is within `radius` of a line. Raises `OverflowError` once its outline has more corners than that.

    It is swept a few points at a time, so that a crossing inside what is already covered costs nothing.
    """
    if len(stroke) == 1:
        return shapely.Point(stroke[0]).buffer(radius, quad_segs=5)
    covered: BaseGeometry = shapely.Polygon()
    for first in range(0, len(stroke) - 1, _POINTS_A_SWEEP):
        covered |= shapely.LineString(stroke[first : first + _POINTS_A_SWEEP + 1]).buffer(radius, quad_segs=5)
        if shapely.get_num_coordinates(covered) > most_corners:
            raise OverflowError
    return covered
