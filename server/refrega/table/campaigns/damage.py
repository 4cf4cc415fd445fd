"""A damaged scene is restored from an automatic copy, or given up. Either way its characters end up in one place."""

from contextlib import closing
from pathlib import Path

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.records import replace
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.outline import Outline
from refrega.table.campaigns.record import Joining
from refrega.table.campaigns.travel import deliver
from refrega.table.seating.card import cast_of
from refrega.table.seating.keys import new_id
from refrega.table.seating.membership import Parcel
from refrega.table.storage.database import Database, move_database
from refrega.table.storage.disk import scratch_beside
from refrega.table.storage.saved import Saved
from refrega.table.storage.upgrading import write_upgraded_table
from refrega.table.table import Table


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
        joining = _since(hall.services.offload(_read_copy, copy.path, restored), table_id, campaign.outline)
        for later in hall.backups.of(table_id):
            if later.time > copy.time:
                move_database(later.path, trash / f"{table_id}-{later.path.name}")
        campaign.save(replace(campaign.record, joining={table_id: joining}))
        hall.replace_damaged(table_id, restored)
        campaign.settle()
        return hall.open(table_id)


def rescue(campaign: Campaign, table_id: str, to: str) -> None:
    """Those who travelled to a damaged scene come to another, as they were then. For the holder of the queue."""
    seated = {None, *(seat.id for seat in campaign.record.shared.seats)}
    for key, parcel in _last_seen_in(campaign.outline, table_id).items():
        [one] = parcel.travellers
        seats = {name: None for name in ("seat", "mount_seat") if getattr(one, name) not in seated}
        parcel = replace(parcel, id=new_id(), to=to, at=None, travellers=(replace(one, **seats),))
        deliver(campaign.hall.open(to), parcel)
        campaign.save(replace(campaign.record, last_seen={**campaign.record.last_seen, key: parcel}))


def _since(copy: Saved, table_id: str, outline: Outline) -> Joining:
    """The journeys since the copy was taken. Whoever has been away and come back has the later sheet."""
    then, received = copy.state.encounter, copy.card.scene.received if copy.card.scene else ()
    come = {key: parcel for key, parcel in _last_seen_in(outline, table_id).items() if parcel.id not in received}
    gone = [one.id for one in cast_of(then) if one.id in come or outline.homes.get(one.id, table_id) != table_id]
    ridden_away = [key for rider in gone if (parcel := outline.record.last_seen.get(rider)) for key in parcel.ids]
    left_since = outline.record.left_since(table_id, copy.card.scene)
    doubles = tuple(key for key in then.models if key in gone or key in ridden_away or key in left_since)
    return Joining(id=new_id(), doubles=doubles, arrivals=tuple(come.values()))


def _last_seen_in(outline: Outline, table_id: str) -> dict[str, Parcel]:
    seen = outline.record.last_seen
    return {key: parcel for key, parcel in seen.items() if outline.homes.get(key) == table_id == parcel.to}


def _read_copy(copy: Path, target: Path) -> Saved:
    """Writes it to `target` in today's format."""
    with closing(Database.read(copy)) as database:
        database.check()
        if database.format == FORMAT:
            database.copy_to(target)
        else:
            write_upgraded_table(copy, target)
    return Saved.read(target)
