"""Reading a table's file."""

from pathlib import Path
from typing import NamedTuple

from refrega.table.diffing.state import State
from refrega.table.history.steps import History
from refrega.table.seating.card import Card
from refrega.table.storage.journal import Journal, reporting_damage


class Saved(NamedTuple):
    """All that is read from a table's file in order to open it."""

    card: Card
    history: History
    state: State
    updated: float

    @classmethod
    def read(cls, path: Path, *, is_new: bool = False) -> "Saved":
        """Checks the file, unless it has just been written, and leaves it untouched. It may run on a worker thread."""
        with Journal.reading(path) as journal, reporting_damage():
            if not is_new:
                journal.database.check()
            history = journal.history()
            return cls(journal.card(), history, State.read(journal.document_at(history.seq)), journal.updated())
