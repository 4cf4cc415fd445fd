"""The GM paints terrain and levels, and rubs them out. Strokes of one kind that touch become one area."""

from typing import Annotated, ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import polygons_in
from refrega.geometry.surface import Cell
from refrega.geometry.tangles import swept
from refrega.model.declarations import Between, declared
from refrega.model.drafts import AreaDraft
from refrega.model.errors import MalformedError
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.tangles import refuse_tangled_outlines
from refrega.model.terrain import MAX_OUTLINE, MAX_SQUARES, Area, on_whole_cells
from refrega.model.terrain_kinds import FLOORS
from refrega.model.values import Id, Spot, Waypoints
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.editor.cutting import of_shape, of_squares, too_large, without
from refrega.rules.editor.edit_map import MAP_EDITED, put_map
from refrega.rules.editor.floors import room_at
from refrega.rules.effects.conditions import require_hazard_condition
from refrega.rules.terrain.outlines import outline

RULE = Rule()

# In squares: how far a stored outline may stray from the brush's.
_SMOOTHNESS = 0.02


@record
class Brushwork(Command):
    """Covers the `area`'s own points or squares, and everything within half of `width` of `stroke`.

    On a grid a stroke covers whole squares: those whose centres it covers. With `room`, it covers all that
    the walls round that spot enclose.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    area: AreaDraft = AreaDraft()
    room: Spot | None = None
    stroke: Waypoints = ()
    width: Annotated[float, Between(0.1, 250)] = 1.0


@record
class Paint(Brushwork, tag="paint"):
    """Lays terrain like `area` over its points or squares, or along a `stroke`.

    A level replaces other levels, and a floor other floors. Furniture is placed with `edit_map`, and stays as it is.
    """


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
    replaced = FLOORS if like.kind in FLOORS else {like.kind}
    blank = replace(like, piece=None, id="", points=(), squares=())
    kept, merged = [], []
    for area in ground.terrain:
        if area.piece or area.kind not in replaced or not (own := outline(area, ground.geometry)).intersects(shape):
            kept.append(area)
        elif replace(area, id="", points=(), squares=()) == blank and not (area.points if squares else area.squares):
            merged.append((area, own))
        else:
            # Another floor, or the same kind with another level, penalty or hazard: the new paint covers the old.
            kept.extend(without(play, area, shape))
    # Level 0 is the bare ground, so painting it only rubs other levels out.
    if not (like.kind == "level" and like.level == 0):
        blank = replace(blank, id=merged[0][0].id if merged else play.new_id())
        if squares:
            kept.append(of_squares(blank, squares.union(*(area.squares for area, _ in merged))))
        else:
            kept.extend(of_shape(play, blank, shapely.union_all([shape, *(own for _, own in merged)])))
    _finish(play, kept)


@RULE.handles(Erase)
def erase(play: Play, command: Erase) -> None:
    ground = play.encounter.map
    shape, _ = _covered(play, command)
    kept: list[Area] = []
    for area in ground.terrain:
        touched = command.only in (None, area.kind) and outline(area, ground.geometry).intersects(shape)
        kept.extend(without(play, area, shape) if touched else [area])
    _finish(play, kept)


def _finish(play: Play, terrain: list[Area]) -> None:
    put_map(play, replace(play.encounter.map, terrain=tuple(terrain)), play.encounter.doors)
    play.tell(MAP_EDITED())


def _covered(play: Play, command: Brushwork) -> tuple[BaseGeometry, set[Cell]]:
    """What the command covers of the map; and its squares, if it is made of whole ones."""
    ground = play.encounter.map
    area = on_whole_cells(command.area, ground.geometry)
    refuse_tangled_outlines([area.points])
    shape = outline(area, ground.geometry)
    if command.room:
        shape = shape.union(room_at(ground, command.room))
    if command.stroke:
        try:
            brushed = swept(command.stroke, command.width / 2, MAX_OUTLINE)
        except OverflowError:
            raise too_large() from None
        shape = shape.union(brushed.simplify(_SMOOTHNESS * ground.square))
    shape = shapely.union_all(polygons_in(shape.intersection(shapely.box(0, 0, ground.width, ground.height))))
    if shape.is_empty:
        raise MalformedError(N_("The shape covers no part of the map."))
    try:
        squares = None if area.points or command.room else ground.geometry.cells_in(shape, 4 * MAX_SQUARES)
    except OverflowError:
        raise too_large() from None
    if squares is None:
        return shape, set()
    if not squares:
        raise MalformedError(N_("The shape covers no part of the map."))
    return outline(of_squares(replace(area, points=()), squares), ground.geometry), squares
