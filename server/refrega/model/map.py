"""The ground that a fight is fought on. It is big and rarely changes, so indexes are cached on it."""

from hashlib import blake2s
from typing import Annotated, Literal

from refrega.geometry.hexes import HEX_COLUMNS, HEX_ROWS
from refrega.geometry.open_table import OPEN_TABLE
from refrega.geometry.squares import SQUARES
from refrega.geometry.surface import Surface
from refrega.lazy import cached_property
from refrega.model.declarations import Between, Size
from refrega.model.records import record, replace
from refrega.model.terrain import Area
from refrega.model.values import (
    MAX_AREAS,
    MAX_COORDINATE,
    MAX_WALLS,
    Colour,
    Coordinate,
    Degrees,
    Distance,
    Id,
    PictureHash,
    Spot,
)

TORCHLIGHT = "#ffd9a0"
MAX_EXITS = 200

SurfaceKind = Literal["table", "grid", "hex_rows", "hex_columns"]
Backdrop = Literal["grass", "rock"]
WallKind = Literal["wall", "door", "window", "curtain", "low"]
ExitKind = Literal["up", "down", "way"]
Extent = Annotated[float, Between(1, MAX_COORDINATE)]

SURFACES: dict[SurfaceKind, Surface] = {
    "table": OPEN_TABLE,
    "grid": SQUARES,
    "hex_rows": HEX_ROWS,
    "hex_columns": HEX_COLUMNS,
}


@record
class Wall:
    """A polyline. A door's state is kept apart, in `Encounter.doors`, so that opening it leaves the map as it is."""

    id: Id
    kind: WallKind = "wall"
    points: Annotated[tuple[Spot, ...], Size(2, MAX_WALLS + 1)]


@record
class Door:
    """One that is `see_through`, such as a portcullis, stops no sight, unless it is still secret."""

    open: bool = False
    locked: bool = False
    secret: bool = False
    see_through: bool = False


@record
class Light:
    id: Id
    at: Spot
    range: Distance
    colour: Colour = TORCHLIGHT
    intensity: Annotated[float, Between(0, 100)] = 1.0


@record
class Exit:
    """Stairs or a way out, one square large. It leads to the exit with the same id in another scene of the campaign.

    So it names no scene, and still leads there after the scenes were restored or imported under new ids.
    `facing` is the way in which one walks into it. A lock holds on this side only.
    """

    id: Id
    at: Spot
    kind: ExitKind = "down"
    facing: Degrees = 90.0
    locked: bool = False
    hidden: bool = False


@record
class Frame:
    """A rectangle of the map, from its bottom left corner."""

    x: Coordinate = 0.0
    y: Coordinate = 0.0
    width: Distance
    height: Distance


@record
class Picture(Frame):
    """A stored picture, and the rectangle that it covers."""

    hash: PictureHash


@record
class Map:
    """Lengths are cm on the `table`, and else cells. `missing_picture` is where an import's picture belongs.

    The `backdrop` is only a look: what shows where there is no picture and no terrain.
    """

    surface: SurfaceKind = "table"
    width: Extent
    height: Extent
    backdrop: Backdrop = "grass"
    walls: Annotated[tuple[Wall, ...], Size(0, MAX_WALLS)] = ()
    terrain: Annotated[tuple[Area, ...], Size(0, MAX_AREAS)] = ()
    lights: Annotated[tuple[Light, ...], Size(0, MAX_AREAS)] = ()
    exits: Annotated[tuple[Exit, ...], Size(0, MAX_EXITS)] = ()
    picture: Picture | None = None
    missing_picture: Frame | None = None

    @cached_property
    def geometry(self) -> Surface:
        """How its surface measures. Rules ask this, and never which surface it is."""
        return SURFACES[self.surface]

    @cached_property
    def square(self) -> float:
        """The side of one square, in the surface's unit."""
        return self.geometry.square

    def from_cm(self, cm: float) -> float:
        """A rule's distance in the surface's unit."""
        return cm / self.geometry.unit_cm


def centred(way: Exit, surface: Surface) -> Exit:
    """On a grid, an exit lies in the middle of a cell."""
    return replace(way, at=surface.base_at(way.at).centre)


def id_of_shape(shape: object) -> str:
    """An id that follows from the thing alone, so it reveals no name and no count."""
    return blake2s(repr(shape).encode(), digest_size=6).hexdigest()
