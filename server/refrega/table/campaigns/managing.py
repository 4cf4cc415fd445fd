"""The GM renames, orders, archives and deletes a campaign, and takes scenes out of it."""

from typing import Any

from refrega.model.errors import ConflictError, MalformedError
from refrega.model.records import replace
from refrega.model.words import N_
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.damage import rescue
from refrega.table.campaigns.travel import no_such_scene
from refrega.table.storage.database import move_database


def change(campaign: Campaign, *, archived: bool | None = None, **heading: Any) -> None:
    """Sets any of `name`, `scenes` (their order), `party` and `screen`. The GM has then seen that it was mended."""
    with campaign.queue:
        campaign.settle()
        record = campaign.record
        new = replace(record.heading, **heading)
        if sorted(new.scenes) != sorted(record.heading.scenes):
            raise MalformedError(N_("order: name every scene of the campaign once."))
        if not {new.party, new.screen} <= {*new.scenes, None}:
            raise no_such_scene()
        shared = record.shared if archived is None else replace(record.shared, archived=archived)
        campaign.save(replace(record, heading=new, shared=shared, mended=None))
        campaign.settle()


def remove_scene(campaign: Campaign, table_id: str) -> None:
    """It becomes an archived lone table without players. Those who travelled to a damaged one join the party."""
    hall = campaign.hall
    with campaign.queue:
        campaign.settle()
        record = campaign.record
        if table_id not in record.heading.scenes:
            raise no_such_scene()
        if not (others := tuple(key for key in record.heading.scenes if key != table_id)):
            raise ConflictError(N_("A campaign needs one scene. Archive or delete the campaign instead."))
        played = [one.name for one in campaign.outline.cast.get(table_id, ()) if one.seat]
        if played and campaign.is_sound(table_id):
            raise ConflictError(N_("{name} is still in that scene. Let the characters travel first."), name=played[0])
        if (party := record.heading.party) == table_id:
            # Players without a character go where the others are, rather than to a scene that is being prepared.
            party = max(others, key=lambda key: sum(bool(one.seat) for one in campaign.outline.cast.get(key, ())))
        if not campaign.is_sound(table_id) and (haven := next(filter(campaign.is_sound, (party, *others)), None)):
            rescue(campaign, table_id, haven)
        record = replace(campaign.record, heading=replace(record.heading, party=party))
        seen = {key: parcel for key, parcel in record.last_seen.items() if parcel.to != table_id}
        campaign.save(replace(record.with_scenes(others), last_seen=seen))
        campaign.settle()
        if table := hall.open_tables.get(table_id):
            campaign.send_on(table)
        hall.campaigns.disown(table_id)
        if not hall.is_damaged(table_id) and hall.listed(table_id):
            hall.open(table_id)


def delete(campaign: Campaign) -> None:
    """Moves its file and its scenes to the trash folder."""
    hall = campaign.hall
    with campaign.queue:
        if not campaign.record.shared.archived:
            raise ConflictError(N_("Archive the campaign before deleting it."))
        for table_id in campaign.cards():
            hall.discard(table_id)
        move_database(campaign.path, hall.folder.trash / f"campaign-{campaign.path.name}")
        hall.campaigns.forget(campaign)
