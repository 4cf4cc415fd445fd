"""The data folder: its layout, the lock that keeps a second server out, and the GM's key."""

import sqlite3
from pathlib import Path

from refrega.model.errors import StorageError
from refrega.table.seating.keys import new_key
from refrega.table.storage.disk import DRAFT_SUFFIX, scratch_beside, write_whole


class FolderError(Exception):
    """The data folder cannot be used. The message is one line for the terminal."""


class DataFolder:
    """Locked from construction until `close`, or until the process ends in any way."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.tables = root / "tables"
        self.campaigns = root / "campaigns"
        self.pictures = root / "pictures"
        self.backups = root / "backups"
        self.trash = root / "trash"
        self.library = root / "library.sqlite"
        self.index = root / "index.sqlite"
        try:
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.tables.mkdir(exist_ok=True)
            (root / "lock").touch()
            self._lock = self._take_lock()
            self._sweep_drafts()
            self._try_writing()
        except OSError as error:
            raise self._unwritable(error.strerror) from error

    def gm_key(self, *, renew: bool = False) -> str:
        """The key that was kept, or a new one that is kept from now on."""
        path = self.root / "gm-key"
        try:
            if not renew and path.exists() and (kept := path.read_text("ascii", "ignore").strip()):
                return kept
            key = new_key()
            write_whole(path, key.encode())
        except OSError as error:
            raise self._unwritable(error.strerror) from error
        except StorageError as error:
            raise self._unwritable(error.params["cause"]) from error
        return key

    def close(self) -> None:
        self._lock.close()

    def _take_lock(self) -> sqlite3.Connection:
        # An open exclusive transaction is a file lock that works alike on every system, and dies with its process.
        try:
            lock = sqlite3.connect(self.root / "lock", timeout=0, isolation_level=None)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise FolderError(
                    f"Another Refrega is already using {self.root}. Stop it, or choose another folder with --data."
                ) from error
            raise self._unwritable(error) from error
        return lock

    def _sweep_drafts(self) -> None:
        """Removes the files that a crash left half written."""
        drafts = f"{'[0-9a-f]' * 16}{DRAFT_SUFFIX}*"
        for folder in (self.root, self.tables, self.campaigns, self.pictures, *self.backups.glob("*")):
            for draft in folder.glob(drafts):
                draft.unlink()

    def _try_writing(self) -> None:
        """A folder that has been used before opens without a write, and would otherwise fail only in mid-game."""
        for folder in (self.root, self.tables, self.pictures, self.backups):
            if folder.exists():
                with scratch_beside(folder / "probe") as probe:
                    probe.touch()

    def _unwritable(self, cause: object) -> FolderError:
        return FolderError(f"Cannot write to the data folder {self.root} ({cause}). Choose another with --data.")
