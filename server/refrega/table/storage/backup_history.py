"""Reads the history in a backup file, a line for each entry. A long game has 100 MB of it, so it stays text."""

import re
from collections.abc import Iterable
from typing import NamedTuple, get_args

from refrega.formats.derive import dump, load
from refrega.formats.json_text import parse_json
from refrega.formats.migrations.upgrade import FORMAT
from refrega.language import DEFAULT_LANGUAGE
from refrega.model.records import Json
from refrega.model.requests import GM, Actor
from refrega.table.diffing.changes import Change, apply
from refrega.table.diffing.json_text import from_text, to_text_in_slices
from refrega.table.history.steps import History, Kind, Outline
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import SNAPSHOT_EVERY
from refrega.table.storage.upgrading import UpgradedHistory
from refrega.views.log_view import word_account

HISTORY = "history.jsonl"
# So many of the latest entries are read whole. An older one that makes no sense is only left out of the log.
_LATEST = 200
# A longer line is held to the limits on any file's JSON.
_SHORT_BYTES = 100_000
# How the journal begins and ends an entry's text.
_HEAD = re.compile(rf'\[\{{"seq":(\d+),"time":(\d{{1,10}}\.\d+),"kind":"({"|".join(get_args(Kind))})",')
_TAIL = re.compile(r',"slip_of":(?:null|"([\w-]{1,64})"),"asked":\[[^\]]*\],"about":\[\]\}(?=,\[)')
# The changes of so many share one copy of what they touch. A snapshot is due only at the end of such a batch.
_ENTRIES_AT_ONCE = SNAPSHOT_EVERY // 20
_OPS = ("add", "remove", "replace")


class Line(NamedTuple):
    """An entry and its changes as their JSON texts. Where a snapshot is due, `document` is what they led to."""

    outline: Outline
    time: float
    entry: str
    changes: str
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
        if not all(op in _OPS and isinstance(path, list) and path for op, path, _, _ in changes):
            raise ValueError("not a change")
        if found == FORMAT and upgraded.is_whole:
            waiting += changes
            if order.seq % _ENTRIES_AT_ONCE == 0:
                document, waiting = apply(document, waiting), []
        else:
            line, document = line._replace(changes=to_text_in_slices(upgraded.follow(changes))), upgraded.document
        lines.append(line if order.seq % SNAPSHOT_EVERY else line._replace(document=document))
    for line in lines[-_LATEST:]:
        _check(parse_json(line.entry))
    return Past(start, lines, apply(document, waiting))


def _skimmed(data: bytes) -> tuple[Line, list[Change]] | None:
    """Most lines are short and just as the journal wrote them. Then the two ends of the entry say enough."""
    text = data.decode()
    head = _HEAD.match(text) if len(text) < _SHORT_BYTES and "\\ud" not in text and "\\uD" not in text else None
    if not (head and text.endswith("]]\n") and (tail := _TAIL.search(text))):
        return None
    is_logged = not text.endswith('"account":null', 0, tail.start())
    changes = text[tail.end() + 1 : -2]
    outline = Outline(int(head[1]), head[3], tail[1], is_logged)  # type: ignore[arg-type]
    return Line(outline, float(head[2]), text[1 : tail.end()], changes), from_text(changes)


def _read_whole(data: bytes) -> tuple[Line, list[Change]]:
    stored, listed = parse_json(data.decode())
    entry, changes = load(Entry, stored, HISTORY), [Change(*change) for change in listed]
    if not all(0 < seq < entry.seq for seq in entry.about):
        raise LookupError(entry.about)
    return Line(entry.outline, entry.time, to_text_in_slices(dump(entry)), to_text_in_slices(changes)), changes


def _check(stored: Json) -> None:
    """Wording a log line is the only way to check its parameters."""
    if account := load(Entry, stored, HISTORY).account:
        for reader in (GM, Actor(role="player", seat="any")):
            word_account(account, reader, frozenset(), DEFAULT_LANGUAGE)
