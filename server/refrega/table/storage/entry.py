"""One entry of a table's journal."""

from typing import Annotated

from refrega.model.declarations import Between
from refrega.model.records import Json, record
from refrega.model.requests import Actor
from refrega.model.values import Id
from refrega.table.history.steps import Kind, Outline
from refrega.views.log_view import Account

YEAR_3000 = 32_503_680_000


@record
class Entry:
    """Who sent what, and how it was ruled. What it changed is stored beside it.

    `time` is in seconds since 1970. `ruling` is the answer as its sender got it. `asked` has the prompts that it
    opened, and `about` the entries that it undid or redid.
    """

    seq: int
    time: Annotated[float, Between(0, YEAR_3000)]
    kind: Kind
    actor: Actor
    command: Json = None
    ruling: Json = None
    account: Account | None = None
    # The stored name of `Outline.undoable_by`.
    slip_of: Id | None = None
    asked: tuple[Id, ...] = ()
    about: tuple[int, ...] = ()

    @property
    def outline(self) -> Outline:
        return Outline(self.seq, self.kind, self.slip_of, self.account is not None)
