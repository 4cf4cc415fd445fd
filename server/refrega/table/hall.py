"""All the tables of one data folder. Each is opened when it is needed, and a damaged one does not affect the others."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from refrega.formats.tiles import Cutter
from refrega.model.encounter import Encounter
from refrega.model.errors import RefregaError, UnknownError
from refrega.model.records import replace
from refrega.model.words import N_
from refrega.rules.standard import REFEREE
from refrega.table.campaigns.register import Campaigns
from refrega.table.diffing.state import State
from refrega.table.history.steps import History
from refrega.table.seating.card import Card, Seat, Summary, seated_claims
from refrega.table.seating.keys import new_id, new_join_code, parse_join_code
from refrega.table.services import Services
from refrega.table.storage.checkup import check_nothing_is_lost, check_table, lost
from refrega.table.storage.copies import Backups
from refrega.table.storage.database import DamagedError, Database, move_database, parts_of
from refrega.table.storage.folder import DataFolder
from refrega.table.storage.index import Index, read_card
from refrega.table.storage.journal import Journal
from refrega.table.storage.pictures import Pictures
from refrega.table.storage.saved import Saved
from refrega.table.storage.shelf import Shelf
from refrega.table.storage.upgrading import write_upgraded_table
from refrega.table.table import Table

# An open table takes three file handles, and some systems allow only 256. Tables in use are never closed.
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
        self.pictures = Pictures(folder.pictures, folder.backups / "pictures")
        self.cutter = Cutter()
        self.backups = Backups(folder.backups)
        self.shelf = Shelf(folder, self.backups)
        # Least recently used first.
        self.open_tables: dict[str, Table] = {}
        self._closed: dict[str, Listing] = {}
        self._damage: dict[str, DamagedError] = {}
        self._index = Index(folder.index)
        for path in folder.tables.glob("*.sqlite"):
            self._list(path)
        self._unchecked = self._closed.keys() - self._damage.keys()
        self.campaigns = Campaigns(self)

    def listings(self) -> dict[str, Listing]:
        return {key: self.listing(key) for key in (*self._closed, *self.open_tables)}

    def listed(self, table_id: str) -> Listing | None:
        table = self.open_tables.get(table_id)
        listing = Listing(table.card, table.updated) if table else self._closed.get(table_id)
        return listing._replace(damage=self._damage[table_id]) if listing and table_id in self._damage else listing

    def listing(self, table_id: str) -> Listing:
        if listing := self.listed(table_id):
            return listing
        raise UnknownError(N_("There is no such table."))

    def name_of_game(self, table_id: str) -> str:
        """What somebody joins: a scene's campaign, or a lone table."""
        campaign = self.campaigns.of(table_id)
        return campaign.record.heading.name if campaign else self.listing(table_id).card.summary.name

    def is_damaged(self, table_id: str) -> bool:
        return table_id in self._damage

    def relist(self, table_id: str, **fields: Any) -> None:
        """Changes what is known of a closed table's card. Its file is left to catch up when it is opened."""
        listing = self._closed.get(table_id)
        if listing and any(getattr(listing.card, name) is not value for name, value in fields.items()):
            self._closed[table_id] = listing._replace(card=replace(listing.card, **fields))

    def find(self, join_code: str) -> str | None:
        """The table that players can join with that code. Of a campaign, that is the party's scene."""
        code = parse_join_code(join_code)
        cards = ((key, listing.card) for key, listing in self.listings().items())
        found = next((key for key, card in cards if code and card.join_code == code and not card.archived), None)
        campaign = self.campaigns.of(found) if found else None
        return (
            next(filter(campaign.is_sound, (campaign.record.heading.party, *campaign.cards())), found)
            if campaign
            else found
        )

    def open(self, table_id: str) -> Table:
        while table_id not in self.open_tables:
            self.listing(table_id)
            listed = self._closed[table_id]
            with self._noting_damage(table_id):
                saved = self.services.offload(self._read, self.path_of(table_id))
            # Meanwhile another request may have opened it, and even played on and closed it again.
            if self._closed.get(table_id) is listed:
                self._set_up(self.path_of(table_id), saved)
        table = self.open_tables[table_id] = self.open_tables.pop(table_id)
        self.campaigns.opened(table)
        return table

    def create(self, encounter: Encounter, seats: tuple[Seat, ...] = (), pictures: Iterable[bytes] = ()) -> Table:
        """A new table that starts from the encounter. Claims of seats that it is not given are dropped."""
        path, card, now = self.path_of(new_id()), Card(join_code=self.unused_code(), seats=seats), self.services.now()

        def write() -> Saved:
            state = State.of(REFEREE.open(replace(encounter, claims=seated_claims(encounter, seats))))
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
            table = self._set_up(path, self.services.offload(self._read, path, is_new=True))
        except RefregaError:
            for part in parts_of(path):
                part.unlink()
            raise
        self.campaigns.opened(table)
        table.change_card(join_code=self.unused_code(), archived=False, moved_to=None)
        return table

    def take_in(self, table_ids: Iterable[str]) -> None:
        """Lists tables whose files have just been written."""
        for table_id in table_ids:
            self._list(self.path_of(table_id))

    def list_as_lost(self, table_id: str) -> bool:
        """Lists a table whose file is gone as a damaged one, if it has a copy to be restored from."""
        if listing := self._listing_from_a_copy(table_id):
            self._closed[table_id], self._damage[table_id] = listing, lost()
        return listing is not None

    def restore(self, table_id: str, copy_id: str) -> Table:
        """A new table from an automatic backup, seats and all. The table that it was taken of stays as it is."""
        copy = self.backups.find(table_id, copy_id)

        def write(path: Path) -> None:
            with closing(Database.read(copy.path)) as database:
                database.check()
                database.copy_to(path)

        return self.adopt(write)

    def replace_damaged(self, table_id: str, sound: Path) -> None:
        """Moves a table's file to the trash folder, and puts another in its place."""
        path = self.path_of(table_id)
        if table := self.open_tables.get(table_id):
            table.watchers.dismiss(lambda _: True, self._damage[table_id])
            self.close(table)
        move_database(path, self.folder.trash / f"{table_id}-{new_id()}.sqlite")
        move_database(sound, path)
        del self._damage[table_id]
        self._list(path)

    def back_up(self, table_id: str) -> None:
        """Takes an automatic copy now."""
        with self._noting_damage(table_id):
            self.services.offload(self.backups.take, self.path_of(table_id), self.services.now())

    def check_tables(self, most_bytes: float = math.inf) -> None:
        """Looks for damage in the tables that have not been read since the start, the latest played first."""
        latest_first = sorted(self._closed, key=lambda key: -self._closed[key].updated)
        for table_id in latest_first:
            # Other requests run between two checks, and may have opened or deleted the table.
            if table_id in self._unchecked and table_id in self._closed:
                path = self.path_of(table_id)
                most_bytes -= sum(part.stat().st_size for part in parts_of(path))
                if most_bytes < 0:
                    return
                with suppress(RefregaError), self._noting_damage(table_id):
                    self.services.offload(check_table, path, self.backups)
                self._unchecked.discard(table_id)

    def discard(self, table_id: str) -> None:
        """Moves a table's files to the trash folder, to be put back by hand. A practice board's are deleted."""
        if table := self.open_tables.get(table_id):
            table.watchers.dismiss(lambda _: True, UnknownError(N_("There is no such table.")))
            self.close(table)
        path = self.path_of(table_id)
        if self.listing(table_id).card.practice:
            for part in parts_of(path):
                part.unlink()
        else:
            move_database(path, self.folder.trash / path.name)
        self._damage.pop(table_id, None)
        del self._closed[table_id]

    def unused_code(self) -> str:
        used = {listing.card.join_code for listing in self.listings().values()}
        return next(code for code in iter(new_join_code, None) if code not in used)

    def path_of(self, table_id: str) -> Path:
        return self.folder.tables / f"{table_id}.sqlite"

    def close(self, table: Table) -> None:
        table.close()
        if self.open_tables.get(table.id) is table:  # Unless it was closed while this waited in its queue.
            self._closed[table.id] = Listing(table.card, table.updated)
            self._index.note(table.path, table.card, table.updated)
            del self.open_tables[table.id]

    def close_all(self) -> None:
        for table in list(self.open_tables.values()):
            self.close(table)
        self.shelf.close()

    def write_index(self) -> None:
        """Makes the next start quicker. Call it after `close_all`."""
        self._index.write(self._closed.keys() - self._damage.keys())

    def _read(self, path: Path, *, is_new: bool = False) -> Saved:
        """It may run on a worker thread."""
        check_nothing_is_lost(path, self.backups)
        self.backups.upgrade(path, write_upgraded_table)
        return Saved.read(path, is_new=is_new)

    def _set_up(self, path: Path, saved: Saved) -> Table:
        idle = [table for table in self.open_tables.values() if not (table.watchers or table.card.summary.ticking)]
        for table in idle[:-_MOST_IDLE_TABLES]:
            if not table.queue.users:
                self.close(table)
        table = self.open_tables[path.stem] = Table(path, saved, self.services)
        self._closed.pop(table.id, None)
        self._damage.pop(table.id, None)
        self._unchecked.discard(table.id)
        return table

    @contextmanager
    def _noting_damage(self, table_id: str) -> Iterator[None]:
        """Damage that the block finds is raised as usual, and from then on shown in the lobby."""
        try:
            yield
        except DamagedError as damage:
            self._damage[table_id] = damage
            if table_id in self._closed:
                self._closed[table_id] = self._listing_from_a_copy(table_id) or self._closed[table_id]
            raise

    def _list(self, path: Path) -> None:
        try:
            self._closed[path.stem] = Listing(*self._index.read(path))
        except RefregaError as error:
            if isinstance(error, DamagedError):
                self._damage[path.stem] = error
            nameless = Listing(Card(join_code="", summary=Summary(name=path.stem)), path.stat().st_mtime)
            self._closed[path.stem] = self._listing_from_a_copy(path.stem) or nameless

    def _listing_from_a_copy(self, table_id: str) -> Listing | None:
        for copy in self.backups.of(table_id):
            with suppress(RefregaError):
                return Listing(*read_card(copy.path))
        return None
