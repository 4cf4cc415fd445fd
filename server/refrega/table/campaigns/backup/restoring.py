"""Making a new campaign from a backup. Its players join anew, so its characters are unclaimed."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from refrega.model.errors import RefregaError
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.table.campaigns.backup.layout import PackedScene
from refrega.table.campaigns.backup.library import add_entries
from refrega.table.campaigns.backup.reading import LIBRARY_LOST, Found, read_campaign
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.record import CampaignRecord, Joining, write_record
from refrega.table.campaigns.shared import Shared
from refrega.table.hall import Hall
from refrega.table.seating.card import Card
from refrega.table.seating.keys import new_id, new_key
from refrega.table.seating.membership import Heading, Membership
from refrega.table.services import Progress, unheard
from refrega.table.storage.backup_file import Backup, write_table

RESCUED = Phrase("rescued", N_("{name} was in a damaged scene, and is now in {scene}."))


def restore_campaign(hall: Hall, data: bytes, progress: Progress = unheard) -> tuple[Campaign, Found]:
    """It exists once its record is written. Should the server die before, the next start clears its scenes away."""
    campaign_id, now, ids = new_id(), hall.services.now(), dict[int, str]()
    card = Card(join_code=hall.unused_code(), screen_keys=(new_key(),))

    def take(number: int, packed: PackedScene, backup: Backup) -> None:
        ids[number] = new_id()
        heading = Heading(id=campaign_id, name=backup.encounter.name, scenes=tuple(ids.values()), party=ids[number])
        scene = Membership(heading=heading, version=len(ids), left=packed.left, came=packed.came, is_unpacked=True)
        write_table(hall.path_of(ids[number]), backup, replace(card, scene=scene), now)

    def write(path: Path) -> tuple[CampaignRecord, Found]:
        try:
            found = read_campaign(data, take, progress)
            record = _record(campaign_id, found, ids, card, now)
            with hall.pictures.adding(found.pictures):
                write_record(path, record)
        except Exception:
            for table_id in ids.values():
                hall.path_of(table_id).unlink(missing_ok=True)
            raise
        return record, found

    record, found = hall.services.offload(write, hall.folder.campaigns / f"{campaign_id}.sqlite")
    hall.take_in(ids.values())
    campaign = Campaign(hall, record)
    hall.campaigns.add(campaign)
    try:
        add_entries(hall.shelf, found.entries)
    except RefregaError:
        found.warnings.append(LIBRARY_LOST())
    campaign.settle()
    return campaign, found


def _record(campaign_id: str, found: Found, ids: Mapping[int, str], card: Card, now: float) -> CampaignRecord:
    manifest = found.manifest
    party = manifest.party if manifest.party in ids else max(ids, key=lambda number: bool(found.scenes[number].cast))
    screen = None if manifest.screen is None else ids.get(manifest.screen)
    heading = Heading(id=campaign_id, name=manifest.name, scenes=tuple(ids.values()), party=ids[party], screen=screen)
    handouts = {key: replace(handout, id=key, to=()) for key, handout in manifest.handouts.items()}
    shared = Shared(join_code=card.join_code, screen_keys=card.screen_keys, rules=manifest.rules, handouts=handouts)
    joining = {ids[number]: repair for number, repair in _repairs(found, party)}
    return CampaignRecord(heading=heading, shared=shared, version=len(ids) + 1, updated=now, joining=joining)


def _repairs(found: Found, party: int) -> Iterator[tuple[int, Joining]]:
    """Each character is where the manifest says, or else where it was played last. Strays join the party."""
    scenes, characters = found.scenes, {one.parcel.ids[0]: one for one in found.manifest.characters.values()}
    homes = {one.id: number for number in sorted(scenes, key=lambda n: scenes[n].played) for one in scenes[number].cast}
    homes |= {key: one.scene if one.scene in scenes else party for key, one in characters.items()}
    for number, scene in scenes.items():
        doubles = tuple(one.id for one in scene.cast if homes[one.id] != number)
        doubles += tuple(key for key in scene.left_since if key not in homes)
        here = {one.id for one in scene.cast}
        missing = [one for key, one in characters.items() if homes[key] == number and key not in here]
        parcels = tuple(replace(one.parcel, at=one.parcel.at if one.scene == number else None) for one in missing)
        found.warnings.extend(RESCUED(name=one.parcel.travellers[0].model.label, scene=scene.name) for one in missing)
        if doubles or parcels:
            yield number, Joining(id=new_id(), doubles=doubles, arrivals=parcels)
