"""What a campaign's backup holds: a manifest, the library entries in use, two files for each scene, and pictures.

A scene's two files are those of a table's backup. There are no keys and no seats in it.
"""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.declarations import Between, Size, Validate
from refrega.model.errors import MalformedError
from refrega.model.house_rules import Rules
from refrega.model.notes import MAX_HANDOUTS, Handout
from refrega.model.records import record
from refrega.model.values import MAX_MODELS, Id, Name
from refrega.model.words import N_
from refrega.table.campaigns.record import MAX_SCENES
from refrega.table.seating.membership import Parcel
from refrega.table.storage.backup_file import CAMPAIGN_PREFIX

MANIFEST = f"{CAMPAIGN_PREFIX}.json"
LIBRARY = f"{CAMPAIGN_PREFIX}-library.json"
SCENE_FILE = re.compile(rf"{CAMPAIGN_PREFIX}-scene-(\d{{1,3}})\.jsonl?")

Number = Annotated[int, Between(0, MAX_SCENES - 1)]
Ids = Annotated[tuple[Id, ...], Size(0, 2 * MAX_MODELS)]


def scene_files(number: int) -> tuple[str, str]:
    """Its start and its history. Scenes are counted from 0 in the manifest, and from 1 in these names."""
    stem = f"{CAMPAIGN_PREFIX}-scene-{number + 1:03}"
    return f"{stem}.json", f"{stem}.jsonl"


def _holds_one(parcel: Parcel) -> None:
    if len(parcel.travellers) != 1:
        raise MalformedError(N_("The backup is damaged or incomplete. Was the whole file copied?"))


@record
class PackedScene:
    """If it `is_from_a_copy`, it was damaged. `left` and `came` are as on its card.

    `left_since` has the models that travelled away after the copy was taken.
    """

    name: Name = ""
    is_from_a_copy: bool = False
    left: Ids = ()
    came: Ids = ()
    left_since: Ids = ()


@record
class PackedCharacter:
    """A character's scene, and its sheet once more, in case that scene cannot be read."""

    scene: Number
    parcel: Annotated[Parcel, Validate(_holds_one)]


@record
class Manifest:
    format: Annotated[int, Between(2, FORMAT)] = FORMAT
    name: Name
    scenes: Annotated[tuple[PackedScene, ...], Size(1, MAX_SCENES)]
    party: Number = 0
    screen: Number | None = None
    rules: Rules
    handouts: Annotated[Mapping[Id, Handout], Size(0, MAX_HANDOUTS)] = field(default_factory=dict)
    characters: Annotated[Mapping[Id, PackedCharacter], Size(0, MAX_MODELS)] = field(default_factory=dict)
