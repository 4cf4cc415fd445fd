"""Looking for damage in files that are not open. Nothing is written, and all of it may run on a worker thread."""

from contextlib import suppress
from pathlib import Path

from refrega.model.errors import RefregaError
from refrega.model.words import N_
from refrega.table.diffing.json_text import to_text
from refrega.table.storage.copies import Backups
from refrega.table.storage.database import DamagedError
from refrega.table.storage.journal import Journal
from refrega.table.storage.pictures import HASH


def check_table(path: Path, backups: Backups) -> None:
    """Raises `DamagedError` if the file is not sound, or has lost its latest entries."""
    with Journal.reading(path) as journal:
        journal.database.check()
    check_nothing_is_lost(path, backups)


def check_nothing_is_lost(path: Path, backups: Backups) -> None:
    """A journal only grows, so no copy can be further on. A file that has lost its `-wal` is sound, but behind."""
    if not path.exists():
        raise lost()
    copies = backups.of(path.stem)
    with Journal.reading(path) as journal:
        last = journal.last_seq()
    if any(_is_sound_and_past(copy.path, last) for copy in copies):
        raise DamagedError(
            N_("The saved file has lost its latest moves, and an automatic backup has more. Restore that one.")
        )


def lost() -> DamagedError:
    return DamagedError(N_("The saved file is missing. Restore an automatic backup."))


def pictures_of(path: Path) -> set[str]:
    """The hashes of the pictures that a table shows now. An unreadable table shows none."""
    with suppress(RefregaError), Journal.reading(path) as journal:
        return set(HASH.findall(to_text(journal.document_at(journal.last_seq()))))
    return set()


def _is_sound_and_past(copy: Path, seq: int) -> bool:
    with suppress(RefregaError), Journal.reading(copy) as journal:
        if journal.last_seq() > seq:
            journal.database.check()
            return True
    return False
