"""What the GM writes down for a game: pins on the map, and handouts for the players."""

from typing import Annotated

from refrega.model.declarations import Size
from refrega.model.records import record
from refrega.model.values import Id, Name, PictureHash, Spot, Text

MAX_PINS = 1_000
MAX_HANDOUTS = 200

LongText = Annotated[str, Size(0, 20_000)]
Seats = Annotated[tuple[Id, ...], Size(0, 100)]


@record
class Pin:
    """A note at a point of the map. Players get it if it is `shown`, and under fog only on explored ground."""

    id: Id
    at: Spot
    title: Name = ""
    text: Text = ""
    shown: bool = False


@record
class Handout:
    """A text, a picture or both. It is `shown` to every player, or only `to` some seats. The TV shows one at a time."""

    id: Id
    title: Name = ""
    text: LongText = ""
    picture: PictureHash | None = None
    shown: bool = False
    to: Seats = ()
    on_screen: bool = False
