"""A model: one miniature on the board. Each family of rules declares its own fields, in its own file."""

from typing import Annotated

from refrega.model.effects import Affected
from refrega.model.fighting import Fighting
from refrega.model.footing import Footing
from refrega.model.mobility import Mobility
from refrega.model.records import Between, Seen, record
from refrega.model.sight import Sighted
from refrega.model.values import Degrees, Id, Name, PictureHash, SizeName, Spot, Text

NEUTRAL = "neutral"


@record
class Model(Mobility, Footing, Fighting, Affected, Sighted):
    """`at` is the base's centre on the table, and the bottom left square on a grid. `base` is a diameter in cm."""

    id: Annotated[Id, Seen.ALL]
    name: Annotated[Name, Seen.ALL] = ""
    side: Annotated[Name, Seen.ALL] = NEUTRAL
    pc: Annotated[bool, Seen.ALL] = False
    at: Annotated[Spot, Seen.ALL]
    facing: Annotated[Degrees, Seen.ALL] = 0.0
    size: Annotated[SizeName, Seen.ALL] = "medium"
    base: Annotated[Annotated[float, Between(0.1, 100)] | None, Seen.ALL] = None
    portrait: Annotated[PictureHash | None, Seen.ALL] = None
    hidden: Annotated[bool, Seen.SIDE] = False
    notes: Text = ""

    @property
    def label(self) -> str:
        """What to call it."""
        return self.name or self.id
