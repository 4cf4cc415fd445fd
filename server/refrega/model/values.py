"""The small values that records share, each with its limits."""

from typing import Annotated, Literal

from refrega.geometry.surface import CM_PER_CELL
from refrega.model.declarations import Between, Mark, Pattern, Size

CM_PER_SQUARE = CM_PER_CELL
CM_PER_INCH = 2.54
MAX_COORDINATE = 100_000
MAX_MODELS = 1_000
MAX_WALLS = 20_000
MAX_AREAS = 5_000
MAX_CORNERS = 400_000
MAX_WAYPOINTS = 1_000

Id = Annotated[str, Size(1, 64)]
ModelId = Annotated[Id, Mark.MODEL]
Name = Annotated[str, Size(0, 120)]
Text = Annotated[str, Size(0, 4_000)]
Number = Annotated[float, Between(-1_000_000, 1_000_000)]
Coordinate = Annotated[float, Between(-MAX_COORDINATE, MAX_COORDINATE)]
Distance = Annotated[float, Between(0, MAX_COORDINATE), Mark.LENGTH]
Degrees = Annotated[float, Between(-3_600, 3_600)]
# A `Point` that was checked on the way in.
Spot = tuple[Coordinate, Coordinate]
Waypoints = Annotated[tuple[Spot, ...], Size(0, MAX_WAYPOINTS)]
Colour = Annotated[str, Pattern(r"#[0-9a-fA-F]{6}", example="#ffcc88")]
PictureHash = Annotated[str, Pattern(r"[0-9a-f]{64}", example="0" * 64)]
SizeName = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
