"""Automatic copies of a database, thinned out as they age."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.errors import UnknownError
from refrega.model.words import N_
from refrega.table.storage.database import Database
from refrega.table.storage.disk import scratch_beside

KEPT_LATEST = 6
KEPT_DAYS = 10
_DAY = 24 * 60 * 60


class Copy(NamedTuple):
    """Its file is named for the millisecond at which it was taken."""

    id: str
    time: float
    path: Path


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Two requests may open one table at once, each on its own thread.
        self._upgrading: defaultdict[Path, Lock] = defaultdict(Lock)

    def of(self, name: str) -> list[Copy]:
        """The copies of a table, or of the library, newest first."""
        paths = [path for path in (self._folder / name).glob("*.sqlite") if path.stem.isdecimal()]
        return sorted((Copy(path.stem, int(path.stem) / 1000, path) for path in paths), key=lambda copy: -copy.time)

    def find(self, name: str, copy_id: str) -> Copy:
        for copy in self.of(name):
            if copy.id == copy_id:
                return copy
        raise UnknownError(N_("There is no such backup."))

    def upgrade(self, path: Path, write_upgraded: Callable[[Path, Path], None]) -> None:
        """Rewrites a database of an earlier format, all or nothing. A copy of it as it was is kept for good."""
        with closing(Database.read(path)) as database:
            if database.format == FORMAT:
                return
        with self._upgrading[path], scratch_beside(path) as upgraded:
            with closing(Database.read(path)) as old:
                if old.format == FORMAT:  # Another request was first.
                    return
                old.check()
                write_upgraded(path, upgraded)
                old.copy_to(self._folder / path.stem / f"format-{old.format}.sqlite")
            with closing(Database.read(upgraded)) as new:
                new.overwrite(path)

    def take(self, source: Path, now: float) -> None:
        """Copies a database that may be in use. A damaged one is refused, so that no sound copy is deleted for it."""
        with closing(Database.read(source)) as database:
            database.check()
            database.copy_to(self._folder / source.stem / f"{int(now * 1000)}.sqlite")
        copies = self.of(source.stem)
        last_of_day = {int(copy.time // _DAY): copy for copy in reversed(copies)}
        kept = {*copies[:KEPT_LATEST], *list(last_of_day.values())[-KEPT_DAYS:]}
        for copy in set(copies) - kept:
            copy.path.unlink(missing_ok=True)
