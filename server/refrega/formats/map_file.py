"""A map between its shape in a file, where doors hold their own state and ids are optional, and its shape in play."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from refrega.formats.derive import dump
from refrega.formats.encounter_file import FileMap
from refrega.model.declarations import declared
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.map import SURFACES, Door, Exit, Light, Map, SurfaceKind, Wall, centred, id_of_shape
from refrega.model.notes import Handout, Pin
from refrega.model.records import Json
from refrega.model.tangles import refuse_tangles
from refrega.model.terrain import Area, on_whole_cells
from refrega.model.values import MAX_CORNERS
from refrega.model.words import N_

Part = TypeVar("Part", Wall, Area, Light, Exit, Pin, Handout)


def build_map(file: FileMap, usual_surface: SurfaceKind) -> tuple[Map, dict[str, Door]]:
    """The map, and the state of each of its doors."""
    corners = sum(len(wall.points) for wall in file.walls)
    corners += sum(len(area.points) + len(area.squares) for area in file.terrain)
    if corners > MAX_CORNERS:
        raise TooMuchError(
            N_("map: its walls and terrain have {count} points, and the limit is {most}."),
            count=corners,
            most=MAX_CORNERS,
        )
    refuse_tangles(file.walls, file.terrain)
    walls = with_ids(Wall, file.walls, "map.walls")
    doors = {
        wall.id: Door(open=given.open, locked=given.locked, secret=given.secret, see_through=given.see_through)
        for wall, given in zip(walls, file.walls, strict=True)
        if wall.kind == "door"
    }
    surface = file.surface or usual_surface
    ground = Map(
        surface=surface,
        width=file.width,
        height=file.height,
        backdrop=file.backdrop,
        walls=walls,
        terrain=tuple(on_whole_cells(area, SURFACES[surface]) for area in with_ids(Area, file.terrain, "map.terrain")),
        lights=with_ids(Light, file.lights, "map.lights"),
        exits=tuple(centred(way, SURFACES[surface]) for way in with_ids(Exit, file.exits, "map.exits")),
        picture=file.picture,
        missing_picture=file.missing_picture,
    )
    return ground, doors


def dump_map(ground: Map, doors: Mapping[str, Door]) -> dict[str, Json]:
    dumped: dict[str, Json] = dump(ground)
    for wall in dumped["walls"]:
        if wall["id"] in doors:
            wall.update(dump(doors[wall["id"]]))
    return dumped


def with_ids(kind: type[Part], parts: Iterable[Part], field: str) -> tuple[Part, ...]:
    """A part that has no id gets one that follows from the part alone."""
    built: dict[str, Part] = {}
    copies: dict[str, int] = {}
    for part in parts:
        values = {name: getattr(part, name) for name in declared(kind)}
        if not part.id:
            shape = id_of_shape(values)
            copies[shape] = copies.get(shape, 0) + 1
            values["id"] = shape if copies[shape] == 1 else id_of_shape((shape, copies[shape]))
        if values["id"] in built:
            raise MalformedError(N_("{field}: the id “{id}” is there twice."), field=field, id=values["id"])
        built[values["id"]] = kind(**values)
    return tuple(built.values())
