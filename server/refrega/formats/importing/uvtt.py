"""Universal VTT (`.dd2vtt`, `.uvtt`, `.df2vtt`): walls, portals and lights in squares, with the picture inside."""

import base64
import re

from refrega.formats.importing.nodes import Node
from refrega.formats.importing.pictures import Bitmap, is_picture, read_picture
from refrega.formats.importing.sketch import MAX_SQUARES, TORCHLIGHT, Lamp, Sketch, hex_colour
from refrega.formats.importing.walls import Stroke, check_wall_count
from refrega.geometry.plane import Point
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.words import N_, Phrase

NO_PICTURE = Phrase("no_picture", N_("The file holds no picture. Add the one that goes with it."))
NAMED_PICTURE = Phrase("no_picture.named", N_("The file only names its picture. Add “{name}”."))
BAD_PICTURE = Phrase("no_picture.damaged", N_("The picture in the file is damaged. Add it as a file of its own."))
STRETCHED = Phrase("stretched", N_("The picture's shape differs from the map's. Check that the walls line up."))
WINDOWS = Phrase("open_portals", N_("Open portals read as windows: {count}. The editor can make them open doors."))
UNCOLOURED = Phrase("unread_colours", N_("Lights whose colour could not be read: {count}."))

_LONGEST_PATH = 1_000


def is_uvtt(document: Json) -> bool:
    return isinstance(document, dict) and ("resolution" in document or "line_of_sight" in document)


def read_uvtt(document: Json) -> Sketch:
    root = Node(document)
    size, origin = root["resolution"]["map_size"], root["resolution"]["map_origin"]
    sketch = Sketch(size["x"].number(low=0.5, high=MAX_SQUARES), size["y"].number(low=0.5, high=MAX_SQUARES))
    left, top = origin["x"].number(0), origin["y"].number(0)

    def spot(node: Node) -> Point:
        x, y = node.point()
        return x - left, y - top

    lines = root["line_of_sight"].items() + root["objects_line_of_sight"].items()
    portals = root["portals"].items()
    check_wall_count(len(lines) + len(portals), sum(len(line.value) for line in lines if isinstance(line.value, list)))
    sketch.walls = [Stroke([spot(point) for point in line.items()]) for line in lines]
    for portal in portals:
        ends = [spot(point) for point in portal["bounds"].items()]
        sketch.walls.append(Stroke(ends[:1] + ends[-1:], "door" if portal["closed"].flag(True) else "window"))
    sketch.warn_of(WINDOWS, sum(wall.kind == "window" and any(map(sketch.holds, wall.points)) for wall in sketch.walls))
    sketch.lamps = [
        Lamp(
            spot(light["position"]),
            min(reach, MAX_SQUARES),
            hex_colour(light["color"].text()) or TORCHLIGHT,
            min(max(light["intensity"].number(1), 0), 3),
        )
        for light in root["lights"].items()
        if (reach := light["range"].number(0)) > 0
    ]
    sketch.warn_of(
        UNCOLOURED, sum(hex_colour(light["color"].text() or TORCHLIGHT) is None for light in root["lights"].items())
    )
    _read_ambient_light(root["environment"], sketch)
    sketch.bitmap = _read_image(root["image"].text(), sketch)
    if sketch.bitmap and not sketch.bitmap.has_shape(sketch.width, sketch.height):
        sketch.warnings.append(STRETCHED())
    return sketch


def picture_named(path: str) -> str:
    """The last part of a path, to tell the GM what to look for. The path itself is never opened."""
    return re.split(r"[\\/]", path)[-1][:120]


def _read_ambient_light(environment: Node, sketch: Sketch) -> None:
    colour = hex_colour(environment["ambient_light"].text()) or "#ffffff"
    brightness = max(bytes.fromhex(colour[1:])) / 255
    sketch.ambient_light = "bright" if brightness > 2 / 3 else "dim" if brightness > 1 / 4 else "dark"


def _read_image(image: str, sketch: Sketch) -> Bitmap | None:
    if not image:
        sketch.warnings.append(NO_PICTURE())
        return None
    encoded = image.partition(",")[2] if image.startswith("data:") else image
    try:
        # Spare padding is ignored, and some exporters leave it out.
        data = base64.b64decode(encoded + "==")
        if is_picture(data):
            return read_picture(data)
    except (ValueError, MalformedError):
        pass
    is_path = len(image) < _LONGEST_PATH and "." in image
    sketch.warnings.append(NAMED_PICTURE(name=picture_named(image)) if is_path else BAD_PICTURE())
    return None
