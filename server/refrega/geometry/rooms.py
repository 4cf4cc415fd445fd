"""The rooms that lines enclose."""

from collections.abc import Iterable, Sequence

import shapely
from shapely import Polygon

from refrega.geometry.areas import polygons_in
from refrega.geometry.plane import Point

# As fine as the editor works. A line that ends this near to another meets it.
PRECISION = 1e-4


def rooms_within(lines: Iterable[Sequence[Point]]) -> list[Polygon]:
    """Each has a hole for whatever stands free inside it."""
    joined = shapely.union_all([shapely.LineString(line) for line in lines], grid_size=PRECISION)
    return polygons_in(shapely.polygonize(list(shapely.get_parts(joined))))
