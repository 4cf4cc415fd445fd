"""All the campaigns of one data folder. Listing them opens no scene."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from refrega.model.errors import RefregaError, UnknownError
from refrega.model.requests import Actor
from refrega.model.words import N_
from refrega.table.campaigns import scene
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.mending import read_or_mend
from refrega.table.queue import Queue
from refrega.table.seating.membership import Membership
from refrega.table.table import Table

if TYPE_CHECKING:
    from refrega.table.hall import Hall

_log = logging.getLogger(__name__)


class Campaigns:
    """Its `queue` is held while tables join a campaign, so that none joins two. It is taken before any other."""

    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self.queue = Queue(hall.services.offload)
        self._campaigns: dict[str, Campaign] = {}
        members: defaultdict[str, dict[str, Membership]] = defaultdict(dict)
        for table_id, listing in hall.listings().items():
            if membership := listing.card.scene:
                members[membership.heading.id][table_id] = membership
        for campaign_id in sorted({*members, *(path.stem for path in hall.folder.campaigns.glob("*.sqlite"))}):
            if record := read_or_mend(hall, campaign_id, members[campaign_id]):
                self.add(Campaign(hall, record))
        for table_id in (key for scenes in members.values() for key in scenes if not self.of(key)):
            self.disown(table_id)

    def __iter__(self) -> Iterator[Campaign]:
        return iter(list(self._campaigns.values()))

    def get(self, campaign_id: str) -> Campaign:
        if campaign_id not in self._campaigns:
            raise UnknownError(N_("There is no such campaign."))
        return self._campaigns[campaign_id]

    def of(self, table_id: str) -> Campaign | None:
        """The campaign that a table is a scene of."""
        return next((campaign for campaign in self if table_id in campaign.record.heading.scenes), None)

    def scene_for(self, actor: Actor, table_id: str) -> str:
        """That table if the actor, who has a place at it, may open it now. Or else the scene where they belong."""
        campaign = self.of(table_id)
        return campaign.outline.scene_for(actor, table_id) if campaign else table_id

    def add(self, campaign: Campaign) -> None:
        self._campaigns[campaign.id] = campaign

    def forget(self, campaign: Campaign) -> None:
        self._campaigns.pop(campaign.id, None)

    def disown(self, table_id: str) -> None:
        """A table that is no longer a scene lets nobody in, though its file says so only once it has been opened."""
        self._hall.relist(table_id, join_code="", screen_keys=(), seats=(), archived=True)

    def opened(self, table: Table) -> None:
        """Brings a table up to date with its campaign, or with having none."""
        table.campaign = campaign = self.of(table.id)
        if campaign and table.id not in campaign.record.joining:
            scene.catch_up(table, campaign.record)
        elif not campaign and table.card.scene:
            scene.release(table, self._hall.unused_code())

    def settle(self, table_id: str | None = None) -> None:
        """Settles that table's campaign, or all. What fails is logged, and tried again the next time."""
        for campaign in self if table_id is None else filter(None, [self.of(table_id)]):
            try:
                if not campaign.is_settled:
                    campaign.settle()
            except RefregaError as error:
                _log.warning("campaign %s: %s", campaign.id, error)
