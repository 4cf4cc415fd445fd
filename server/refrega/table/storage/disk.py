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
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yields an unused name in `path`'s folder. The file is removed afterwards, or after a crash at the next start."""
    scratch = path.with_name(f"{secrets.token_hex(8)}{DRAFT_SUFFIX}")
    try:
        yield scratch
    finally:
        for leftover in path.parent.glob(f"{scratch.name}*"):
            leftover.unlink()


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields a new file that only this user may read. If the block ends well, it is synced and renamed to `path`."""
    try:
        with scratch_beside(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(path)
            _sync_folder(path.parent)
    except OSError as error:
        raise not_saved(error) from error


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
