"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from refrega.model.errors import StorageError
from refrega.model.words import N_

DRAFT_SUFFIX = ".draft"


def not_saved(cause: Exception) -> StorageError:
    """The error for a write that failed. It names the cause but no path, since a player may be its reader."""
    reason = cause.strerror if isinstance(cause, OSError) and cause.strerror else str(cause)
    return StorageError(N_("This could not be saved, so nothing was changed: {cause}."), cause=reason)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields a new file that only this user may read. If all goes well, it then takes `path`'s place, on disk."""
    draft = path.with_name(f"{secrets.token_hex(8)}{DRAFT_SUFFIX}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise not_saved(error) from error
    finally:
        for leftover in path.parent.glob(f"{draft.name}*"):
            leftover.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(data)


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder, and journals the rename itself.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
