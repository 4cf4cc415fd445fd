"""The map as it is sent."""

from collections.abc import Mapping

import shapely

from refrega.formats.derive import dump
from refrega.formats.map_file import id_of_shape
from refrega.model.map import Door, Map
from refrega.model.records import Json, per_record

# Far below a wall's thickness in any unit, and above the error of the point at which a wall was split.
_STRAIGHT_WITHIN = 1e-3


def map_view(ground: Map, doors: Mapping[str, Door], *, is_gm: bool) -> dict[str, Json]:
    """Walls that are not doors are the very same objects from one call to the next."""
    still = _whole(ground) if is_gm else _seamless(ground)
    walls = [wall | _door_view(doors, wall["id"], is_gm) if wall["kind"] == "door" else wall for wall in still["walls"]]
    return {**still, "walls": walls}


def _door_view(doors: Mapping[str, Door], door_id: str, is_gm: bool) -> dict[str, Json]:
    """Players find out that a door is locked by trying it."""
    door = doors.get(door_id, Door())
    return dict(dump(door)) if is_gm else {"open": door.open}


@per_record
def _whole(ground: Map) -> dict[str, Json]:
    return dict(dump(ground))


@per_record
def _seamless(ground: Map) -> dict[str, Json]:
    """Plain walls are joined, straightened and renamed by shape, so that no seam shows where a secret door is.

    This is done with or without secret doors, or the doing of it would betray one.
    """
    whole = _whole(ground)
    plain_walls = shapely.MultiLineString([wall.points for wall in ground.walls if wall.kind == "wall"])
    joined = shapely.normalize(shapely.line_merge(plain_walls))
    straight = shapely.normalize(shapely.simplify(joined, _STRAIGHT_WITHIN, preserve_topology=False))
    lines = [shapely.get_coordinates(line).tolist() for line in shapely.get_parts(straight) if not line.is_empty]
    walls = {id_of_shape(points): points for points in lines}
    return {
        **{name: whole[name] for name in ("surface", "width", "height", "terrain", "lights", "picture")},
        "walls": [{"id": key, "kind": "wall", "points": points} for key, points in walls.items()]
        + sorted((wall for wall in whole["walls"] if wall["kind"] != "wall"), key=lambda wall: wall["id"]),
    }
