"""A Foundry VTT scene, versions 9 to 14, and Dungeon Alchemist's older dialect: pixels on a padded canvas."""

from collections import Counter
from urllib.parse import unquote

from refrega.formats.importing.foundry_canvas import Canvas, lay_out, token_box
from refrega.formats.importing.foundry_levels import Levels
from refrega.formats.importing.foundry_notes import read_notes
from refrega.formats.importing.nodes import Node
from refrega.formats.importing.sketch import MAX_SQUARES, TORCHLIGHT, Lamp, Sketch, Token, hex_colour
from refrega.formats.importing.uvtt import NAMED_PICTURE, NO_PICTURE, picture_named
from refrega.formats.importing.walls import Stroke, check_wall_count
from refrega.formats.rosters.speeds import read_unit
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.words import N_, Phrase

PARTIAL = Phrase("partial_walls", N_("Walls that limit sight only in part, read as walls or windows: {count}."))
ONE_WAY = Phrase("one_way_walls", N_("One-way walls that now block both ways: {count}."))
HARMLESS = Phrase("harmless_walls", N_("Walls that stop neither movement nor sight, left out: {count}."))
EXTRAS = Phrase("scene_extras", N_("Tiles, drawings, notes, sounds and regions left out: {count}."))
UNLIT = Phrase("unlit", N_("Lights that are switched off or cast darkness, left out: {count}."))
OUTSIDE_TOKENS = Phrase("outside_tokens", N_("Tokens outside the map, left out: {count}."))
TOKENS = Phrase("tokens", N_("Tokens read as models, without their numbers: {count}."))
LEVELS = Phrase("levels", N_("The scene has {count} levels. Their walls, lights and tokens now lie on one floor."))
ANGLED = Phrase("angled_lights", N_("Lights with a beam that now shine all round: {count}."))
OBLONG = Phrase("oblong_tokens", N_("Oblong tokens that now have a base as long as it is wide: {count}."))
ODD_SCALE = Phrase("odd_scale", N_("A square of the scene is {length} {unit}. Refrega counts it as one square."))

_SECRET_DOOR = 2
_OPEN, _LOCKED = 1, 2
# Limited (2 in the older dialect), proximity and reverse proximity. Scenes use proximity for windows.
_PARTIAL_SIGHT = (2, 10, 30, 40)
_CLEAR_SIGHT = (0, 30)
_KINDS = {(True, True): "wall", (True, False): "window", (False, True): "curtain"}
_SIDES = {1: "heroes", 0: "neutral"}
_SIZES = {1: "medium", 2: "large", 3: "huge", 4: "gargantuan"}


def is_foundry(document: Json) -> bool:
    """Our own files keep their size and walls under `map`."""
    if not isinstance(document, dict) or "map" in document:
        return False
    return "grid" in document and bool({"width", "walls"} & document.keys())


def read_foundry(document: Json) -> Sketch:
    scene = Node(document)
    canvas, sketch = lay_out(scene)
    backgrounds = (part.first("img", "background.src").text() for part in (scene, *scene["levels"].items()))
    path = next(filter(None, backgrounds), "")
    sketch.warnings.insert(0, NAMED_PICTURE(name=picture_named(unquote(path))) if path else NO_PICTURE())
    if (levels := len(Levels(scene).all)) > 1:
        sketch.warn_of(LEVELS, levels)
    _read_scale(scene, sketch)
    _read_walls(scene, canvas, sketch)
    _read_lights(scene, canvas, sketch)
    _read_tokens(scene, canvas, sketch)
    extras = sum(len(scene[key].items()) for key in ("tiles", "drawings", "sounds", "regions"))
    sketch.warn_of(EXTRAS, extras + read_notes(scene["notes"].items(), canvas, sketch))
    return sketch


def _distance(scene: Node) -> float:
    """The length of a square, in the scene's own unit."""
    return scene.first("gridDistance", "grid.distance").number(5, low=0.001)


def _read_scale(scene: Node, sketch: Sketch) -> None:
    length, written = _distance(scene), scene.first("gridUnits", "grid.units").text()
    unit = read_unit(written)
    if unit in ("ft", "m") and 0.01 <= length <= 1_000:
        sketch.square = {"length": length, "unit": unit}
    elif written and unit != "squares":
        sketch.warnings.append(ODD_SCALE(length=length, unit=written[:20]))


def _read_walls(scene: Node, canvas: Canvas, sketch: Sketch) -> None:
    walls = scene["walls"].items()
    check_wall_count(len(walls))
    counts: Counter[Phrase] = Counter()
    for wall in walls:
        ends = [number.number() for number in wall["c"].items()]
        if len(ends) != 4:
            raise MalformedError(N_("{field} must hold four numbers."), field=wall["c"].path)
        points = [canvas.spot(*ends[:2]), canvas.spot(*ends[2:])]
        sight = wall.first("sight", "sense").number(20)
        if door := wall["door"].number(0):
            state = wall["ds"].number(0)
            flags = {"open": state == _OPEN, "locked": state == _LOCKED, "secret": door == _SECRET_DOOR}
            sketch.walls.append(Stroke(points, "door", flags | {"see_through": sight in _CLEAR_SIGHT}))
        elif kind := _KINDS.get((wall["move"].number(20) != 0, sight not in _CLEAR_SIGHT)):
            sketch.walls.append(Stroke(points, kind))
            counts[PARTIAL] += sight in _PARTIAL_SIGHT
            counts[ONE_WAY] += wall["dir"].flag()
        else:
            counts[HARMLESS] += 1
    for phrase, count in counts.items():
        sketch.warn_of(phrase, count)


def _read_lights(scene: Node, canvas: Canvas, sketch: Sketch) -> None:
    distance, lights, angled = _distance(scene), scene["lights"].items(), 0
    for light in lights:
        radius = max(light.first("config.dim", "dim").number(0), light.first("config.bright", "bright").number(0))
        if radius > 0 and not light["hidden"].flag() and not light["config"]["negative"].flag():
            colour = hex_colour(light.first("config.color", "tintColor").text()) or TORCHLIGHT
            sketch.lamps.append(Lamp(canvas.spot(*light.point()), min(radius / distance, MAX_SQUARES), colour))
            angled += 0 < light.first("config.angle", "angle").number(360) < 360
    sketch.warn_of(ANGLED, angled)
    sketch.warn_of(UNLIT, len(lights) - len(sketch.lamps))
    darkness = scene.first("darkness", "environment.darknessLevel").number(0)
    # The light over the whole scene goes out once the darkness passes its threshold.
    threshold = scene.first("globalLightThreshold", "environment.globalLight.darkness.max").number(1)
    lit = scene.first("globalLight", "environment.globalLight.enabled").flag() and darkness <= threshold
    lit = lit or not scene["tokenVision"].flag(True)
    sketch.ambient_light = "dark" if not lit else "dim" if darkness >= 0.5 else "bright"


def _read_tokens(scene: Node, canvas: Canvas, sketch: Sketch) -> None:
    tokens, oblong = scene["tokens"].items(), 0
    for token in tokens:
        (x, y), across = canvas.spot(*token.point()), token["width"].number(1, low=0)
        down = token["height"].number(across)
        box = token_box(sketch.surface, across, down)
        centre = x + box[0] / 2, y + box[1] / 2
        width = min(max(round(across), 1), 4)
        side = _SIDES.get(round(token["disposition"].number(-1)), "foes")
        fields = {
            "name": token["name"].text()[:120] or "?",  # Or its random id would be its label.
            "side": side,
            "pc": side == "heroes" and token["actorLink"].flag(),
            "size": "tiny" if across <= 0.5 else _SIZES[width],
            # An unturned token looks down the screen, and turns clockwise.
            "facing": (270 - token["rotation"].number(0)) % 360,
            "hidden": token["hidden"].flag(),
        }
        if sketch.holds(centre):
            sketch.tokens.append(Token(centre, width, fields))
            oblong += across != down
    sketch.warn_of(OBLONG, oblong)
    sketch.warn_of(TOKENS, len(sketch.tokens))
    sketch.warn_of(OUTSIDE_TOKENS, len(tokens) - len(sketch.tokens))
