"""Reads the history in a backup file, a line for each entry. A long game has 100 MB of it, so it stays text."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Annotated, NamedTuple

import msgspec

from refrega.formats.derive import dump, load
from refrega.formats.json_text import parse_json
from refrega.formats.migrations.upgrade import FORMAT
from refrega.language import DEFAULT_LANGUAGE
from refrega.model.records import Json
from refrega.model.requests import GM, Actor
from refrega.table.diffing.changes import Change, apply
from refrega.table.diffing.json_text import to_text_in_slices
from refrega.table.history.steps import History, Kind, Outline
from refrega.table.storage.entry import YEAR_3000, Entry
from refrega.table.storage.journal import SNAPSHOT_EVERY
from refrega.table.storage.upgrading import UpgradedHistory
from refrega.views.log_view import word_account

HISTORY = "history.jsonl"
# So many of the latest entries are read whole. An older one that makes no sense is only left out of the log.
_LATEST = 200
# A longer line is held to the limits on any file's JSON.
_SHORT_BYTES = 100_000
# The changes of so many share one copy of what they touch. A snapshot is due only at the end of such a batch.
_ENTRIES_AT_ONCE = SNAPSHOT_EVERY // 20


class _Head(msgspec.Struct):
    """What the journal needs to know of an entry. The rest is only checked to be JSON."""

    seq: int
    time: Annotated[float, msgspec.Meta(ge=0, le=YEAR_3000)]
    kind: Kind
    account: msgspec.Raw
    slip_of: Annotated[str, msgspec.Meta(min_length=1, max_length=64)] | None
    about: list[int]


_HALVES = msgspec.json.Decoder(tuple[msgspec.Raw, msgspec.Raw])
_HEAD = msgspec.json.Decoder(_Head)
_CHANGES = msgspec.json.Decoder(list[Change])
_PATH = attrgetter("path")
_NULL = msgspec.Raw(b"null")


class Line(NamedTuple):
    """An entry and its changes as JSON in UTF-8. Where a snapshot is due, `document` is what they led to.

    As `str` they would take twice the memory, and claiming that takes longer than decoding them again.
    """

    outline: Outline
    time: float
    entry: msgspec.Raw
    changes: msgspec.Raw
    document: Json = None


class Past(NamedTuple):
    """All in today's format. `start` and `end` are encounters in the save schema."""

    start: Json
    lines: list[Line]
    end: Json


def read_history(start: Json, found: int, texts: Iterable[bytes]) -> Past:
    """Checks that each entry's changes follow from those before. `found` is the format that they are in."""
    upgraded, order, lines = UpgradedHistory(start, found), History(), list[Line]()
    start = document = upgraded.document
    waiting: list[Change] = []
    for text in texts:
        line, changes = _skimmed(text) or _read_whole(text)
        order.add(line.outline)
        if not all(map(_PATH, changes)):
            raise ValueError("not a change")
        if found == FORMAT and upgraded.is_whole:
            waiting += changes
            if order.seq % _ENTRIES_AT_ONCE == 0:
                document, waiting = apply(document, waiting), []
        else:
            line, document = line._replace(changes=_written(upgraded.follow(changes))), upgraded.document
        lines.append(line if order.seq % SNAPSHOT_EVERY else line._replace(document=document))
    for line in lines[-_LATEST:]:
        _check(parse_json(str(line.entry, "utf-8")))
    return Past(start, lines, apply(document, waiting))


def _skimmed(data: bytes) -> tuple[Line, list[Change]] | None:
    """Most lines are short and hold nothing that msgspec refuses, such as half of a surrogate pair."""
    if len(data) >= _SHORT_BYTES:
        return None
    data.decode()  # What msgspec skips, it does not check to be UTF-8.
    try:
        entry, listed = _HALVES.decode(data)
        head, changes = _HEAD.decode(entry), _CHANGES.decode(listed)
    except (msgspec.DecodeError, RecursionError):
        return None
    _check_about(head.seq, head.about)
    outline = Outline(head.seq, head.kind, head.slip_of, head.account != _NULL)
    return Line(outline, head.time, entry, listed), changes


def _read_whole(data: bytes) -> tuple[Line, list[Change]]:
    stored, listed = parse_json(data.decode())
    entry, changes = load(Entry, stored, HISTORY), msgspec.convert(listed, list[Change])
    _check_about(entry.seq, entry.about)
    return Line(entry.outline, entry.time, _written(dump(entry)), _written(changes)), changes


def _written(value: Json) -> msgspec.Raw:
    return msgspec.Raw(to_text_in_slices(value).encode())


def _check_about(seq: int, about: Iterable[int]) -> None:
    if not all(0 < earlier < seq for earlier in about):
        raise LookupError(about)


def _check(stored: Json) -> None:
    """Wording a log line is the only way to check its parameters."""
    if account := load(Entry, stored, HISTORY).account:
        for reader in (GM, Actor(role="player", seat="any")):
            word_account(account, reader, frozenset(), DEFAULT_LANGUAGE)
