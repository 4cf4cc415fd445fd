"""Looking back: the encounter, the view and the log at any point of a table's journal.

The reading is done on a worker thread, with a connection of its own, while the table plays on.
"""

from refrega.model.errors import UnknownError
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.clients.readers import Readers
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.state import State
from refrega.table.history.log import Log, Witness
from refrega.table.storage.journal import Journal, reporting_damage
from refrega.table.table import Table


def state_at(table: Table, seq: int) -> State:
    """It shares with the present state all that is the same, so that the map is neither read nor indexed again."""
    if seq > table.seq:
        raise UnknownError(N_("seq: this table has not got that far."))
    present = table.state

    def read() -> State:
        with Journal.reading(table.path) as journal, reporting_damage():
            return present.changed_by(changes_between(present.document, journal.document_at(seq)))

    return table.services.offload(read)


def view_at(table: Table, seq: int, actor: Actor, language: str) -> dict[str, Json]:
    """The view as it was then. The GM's also has `step`: the command that led to it, and its ruling."""
    encounter, seats = state_at(table, seq).encounter, table.card.seats

    def read() -> dict[str, Json]:
        with Journal.reading(table.path) as journal:
            view = Readers(journal, journal.history(seq)).view(encounter, seats, actor, language)
            entry = journal.entry(seq) if seq and actor.is_gm else None
            return view | {"step": entry and {"command": entry.command, "ruling": entry.ruling}}

    return table.services.offload(read)


def log_before(table: Table, seq: int | None, actor: Actor, language: str) -> list[Json]:
    witness, end = Witness(actor, sides_of(table.encounter, actor), language), table.seq

    def read() -> list[Json]:
        with Journal.reading(table.path) as journal:
            return Log(journal, journal.history(end)).before(witness, end + 1 if seq is None else seq)

    return table.services.offload(read)
