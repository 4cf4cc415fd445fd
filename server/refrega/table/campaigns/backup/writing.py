"""Writing a campaign's backup. All its scenes are taken at one moment, so nobody is caught on a journey."""

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from refrega.formats.derive import dump
from refrega.formats.limits import MEGABYTE
from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.errors import TooMuchError
from refrega.model.records import Json, replace
from refrega.model.words import N_
from refrega.rules.journeys.leaving import as_traveller, company_of
from refrega.table.campaigns.backup import library
from refrega.table.campaigns.backup.layout import LIBRARY, MANIFEST, Manifest, PackedCharacter, PackedScene, scene_files
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.moving import parcel_of
from refrega.table.diffing.json_text import to_text_in_slices
from refrega.table.seating.membership import Membership
from refrega.table.storage.backup_file import MAX_MEMBERS, MAX_UNPACKED_BYTES, pack_pictures, pack_table
from refrega.table.storage.copies import Copy
from refrega.table.storage.database import DamagedError
from refrega.table.storage.journal import Journal
from refrega.table.storage.pictures import HASH, Pictures
from refrega.table.storage.shelf import ABILITY, MODEL


class _Source(NamedTuple):
    """A file, how far to read it, and what its card says of the campaign."""

    path: Path
    seq: int
    scene: Membership | None


def write_campaign(campaign: Campaign) -> bytes:
    """A damaged scene is taken from its latest sound copy. Without one it is left out, and so is a damaged library."""
    hall, stored = campaign.hall, {}
    with suppress(DamagedError):
        stored = {kind: list(hall.shelf.list(kind).values()) for kind in (MODEL, ABILITY)}
    with campaign.queue:
        campaign.settle()
        characters, cards = dict(_characters(campaign)), campaign.cards()
        record = campaign.record
        heading, shared = record.heading, record.shared
        paths = {key: hall.path_of(key) for key in cards if campaign.is_sound(key)}
        present = hall.services.offload(lambda: {key: _as_it_stands(path) for key, path in paths.items()})
    sources = hall.services.offload(lambda: [_first_sound(present.get(key), hall.backups.of(key)) for key in cards])
    scenes = [
        PackedScene(
            name=card.summary.name,
            is_from_a_copy=source is not None and source != present.get(key),
            left=card.scene.left if card.scene else (),
            came=card.scene.came if card.scene else (),
            left_since=record.left_since(key, source.scene) if source and source != present.get(key) else (),
        )
        for (key, card), source in zip(cards.items(), sources, strict=True)
    ]
    numbers = {key: number for number, key in enumerate(cards)}
    manifest = Manifest(
        name=heading.name,
        scenes=tuple(scenes),
        party=numbers.get(heading.party, 0),
        screen=numbers.get(heading.screen or ""),
        rules=shared.rules,
        handouts=shared.handouts,
        characters=characters,
    )
    return hall.services.offload(_pack, manifest, sources, stored, hall.pictures)


def _characters(campaign: Campaign) -> Iterator[tuple[str, PackedCharacter]]:
    """The player characters. Of one in a damaged scene, only its last journey is known."""
    for number, (table_id, cast) in enumerate(campaign.outline.cast.items()):
        parcels = {one.id: campaign.record.last_seen.get(one.id) for one in cast}
        if cast and campaign.is_sound(table_id):
            with suppress(DamagedError):
                encounter = campaign.hall.open(table_id).encounter
                for key in parcels.keys() & encounter.models.keys():
                    traveller = as_traveller(encounter, key, company_of(encounter, [key]))
                    parcels[key] = parcel_of(encounter, [traveller], table_id, None)
        for key, parcel in parcels.items():
            if parcel and parcel.travellers[0].model.pc:
                unclaimed = tuple(replace(one, seat=None, mount_seat=None) for one in parcel.travellers)
                yield key, PackedCharacter(scene=number, parcel=replace(parcel, travellers=unclaimed))


def _as_it_stands(path: Path) -> _Source | None:
    with suppress(DamagedError), Journal.reading(path) as journal:
        return _Source(path, journal.last_seq(), journal.card().scene) if journal.database.format == FORMAT else None
    return None


def _first_sound(present: _Source | None, copies: Sequence[Copy]) -> _Source | None:
    for source in filter(None, chain([present], (_as_it_stands(copy.path) for copy in copies))):
        with suppress(DamagedError), Journal.reading(source.path) as journal:
            journal.database.check()
            return source
    return None


def _pack(
    manifest: Manifest, sources: Sequence[_Source | None], stored: Mapping[str, list[Json]], pictures: Pictures
) -> bytes:
    packed, names, text = BytesIO(), library.Names(), to_text_in_slices(dump(manifest))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, text)
        hashes = set(HASH.findall(text))
        for number, source in enumerate(sources):
            if source:
                with Journal.reading(source.path) as journal:
                    hashes |= pack_table(archive, *scene_files(number), journal, source.seq)
                    for seq in (0, source.seq):
                        names.update(library.names_in(journal.document_at(seq)["models"].values()))
        text = to_text_in_slices(library.used_entries(stored, names))
        archive.writestr(LIBRARY, text)
        pack_pictures(archive, hashes | set(HASH.findall(text)), pictures)
        members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        too_big = N_("This campaign is past a backup's limit of {most} MB in {files} files. Copy the data folder.")
        raise TooMuchError(too_big, most=MAX_UNPACKED_BYTES // MEGABYTE, files=MAX_MEMBERS)
    return packed.getvalue()
