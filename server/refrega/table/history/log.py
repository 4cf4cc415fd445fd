"""A table's log, with only what each reader witnessed."""

import logging
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from refrega.model.records import Json, per_record
from refrega.model.requests import GM, Actor
from refrega.model.words import Phrase, Told
from refrega.rules.sight.knowledge import Sides
from refrega.table.history.steps import NOT_UNDOABLE, History
from refrega.table.storage.database import DamagedError
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import Journal, reporting_damage
from refrega.views.log_view import word_account

PAGE = 50
# How far back a view looks for its page. It bounds the work for a reader who has witnessed next to nothing.
_HORIZON = 1_000
# A page and a little more. The entry of a turn that 1,000 models share takes half a megabyte.
_CACHED_ENTRIES = 64
_CACHED_READERS = 200

_log = logging.getLogger(__name__)


class Witness(NamedTuple):
    actor: Actor
    sides: Sides
    language: str


class Log:
    """Worded entries are shared and never changed, so that a patch finds the new one by identity."""

    def __init__(self, journal: Journal, history: History) -> None:
        self._journal = journal
        self._history = history
        self._entries: dict[int, Entry] = {}
        # For each reader: how many logged entries there were when their page was made, and the page.
        self._pages: dict[Witness, tuple[int, list[Json]]] = {}
        # Equal pages are one object, so that the patch between two of them is worked out once.
        self._shared: dict[tuple[int, ...], list[Json]] = {}
        # Each old page and the page that follows it, by whom that holds for.
        self._steps: dict[Hashable, tuple[list[Json], list[Json]]] = {}

    def add(self, entry: Entry) -> None:
        """Call it with each entry that has just been added to the history."""
        self._keep(entry)
        self._shared.clear()
        self._steps.clear()
        if entry.kind in ("undo", "redo") or len(self._pages) > _CACHED_READERS:
            self._pages.clear()

    def entry(self, seq: int) -> Entry:
        """One that cannot be read is taken as saying nothing: a lost line of the log must not stop the game."""
        try:
            return self._entries.get(seq) or self._keep(self._journal.entry(seq))
        except DamagedError as damage:
            _log.warning("Entry %d of a log: %s", seq, damage)
            return self._keep(Entry(seq=seq, time=0, kind=NOT_UNDOABLE, actor=GM))

    def latest(self, witness: Witness) -> list[Json]:
        """The page that a view holds, oldest first."""
        logged = self._history.logged
        read, page = self._pages.get(witness, (0, []))
        if read < len(logged):
            # One more entry is the same to all of an audience, unless it is whispered or tells of an undo.
            last = self.entry(logged[-1])
            is_common = read == len(logged) - 1 and not (last.about or _is_whispered(last))
            step = (id(page), witness.actor.is_gm, witness.sides, witness.language) if is_common else witness
            if step not in self._steps:
                self._steps[step] = page, self._continued(page, witness, read)
            page = self._steps[step][1]
            self._pages[witness] = (len(logged), page)
        return page

    def _continued(self, old: list[Json], witness: Witness, read: int) -> list[Json]:
        logged = self._history.logged
        horizon = max(0, len(logged) - _HORIZON)
        news = list(islice(self._backwards(witness, len(logged), max(read, horizon)), PAGE))
        page = (old + news[::-1])[-PAGE:]
        while page and page[0]["seq"] < logged[horizon]:
            del page[0]
        return self._shared.setdefault(tuple(map(id, page)), page)

    def before(self, witness: Witness, seq: int) -> list[Json]:
        """The entries that came just before that one, oldest first."""
        return list(islice(self._backwards(witness, bisect_left(self._history.logged, seq), 0), PAGE))[::-1]

    def has_seen(self, witness: Witness, seqs: tuple[int, ...]) -> bool:
        return any(_worded(self.entry(seq), witness, undone=False) for seq in seqs)

    def may_hear_of(self, witness: Witness, about: tuple[int, ...]) -> bool:
        """A player who did not see a step is not told that it was undone."""
        return witness.actor.is_gm or not about or self.has_seen(witness, about)

    def _backwards(self, witness: Witness, end: int, start: int) -> Iterator[Json]:
        for index in reversed(range(start, end)):
            entry = self.entry(self._history.logged[index])
            undone = entry.seq in self._history.cancelled
            if self.may_hear_of(witness, entry.about) and (worded := _worded(entry, witness, undone=undone)):
                yield worded

    def _keep(self, entry: Entry) -> Entry:
        self._entries[entry.seq] = entry
        if len(self._entries) > _CACHED_ENTRIES:
            del self._entries[next(iter(self._entries))]
        return entry


def _worded(entry: Entry, witness: Witness, *, undone: bool) -> Json:
    actor, sides, language = witness
    wordings = _wordings(entry)
    audience = (actor.is_gm, actor.seat if _is_whispered(entry) else None, sides, language, undone)
    if audience not in wordings:
        story = _story(entry, witness)
        sender = entry.actor
        wordings[audience] = story and {
            "seq": entry.seq,
            "who": {"role": sender.role, "seat": sender.seat, "name": sender.name},
            **story,
            "overridden": any(line["code"] == "overridden" for line in story["lines"]),
            "undone": undone,
        }
    return wordings[audience]


def _story(entry: Entry, witness: Witness) -> Json:
    """The older entries of an imported backup were not tried on the way in, so one may make no sense."""
    try:
        with reporting_damage():
            return entry.account and word_account(entry.account, *witness)
    except DamagedError as damage:
        _log.warning("Entry %d of a log: %s", entry.seq, damage)
        return None


@per_record
def _wordings(_: Entry) -> dict[Hashable, Json]:
    return {}


@per_record
def _is_whispered(entry: Entry) -> bool:
    phrases = [Phrase.known.get(line.key) for line in entry.account.lines] if entry.account else []
    return any(phrase and phrase.told is Told.SEATS for phrase in phrases)
