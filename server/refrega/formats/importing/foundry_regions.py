"""The ground that a Foundry scene's region or drawing covers, in the scene's pixels."""

import shapely
from shapely.affinity import rotate, scale
from shapely.geometry.base import BaseGeometry

from refrega.formats.importing.nodes import Node

_MOST_SHAPES = 100
_MOST_CORNERS = 1_000


def ground_of_drawing(drawing: Node) -> BaseGeometry:
    x, y = drawing.point()
    width, height = (drawing.first(f"shape.{side}", side).number(0) for side in ("width", "height"))
    return shapely.box(x, y, x + width, y + height)


def patches_of_region(region: Node) -> list[BaseGeometry]:
    """Its separate parts. Each shape adds to those before it, or is a hole in them."""
    ground: BaseGeometry = shapely.Polygon()
    for shape in region["shapes"].items()[:_MOST_SHAPES]:
        # A buffer of nothing untangles an outline that crosses itself.
        outline = _outline(shape).buffer(0)
        ground = ground - outline if shape["hole"].flag() else ground | outline
    return sorted((patch for patch in shapely.get_parts(ground) if patch.area), key=lambda patch: patch.bounds)


def _outline(shape: Node) -> BaseGeometry:
    """Empty for a shape that is no polygon, rectangle, circle or ellipse."""
    if shape["x"].value is None:
        numbers = [number.number() for number in shape["points"].items()[: 2 * _MOST_CORNERS]]
        corners = list(zip(numbers[::2], numbers[1::2], strict=False))
        return shapely.Polygon(corners if len(corners) > 2 else None)
    (x, y), degrees = shape.point(), shape["rotation"].number(0)
    if shape["width"].value is None:
        across, down = (shape.first(f"radius{axis}", "radius").number(0) for axis in "XY")
        return rotate(scale(shapely.Point(x, y).buffer(1), across, down), degrees)
    width, height = shape["width"].number(), shape["height"].number(0)
    left, top = x - shape["anchorX"].number(0) * width, y - shape["anchorY"].number(0) * height
    # A rectangle turns about its anchor. Before version 14 it had none, and turned about its centre.
    pivot = (x + width / 2, y + height / 2) if shape["anchorX"].value is None else (x, y)
    return rotate(shapely.box(left, top, left + width, top + height), degrees, pivot)
