"""One campaign while the server runs: its record, and the work that keeps its scenes in step with that.

Every step of that work is saved together with the note that it is done, and can be tried again without harm. So
`settle` finishes whatever a crash or a full disk has cut short. The campaign's queue is taken before any scene's.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from refrega.language import DEFAULT_LANGUAGE, translate
from refrega.model.encounter import Encounter
from refrega.model.errors import ConflictError, RefregaError, UnknownError
from refrega.model.records import Json, replace
from refrega.model.requests import Actor
from refrega.model.words import N_
from refrega.rules.talk.chat import Say
from refrega.table.campaigns import going_back, scene, travel
from refrega.table.campaigns.outline import Outline
from refrega.table.campaigns.record import CampaignRecord, write_record
from refrega.table.campaigns.shared import Shared
from refrega.table.queue import Queue
from refrega.table.seating.card import Card, cast_of
from refrega.table.storage.database import DamagedError
from refrega.table.storage.entry import Entry
from refrega.table.table import Table

if TYPE_CHECKING:
    from refrega.table.hall import Hall

_BEFORE = N_("Before the campaign")

_log = logging.getLogger(__name__)


class Campaign:
    """`outline` is as of the last `settle`."""

    def __init__(self, hall: "Hall", record: CampaignRecord) -> None:
        self.id = record.heading.id
        self.hall = hall
        self.path = hall.folder.campaigns / f"{self.id}.sqlite"
        self.queue = Queue(hall.services.offload)
        self.record = record
        self._is_finished = False
        self._renew_outline()

    def cards(self) -> dict[str, Card]:
        """Those of its scenes, in order."""
        listings = ((key, self.hall.listed(key)) for key in self.record.heading.scenes)
        return {key: listing.card for key, listing in listings if listing}

    def outline_now(self) -> Outline:
        return Outline(self.record, self.cards(), self._damaged())

    def is_sound(self, table_id: str) -> bool:
        listing = self.hall.listed(table_id)
        return table_id in self.record.heading.scenes and listing is not None and not listing.damage

    def save(self, record: CampaignRecord) -> None:
        """For the holder of the queue, who then calls `settle`."""
        old = self.record
        if record != old:
            self.hall.campaigns.get(self.id)  # Raises if it was deleted while this waited in its queue.
            is_new = (record.heading, record.shared) != (old.heading, old.shared)
            record = replace(record, version=old.version + is_new, updated=self.hall.services.now())
            self.hall.services.offload(write_record, self.path, record)
            self.record = record

    @property
    def is_settled(self) -> bool:
        outline, cards = self.outline, self.cards()
        return (
            self._is_finished
            and outline.record is self.record
            and all(card is outline.cards.get(key) for key, card in cards.items())
            and outline.damaged == self._damaged()
        )

    def settle(self, language: str = DEFAULT_LANGUAGE) -> None:
        """Finishes what has been begun, hands the scenes' changes round, and sends everybody where they belong."""
        with self.queue:
            self._is_finished = False
            try:
                self._enrol(language)
                self._collect_shared_changes()
                travel.finish(self)
                self._is_finished = True
            finally:
                self._bring_scenes_up_to_date()

    # What a scene asks of its campaign. These run on the worker thread of whoever holds that scene's queue.

    def view(self, actor: Actor) -> Json:
        return self.outline.view(actor)

    def noted(self, table: Table, encounter: Encounter, card: Card, entry: Entry | None) -> Card:
        """The card to save with a change to a scene. It notes changes to the shared parts, and a player's message."""
        if entry and entry.command and entry.command.get("type") == Say.tag and not entry.actor.is_gm:
            card = replace(card, last_message=entry.seq)
        if card.scene is None or card.scene is not table.card.scene:  # The campaign itself is making the change.
            return card
        if card.summary.cast is not table.card.summary.cast:
            self._refuse_doubles(table, card)
        changed = Shared.of(table.card, table.encounter).differences(Shared.of(card, encounter))
        unshared = tuple(dict.fromkeys((*card.scene.unshared, *changed)))
        return replace(card, scene=replace(card.scene, unshared=unshared)) if changed else card

    def is_unseen(self, table: Table, encounter: Encounter) -> bool:
        if table.id in (self.record.heading.party, self.record.heading.screen):
            return False
        return not any(one.seat for one in (*table.card.summary.cast, *cast_of(encounter)))

    def gone_back(self, table: Table, then: Encounter) -> Encounter:
        return going_back.gone_back(table, then, self.outline)

    def _refuse_doubles(self, table: Table, card: Card) -> None:
        known = {character.id for character in table.card.summary.cast}
        for character in card.summary.cast:
            if character.id not in known and self.outline.homes.get(character.id, table.id) != table.id:
                there = N_("A character with the id “{model}” is in another scene. Let it travel here instead.")
                raise ConflictError(there, model=character.id)

    def _enrol(self, language: str) -> None:
        for table_id, joining in self.record.joining.items():
            with suppress(DamagedError, UnknownError):
                scene.enrol(self.hall.open(table_id), self.record, joining, translate(language, _BEFORE))
        self.save(replace(self.record, joining={}))

    def _collect_shared_changes(self) -> None:
        for table_id, card in self.cards().items():
            if card.scene and card.scene.unshared and self.is_sound(table_id):
                with suppress(DamagedError, UnknownError), (table := self.hall.open(table_id)).queue:
                    names = table.card.scene.unshared if table.card.scene else ()
                    shared = self.record.shared.taking(Shared.of(table.card, table.encounter), names)
                    self.save(replace(self.record, shared=shared))
                    scene.catch_up(table, self.record, handed_in=True)

    def _bring_scenes_up_to_date(self) -> None:
        """Trouble with one scene holds up no other. Closed scenes catch up when they are opened."""
        for table_id in self._scenes_to_update():
            with self._putting_off_trouble():
                self.hall.open(table_id)
        self._renew_outline()
        tables = [table for key in self.outline.cards if (table := self.hall.open_tables.get(key))]
        for table in tables:
            self.send_on(table)
        for table in tables:
            with self._putting_off_trouble(), table.queue:
                self.send_on(table)
                table.show_campaign(table.watchers)

    def _scenes_to_update(self) -> list[str]:
        """The open scenes. One scene at least has the latest version, so that it can stand in for a damaged record."""
        cards = {key: card for key, card in self.cards().items() if self.is_sound(key)}
        is_copied = any(card.scene and card.scene.version == self.record.version for card in cards.values())
        return [key for key in cards if key in self.hall.open_tables] or ([] if is_copied else list(cards)[:1])

    def send_on(self, table: Table) -> None:
        """Whoever may no longer be in that scene is told where to go, and hears no more of it."""
        for watcher in table.watchers:
            if (belongs := self.outline.scene_for(watcher.actor, table.id)) != table.id:
                table.watchers.send("moved", {"table": belongs}, [watcher])
                table.watchers.remove(watcher)

    def _renew_outline(self) -> None:
        for table_id in self.record.heading.scenes:
            self.hall.relist(table_id, **self.record.shared.card_fields)
        self.outline = self.outline_now()

    def _damaged(self) -> list[str]:
        return [key for key in self.record.heading.scenes if self.hall.is_damaged(key)]

    @contextmanager
    def _putting_off_trouble(self) -> Iterator[None]:
        try:
            yield
        except RefregaError as error:
            self._is_finished = False
            _log.warning("campaign %s: %s", self.id, error)
