"""What the routes answer, for the OpenAPI description. Views and rulings are declared in `views/shapes.py`."""

from typing import TypedDict

from refrega.model.declarations import Public
from refrega.views.shapes import LogEntry, Said, Verdict


class Fault(TypedDict):
    """`text` begins with the `field` at fault, if there is one. `plain` says the same without naming it."""

    code: Public[str]
    text: Public[str]
    plain: Public[str]
    field: Public[str | None]


class Failure(TypedDict):
    """Why a request could not be judged at all."""

    error: Public[Fault]


class Reply(TypedDict):
    """A ruling, and the table's `seq` after it."""

    seq: Public[int]
    ruling: Public[Verdict]


class LogPage(TypedDict):
    log: Public[list[LogEntry]]


class NewTable(TypedDict):
    id: Public[str]
    join_code: Public[str]
    warnings: Public[list[Said]]
    # Null unless the table is a scene.
    campaign: str | None


class Joined(TypedDict):
    """`key` stands for this player on this server; `seat` is their place at `table`."""

    table: Public[str]
    seat: Public[str]
    key: Public[str]


class NewCampaign(TypedDict):
    id: Public[str]
    warnings: Public[list[Said]]


class Scene(TypedDict):
    """`characters` has the ids of the player characters there, and of other models that a player holds."""

    table: Public[str]
    name: Public[str]
    characters: Public[list[str]]


class Campaign(TypedDict):
    """`party` is the scene of players without a character, and `screen` the TV's, unless that follows the party."""

    id: Public[str]
    name: Public[str]
    scenes: Public[list[Scene]]
    party: Public[str]
    screen: Public[str | None]
    join_code: Public[str]
    archived: Public[bool]


class Travelled(TypedDict):
    table: Public[str]
    models: Public[list[str]]
