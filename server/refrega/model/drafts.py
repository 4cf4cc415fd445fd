"""Parts as files and commands give them: an id may be left empty, and a door brings its own state."""

from typing import Annotated

from refrega.model.declarations import Size
from refrega.model.map import Door, Exit, Light, Wall
from refrega.model.notes import Handout, Pin
from refrega.model.records import record
from refrega.model.terrain import Area

OptionalId = Annotated[str, Size(0, 64)]


@record
class WallDraft(Door, Wall):
    """A polyline. `open`, `locked`, `secret` and `see_through` are for doors."""

    id: OptionalId = ""


@record
class AreaDraft(Area):
    """Terrain: a polygon of `points`, or `squares` of the grid."""

    id: OptionalId = ""


@record
class LightDraft(Light):
    id: OptionalId = ""


@record
class ExitDraft(Exit):
    id: OptionalId = ""


@record
class PinDraft(Pin):
    id: OptionalId = ""


@record
class HandoutDraft(Handout):
    id: OptionalId = ""
