"""Reading a campaign's backup. A part that is damaged or missing is left out with a warning."""

import zipfile
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import NamedTuple, TypeVar

from refrega.formats.derive import load
from refrega.formats.importing.contents import COUNTED
from refrega.formats.json_text import parse_json
from refrega.formats.limits import check_size
from refrega.model.errors import MalformedError, RefregaError
from refrega.model.house_rules import Rules
from refrega.model.notes import Handout
from refrega.model.records import Json
from refrega.model.words import N_, Phrase, Remark
from refrega.table.campaigns.backup.layout import LIBRARY, MANIFEST, SCENE_FILE, Manifest, PackedScene, scene_files
from refrega.table.campaigns.backup.library import Entries, read_entries
from refrega.table.campaigns.record import MAX_SCENES
from refrega.table.seating.card import Character, cast_of
from refrega.table.services import Progress, unheard
from refrega.table.storage import backup_file
from refrega.table.storage.backup_file import Backup, members_of, refuse_newer, renaming, unpacking
from refrega.table.storage.pictures import hash_of

T = TypeVar("T")

FOUND = Phrase("found.campaign", N_("Backup of the campaign {name}"))
SCENE_LOST = Phrase("scene_lost", N_("The scene {scene} is damaged in the backup, and is left out."))
SCENE_OLDER = Phrase("scene_older", N_("The scene {scene} was damaged, so the backup has an older copy of it."))
MANIFEST_LOST = Phrase(
    "manifest_lost",
    N_("The campaign's own part of the backup is damaged. Its house rules and handouts are taken from {scene}."),
)
LIBRARY_LOST = Phrase("library_lost", N_("The library entries could not be restored. The scenes do not need them."))
PICTURES_LOST = Phrase("pictures_lost", N_("Damaged pictures in the backup: {count}. Upload those again."))


class ReadScene(NamedTuple):
    """What is remembered of a scene once it has been handed on. `played` is the time of its last entry."""

    name: str
    cast: tuple[Character, ...]
    rules: Rules
    handouts: Mapping[str, Handout]
    played: float
    left_since: tuple[str, ...]


class Found(NamedTuple):
    """`scenes` has those that could be read, by their numbers in the manifest."""

    manifest: Manifest
    scenes: dict[int, ReadScene]
    entries: Entries
    pictures: list[bytes]
    warnings: list[Remark]

    def described(self) -> list[Remark]:
        characters = {*self.manifest.characters, *(one.id for scene in self.scenes.values() for one in scene.cast)}
        counts = {N_("Scenes"): len(self.scenes), N_("Player characters"): len(characters)}
        return [FOUND(name=self.manifest.name), *(COUNTED(things=key, count=count) for key, count in counts.items())]


def read_campaign(data: bytes, take: Callable[[int, PackedScene, Backup], None], progress: Progress = unheard) -> Found:
    """Hands each sound scene to `take` as it is read, so that only one history is in memory at a time."""
    if not backup_file.is_campaign_backup(data):
        check_size(data)
        raise MalformedError(N_("This file is not the backup of a campaign."))
    with unpacking():
        archive = zipfile.ZipFile(BytesIO(data))
        members = members_of(archive)
    with archive:
        files = [name for name in members if name.endswith(".webp")]
        read = (
            _if_sound(lambda name: backup_file.unpack_picture(name, archive.read(members[name])), one) for one in files
        )
        pictures = dict(filter(None, read))
        new_names = {name: new for name, picture in pictures.items() if (new := hash_of(picture)) != name}
        warnings = [PICTURES_LOST(count=len(files) - len(pictures))] if len(pictures) < len(files) else []

        def json_of(name: str) -> Json:
            return parse_json(renaming(new_names, archive.read(members[name])))

        def scene_at(number: int) -> Backup:
            start, steps = (members[name] for name in scene_files(number))
            return backup_file.unpack_table(archive, start, steps, new_names, progress)

        if isinstance(written := _if_sound(json_of, MANIFEST), dict) and "format" in written:
            refuse_newer(written)
        manifest = _if_sound(load, Manifest, written)
        listed, scenes = dict(enumerate(manifest.scenes)) if manifest else _guessed_scenes(members), {}
        for number, packed in listed.items():
            if backup := _if_sound(scene_at, number):
                take(number, packed, backup)
                scenes[number] = _remembered(backup, packed)
                warnings += [SCENE_OLDER(scene=packed.name)] if packed.is_from_a_copy else []
            else:
                warnings.append(SCENE_LOST(scene=packed.name))
        entries = _if_sound(lambda: read_entries(json_of(LIBRARY)))
    if not scenes:
        raise MalformedError(N_("The backup is damaged or incomplete. Was the whole file copied?"))
    if manifest is None:
        number, latest = max(scenes.items(), key=lambda item: (bool(item[1].cast), item[1].played))
        freshest = max(scenes.values(), key=lambda scene: scene.played)
        warnings.append(MANIFEST_LOST(scene=freshest.name))
        manifest = Manifest(name=latest.name, scenes=(), party=number, rules=freshest.rules, handouts=freshest.handouts)
    warnings += [] if entries else [LIBRARY_LOST()]
    return Found(manifest, scenes, entries or Entries(), list(pictures.values()), warnings)


def _if_sound(read: Callable[..., T], *args: object) -> T | None:
    try:
        with unpacking():
            return read(*args)
    except RefregaError:
        return None


def _guessed_scenes(members: Mapping[str, object]) -> dict[int, PackedScene]:
    numbers = sorted({int(found[1]) - 1 for name in members if (found := SCENE_FILE.fullmatch(name))})
    return {number: PackedScene(name=str(number + 1)) for number in numbers if 0 <= number < MAX_SCENES}


def _remembered(backup: Backup, packed: PackedScene) -> ReadScene:
    encounter = backup.encounter
    cast = tuple(one for one in cast_of(encounter) if encounter.models[one.id].pc)
    played = backup.past.lines[-1].time if backup.past.lines else 0.0
    return ReadScene(encounter.name, cast, encounter.rules, encounter.handouts, played, packed.left_since)
