"""What the GM keeps for all tables, such as library models and sets of house rules: JSON, by kind and id."""

import json
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from refrega.model.errors import UnknownError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.table.diffing.json_text import to_text
from refrega.table.seating.keys import new_id
from refrega.table.storage.database import Database

_SCHEMA = "CREATE TABLE items (kind TEXT NOT NULL, id TEXT NOT NULL, item TEXT NOT NULL, PRIMARY KEY (kind, id));"


class Shelf:
    """The file is opened at its first use, so that damage to it stops no table."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened: Database | None = None

    def list(self, kind: str) -> dict[str, Json]:
        """Every item of a kind by id, oldest first."""
        rows = self._database().rows("SELECT id, item FROM items WHERE kind = ? ORDER BY rowid", kind)
        return {item_id: json.loads(item) for item_id, item in rows}

    def get(self, kind: str, item_id: str) -> Json:
        item = self._database().value("SELECT item FROM items WHERE kind = ? AND id = ?", kind, item_id)
        if item is None:
            raise UnknownError(N_("The library has no such item."))
        return json.loads(item)

    def put(self, kind: str, item_id: str | None, item: Json) -> str:
        """Adds or replaces an item, and returns its id: a new one if none was given."""
        item_id = item_id or new_id()
        self._database().run(
            "INSERT INTO items VALUES (?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET item = excluded.item",
            kind,
            item_id,
            to_text(item),
        )
        return item_id

    def put_all(self, kind: str, items: Mapping[str, Json]) -> None:
        """All or none, and one wait for the disk."""
        with self._database().transaction():
            for item_id, item in items.items():
                self.put(kind, item_id, item)

    def remove(self, kind: str, item_id: str) -> None:
        self.get(kind, item_id)
        self._database().run("DELETE FROM items WHERE kind = ? AND id = ?", kind, item_id)

    def close(self) -> None:
        if self._opened:
            self._opened.close()
            self._opened = None

    def _database(self) -> Database:
        if self._opened is None:
            if not self.path.exists():
                with Database.creating(self.path, _SCHEMA):
                    pass
            with closing(Database.read(self.path)) as untouched:
                untouched.check()
            self._opened = Database.write(self.path)
        return self._opened
