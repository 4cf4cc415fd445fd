"""Reading a campaign's record at the start. If it is damaged, lost or behind, the scenes' copies of it stand in."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from refrega.model.errors import RefregaError
from refrega.model.records import replace
from refrega.table.campaigns.record import CampaignRecord, read_record, write_record
from refrega.table.campaigns.shared import Shared
from refrega.table.seating.keys import new_id
from refrega.table.seating.membership import Membership
from refrega.table.storage.database import NewerFormatError, move_database
from refrega.table.storage.saved import Saved

if TYPE_CHECKING:
    from refrega.table.hall import Hall


def read_or_mend(hall: "Hall", campaign_id: str, members: Mapping[str, Membership]) -> CampaignRecord | None:
    """`members` are the tables that say that they are its scenes. A file that is replaced goes to the trash folder."""
    path = hall.folder.campaigns / f"{campaign_id}.sqlite"
    if not path.exists() and all(membership.is_unpacked for membership in members.values()):
        for table_id in members:  # The restoring of a backup was cut short.
            hall.discard(table_id)
        return None
    sound = {key: membership for key, membership in members.items() if not hall.is_damaged(key)}
    latest, found = max((membership.version for membership in sound.values()), default=0), []
    try:
        found.append(read_record(path))
    except NewerFormatError:
        return None
    except RefregaError:
        pass
    if found and found[0].version >= latest:
        return _of_listed_scenes(hall, found[0])
    found += _from_copies(hall, campaign_id)
    best = max(found, key=lambda record: record.version, default=None)
    if best is None or best.version < latest:
        best = next(_from_scenes(hall, sound, best), best)
    if best is None:
        return None
    # What a copy calls unfinished has been finished since. The new version makes every scene catch up.
    mended = replace(best, version=max(best.version, latest) + 1, journey=None, joining={}, mended=hall.services.now())
    with suppress(RefregaError):
        move_database(path, hall.folder.trash / f"campaign-{campaign_id}-{new_id()}.sqlite")
        write_record(path, mended)
    return _of_listed_scenes(hall, mended)


def _from_copies(hall: "Hall", campaign_id: str) -> Iterator[CampaignRecord]:
    for copy in hall.backups.of(campaign_id):
        with suppress(RefregaError):
            yield read_record(copy.path)
            return


def _from_scenes(
    hall: "Hall", members: Mapping[str, Membership], older: CampaignRecord | None
) -> Iterator[CampaignRecord]:
    for table_id in sorted(members, key=lambda key: -members[key].version):
        with suppress(RefregaError):
            saved = Saved.read(hall.path_of(table_id))
            shared, seen = Shared.of(saved.card, saved.state.encounter), older.last_seen if older else {}
            if scene := saved.card.scene:
                yield CampaignRecord(heading=scene.heading, shared=shared, version=scene.version, last_seen=seen)


def _of_listed_scenes(hall: "Hall", record: CampaignRecord) -> CampaignRecord | None:
    """A scene whose file is gone is left out, unless it can be restored."""
    scenes = tuple(key for key in record.heading.scenes if hall.listed(key) or hall.list_as_lost(key))
    return record.with_scenes(scenes) if scenes else None
