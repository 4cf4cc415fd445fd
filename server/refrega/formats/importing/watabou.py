"""A dungeon from Watabou's One Page Dungeon: rectangles of floor, in squares with y down, and no picture."""

import math
from collections.abc import Iterable

import shapely
from shapely.affinity import translate

from refrega.formats.importing.nodes import Node
from refrega.formats.importing.sketch import Note, Sketch, Square
from refrega.formats.importing.walls import Stroke, check_wall_count
from refrega.geometry.plane import Point
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Json
from refrega.model.words import N_, Phrase

UNKNOWN_DOORS = Phrase("unknown_doors", N_("Doors of an unknown type, read as plain doors: {count}."))

MAX_SIDE = 300
MAX_ROOMS = 2_000

_OPENINGS = (0, 2)
_WAY_IN = 3
_STAIRS = (_WAY_IN, 8, 9)
# A plain door, a portcullis, a door with a key, a secret one and a barred one.
_DOORS: dict[float, dict[str, bool]] = {
    1: {},
    4: {"see_through": True},
    5: {"locked": True},
    6: {"secret": True},
    7: {},
}
_COLUMN_RADIUS = 0.15


def is_watabou(document: Json) -> bool:
    return isinstance(document, dict) and "rects" in document


def read_watabou(document: Json) -> Sketch:
    dungeon = Node(document)
    rooms = _rooms(dungeon["rects"].items())
    floor = shapely.union_all(rooms).simplify(0)
    low_x, low_y, high_x, high_y = shapely.bounds(floor).tolist()
    # One square of rock all round.
    left, top = math.floor(low_x) - 1, math.floor(low_y) - 1
    width, height = math.ceil(high_x) + 1 - left, math.ceil(high_y) + 1 - top
    if max(width, height) > MAX_SIDE:
        raise TooMuchError(N_("The dungeon is more than {most} squares across."), most=MAX_SIDE)
    floor = translate(floor, -left, -top)
    shapely.prepare(floor)

    def spot(node: Node) -> Point:
        x, y = node.point()
        return x - left, y - top

    def on_floor(corners: Iterable[Point]) -> list[Square]:
        return sorted({(round(x), round(y)) for x, y in corners if shapely.contains_xy(floor, x + 0.5, y + 0.5)})

    sketch = Sketch(width, height, dungeon["title"].text(), story=dungeon["story"].text())
    doors, columns = dungeon["doors"].items(), dungeon["columns"].items()
    check_wall_count(len(doors) + len(columns))
    outlines = [floor, *(shapely.Point(spot(column)).buffer(_COLUMN_RADIUS, 2) for column in columns)]
    sketch.walls = [Stroke(_corners(ring)) for ring in shapely.get_rings(shapely.get_parts(outlines))]
    leaves = [door for door in doors if door["type"].number(0) not in (*_OPENINGS, *_STAIRS)]
    sketch.walls += [_door(door, spot(door)) for door in leaves]
    sketch.warn_of(UNKNOWN_DOORS, sum(door["type"].number() not in _DOORS for door in leaves))
    sketch.terrain = {
        "water_knee": on_floor(map(spot, dungeon["water"].items())),
        "stairs": on_floor(spot(door) for door in doors if door["type"].number(0) in _STAIRS),
    }
    sketch.notes = [
        Note(spot(note["pos"]), note["ref"].text() or str(number), note["text"].text())
        for number, note in enumerate(dungeon["notes"].items(), 1)
    ]
    ways_in = [spot(door) for door in doors if door["type"].number(0) == _WAY_IN]
    inside = shapely.point_on_surface(floor)
    sketch.entrance = next(((x + 0.5, y + 0.5) for x, y in on_floor(ways_in)), (inside.x, inside.y))
    sketch.rooms = [_corners(translate(room, -left, -top))[:-1] for room in rooms]
    return sketch


def _rooms(rects: list[Node]) -> list[shapely.Geometry]:
    if not rects:
        raise MalformedError(N_("The dungeon has no rooms."))
    if len(rects) > MAX_ROOMS:
        raise TooMuchError(N_("The dungeon has more than {most} rooms and passages."), most=MAX_ROOMS)
    return [_room(rect) for rect in rects]


def _room(rect: Node) -> shapely.Geometry:
    x, y = map(round, rect.point())
    width, height = (round(rect[key].number(low=1, high=MAX_SIDE)) for key in ("w", "h"))
    room = shapely.box(x, y, x + width, y + height)
    if not rect["rotunda"].flag():
        return room
    # A little wider than its rectangle, so that it meets the whole width of a doorway.
    return room & room.centroid.buffer(math.hypot(max(width, height) / 2, 0.5) + 0.05, 8)


def _corners(ring: shapely.Geometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]


def _door(door: Node, corner: Point) -> Stroke:
    """It hangs on the side by which its square is entered: a secret one is then flush with the wall."""
    (x, y), (along_x, along_y) = corner, door["dir"].point()
    if along_x:
        ends = [(x + (along_x < 0), y), (x + (along_x < 0), y + 1)]
    else:
        ends = [(x, y + (along_y < 0)), (x + 1, y + (along_y < 0))]
    return Stroke(ends, "door", _DOORS.get(door["type"].number(), {}))
