"""What people draw on the board: freehand strokes, labels and area templates."""

from typing import Annotated, Literal

from refrega.model.declarations import Between, Size
from refrega.model.records import record
from refrega.model.values import Colour, Distance, Id, Name, Spot

MAX_DRAWINGS = 500
MAX_DRAWINGS_A_PLAYER = 50
MAX_STROKE_POINTS = 400

TEMPLATE_KINDS = frozenset({"circle", "cone", "line"})


@record
class Sketch:
    """A stroke runs through its `points`, and a label stands at its one point.

    A template has two, its origin and its far end. `spread` is a cone's opening in degrees, and `width` a line's, one
    square if it is 0.
    """

    kind: Literal["stroke", "label", "circle", "cone", "line"]
    points: Annotated[tuple[Spot, ...], Size(1, MAX_STROKE_POINTS)]
    colour: Colour = "#ffc53d"
    text: Name = ""
    spread: Annotated[float, Between(1, 180)] = 60.0
    width: Distance = 0.0


@record
class Drawing(Sketch):
    """A sketch that lies on the board. `seat` drew it; None is the GM."""

    id: Id
    seat: Id | None = None
