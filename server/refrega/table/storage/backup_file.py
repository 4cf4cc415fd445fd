"""The backup file: a zip that takes a table to another machine with its pictures, history and checkpoints.

It holds plain JSON and no database, so that all of it can be checked on the way in. No name in it is used as a path.
"""

import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from refrega.formats.derive import load
from refrega.formats.importing.pictures import read_stored_picture
from refrega.formats.json_text import parse_json
from refrega.formats.limits import MAX_FILE_BYTES, MEGABYTE, check_size
from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.declarations import Between, Size
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Json, record, replace
from refrega.model.requests import GM
from refrega.model.values import Name
from refrega.model.words import N_
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.json_text import to_text_in_slices
from refrega.table.hall import Hall
from refrega.table.history.checkpoints import MAX_CHECKPOINTS
from refrega.table.history.steps import NOT_UNDOABLE
from refrega.table.seating.card import Card, Summary
from refrega.table.services import Progress, unheard
from refrega.table.storage.backup_history import HISTORY, Past, read_history
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import Journal
from refrega.table.storage.pictures import HASH, Pictures, hash_of
from refrega.table.table import Table

MANIFEST = "refrega-backup.json"
# The names in a campaign's backup, but for those of its pictures, begin with this.
CAMPAIGN_PREFIX = "refrega-campaign"
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_MEMBERS = 2_000
_ENTRIES_AT_ONCE = 500
# The share of an import's time that goes to reading. The rest writes the table.
_READING = 0.6
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)


@record
class Checkpoint:
    name: Name
    seq: Annotated[int, Between(0, 2**53)]
    time: float


@record
class Manifest:
    """`start` is the encounter, in the save schema, that the history begins from."""

    format: Annotated[int, Between(1, FORMAT)]
    start: Json
    checkpoints: Annotated[tuple[Checkpoint, ...], Size(0, MAX_CHECKPOINTS)] = ()


class Backup(NamedTuple):
    """A table's history that has been checked from end to end."""

    encounter: Encounter
    past: Past
    checkpoints: tuple[Checkpoint, ...]


def write_backup(path: Path, seq: int, pictures: Pictures) -> bytes:
    """The backup file of the table at `path`, up to entry `seq`."""
    packed = BytesIO()
    with Journal.reading(path) as journal, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        journal.database.check()
        pack_pictures(archive, pack_table(archive, MANIFEST, HISTORY, journal, seq), pictures)
    return packed.getvalue()


def pack_table(archive: zipfile.ZipFile, manifest_name: str, history_name: str, journal: Journal, seq: int) -> set[str]:
    """Returns the hashes of the pictures that it names."""
    checkpoints = [{key: mark[key] for key in ("name", "seq", "time")} for mark in journal.checkpoints()]
    kept = [mark for mark in checkpoints if mark["seq"] <= seq]
    manifest = to_text_in_slices({"format": FORMAT, "start": journal.document_at(0), "checkpoints": kept})
    archive.writestr(manifest_name, manifest)
    named = set(HASH.findall(manifest))
    with archive.open(history_name, "w") as history:
        for first in range(1, seq + 1, _ENTRIES_AT_ONCE):
            for entry, changes in journal.stored(first, min(seq, first + _ENTRIES_AT_ONCE - 1)):
                history.write(f"[{entry},{changes}]\n".encode())
                named.update(HASH.findall(changes))
    return named


def pack_pictures(archive: zipfile.ZipFile, names: Iterable[str], pictures: Pictures) -> None:
    for name in sorted(filter(pictures.has, names)):
        archive.writestr(f"pictures/{name}.webp", pictures.get(name), zipfile.ZIP_STORED)


def is_backup(data: bytes) -> bool:
    """Of a table or a campaign. Also true of one that was cut short, so that the error can say so."""
    return is_campaign_backup(data) or (data.startswith(b"PK") and MANIFEST.encode() in data)


def is_campaign_backup(data: bytes) -> bool:
    return data.startswith(b"PK") and CAMPAIGN_PREFIX.encode() in data


def read_backup(data: bytes, progress: Progress = unheard) -> tuple[Backup, list[bytes]]:
    """A table's backup, and its pictures."""
    check_size(data)
    if is_campaign_backup(data):
        raise MalformedError(N_("This is the backup of a whole campaign, not of one table."))
    with unpacking(), zipfile.ZipFile(BytesIO(data)) as archive:
        members = members_of(archive)
        _manifest_in(archive.read(members[MANIFEST]))
        files = {name: file for name, file in members.items() if name.endswith(".webp")}
        pictures = dict(unpack_picture(name, archive.read(file)) for name, file in files.items())
        new_names = {name: new for name, picture in pictures.items() if (new := hash_of(picture)) != name}
        return unpack_table(archive, members[MANIFEST], members[HISTORY], new_names, progress), list(pictures.values())


def unpack_table(
    archive: zipfile.ZipFile,
    start: zipfile.ZipInfo,
    steps: zipfile.ZipInfo,
    new_names: Mapping[str, str],
    progress: Progress,
) -> Backup:
    """Call it within `unpacking`."""
    manifest = load(Manifest, _manifest_in(renaming(new_names, archive.read(start))), MANIFEST)
    lines = (renaming(new_names, line) for line in _lines(archive, steps, progress))
    past = read_history(manifest.start, manifest.format, lines)
    if any(mark.seq > len(past.lines) for mark in manifest.checkpoints):
        raise LookupError(len(past.lines))
    return Backup(load(Encounter, past.end), past, manifest.checkpoints)


def _manifest_in(data: bytes) -> Json:
    return refuse_newer(parse_json(data.decode("utf-8-sig")))


def _lines(archive: zipfile.ZipFile, member: zipfile.ZipInfo, progress: Progress) -> Iterator[bytes]:
    """The progress is that through all the histories in the archive."""
    histories = [each for each in archive.infolist() if each.filename.endswith(".jsonl")]
    done = sum(each.file_size for each in histories[: histories.index(member)])
    whole = sum(each.file_size for each in histories)
    with BufferedReader(archive.open(member), MEGABYTE) as lines:  # type: ignore[type-var]
        while line := lines.readline(MAX_FILE_BYTES):
            yield line
            progress((done := done + len(line)) / whole)


def import_backup(hall: Hall, data: bytes, progress: Progress = unheard) -> Table:
    """A new table that stands exactly where the backup's did."""
    card, now = Card(join_code=hall.unused_code()), hall.services.now()

    def write(path: Path) -> None:
        backup, pictures = read_backup(data, lambda share: progress(_READING * share))
        with hall.pictures.adding(pictures):
            write_table(path, backup, card, now, lambda share: progress(_READING + (1 - _READING) * share))

    return hall.adopt(write)


def write_table(path: Path, backup: Backup, card: Card, now: float, progress: Progress = unheard) -> None:
    """Its players join anew, so its models are unclaimed."""
    (start, lines, end), summary = backup.past, Summary.of(replace(backup.encounter, claims={}))
    with Journal.creating(path, replace(card, summary=summary), start, now) as journal:
        for outline, time, entry, changes, document in lines:
            journal.add_texts(outline, time, str(entry, "utf-8"), str(changes, "utf-8"), document)
            progress(outline.seq / len(lines))
        unclaimed = end | {"claims": {}}
        arrival = Entry(seq=len(lines) + 1, time=now, kind=NOT_UNDOABLE, actor=GM)
        journal.add(arrival, changes_between(end, unclaimed), unclaimed)
        for mark in backup.checkpoints:
            journal.add_checkpoint(mark.name, mark.seq, mark.time)


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except (*_BROKEN_ZIP, msgspec.ValidationError, ValueError, LookupError, TypeError, AttributeError):
        raise MalformedError(N_("The backup is damaged or incomplete. Was the whole file copied?")) from None


def members_of(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By bare name, so that a backup which was unpacked and zipped again with its folder still reads."""
    members = archive.infolist()
    # A member is never read past the size that it declares.
    sizes = [member.file_size for member in members]
    if len(members) > MAX_MEMBERS or sum(sizes) > MAX_UNPACKED_BYTES:
        raise TooMuchError(
            N_("A backup may unpack to {most} MB, in {files} files."),
            most=MAX_UNPACKED_BYTES // MEGABYTE,
            files=MAX_MEMBERS,
        )
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ValueError("other methods unpack without bound")
    named = {member.filename.rpartition("/")[2]: member for member in members}
    return {name: member for name, member in named.items() if not name.startswith(".")}


def refuse_newer(data: Json) -> Json:
    if isinstance(found := data["format"], int) and found > FORMAT:
        raise MalformedError(
            N_("This was saved in format {found} by a newer Refrega. Update Refrega to open it."), found=found
        )
    return data


def unpack_picture(file_name: str, data: bytes) -> tuple[str, bytes]:
    """The hash that the history knows it by, and the bytes to store."""
    name = hash_of(data)
    if f"{name}.webp" != file_name:
        raise ValueError(file_name)
    return name, read_stored_picture(data)


def renaming(new_names: Mapping[str, str], text: bytes) -> bytes:
    """A picture that had to be encoded afresh has a new hash."""
    if not new_names:
        return text
    return HASH.sub(lambda found: new_names.get(found[0], found[0]), text.decode()).encode()
