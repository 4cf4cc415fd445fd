"""The GM renames, orders, archives and deletes a campaign, takes scenes out of it, and restores a damaged one."""

from contextlib import closing
from pathlib import Path
from typing import Any

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.errors import ConflictError, MalformedError
from refrega.model.records import replace
from refrega.model.words import N_
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.record import Joining
from refrega.table.campaigns.travel import no_such_scene
from refrega.table.seating.card import cast_of
from refrega.table.seating.keys import new_id
from refrega.table.storage.database import Database, move_database
from refrega.table.storage.disk import scratch_beside
from refrega.table.storage.saved import Saved
from refrega.table.storage.upgrading import write_upgraded_table
from refrega.table.table import Table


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
    """It becomes an archived lone table without players."""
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
        if record.heading.party == table_id:
            # Players without a character go where the others are, rather than to a scene that is being prepared.
            party = max(others, key=lambda key: sum(bool(one.seat) for one in campaign.outline.cast.get(key, ())))
            record = replace(record, heading=replace(record.heading, party=party))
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


def restore_scene(campaign: Campaign, table_id: str, copy_id: str) -> Table:
    """Puts an automatic copy in a damaged scene's place. Those who have left since are gone, and newcomers come again.

    The damaged file goes to the trash folder, and so do later copies, which tell of a game that is now given up.
    """
    hall = campaign.hall
    copy, path, trash = hall.backups.find(table_id, copy_id), hall.path_of(table_id), hall.folder.trash
    with campaign.queue, scratch_beside(path) as restored:
        campaign.settle()
        if not hall.is_damaged(table_id):  # The same request came twice.
            return hall.open(table_id)
        then = hall.services.offload(_read_copy, copy.path, restored).state.encounter
        record, homes = campaign.record, campaign.outline.homes
        doubles = tuple(one.id for one in cast_of(then) if homes.get(one.id, table_id) != table_id)
        lost = [key for key, parcel in record.last_seen.items() if homes.get(key) == table_id == parcel.to]
        arrivals = tuple(record.last_seen[key] for key in lost if not then.creature(key))
        for later in hall.backups.of(table_id):
            if later.time > copy.time:
                move_database(later.path, trash / f"{table_id}-{later.path.name}")
        joining = Joining(id=new_id(), doubles=doubles, arrivals=arrivals)
        campaign.save(replace(record, joining={table_id: joining}))
        hall.replace_damaged(table_id, restored)
        campaign.settle()
        return hall.open(table_id)


def _read_copy(copy: Path, target: Path) -> Saved:
    """Writes it to `target` in today's format."""
    with closing(Database.read(copy)) as database:
        database.check()
        if database.format == FORMAT:
            database.copy_to(target)
        else:
            write_upgraded_table(copy, target)
    return Saved.read(target)
