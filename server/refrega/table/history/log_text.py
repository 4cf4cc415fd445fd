"""A table's whole log as plain text."""

from collections.abc import Iterator
from datetime import datetime

from refrega.language import fill, translate
from refrega.model.requests import COMPUTER, Actor
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.history.log import Log, Witness
from refrega.table.services import Progress, unheard
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import Journal
from refrega.table.table import Table

_ENTRIES_AT_ONCE = 500


def log_text(table: Table, actor: Actor, language: str, progress: Progress = unheard) -> str:
    """A line for each sentence that the actor witnessed, after the server's local time and the sender's name."""
    witness, end = Witness(actor, sides_of(table.encounter, actor), language), table.seq
    lines = [table.encounter.name, ""]

    def write() -> str:
        with Journal.reading(table.path) as journal:
            log = Log(journal, journal.history(end))
            for first in range(1, end + 1, _ENTRIES_AT_ONCE):
                for entry in journal.sentences(first, min(first + _ENTRIES_AT_ONCE - 1, end)):
                    lines.extend(_lines(entry, log, witness))
                progress(first / end)
        return "\n".join(lines) + "\n"

    return table.services.offload(write)


def _lines(entry: Entry, log: Log, witness: Witness) -> Iterator[str]:
    if not (story := log.worded(entry, witness)):
        return
    language, who = witness.language, entry.actor.name
    if entry.actor.is_gm:
        who = translate(language, N_("Computer") if who == COMPUTER.name else N_("GM"))
    when = datetime.fromtimestamp(entry.time).isoformat(" ", "minutes")
    for line in story["lines"]:
        # Users' own line breaks are indented, so that a chat message cannot pass for an entry.
        text = "\n    ".join(line["text"].splitlines())
        marked = fill(language, N_("{text} (undone)"), text=text) if story["undone"] else text
        yield f"{when}  {who}: {marked}"
