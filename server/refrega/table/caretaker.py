"""What the server does by itself as time passes: tickers, backups, and what a campaign has left unfinished."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from refrega.formats.derive import dump
from refrega.model.errors import RefregaError
from refrega.table import tickers
from refrega.table.clients.presence import Presence
from refrega.table.hall import Hall
from refrega.table.table import Table
from refrega.table.tickers.standard import TICKERS

BACKUP_EVERY_SECONDS = 10 * 60
# A longer gap between two ticks means that the machine slept, which must not count as game time.
_LONGEST_TICK_SECONDS = 5.0

_log = logging.getLogger(__name__)


class Caretaker:
    """`spawn` starts a task without waiting for it, so that a table whose step takes long holds up no other."""

    def __init__(self, hall: Hall, spawn: Callable[[Callable[[], None]], None] = lambda task: task()) -> None:
        self._hall = hall
        self._spawn = spawn
        self._ticking: set[str] = set()
        # The time that has passed for each table since its last tick began.
        self._unticked: defaultdict[str, float] = defaultdict(float)
        self._watches: defaultdict[tuple[str, tickers.Ticker], tickers.Stopwatch] = defaultdict(tickers.Stopwatch)
        self._presence: dict[str, Presence] = {}
        self._since_backups = 0.0
        self._is_settling = False

    def pass_time(self, seconds: float) -> None:
        """Call it about once a second. Trouble at one table is logged, and holds up no other."""
        seconds = min(seconds, _LONGEST_TICK_SECONDS)
        self._hall.cutter.pass_time(seconds)
        if not self._is_settling and not all(campaign.is_settled for campaign in self._hall.campaigns):
            self._is_settling = True
            self._spawn(self._settle)
        for table_id, listing in self._hall.listings().items():
            if listing.card.summary.ticking and not (listing.card.archived or listing.damage):
                self._unticked[table_id] += seconds
                if table_id not in self._ticking:
                    self._ticking.add(table_id)
                    self._spawn(partial(self._look_after, table_id, self._unticked.pop(table_id)))
            elif table_id not in self._ticking:
                self._unticked.pop(table_id, None)
                self._presence.pop(table_id, None)
                for ticker in TICKERS:
                    self._watches.pop((table_id, ticker), None)
        self._since_backups += seconds
        if self._since_backups >= BACKUP_EVERY_SECONDS:
            self._since_backups = 0.0
            self._spawn(self.back_up)

    def back_up(self) -> None:
        """Copies each table that has been played on since its last copy, and likewise all else that changed."""
        hall, offload = self._hall, self._hall.services.offload
        for table_id, listing in hall.listings().items():
            if listing.damage or listing.card.practice:
                continue
            if not self._has_copy(table_id, listing.updated):
                with _logging_trouble(table_id):
                    hall.back_up(table_id)
        for campaign in hall.campaigns:
            if not self._has_copy(campaign.id, max(campaign.record.updated, campaign.record.mended or 0)):
                with _logging_trouble(campaign.id):
                    offload(hall.backups.take, campaign.path, hall.services.now())
        written = [path.stat().st_mtime for path in hall.folder.root.glob("library.sqlite*") if _holds_data(path)]
        if written and not self._has_copy("library", max(written)):
            with _logging_trouble("library"):
                offload(hall.backups.take, hall.folder.library, hall.services.now())
        with _logging_trouble("pictures"):
            offload(hall.pictures.back_up)

    def _has_copy(self, name: str, since: float) -> bool:
        return any(copy.time >= since for copy in self._hall.backups.of(name))

    def _settle(self) -> None:
        with _logging_trouble("campaigns"):
            self._hall.campaigns.settle()
        self._is_settling = False

    def _look_after(self, table_id: str, seconds: float) -> None:
        with _logging_trouble(table_id):
            self._tick(self._hall.open(table_id), min(seconds, _LONGEST_TICK_SECONDS))
        self._ticking.remove(table_id)

    def _tick(self, table: Table, seconds: float) -> None:
        if table.id not in self._presence:
            # Whoever is overdue was online when the clock stopped, and needs a moment to come back after a restart.
            # So does everybody at a table without a GM, before the computer stands in for them.
            claims = table.encounter.claims
            awaited = claims if table.encounter.autoplay.solo else table.encounter.clock.overdue
            self._presence[table.id] = Presence(claims[model] for model in awaited if model in claims)
        online = self._presence[table.id].after(seconds, table.watchers.online)
        for ticker in TICKERS:
            key = (table.id, ticker)
            if not ticker.is_running(table.encounter):
                self._watches.pop(key, None)
                continue
            watch = self._watches[key]
            watch.seconds += seconds
            command = ticker.tick(tickers.Tick(table.encounter, watch.seconds, online, watch.laps))
            if command and table.submit(ticker.actor, dump(command)).ruling["legal"]:
                del self._watches[key]


def _holds_data(path: Path) -> bool:
    return not path.name.endswith("-shm") and path.stat().st_size > 0


@contextmanager
def _logging_trouble(name: str) -> Iterator[None]:
    try:
        yield
    except RefregaError as error:
        _log.warning("%s: %s", name, error)
    except Exception:
        _log.exception("%s: unexpected error", name)
