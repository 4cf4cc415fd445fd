"""All the tables of one data folder. Each is opened when it is needed, and one that is damaged troubles no other."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from refrega.model.encounter import Encounter
from refrega.model.errors import RefregaError, UnknownError
from refrega.model.words import N_
from refrega.rules.standard import REFEREE
from refrega.table.diffing.state import State
from refrega.table.history.steps import History
from refrega.table.seating.card import Card, Seat, Summary
from refrega.table.seating.keys import new_id, new_join_code, parse_join_code
from refrega.table.seating.seats import move_on
from refrega.table.services import Services
from refrega.table.storage.copies import Backups
from refrega.table.storage.database import DamagedError, Database
from refrega.table.storage.disk import not_saved
from refrega.table.storage.folder import DataFolder
from refrega.table.storage.journal import Journal
from refrega.table.storage.pictures import Pictures
from refrega.table.storage.saved import Saved
from refrega.table.storage.shelf import Shelf
from refrega.table.storage.upgrading import write_upgraded_table
from refrega.table.table import Table

# Each holds three files open, and some systems allow a process only 256. Tables in use do not count against it.
_MOST_IDLE_TABLES = 24


class Listing(NamedTuple):
    """A damaged table's card comes from its latest backup, if it has one."""

    card: Card
    updated: float
    damage: DamagedError | None = None


class Hall:
    def __init__(self, folder: DataFolder, services: Services) -> None:
        self.folder = folder
        self.services = services
        self.pictures = Pictures(folder.pictures)
        self.backups = Backups(folder.backups)
        self.shelf = Shelf(folder.library, self.backups)
        # Least recently used first.
        self.open_tables: dict[str, Table] = {}
        self._closed = {path.stem: self._list(path) for path in folder.tables.glob("*.sqlite")}

    def listings(self) -> dict[str, Listing]:
        return self._closed | {key: Listing(table.card, table.updated) for key, table in self.open_tables.items()}

    def listed(self, table_id: str) -> Listing | None:
        table = self.open_tables.get(table_id)
        return Listing(table.card, table.updated) if table else self._closed.get(table_id)

    def listing(self, table_id: str) -> Listing:
        if listing := self.listed(table_id):
            return listing
        raise UnknownError(N_("There is no such table."))

    def find(self, join_code: str) -> str | None:
        """The table that players can join with that code."""
        code = parse_join_code(join_code)
        cards = ((key, listing.card) for key, listing in self.listings().items())
        return next((key for key, card in cards if code and card.join_code == code and not card.archived), None)

    def open(self, table_id: str) -> Table:
        listing = self.listing(table_id)
        if table_id not in self.open_tables:
            try:
                saved = self.services.offload(self._read, self.path_of(table_id))
            except DamagedError as damage:
                if table_id in self._closed:
                    self._closed[table_id] = listing._replace(damage=damage)
                raise
            if table_id not in self.open_tables:  # Unless another request has opened it meanwhile.
                self.listing(table_id)
                return self._set_up(self.path_of(table_id), saved)
        table = self.open_tables[table_id] = self.open_tables.pop(table_id)
        return table

    def create(self, encounter: Encounter, seats: tuple[Seat, ...] = (), pictures: Iterable[bytes] = ()) -> Table:
        """A new table that starts from the encounter. Claims of seats that it is not given are dropped."""
        seated = {seat.id for seat in seats}
        claims = {model: seat for model, seat in encounter.claims.items() if seat in seated}
        path, card, now = self.path_of(new_id()), Card(join_code=self.unused_code(), seats=seats), self.services.now()

        def write() -> Saved:
            state = State.of(REFEREE.open(replace(encounter, claims=claims)))
            state.check()
            summed_up = replace(card, summary=Summary.of(state.encounter))
            with self.pictures.adding(pictures), Journal.creating(path, summed_up, state.document, now):
                return Saved(summed_up, History(), state, now)

        return self._set_up(path, self.services.offload(write))

    def adopt(self, write: Callable[[Path], None]) -> Table:
        """A new table from a file that `write` makes, on a worker thread. It gets a join code of its own."""
        path = self.path_of(new_id())
        self.services.offload(write, path)
        try:
            table = self._set_up(path, self.services.offload(self._read, path))
        except RefregaError:
            for part in _parts_of(path):
                part.unlink()
            raise
        table.change_card(join_code=self.unused_code(), archived=False, moved_to=None)
        return table

    def restore(self, table_id: str, copy_id: str) -> Table:
        """A new table from an automatic backup, seats and all. The table that it was taken of stays as it is."""
        copy = self.backups.find(table_id, copy_id)

        def write(path: Path) -> None:
            with closing(Database.read(copy.path)) as database:
                database.copy_to(path)

        return self.adopt(write)

    def move_on(self, old: Table, new: Table) -> None:
        move_on(old, new)

    def discard(self, table_id: str) -> None:
        """Moves a table's files to the trash folder, from which they can be put back by hand."""
        if table := self.open_tables.get(table_id):
            table.watchers.dismiss(lambda _: True, UnknownError(N_("There is no such table.")))
            self.close(table)
        try:
            self.folder.trash.mkdir(exist_ok=True)
            for part in _parts_of(self.path_of(table_id)):
                part.replace(self.folder.trash / part.name)
        except OSError as error:
            raise not_saved(error) from error
        del self._closed[table_id]

    def unused_code(self) -> str:
        used = {listing.card.join_code for listing in self.listings().values()}
        return next(code for code in iter(new_join_code, None) if code not in used)

    def path_of(self, table_id: str) -> Path:
        return self.folder.tables / f"{table_id}.sqlite"

    def close(self, table: Table) -> None:
        self._closed[table.id] = self.listing(table.id)
        del self.open_tables[table.id]
        table.journal.database.close()

    def close_all(self) -> None:
        for table in list(self.open_tables.values()):
            self.close(table)
        self.shelf.close()

    def _read(self, path: Path) -> Saved:
        """It may run on a worker thread."""
        self.backups.upgrade(path, write_upgraded_table)
        return Saved.read(path)

    def _set_up(self, path: Path, saved: Saved) -> Table:
        idle = [table for table in self.open_tables.values() if not (table.watchers or table.card.summary.ticking)]
        for table in idle[:-_MOST_IDLE_TABLES]:
            self.close(table)
        table = self.open_tables[path.stem] = Table(path, saved, self.services)
        self._closed.pop(table.id, None)
        return table

    def _list(self, path: Path) -> Listing:
        try:
            return _read_listing(path)
        except RefregaError as error:
            damage = error if isinstance(error, DamagedError) else None
            for copy in self.backups.of(path.stem):
                with suppress(RefregaError):
                    return _read_listing(copy.path)._replace(damage=damage)
            return Listing(Card(join_code="", summary=Summary(name=path.stem)), path.stat().st_mtime, damage)


def _read_listing(path: Path) -> Listing:
    with Journal.reading(path) as journal:
        return Listing(journal.card(), journal.updated())


def _parts_of(path: Path) -> list[Path]:
    """A database, with the log and the index that SQLite may keep beside it."""
    parts = (path.with_name(path.name + ending) for ending in ("", "-wal", "-shm"))
    return [part for part in parts if part.exists()]
