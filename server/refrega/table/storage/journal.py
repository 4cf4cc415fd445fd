"""A table's file: its card, every entry with what it changed, a snapshot now and then, and the checkpoints.

Opening, undo and replay apply the stored changes and never judge again, so a mended rule cannot spoil an old save.
"""

import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from refrega.formats.derive import dump, load
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Json, values_of
from refrega.model.requests import Actor
from refrega.table.diffing.changes import Change, apply
from refrega.table.diffing.json_text import from_text, spliced, to_text, to_text_in_slices
from refrega.table.history.steps import NOT_UNDOABLE, History, Outline
from refrega.table.seating.card import Card
from refrega.table.storage.database import Database, damaged
from refrega.table.storage.entry import Entry

SNAPSHOT_EVERY = 200
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError)

# Released files have these columns. `slip_of` and `is_told` hold an `Outline`'s `undoable_by` and `is_logged`.
_SCHEMA = """
CREATE TABLE card (id INTEGER PRIMARY KEY, card TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, slip_of TEXT, is_told INTEGER NOT NULL,
    receipt TEXT, entry TEXT NOT NULL, changes TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE UNIQUE INDEX receipts ON entries (receipt) WHERE receipt IS NOT NULL;
CREATE TABLE snapshots (
    seq INTEGER PRIMARY KEY, time REAL NOT NULL, map BLOB, rest BLOB NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE checkpoints (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, seq INTEGER NOT NULL, time REAL NOT NULL,
    checksum INTEGER NOT NULL
);
"""


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Within it, stored data that makes no sense is reported as damage."""
    try:
        yield
    except (*_NONSENSE, zlib.error, MalformedError, TooMuchError) as error:
        raise damaged(error) from error


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._snapshot_map: Json = None

    @classmethod
    @contextmanager
    def reading(cls, path: Path) -> Iterator["Journal"]:
        """Opens a separate read-only connection, which a worker thread can use while the table plays on."""
        with closing(Database.read(path)) as database:
            yield cls(database)

    @classmethod
    @contextmanager
    def creating(cls, path: Path, card: Card, document: Json, time: float) -> Iterator["Journal"]:
        """A new file that starts from the document. It appears only when the block has ended well."""
        with Database.creating(path, _SCHEMA) as database:
            journal = cls(database)
            journal.save_card(card)
            journal._snapshot(0, time, document)
            yield journal

    def card(self) -> Card:
        with reporting_damage():
            return load(Card, from_text(self.database.value("SELECT card FROM card")))

    def save_card(self, card: Card) -> None:
        self.database.put("card", 1, to_text(dump(card)), replacing=True)

    def created(self) -> float:
        with reporting_damage():
            return float(self.database.value("SELECT time FROM snapshots WHERE seq = 0"))

    def last_seq(self) -> int:
        return self.database.value("SELECT max(seq) FROM entries") or 0

    def updated(self) -> float:
        """When the table was last played on, or else made."""
        latest = self.database.value("SELECT time FROM entries ORDER BY seq DESC LIMIT 1")
        with reporting_damage():
            return float(latest or self.created())

    def history(self, up_to: int = 2**62) -> History:
        rows = self.database.rows("SELECT seq, kind, slip_of, is_told FROM entries WHERE seq <= ? ORDER BY seq", up_to)
        with reporting_damage():
            return History(map(Outline._make, rows))

    def steps(self) -> list[int]:
        """The entries that changed the game."""
        rows = self.database.rows("SELECT seq FROM entries WHERE kind != ? ORDER BY seq", NOT_UNDOABLE)
        return [seq for (seq,) in rows]

    def snapshots(self) -> list[int]:
        """The entries after which a snapshot was taken."""
        return [seq for (seq,) in self.database.rows("SELECT seq FROM snapshots ORDER BY seq")]

    def entry(self, seq: int) -> Entry:
        with reporting_damage():
            return load(Entry, from_text(self.database.value("SELECT entry FROM entries WHERE seq = ?", seq)))

    def logged(self, first: int, last: int) -> list[str]:
        """The JSON texts of those of the entries that have lines in the log."""
        query = "SELECT entry FROM entries WHERE seq BETWEEN ? AND ? AND is_told ORDER BY seq"
        return [text for (text,) in self.database.rows(query, first, last)]

    def answered(self, actor: Actor, command_id: str) -> Entry | None:
        """The entry of an earlier command with the same sender and id, so that a retry is not applied twice."""
        seq = self.database.value("SELECT seq FROM entries WHERE receipt = ?", _receipt(actor, command_id))
        return None if seq is None else self.entry(seq)

    def changes(self, first: int, last: int) -> list[Change]:
        """What the entries from `first` to `last` changed, in order."""
        rows = self.database.rows("SELECT changes FROM entries WHERE seq BETWEEN ? AND ? ORDER BY seq", first, last)
        with reporting_damage():
            return [Change(*change) for (changes,) in rows for change in from_text(changes)]

    def document_at(self, seq: int) -> Json:
        """The encounter in the save schema, as it stood after that entry."""
        latest = "SELECT seq, {0} FROM snapshots WHERE seq <= ? AND {0} IS NOT NULL ORDER BY seq DESC LIMIT 1"
        with reporting_damage():
            taken, rest = self.database.rows(latest.format("rest"), seq)[0]
            _, ground = self.database.rows(latest.format("map"), seq)[0]
            return apply({**_unpack(rest), "map": _unpack(ground)}, self.changes(taken + 1, seq))

    def append(self, entry: Entry, changes: list[Change], document: Json, card: Card | None = None) -> None:
        """Saves an entry, which led to that document, and a changed card with it. All is on disk, or nothing."""
        snapshot_map = self._snapshot_map
        try:
            with self.database.transaction():
                self.add(entry, changes, document)
                if card:
                    self.save_card(card)
        except Exception:
            self._snapshot_map = snapshot_map
            raise

    def add(self, entry: Entry, changes: list[Change], document: Json) -> None:
        """`append`, within a transaction that is already open."""
        command_id = entry.command.get("id") if isinstance(entry.command, dict) else None
        self.add_texts(
            entry.outline,
            entry.time,
            spliced(values_of(entry)),
            to_text_in_slices(changes),
            document,
            None if command_id is None else _receipt(entry.actor, command_id),
        )

    def add_texts(
        self, outline: Outline, time: float, entry: str, changes: str, document: Json, receipt: str | None = None
    ) -> None:
        """`add`, for an entry that is JSON text already. Without a `receipt`, its command's id is forgotten."""
        self.database.put("entries", outline.seq, time, *outline[1:], receipt, entry, changes)
        if outline.seq % SNAPSHOT_EVERY == 0:
            self._snapshot(outline.seq, time, document)

    def copy_entry(self, source: "Journal", seq: int, changes: list[Change], document: Json) -> None:
        """`add`, for an entry of another journal, with other changes."""
        query = "SELECT time, receipt, entry, seq, kind, slip_of, is_told FROM entries WHERE seq = ?"
        [(time, receipt, entry, *outline)] = source.database.rows(query, seq)
        self.add_texts(Outline(*outline), time, entry, to_text_in_slices(changes), document, receipt)

    def stored(self, first: int, last: int) -> list[tuple[str, str]]:
        """The JSON texts of those entries and of their changes."""
        query = "SELECT entry, changes FROM entries WHERE seq BETWEEN ? AND ? ORDER BY seq"
        return list(self.database.rows(query, first, last))

    def checkpoints(self) -> list[dict[str, Any]]:
        rows = self.database.rows("SELECT id, name, seq, time FROM checkpoints ORDER BY id")
        return [dict(zip(("id", "name", "seq", "time"), row, strict=True)) for row in rows]

    def add_checkpoint(self, name: str, seq: int, time: float) -> None:
        highest_ever = self.database.value("SELECT seq FROM sqlite_sequence WHERE name = 'checkpoints'") or 0
        self.database.put("checkpoints", highest_ever + 1, name, seq, time)

    def remove_checkpoint(self, number: int) -> None:
        self.database.run("DELETE FROM checkpoints WHERE id = ?", number)

    def _snapshot(self, seq: int, time: float, document: Json) -> None:
        """The map is big and rarely changes, so it is stored only if it differs from the previous snapshot's."""
        ground = None if document["map"] is self._snapshot_map else _pack(document["map"])
        rest = _pack({name: part for name, part in document.items() if name != "map"})
        self.database.put("snapshots", seq, time, ground, rest)
        self._snapshot_map = document["map"]


def _receipt(actor: Actor, command_id: str) -> str:
    return f"{actor.seat or actor.role} {command_id}"


def _pack(value: Json) -> bytes:
    return zlib.compress(to_text_in_slices(value).encode(), 1)


def _unpack(packed: bytes) -> Json:
    return from_text(zlib.decompress(packed).decode())
