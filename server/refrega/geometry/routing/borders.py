"""Corners along the borders of costly ground, where a route bends as light does at a surface."""

from collections.abc import Sequence

import numpy as np
import shapely

from refrega.geometry.routing.corners import BULGE, Corners
from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.vectors import NO_POINTS, Lines, Points, unit

# How far a bend stands outside costly ground: clear of any tolerance in where that ground ends.
_OFFSET = 0.02
# Points on the outline of costly ground lie this share of their distance from the start apart, within limits.
_SPACING_SHARE, _SPACING_LIMITS = 0.08, (0.6, 4.0)
# An outline with more vertices than this is smoothed, outwards, by this much.
_MOST_VERTICES, _SMOOTHING = 48, 0.08
# The spot where a border meets an obstacle is narrowed down among this many tries at a time.
_TRIES = 10


def outlines_of(costly: Sequence[shapely.Polygon]) -> Lines:
    """Lines just outside the costly areas."""
    areas = shapely.simplify(np.array(costly, dtype=object), 0)
    fine = shapely.get_num_coordinates(areas) > _MOST_VERTICES
    grown = shapely.buffer(areas, np.where(fine, _SMOOTHING, 0) + _OFFSET, join_style="mitre")
    return Lines.around(shapely.simplify(grown, np.where(fine, _SMOOTHING, 0)))


def along_borders(outlines: Lines, obstacles: Obstacles, start: complex, fineness: float) -> Corners:
    runs, _ = outlines.pieces_in(obstacles.box, 3 * _SPACING_LIMITS[1])
    pieces, _ = runs.pieces(np.clip(np.abs(runs.nearest(start) - start) * _SPACING_SHARE, *_SPACING_LIMITS) / fineness)
    between = pieces.a[~np.isin(pieces.a, outlines.a)]
    vertices = np.append(outlines.a, _at_obstacles(pieces, obstacles))
    return Corners.joined([Corners.any_way(vertices, sharp=True), Corners.any_way(between, sharp=False)])


def _at_obstacles(pieces: Lines, obstacles: Obstacles) -> Points:
    """Where a border runs into an obstacle: a route that hugs the one keeps off the costly ground up to there."""
    if not len(pieces.a):
        return NO_POINTS
    a_free, b_free = obstacles.free(np.concatenate(pieces), passing=True).reshape(2, -1)
    free = np.where(a_free, pieces.a, pieces.b)[a_free != b_free]
    step = np.where(a_free, pieces.b, pieces.a)[a_free != b_free] - free
    for _ in range(2):
        step = step / _TRIES
        tries = free[:, None] + step[:, None] * np.arange(1, _TRIES + 1)
        free = free + step * obstacles.free(tries.ravel(), passing=True).reshape(-1, _TRIES).argmin(axis=1)
    return np.asarray(free - unit(step) * 2 * BULGE)
