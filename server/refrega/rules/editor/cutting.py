"""Makes areas of shapes, and cuts shapes out of areas."""

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import without_holes
from refrega.geometry.joints import tidy_line
from refrega.geometry.surface import Cell, Surface
from refrega.model.errors import TooMuchError
from refrega.model.records import replace
from refrega.model.terrain import MAX_OUTLINE, MAX_SQUARES, Area
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.terrain.outlines import outline

# An area or a hole that is no larger than this is only rounding.
_SPECK = 1e-4


def without(play: Play, area: Area, shape: BaseGeometry) -> list[Area]:
    """What is left of an area outside a shape. Furniture is never cut: a piece that is touched goes whole."""
    ground = play.encounter.map
    if area.piece:
        return [] if outline(area, ground.geometry).intersection(shape).area > _SPECK else [area]
    left = None if area.points else ground.geometry.cells_outside(area.squares, shape)
    if left is None:
        return of_shape(play, area, outline(area, ground.geometry).difference(shape))
    return [replace(area, squares=left)] if left else []


def of_squares(like: Area, squares: set[Cell]) -> Area:
    if len(squares) > MAX_SQUARES:
        raise too_large()
    return replace(like, squares=tuple(sorted(squares)))


def as_outlines(play: Play, area: Area, surface: Surface) -> list[Area]:
    """The same ground as polygons, which unlike squares can be scaled."""
    return of_shape(play, area, outline(area, surface).simplify(0))


def of_shape(play: Play, like: Area, shape: BaseGeometry) -> list[Area]:
    """Areas like that one which cover the shape, none with a hole. The first keeps the id."""
    lines = [
        tidy_line(shapely.get_coordinates(part.exterior).tolist())[:-1]
        for part in without_holes(shape, _SPECK)
        if part.area > _SPECK
    ]
    if any(len(line) > MAX_OUTLINE for line in lines):
        raise too_large()
    return [
        replace(like, id=play.new_id() if number else like.id, points=tuple(line), squares=())
        for number, line in enumerate(lines)
    ]


def too_large() -> TooMuchError:
    return TooMuchError(N_("That area is too large or too intricate. Paint it in parts."))
