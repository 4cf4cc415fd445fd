"""One SQLite file with a format number: made whole or not at all, checked before it is written to, synced on commit.

The last column of every table is a checksum of the others, since SQLite's own check looks only at the structure.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.errors import RefregaError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.table.storage.disk import drafting, not_saved

_FIRST_FORMAT_WITH_CHECKSUMS = 2
_NUMBERS = (int, float)
# SQLite reports a missing table or column with its generic error, so that counts as damage too.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(RefregaError):
    code = "damaged"
    status = 503


class NewerFormatError(DamagedError):
    code = "newer_format"


def damaged(cause: object) -> DamagedError:
    """`cause` is an error of our own, which is worded for the reader, or anything else, which is quoted."""
    told = cause if isinstance(cause, RefregaError) else str(cause)
    return DamagedError(N_("The saved file is damaged ({cause}). It has been left as it is."), cause=told)


def newer_format(found: int) -> NewerFormatError:
    return NewerFormatError(
        N_("This was saved in format {found} by a newer Refrega. Update Refrega to open it."), found=found
    )


class Database:
    """A connection whose failures are `StorageError` or `DamagedError`. Use it from one thread at a time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @classmethod
    def read(cls, path: Path) -> "Database":
        """Opens a file for reading only: nothing that is done with it can change the file."""
        with _Translating():
            database = cls(_connect(path, "ro"))
        try:
            found = database.format
            if found > FORMAT:
                raise newer_format(found)
            if found < 1:
                raise damaged("no format number")
        except RefregaError:
            database.close()
            raise
        return database

    @classmethod
    def write(cls, path: Path) -> "Database":
        """Opens a file for writing. Read it and `check` it first."""
        with _Translating():
            connection = _connect(path, "rw")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the drive's cache.
            # The log then starts over early. To sync a write over old pages takes half as long as one that adds pages.
            connection.execute("PRAGMA wal_autocheckpoint = 100")
            connection.execute("PRAGMA cache_size = -256")  # In KiB. A journal is hardly read, and would fill 2 MB.
        return cls(connection)

    @classmethod
    @contextmanager
    def creating(cls, path: Path, schema: str) -> Iterator["Database"]:
        """Yields an empty database to fill. It appears at `path` only when the block has ended well."""
        with drafting(path) as draft, _Translating(), closing(_connect(draft, "rw")) as connection:
            connection.executescript(
                f"PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA user_version = {FORMAT}; {schema}"
            )
            database = cls(connection)
            with database.transaction():
                yield database

    @property
    def format(self) -> int:
        return int(self.value("PRAGMA user_version"))

    def check(self) -> None:
        """Reads every page and every row, and raises `DamagedError` at the first that is not sound."""
        if (verdict := self.value("PRAGMA integrity_check(1)")) != "ok":
            raise damaged(verdict.splitlines()[-1])
        if self.format < _FIRST_FORMAT_WITH_CHECKSUMS:
            return
        for (table,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"):
            with _Translating():
                for *row, checksum in self._connection.execute(f'SELECT * FROM "{table}"'):
                    if checksum != _checksum(row):
                        raise damaged(DamagedError(N_("a checksum does not match")))

    def rows(self, sql: str, *values: object) -> Sequence[Any]:
        with _Translating():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Json:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def run(self, sql: str, *values: object) -> None:
        """Outside a `transaction`, the change is on disk when this returns."""
        self.rows(sql, *values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's changes are on disk when it ends, or none is."""
        with _Translating(), self._connection:
            self._connection.execute("BEGIN")
            yield

    def put(self, table: str, *row: object, replacing: bool = False) -> None:
        """Adds a row with its checksum. With `replacing`, one that has the same key makes way."""
        verb = "REPLACE" if replacing else "INSERT"
        self.run(f"{verb} INTO {table} VALUES ({'?, ' * len(row)}?)", *row, _checksum(row))

    def overwrite(self, path: Path) -> None:
        """Makes the database at `path` a copy of this one, in one transaction."""
        with closing(Database.write(path)) as target, _Translating():
            self._connection.backup(target._connection)

    def copy_to(self, path: Path) -> None:
        """Writes a compact copy of one moment of the database."""
        with drafting(path) as draft:
            self.run("VACUUM INTO ?", str(draft))

    def close(self) -> None:
        self._connection.close()


def parts_of(path: Path) -> list[Path]:
    """A database, with the log and the index that SQLite may keep beside it."""
    parts = (path.with_name(path.name + ending) for ending in ("", "-wal", "-shm"))
    return [part for part in parts if part.exists()]


def move_database(path: Path, target: Path) -> None:
    try:
        target.parent.mkdir(exist_ok=True)
        for part in parts_of(path):
            part.replace(target.with_name(target.name + part.name.removeprefix(path.name)))
    except OSError as error:
        raise not_saved(error) from error


def _checksum(row: Iterable[object]) -> int:
    total = 0
    for value in row:
        # SQLite may hand back True as 1, 1 as 1.0, and -0.0 as 0.0. Adding 0.0 makes each pair equal.
        plain = value + 0.0 if isinstance(value, _NUMBERS) else value
        total = zlib.crc32(plain if isinstance(plain, bytes) else f"{plain}\0".encode(), total)
    return total


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=1, check_same_thread=False)


class _Translating:
    """Within it, SQLite's errors become ours. It is a class because a generator would take as long as a quick query."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, sqlite3.ProgrammingError):  # The table was closed while a command was being judged.
            raise not_saved(error) from error
        if isinstance(error, sqlite3.Error | UnicodeDecodeError):
            # The low byte is the primary code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            raise (damaged(error) if code in _DAMAGE else not_saved(error)) from error
