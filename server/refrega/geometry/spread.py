"""What lies within a distance of an area, with walls in the way. It is for showing, not for ruling."""

import math
from collections.abc import Iterable
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import mended
from refrega.geometry.arrays import shapes_of
from refrega.geometry.plane import Point
from refrega.geometry.sight import field_of_view

# An area spreads in no more steps than this, so a very long way has longer steps and thicker walls.
_MOST_STEPS = 24


def spread(area: BaseGeometry, distance: float, walls: NDArray[np.float64], step: float) -> BaseGeometry:
    """The area widened by `distance`, round the ends of walls and never through them.

    It grows in steps, between which the walls, made a little thicker than a step, are cut out of it.
    """
    freely = area.buffer(distance, quad_segs=6)
    lines = shapes_of(walls)
    shapely.prepare(freely)
    if not len(lines := lines[shapely.intersects(freely, lines)]):
        return freely
    steps = min(math.ceil(distance / step), _MOST_STEPS)
    half = distance / (2 * steps + 1)
    thick = shapely.union_all(shapely.buffer(lines, 1.1 * half, quad_segs=3))
    for _ in range(steps):
        area = area.buffer(2 * half, quad_segs=4).simplify(half / 40) - thick
    return area.buffer(half, quad_segs=3)


def rim_of(area: BaseGeometry, spacing: float, most: int) -> list[Point]:
    """Points evenly along its edge, further apart than `spacing` if they would be more than `most`."""
    if area.is_empty:
        return []
    edge = cast(shapely.MultiLineString, area.boundary)
    count = min(math.ceil(edge.length / spacing), most)
    points = shapely.line_interpolate_point(edge, np.arange(count) / count, normalized=True)
    return [(x, y) for x, y in shapely.get_coordinates(points).tolist()]


def views_from(eyes: Iterable[Point], distance: float, walls: NDArray[np.float64]) -> list[BaseGeometry]:
    views = (field_of_view(walls, eye, distance) for eye in eyes)
    return [view if shapely.is_valid(view) else mended(view) for view in views]
