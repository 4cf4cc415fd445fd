"""Looking back: the encounter, the view and the log at any point of a table's journal.

The reading is done on a worker thread, with a connection of its own, while the table plays on.
"""

from datetime import datetime

from refrega.language import fill, translate
from refrega.model.errors import UnknownError
from refrega.model.records import Json
from refrega.model.requests import COMPUTER, Actor
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.clients.readers import Readers
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.state import State
from refrega.table.history.log import PAGE, Log, Witness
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


def log_before(table: Table, seq: int | None, actor: Actor, language: str, most: int | None = PAGE) -> list[Json]:
    witness, end = Witness(actor, sides_of(table.encounter, actor), language), table.seq

    def read() -> list[Json]:
        with Journal.reading(table.path) as journal:
            return Log(journal, journal.history(end)).before(witness, end + 1 if seq is None else seq, most)

    return table.services.offload(read)


def log_text(table: Table, actor: Actor, language: str) -> str:
    """A line for each sentence, after the server's local time and the sender's name."""
    entries, times = log_before(table, None, actor, language, None), table.in_turn(table.journal.times)
    lines = [table.encounter.name, ""]
    for entry in entries:
        when = datetime.fromtimestamp(times[entry["seq"]]).strftime("%Y-%m-%d %H:%M")
        role, name = entry["who"]["role"], entry["who"]["name"]
        who = translate(language, N_("Computer") if name == COMPUTER.name else N_("GM")) if role == "gm" else name
        for line in entry["lines"]:
            # Users' own line breaks are indented, so that a chat message cannot pass for an entry.
            text = "\n    ".join(line["text"].splitlines())
            marked = fill(language, N_("{text} (undone)"), text=text) if entry["undone"] else text
            lines.append(f"{when}  {who}: {marked}")
    return "\n".join(lines) + "\n"
