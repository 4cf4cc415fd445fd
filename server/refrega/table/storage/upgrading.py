"""Rewrites a table's history in today's format, so that nothing else has to know an earlier one."""

from collections.abc import Iterable
from pathlib import Path

from refrega.formats.derive import dump, load
from refrega.formats.migrations.upgrade import encounter_upgrader
from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.table.diffing.changes import Change, apply, changes_between
from refrega.table.storage.journal import Journal, reporting_damage


class UpgradedHistory:
    """Follows a history in format `found`, and gives the same history in today's format.

    No change is translated. The old ones are applied to the old encounter, that is upgraded, and the new changes are
    the differences between two upgraded encounters. So undo, replay and checkpoints need no steps of their own.
    """

    def __init__(self, start: Json, found: int) -> None:
        self._upgrade = encounter_upgrader(found)
        self._old = start
        upgraded = self._upgrade(start)
        defaults = dump(load(Encounter, upgraded, "start"))
        self._new_parts = {name: part for name, part in defaults.items() if name not in upgraded}
        self.document: Json = self._new_parts | upgraded

    def follow(self, changes: Iterable[Change]) -> list[Change]:
        """Takes the next entry's changes, and returns them upgraded. `document` moves on with them."""
        self._old = apply(self._old, changes)
        before, self.document = self.document, self._new_parts | self._upgrade(self._old)
        return changes_between(before, self.document)


def write_upgraded_table(old_path: Path, path: Path) -> None:
    """Writes the table at `old_path` afresh. Its entries keep their numbers, times and command ids."""
    with Journal.reading(old_path) as old, reporting_damage():
        history, last = UpgradedHistory(old.document_at(0), old.database.format), old.last_seq()
        with Journal.creating(path, old.card(), history.document, old.created()) as new:
            for seq in range(1, last + 1):
                changes = history.follow(old.changes(seq, seq))
                new.copy_entry(old, seq, changes, history.document)
            load(Encounter, history.document)
            for mark in old.checkpoints():
                new.database.put("checkpoints", *mark.values())
