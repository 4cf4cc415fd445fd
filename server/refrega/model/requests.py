"""What can be asked of the referee, and by whom."""

from typing import Annotated, ClassVar, Literal

from refrega.model.declarations import Between, Size
from refrega.model.records import Tagged, record
from refrega.model.values import Id, ModelId, Name

Role = Literal["gm", "player", "screen"]

GM_ONLY: frozenset[Role] = frozenset({"gm"})
AT_THE_TABLE: frozenset[Role] = frozenset({"gm", "player"})
EVERYBODY: frozenset[Role] = frozenset({"gm", "player", "screen"})


@record
class Actor:
    """Who is asking, or reading. Only a player has a seat. The computer is a player who has a `side` instead."""

    role: Role
    seat: Id | None = None
    name: Name = ""
    side: Name | None = None

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


GM = Actor(role="gm")
# The server, when it plays models or stands in for the GM. The name tells it from the GM in the log.
COMPUTER = Actor(role="gm", name="computer")


@record
class Command(Tagged):
    """A wish to change the encounter. `because` is the GM's reason for an override; `rolled`, a total of real dice."""

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE
    # False for table talk (chat, claims, free rolls), which is never undone and never waits for a prompt.
    is_game: ClassVar[bool] = True
    # True for a game command that a player may send while a prompt holds up play.
    while_waiting: ClassVar[bool] = False

    id: Annotated[str, Size(1, 128)] | None = None
    if_turn: Id | None = None
    override: bool = False
    because: Annotated[str, Size(0, 500)] = ""
    rolled: Annotated[int, Between(-100_000, 100_000)] | None = None


@record
class ModelCommand(Command):
    """A command given to one model. A player must hold that model, and the ruling's `left` is its."""

    model: ModelId


@record
class Query(Tagged):
    """A question that changes nothing, and is answered from what the asker knows."""

    roles: ClassVar[frozenset[Role]] = EVERYBODY
