"""What the computer has been told to play. Undo leaves all of it as it is."""

from typing import Annotated

from refrega.model.declarations import Between, Size
from refrega.model.order import Ids
from refrega.model.records import record
from refrega.model.values import MAX_MODELS, Id, Name

Count = Annotated[int, Between(0, 1_000_000_000)]


@record
class Solo:
    """Marks a table without a GM. `sides` are those that a player can take, and `victor` has won the last fight."""

    sides: Annotated[tuple[Name, ...], Size(0, MAX_MODELS)] = ()
    victor: Name | None = None


@record
class Autoplay:
    """`models` are those that the GM has handed to the computer, last in the round `since`.

    `held` has the ids of a turn and of prompts that the computer leaves alone, because an undo has brought them back.
    It has taken `steps` steps in the `turn` of `model`.
    """

    models: Ids = ()
    since: Count = 0
    held: Ids = ()
    turn: Id | None = None
    model: Id | None = None
    steps: Count = 0
    solo: Solo | None = None
