"""The map as it is sent."""

from collections.abc import Mapping

from refrega.formats.derive import dump
from refrega.geometry.arrays import lines_of
from refrega.geometry.seams import seamless
from refrega.model.map import Door, Exit, Light, Map, Picture, Wall, id_of_shape
from refrega.model.records import Json, per_record, replace, values_of
from refrega.model.terrain import Area


def map_view(ground: Map, doors: Mapping[str, Door], *, is_gm: bool) -> dict[str, Json]:
    """Walls that are not doors are the very same objects from one call to the next."""
    return _with_doors(_whole(ground) if is_gm else _seamless(ground), doors, is_gm)


def fogged_map_view(known: Map, doors: Mapping[str, Door], picture: Picture | None) -> dict[str, Json]:
    """A player's map under fog. The known map has no picture of its own."""
    parts = {
        "surface": known.surface,
        "width": known.width,
        "height": known.height,
        "backdrop": known.backdrop,
        "terrain": list(map(_part, known.terrain)),
        "lights": list(map(_part, known.lights)),
        "exits": list(map(_exit_for_players, known.exits)),
        "picture": picture and dump(picture),
        "walls": list(map(_wall, known.walls)),
    }
    return _with_doors(parts, doors, is_gm=False)


def _with_doors(still: dict[str, Json], doors: Mapping[str, Door], is_gm: bool) -> dict[str, Json]:
    walls = [wall | _door_view(doors, wall["id"], is_gm) if wall["kind"] == "door" else wall for wall in still["walls"]]
    return {**still, "walls": walls}


def _door_view(doors: Mapping[str, Door], door_id: str, is_gm: bool) -> dict[str, Json]:
    """Players find out that a door is locked by trying it."""
    door = doors.get(door_id, Door())
    return dict(dump(door)) if is_gm else {"open": door.open, **({"see_through": True} if door.see_through else {})}


@per_record
def _exit_for_players(way: Exit) -> Json:
    """They find out that it is locked by trying it."""
    return {"id": way.id, "at": list(way.at), "kind": way.kind, "facing": way.facing}


@per_record
def _wall(wall: Wall) -> Json:
    """The points are not copied, since they are most of a big map."""
    return values_of(wall)


@per_record
def _part(part: Area | Light) -> Json:
    return dump(part)


@per_record
def _whole(ground: Map) -> dict[str, Json]:
    return dict(dump(replace(ground, walls=()))) | {"walls": list(map(_wall, ground.walls))}


@per_record
def _seamless(ground: Map) -> dict[str, Json]:
    """Plain walls are joined, straightened and renamed by shape, so that no seam shows where a secret door is.

    This is done with or without secret doors, or the doing of it would betray one.
    """
    whole = _whole(ground)
    plain_walls = [wall.points for wall in ground.walls if wall.kind == "wall"]
    own = {point: point for points in plain_walls for point in points}  # To share, and so save their memory.
    lines = [tuple(map(own.get, line, line)) for line in seamless(lines_of(plain_walls))]
    walls = {id_of_shape(points): points for points in lines}
    return {
        **{name: whole[name] for name in ("surface", "width", "height", "backdrop", "terrain", "lights", "picture")},
        "exits": list(map(_exit_for_players, ground.exits)),
        "walls": [{"id": key, "kind": "wall", "points": points} for key, points in walls.items()]
        + sorted((wall for wall in whole["walls"] if wall["kind"] != "wall"), key=lambda wall: wall["id"]),
    }
