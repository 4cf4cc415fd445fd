"""The GM paints terrain and levels, and rubs them out. Strokes of one kind that touch become one area."""

from typing import Annotated, ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in, without_holes
from refrega.geometry.joints import tidy_line
from refrega.geometry.surface import Cell, Surface
from refrega.model.drafts import AreaDraft
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Between, declared, record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.terrain import MAX_OUTLINE, MAX_SQUARES, Area, on_whole_cells
from refrega.model.values import Id, Waypoints
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.editor.edit_map import MAP_EDITED, put_map
from refrega.rules.effects.conditions import require_hazard_condition
from refrega.rules.terrain.outlines import outline

RULE = Rule()

# In squares: how far a stored outline may stray from the brush's.
_SMOOTHNESS = 0.02
# An area or a hole that is no larger than this is only rounding.
_SPECK = 1e-4


@record
class Brushwork(Command):
    """Covers the `area`'s own points or squares, and everything within half of `width` of `stroke`.

    On a grid a stroke covers whole squares: those whose centres it covers.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    area: AreaDraft = AreaDraft()
    stroke: Waypoints = ()
    width: Annotated[float, Between(0.1, 250)] = 1.0


@record
class Paint(Brushwork, tag="paint"):
    """Lays terrain like `area` over its points or squares, or along a `stroke`. A level replaces other levels."""


@record
class Erase(Brushwork, tag="erase"):
    """Rubs out terrain within `area`, or along a `stroke`: of every kind, or `only` of one."""

    only: Id | None = None


@RULE.handles(Paint)
def paint(play: Play, command: Paint) -> None:
    require_hazard_condition(play.encounter.rules, command.area.hazard, "area")
    ground = play.encounter.map
    shape, squares = _covered(play, command)
    like = Area(**{name: getattr(command.area, name) for name in declared(Area)})
    blank = replace(like, id="", points=(), squares=())
    kept, merged = [], []
    for area in ground.terrain:
        if area.kind != like.kind or not (own := outline(area, ground.geometry)).intersects(shape):
            kept.append(area)
        elif replace(area, id="", points=(), squares=()) == blank and not (area.points if squares else area.squares):
            merged.append((area, own))
        else:
            # The same kind with another level, penalty or hazard: the new paint covers the old.
            kept.extend(_without(play, area, shape))
    if not (like.kind == "level" and like.level == 0):
        blank = replace(blank, id=merged[0][0].id if merged else play.new_id())
        if squares:
            kept.append(_of_squares(blank, squares.union(*(area.squares for area, _ in merged))))
        else:
            kept.extend(_of_shape(play, blank, shapely.union_all([shape, *(own for _, own in merged)])))
    _finish(play, kept)


@RULE.handles(Erase)
def erase(play: Play, command: Erase) -> None:
    ground = play.encounter.map
    shape, _ = _covered(play, command)
    kept: list[Area] = []
    for area in ground.terrain:
        touched = command.only in (None, area.kind) and outline(area, ground.geometry).intersects(shape)
        kept.extend(_without(play, area, shape) if touched else [area])
    _finish(play, kept)


def _finish(play: Play, terrain: list[Area]) -> None:
    put_map(play, replace(play.encounter.map, terrain=tuple(terrain)), play.encounter.doors)
    play.tell(MAP_EDITED())


def _covered(play: Play, command: Brushwork) -> tuple[BaseGeometry, set[Cell]]:
    """What the command covers of the map; and its squares, if it is made of whole ones."""
    ground = play.encounter.map
    area = on_whole_cells(command.area, ground.geometry)
    shape = outline(area, ground.geometry)
    if command.stroke:
        path = shapely.LineString(command.stroke) if len(command.stroke) > 1 else shapely.Point(command.stroke[0])
        shape = shape.union(path.buffer(command.width / 2, quad_segs=5).simplify(_SMOOTHNESS * ground.square))
    shape = shapely.union_all(polygons_in(shape.intersection(shapely.box(0, 0, ground.width, ground.height))))
    if shape.is_empty:
        raise MalformedError(N_("The shape covers no part of the map."))
    try:
        squares = None if area.points else ground.geometry.cells_in(shape, 4 * MAX_SQUARES)
    except OverflowError:
        raise _too_large() from None
    if squares is None:
        return shape, set()
    if not squares:
        raise MalformedError(N_("The shape covers no part of the map."))
    return outline(_of_squares(replace(area, points=()), squares), ground.geometry), squares


def _without(play: Play, area: Area, shape: BaseGeometry) -> list[Area]:
    ground = play.encounter.map
    left = None if area.points else ground.geometry.cells_outside(area.squares, shape)
    if left is None:
        return _of_shape(play, area, outline(area, ground.geometry).difference(shape))
    return [replace(area, squares=left)] if left else []


def _of_squares(like: Area, squares: set[Cell]) -> Area:
    if len(squares) > MAX_SQUARES:
        raise _too_large()
    return replace(like, squares=tuple(sorted(squares)))


def as_outlines(play: Play, area: Area, surface: Surface) -> list[Area]:
    """The same ground as polygons, which unlike squares can be scaled."""
    return _of_shape(play, area, outline(area, surface).simplify(0))


def _of_shape(play: Play, like: Area, shape: BaseGeometry) -> list[Area]:
    """The first keeps the id."""
    lines = [
        tidy_line(shapely.get_coordinates(part.exterior).tolist())[:-1]
        for part in without_holes(shape, _SPECK)
        if part.area > _SPECK
    ]
    if any(len(line) > MAX_OUTLINE for line in lines):
        raise _too_large()
    return [
        replace(like, id=play.new_id() if number else like.id, points=tuple(line), squares=())
        for number, line in enumerate(lines)
    ]


def _too_large() -> TooMuchError:
    return TooMuchError(N_("That area is too large or too intricate. Paint it in parts."))
