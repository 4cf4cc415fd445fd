"""The cards of all tables in one file, so that a start need not open each of them.

It is only a cache. A line counts while its table's file has the size and the time that it had, and a damaged index
counts as an empty one.
"""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from refrega.formats.derive import dump, load
from refrega.model.errors import RefregaError
from refrega.model.records import replace
from refrega.table.diffing.json_text import to_text
from refrega.table.seating.card import Card
from refrega.table.storage.database import Database, drop_empty_log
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

    def read(self, table: Path) -> tuple[Card, float]:
        """`read_card`, from the index if the file has not changed since."""
        if line := self._fresh_line(table):
            with suppress(RefregaError), reporting_damage():
                return load(Card, json.loads(line.card)), line.updated
        return read_card(table)

    def write(self, tables: Iterable[Path]) -> None:
        """Call it when all are closed. One that cannot be read is left out."""
        lines = {}
        for table in tables:
            with suppress(RefregaError, OSError):
                lines[table.stem] = self._fresh_line(table) or _line_of(table)
                drop_empty_log(table)
        if lines != self._lines:
            with suppress(RefregaError), Database.creating(self._path, _SCHEMA) as database:
                for key, line in lines.items():
                    database.put("cards", key, *line)

    def _fresh_line(self, table: Path) -> _Line | None:
        line = self._lines.get(table.stem)
        return line if line and line.stamp == _stamp(table) else None


def read_card(table: Path) -> tuple[Card, float]:
    """Its card, and when it was last played on."""
    with Journal.reading(table) as journal:
        return journal.card(), journal.updated()


def _line_of(table: Path) -> _Line:
    stamp, (card, updated) = _stamp(table), read_card(table)
    if card.scene:  # The campaign's own file has these lists, once for all its scenes.
        scene = replace(card.scene, heading=replace(card.scene.heading, scenes=()))
        card = replace(card, scene=scene, screen_keys=(), seats=(), removed=())
    return _Line(stamp, to_text(dump(card)), updated)


def _stamp(table: Path) -> str:
    """An empty log, which any reader leaves behind, is no change."""
    found = [table.stat()]
    with suppress(FileNotFoundError):
        found.append(Path(f"{table}-wal").stat())
    return " ".join(f"{part.st_size}@{part.st_mtime_ns}" for part in found if part.st_size)
