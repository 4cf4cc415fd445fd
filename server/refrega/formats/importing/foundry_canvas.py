"""Where a Foundry scene's picture and grid lie on its padded canvas, which differs by the kind of grid."""

import math

from refrega.formats.importing.nodes import Node
from refrega.formats.importing.sketch import HEXES, MAX_SQUARES, Sketch
from refrega.geometry.hexes import CORNER, PITCH
from refrega.geometry.plane import Point
from refrega.model.map import SurfaceKind
from refrega.model.records import frozen
from refrega.model.words import N_, Phrase

UNKNOWN_GRID = Phrase(
    "open_table.hexes", N_("The scene's grid is of an unknown kind, so it was put on the open table.")
)
GRIDLESS = Phrase("open_table.gridless", N_("The scene has no grid, so it was put on the open table."))
SHIFTED = Phrase("shifted", N_("The scene's picture is shifted. Check that the walls line up."))

_SQUARE_GRID = 1
_SURFACES: dict[float, SurfaceKind] = {1: "grid", 2: "hex_rows", 3: "hex_rows", 4: "hex_columns", 5: "hex_columns"}
# On these the canvas begins with a whole hex, and on the other two with half of one.
_EVEN_HEXES = (3, 5)
# In hexes. Pictures come in whole pixels, so one that misses our hexes by less than this needs no margin.
_ROUNDING = 0.005


@frozen
class Canvas:
    """The pixels to one of our squares or hexes, and the map's top left corner in pixels."""

    size: float
    left: float
    top: float

    def spot(self, x: float, y: float) -> Point:
        return (x - self.left) / self.size, (y - self.top) / self.size


def lay_out(scene: Node) -> tuple[Canvas, Sketch]:
    """An empty sketch on whose grid the scene's lies, and the way from the scene's pixels to it."""
    stated = scene.first("grid", "grid.size").number(100, low=1)
    width, height = (scene[key].number(low=stated / 2, high=stated * MAX_SQUARES) for key in ("width", "height"))
    share = scene["padding"].number(0.25, low=0, high=1)
    shift = scene.first("shiftX", "background.offsetX").number(0), scene.first("shiftY", "background.offsetY").number(0)
    grid_type = scene.first("gridType", "grid.type").number(_SQUARE_GRID)
    surface = _SURFACES.get(grid_type, "table")

    size, padding = stated, (_padding(share * width, stated), _padding(share * height, stated))
    if hexes := HEXES.get(surface):
        # Before version 10, and in scenes kept from then, a hex is measured from point to point and padded as a square.
        if scene["gridType"].value is not None or scene["flags"]["core"]["legacyHex"].flag():
            size = stated * PITCH
        else:
            padding = hexes.turned(_padding_of_rows(hexes.turned((share * width, share * height)), size))
    left, top = padding[0] - shift[0], padding[1] - shift[1]

    sketch = Sketch(width / size, height / size, scene["name"].text(), surface)
    # A shift moves the picture and not the grid, so the map begins before the picture where it must.
    if hexes:
        x, y = hexes.turned((0.5 if grid_type in _EVEN_HEXES else 0.0, CORNER))
        first_hex = x - left / size, (top + height) / size - y
        before, sketch.below = hexes.turned(_margin_of_rows(hexes.turned(first_hex)))
        sketch.margin = before, 0
    elif surface == "grid":
        sketch.margin = left % size / size, top % size / size
    else:
        sketch.warnings.append(UNKNOWN_GRID() if grid_type else GRIDLESS())
    if any(shift):
        sketch.warnings.append(SHIFTED())
    return Canvas(size, left - sketch.margin[0] * size, top - sketch.margin[1] * size), sketch


def token_box(surface: SurfaceKind, across: float, down: float) -> Point:
    """The sides of the box round a token of so many cells. Rows and columns of hexes interlock."""
    if not (hexes := HEXES.get(surface)):
        return across, down
    along, rows = hexes.turned((across, down))
    return hexes.turned((along, rows * PITCH + min(rows, 1) * CORNER / 2))


def _padding(wanted: float, stride: float) -> float:
    # Foundry multiplies by the reciprocal. Dividing rounds differently, and can move every wall by a whole stride.
    return math.ceil(wanted * (1 / stride)) * stride


def _padding_of_rows(wanted: Point, size: float) -> Point:
    """After an odd number of rows it is half a hex wider, so that the picture's first row is always alike."""
    stride = 0.75 * (2 * size / math.sqrt(3))
    top = _padding(wanted[1], stride)
    return _padding(wanted[0], size) + round(top / stride) % 2 * size / 2, top


def _margin_of_rows(middle: Point) -> Point:
    """What to add on the left and at the bottom, so that a hex's middle, measured from there, is one of ours."""
    row = math.ceil((middle[1] - CORNER) / PITCH - _ROUNDING)
    left = (0.5 + row % 2 / 2 - middle[0] + _ROUNDING) % 1 - _ROUNDING
    return left, CORNER + row * PITCH - middle[1]
