"""The file `library.sqlite`: the models, abilities and sets of house rules that all tables share, as JSON."""

import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from refrega.formats.migrations.upgrade import upgrade_model, upgrade_rules
from refrega.model.errors import ConflictError, UnknownError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.table.diffing.json_text import to_text
from refrega.table.seating.keys import new_id
from refrega.table.storage.copies import Backups, Copy
from refrega.table.storage.database import DamagedError, Database, move_database
from refrega.table.storage.disk import scratch_beside
from refrega.table.storage.folder import DataFolder
from refrega.table.storage.journal import reporting_damage

MODEL = "model"
ABILITY = "ability"
RULE_SET = "rule_set"

_SCHEMA = """
CREATE TABLE items (
    place INTEGER PRIMARY KEY, kind TEXT NOT NULL, id TEXT NOT NULL, item TEXT NOT NULL, checksum INTEGER NOT NULL,
    UNIQUE (kind, id)
);
"""


class Shelf:
    """The file is opened at its first use, so that damage to it stops no table."""

    def __init__(self, folder: DataFolder, backups: Backups) -> None:
        self.path = folder.library
        self._trash = folder.trash
        self._backups = backups
        self._opened: Database | None = None

    def list(self, kind: str) -> dict[str, Json]:
        """Every item of a kind by id, oldest first."""
        rows = self._database().rows("SELECT id, item FROM items WHERE kind = ? ORDER BY rowid", kind)
        with reporting_damage():
            return {item_id: json.loads(item) for item_id, item in rows}

    def get(self, kind: str, item_id: str) -> Json:
        item = self._database().value("SELECT item FROM items WHERE kind = ? AND id = ?", kind, item_id)
        if item is None:
            raise UnknownError(N_("The library has no such item."))
        with reporting_damage():
            return json.loads(item)

    def put(self, kind: str, item_id: str | None, item: Json) -> str:
        """Adds or replaces an item, and returns its id: a new one if none was given."""
        item_id, database = item_id or new_id(), self._database()
        place = database.value("SELECT place FROM items WHERE kind = ? AND id = ?", kind, item_id)
        place = place or (database.value("SELECT max(place) FROM items") or 0) + 1
        database.put("items", place, kind, item_id, to_text(item), replacing=True)
        return item_id

    def put_all(self, kind: str, items: Mapping[str, Json]) -> None:
        """All or none, and one wait for the disk."""
        with self._database().transaction():
            for item_id, item in items.items():
                self.put(kind, item_id, item)

    def remove(self, kind: str, item_id: str) -> None:
        self.get(kind, item_id)
        self._database().run("DELETE FROM items WHERE kind = ? AND id = ?", kind, item_id)

    def damage(self) -> DamagedError | None:
        """Checks the file afresh."""
        self.close()
        try:
            if self.path.exists():
                self._database()
        except DamagedError as damage:
            return damage
        return None

    def copies(self) -> Sequence[Copy]:
        return self._backups.of(self.path.stem)

    def replace_damaged(self, copy_id: str | None) -> None:
        """Moves the file to the trash, and carries on from an automatic copy or, with None, from nothing."""
        if not self.damage():
            raise ConflictError(N_("The library is not damaged."))
        with scratch_beside(self.path) as restored:
            if copy_id:
                with closing(Database.read(self._backups.find(self.path.stem, copy_id).path)) as copy:
                    copy.check()
                    copy.copy_to(restored)
            move_database(self.path, self._trash / f"library-{new_id()}.sqlite")
            move_database(restored, self.path)

    def close(self) -> None:
        if self._opened:
            self._opened.close()
            self._opened = None

    def _database(self) -> Database:
        if self._opened is None:
            if not self.path.exists():
                with Database.creating(self.path, _SCHEMA):
                    pass
            self._backups.upgrade(self.path, _write_upgraded)
            with closing(Database.read(self.path)) as untouched:
                untouched.check()
            self._opened = Database.write(self.path)
            # Writes are rare, so each goes into the main file at once, and a lost `-wal` file loses nothing.
            self._opened.run("PRAGMA wal_autocheckpoint = 1")
        return self._opened


def _write_upgraded(old_path: Path, path: Path) -> None:
    with closing(Database.read(old_path)) as old, Database.creating(path, _SCHEMA) as new, reporting_damage():
        for place, kind, item_id, text in old.rows("SELECT rowid, kind, id, item FROM items"):
            item = json.loads(text)
            if kind == RULE_SET:
                item["rules"] = upgrade_rules(item["rules"], old.format)
            elif kind == MODEL:
                item = upgrade_model(item, old.format)
            new.put("items", place, kind, item_id, to_text(item))
