"""What the routes answer, for the OpenAPI description. Views and rulings are declared in `views/shapes.py`."""

from typing import TypedDict

from refrega.model.records import Public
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


class Joined(TypedDict):
    """`key` stands for this player on this server; `seat` is their place at `table`."""

    table: Public[str]
    seat: Public[str]
    key: Public[str]
