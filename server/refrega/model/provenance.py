"""What a model keeps of the stat block that it was made from. No rule reads it."""

from typing import Annotated

from refrega.model.declarations import Between, Seen, Size
from refrega.model.records import record
from refrega.model.values import Name

MOST_UNENFORCED = 200


@record
class Provenance:
    """`creature_type` is in lower-case English, such as "undead".

    `unenforced` names the traits, actions and spells that the referee leaves to the GM, wholly or in part.
    """

    creature_type: Name = ""
    challenge: Annotated[float, Between(0, 100)] | None = None
    unenforced: Annotated[tuple[Name, ...], Size(0, MOST_UNENFORCED), Seen.SIDE] = ()
