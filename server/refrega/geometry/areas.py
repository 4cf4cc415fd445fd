"""Tidies what shapely's operations return into plain polygons."""

from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Box, Path


def polygons_in(shape: shapely.Geometry) -> list[Polygon]:
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [polygon for part in getattr(shape, "geoms", ()) for polygon in polygons_in(part)]


def box_of(shape: shapely.Geometry) -> Box | None:
    """None if it is empty."""
    left, bottom, right, top = shapely.bounds(shape).tolist()
    return (left, bottom, right, top) if left <= right else None


def rings_in(shape: shapely.Geometry) -> list[Floats]:
    """The corners of each outline and each hole, with the first once more at the end."""
    return [
        shapely.get_coordinates(ring)
        for polygon in polygons_in(shape)
        # Taking a polygon apart costs several times as much as reading it.
        for ring in (shapely.get_rings(polygon) if shapely.get_num_interior_rings(polygon) else [polygon])
    ]


def rounded_rings(shapes: Iterable[shapely.Geometry], digits: int) -> list[Path]:
    """Each outline and each hole as it is sent: its corners, without the first once more."""
    return [tuple(map(tuple, ring[:-1].round(digits).tolist())) for shape in shapes for ring in rings_in(shape)]


def edges_of(shapes: Iterable[shapely.Geometry]) -> Floats:
    """A row x0, y0, x1, y1 for each edge of each outline and each hole."""
    by_ring = (np.concatenate([ring[:-1], ring[1:]], axis=1) for shape in shapes for ring in rings_in(shape))
    return np.concatenate([np.zeros((0, 4)), *by_ring])


def as_polygons(shape: shapely.Geometry) -> shapely.MultiPolygon:
    """The parts of a shape that have an area, mended if they cross themselves."""
    return shapely.MultiPolygon(polygons_in(shapely.make_valid(shape)))


def without_holes(shape: shapely.Geometry, speck: float = 0) -> Iterator[Polygon]:
    """The same area, cut through each hole that is larger than a `speck`, so that every piece is one simple ring."""
    pending = polygons_in(shape)
    while pending:
        part = pending.pop()
        holes = [hole for ring in part.interiors if (hole := Polygon(ring)).area > speck]
        if not holes:
            yield part
            continue
        left, bottom, right, top = part.bounds
        cut = sorted(hole.representative_point().x for hole in holes)[len(holes) // 2]
        for half in (shapely.box(left, bottom, cut, top), shapely.box(cut, bottom, right, top)):
            pending.extend(polygons_in(shapely.make_valid(part.intersection(half))))


def mended(shape: BaseGeometry) -> BaseGeometry:
    """A valid shape with no stray lines or points, which unions and intersections refuse."""
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)
