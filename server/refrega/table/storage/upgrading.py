"""Rewrites a table's history in today's format, so that nothing else has to know an earlier one."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from refrega.formats.derive import dump, load
from refrega.formats.migrations.upgrade import encounter_upgrader
from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.table.diffing.changes import Change, apply, changes_between, reverse
from refrega.table.storage.database import DamagedError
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

    @property
    def is_whole(self) -> bool:
        """Whether the encounter lacked none of today's parts."""
        return not self._new_parts

    def follow(self, changes: Iterable[Change]) -> list[Change]:
        """Takes the next entry's changes, and returns them upgraded. `document` moves on, unless they fail."""
        old, before = apply(self._old, changes), self.document
        self._old, self.document = old, self._new_parts | self._upgrade(old)
        return changes_between(before, self.document)

    def jump_to(self, old: Json) -> list[Change]:
        """`follow`, for an entry of which only the resulting encounter is known."""
        return self.follow(changes_between(self._old, old))


def write_upgraded_table(old_path: Path, path: Path) -> None:
    """Writes the table at `old_path` afresh. Its entries keep their numbers, times and command ids.

    A table opens from its latest snapshot, so damage before that has never stopped it, and must not now.
    """
    with Journal.reading(old_path) as old, reporting_damage():
        history, snapshots = _start(old), set(old.snapshots())
        with Journal.creating(path, old.card(), history.document, old.created()) as new:
            for seq in range(1, old.last_seq() + 1):
                changes = _follow(history, old, seq)
                if seq in snapshots:  # Play went on from the snapshot, even if the entries lead somewhere else.
                    with suppress(DamagedError), reporting_damage():
                        changes += history.jump_to(old.document_at(seq))
                new.copy_entry(old, seq, changes, history.document)
            load(Encounter, history.document)
            for mark in old.checkpoints():
                new.database.put("checkpoints", *mark.values())


def _start(old: Journal) -> UpgradedHistory:
    try:
        with reporting_damage():
            return UpgradedHistory(old.document_at(0), old.database.format)
    except DamagedError as damage:
        return UpgradedHistory(_from_a_later_snapshot(old, 0, damage), old.database.format)


def _follow(history: UpgradedHistory, old: Journal, seq: int) -> list[Change]:
    try:
        with reporting_damage():
            return history.follow(old.changes(seq, seq))
    except DamagedError as damage:
        return history.jump_to(_from_a_later_snapshot(old, seq, damage))


def _from_a_later_snapshot(old: Journal, seq: int, damage: DamagedError) -> Json:
    """The encounter after that entry, worked out backwards. If more damage lies between, the snapshot must do."""
    for taken in (taken for taken in old.snapshots() if taken >= max(seq, 1)):
        with suppress(DamagedError):
            document = old.document_at(taken)
            with suppress(DamagedError), reporting_damage():
                return apply(document, reverse(old.changes(seq + 1, taken)))
            return document
    raise damage
