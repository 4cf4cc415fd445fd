"""The cards of all tables in one file, so that a start need not open each of them.

It is only a cache. A line counts while its table's file has the size and the time that it had, and a damaged index
counts as an empty one.
"""

import json
from collections.abc import Container
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from refrega.formats.derive import dump, load
from refrega.model.errors import RefregaError
from refrega.model.records import replace
from refrega.table.diffing.json_text import to_text
from refrega.table.seating.card import Card
from refrega.table.storage.database import Database
from refrega.table.storage.journal import Journal, reporting_damage

_SCHEMA = """
CREATE TABLE cards (
    id TEXT PRIMARY KEY, stamp TEXT NOT NULL, card TEXT NOT NULL, updated REAL NOT NULL, checksum INTEGER NOT NULL
);
"""


class _Line(NamedTuple):
    stamp: str
    card: str
    updated: float


class Index:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[str, _Line] = {}
        with suppress(RefregaError), closing(Database.read(path)) as database:
            database.check()
            self._lines = {key: _Line(*line) for key, *line, _ in database.rows("SELECT * FROM cards")}
        self._written = self._lines.copy()

    def read(self, table: Path) -> tuple[Card, float]:
        """`read_card`, from the index if the file has not changed since."""
        line = self._lines.get(table.stem)
        if line and line.stamp == _stamp(table):
            with suppress(RefregaError), reporting_damage():
                return load(Card, json.loads(line.card)), line.updated
        card, updated = read_card(table)
        self.note(table, card, updated)
        return card, updated

    def note(self, table: Path, card: Card, updated: float) -> None:
        """Takes down what the file of a closed table holds now."""
        if card.scene:  # The campaign's own file has these lists, once for all its scenes.
            scene = replace(card.scene, heading=replace(card.scene.heading, scenes=()))
            card = replace(card, scene=scene, screen_keys=(), seats=(), removed=())
        with suppress(OSError):
            self._lines[table.stem] = _Line(_stamp(table), to_text(dump(card)), updated)

    def write(self, table_ids: Container[str]) -> None:
        """Saves the lines of those tables."""
        lines = {key: line for key, line in self._lines.items() if key in table_ids}
        if lines != self._written:
            with suppress(RefregaError), Database.creating(self._path, _SCHEMA) as database:
                for key, line in lines.items():
                    database.put("cards", key, *line)


def read_card(table: Path) -> tuple[Card, float]:
    """Its card, and when it was last played on."""
    with Journal.reading(table) as journal:
        return journal.card(), journal.updated()


def _stamp(table: Path) -> str:
    """An empty log, which any reader leaves behind, is no change."""
    found = [table.stat()]
    with suppress(FileNotFoundError):
        found.append(Path(f"{table}-wal").stat())
    return " ".join(f"{part.st_size}@{part.st_mtime_ns}" for part in found if part.st_size)
