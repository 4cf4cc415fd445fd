"""The stable core of what the API answers, for its OpenAPI description. Answers have more fields than these."""

from collections.abc import Mapping

from refrega.model.records import Json, record
from refrega.model.requests import Role
from refrega.model.ruling import Outcome
from refrega.model.values import Spot


@record
class Said:
    """A reason, a note or a line of the log. `by` is the model concerned, `at` the point on the path."""

    code: str
    text: str
    by: str | None = None
    at: Spot | None = None
    rule: str | None = None


@record
class Fault:
    """`text` begins with the `field` at fault, if there is one. `plain` says the same without naming it."""

    code: str
    text: str
    plain: str
    field: str | None


@record
class Failure:
    """Why a request could not be judged at all."""

    error: Fault


@record
class Verdict:
    """A ruling. `path` includes the start; `cost` and `left` are in the surface's unit."""

    legal: bool
    outcome: Outcome
    overridden: bool
    cost: float
    left: float | None
    path: tuple[Spot, ...]
    reasons: tuple[Said, ...]
    notes: tuple[Said, ...]


@record
class Reply:
    """A ruling, and the table's `seq` after it."""

    seq: int
    ruling: Verdict


@record
class Sender:
    role: Role
    seat: str | None
    name: str


@record
class LogEntry:
    """What the reader witnessed of one command."""

    seq: int
    who: Sender
    lines: tuple[Said, ...]
    overridden: bool
    undone: bool


@record
class LogPage:
    log: tuple[LogEntry, ...]


@record
class ModelView:
    """A model as the reader knows it. `left` is the movement that remains this round, where they may know it."""

    id: str
    name: str
    side: str
    at: Spot
    facing: float
    left: float | None
    engaged_with: tuple[str, ...]
    effects: tuple[Mapping[str, Json], ...]


@record
class PromptView:
    """An open question, to be answered with the command `answer` if it is `yours`."""

    id: str
    code: str
    model: str | None
    yours: bool


@record
class View:
    """All that the reader knows. `round` and `turn` are null outside combat; `map` has the encounter file's shape."""

    seq: int
    round: int | None
    turn: str | None
    turn_id: str | None
    order: tuple[str, ...]
    rules: Mapping[str, Json]
    map: Mapping[str, Json]
    models: Mapping[str, ModelView]
    prompts: tuple[PromptView, ...]
    log: tuple[LogEntry, ...]


@record
class NewTable:
    id: str
    join_code: str
    warnings: tuple[Said, ...]


@record
class Joined:
    """`key` stands for this player on this server; `seat` is their place at `table`."""

    table: str
    seat: str
    key: str
