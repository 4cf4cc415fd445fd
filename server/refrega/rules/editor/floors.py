"""The rooms between a map's walls, and the floors that new ones get."""

from collections.abc import Sequence

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import as_polygons
from refrega.geometry.plane import Point
from refrega.geometry.rooms import PRECISION, rooms_within
from refrega.model.errors import MalformedError
from refrega.model.map import Map, Wall
from refrega.model.terrain import Area
from refrega.model.terrain_kinds import FLOORS
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.editor.cutting import of_shape, without
from refrega.rules.terrain.outlines import outline


def room_at(ground: Map, point: Point) -> Polygon:
    for room in _rooms_of(ground):
        if shapely.intersects_xy(room, *point):
            return room
    raise MalformedError(N_("No walls close round that spot. A door or a curtain closes a gap."))


def with_floor(play: Play, ground: Map, drawn: Sequence[Wall], kind: str) -> tuple[Area, ...]:
    """The map's terrain, with a floor in each room that the `drawn` walls have made."""
    terrain = ground.terrain
    for wall in drawn:
        floors = {area.id: outline(area, ground.geometry) for area in terrain if _is_floor(area)}
        room = _room_made_by(ground, wall, list(floors.values())) if wall.kind != "low" else None
        if room is None:
            continue
        covered = {key for key, shape in floors.items() if shape.intersection(room).area > PRECISION}
        kept = (part for area in terrain for part in (without(play, area, room) if area.id in covered else [area]))
        terrain = (*kept, *of_shape(play, Area(id=play.new_id(), kind=kind), room))
    return terrain


def _is_floor(area: Area) -> bool:
    """A trap that looks like the floor is none."""
    return area.kind in FLOORS and not (area.piece or area.hidden or area.hazard)


def _room_made_by(ground: Map, wall: Wall, floors: list[BaseGeometry]) -> BaseGeometry | None:
    """What a closed wall goes round. For an open one, the smallest room along it that has no floor yet."""
    if len(wall.points) > 3 and wall.points[0] == wall.points[-1]:
        # The rooms that a new outer wall goes round keep their floors.
        ring = as_polygons(Polygon(wall.points))
        inner = [floor for floor in floors if ring.covers(floor) and not floor.covers(ring)]
        return ring.difference(shapely.union_all(inner))
    line = shapely.LineString(wall.points).buffer(2 * PRECISION, cap_style="flat")
    beside = (room for room in _rooms_of(ground) if room.exterior.intersection(line).length > ground.square / 10)
    bare = (room for room in beside if not any(shapely.intersects(floors, room.representative_point())))
    # The wall that closes a passage may also close a loop of passages. The rock within that is the larger room.
    return min(bare, key=lambda room: room.area, default=None)


def _rooms_of(ground: Map) -> list[Polygon]:
    return rooms_within(wall.points for wall in ground.walls if wall.kind != "low")
