"""A campaign's own file, `campaigns/ID.sqlite`: one record, which is written whole or not at all."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import field
from pathlib import Path

from refrega.formats.derive import dump, load
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.values import Degrees, Id, Spot
from refrega.table.campaigns.shared import Shared
from refrega.table.diffing.json_text import to_text_in_slices
from refrega.table.seating.membership import Heading, Membership, Parcel
from refrega.table.storage.database import Database
from refrega.table.storage.journal import reporting_damage

MAX_SCENES = 200

_SCHEMA = "CREATE TABLE campaign (id INTEGER PRIMARY KEY, record TEXT NOT NULL, checksum INTEGER NOT NULL);"


@record
class Joining:
    """What a table must change to become a scene.

    The characters in `doubles` are in another scene too, and leave this one. `new_ids` is for models and seats.
    `arrivals` came to the scene after the copy that it is being restored from.
    """

    id: Id
    doubles: tuple[Id, ...] = ()
    new_ids: Mapping[Id, Id] = field(default_factory=dict)
    arrivals: tuple[Parcel, ...] = ()


@record
class Journey:
    """Who goes `to` a scene, by the scene that they start from. `request` is the id that its sender gave it."""

    models: Mapping[Id, tuple[Id, ...]]
    to: Id
    at: Spot | None = None
    facing: Degrees | None = None
    request: str | None = None


@record
class CampaignRecord:
    """`version` counts the changes to `heading` and `shared`. `joining` and `journey` are work that has been begun.

    `made` has the latest journeys that had a `request`. `last_seen` has each character as it last travelled, to put it
    back into a scene that is restored from an older copy, and `left` has each scene's list of that name, to take the
    others out. `mended` is when the record was rebuilt after damage.
    """

    heading: Heading
    shared: Shared
    version: int = 0
    updated: float = 0.0
    joining: Mapping[Id, Joining] = field(default_factory=dict)
    journey: Journey | None = None
    made: tuple[Journey, ...] = ()
    last_seen: Mapping[Id, Parcel] = field(default_factory=dict)
    left: Mapping[Id, tuple[Id, ...]] = field(default_factory=dict)
    mended: float | None = None

    def left_since(self, table_id: str, then: Membership | None) -> tuple[str, ...]:
        """The models that have travelled away from a scene since a copy of it was taken."""
        return excluding(self.left.get(table_id, ()), then.left if then else ())

    def with_scenes(self, scenes: tuple[str, ...]) -> "CampaignRecord":
        """A party whose scene has gone is in the first, and so is a TV."""
        old = self.heading
        party, screen = old.party if old.party in scenes else scenes[0], old.screen if old.screen in scenes else None
        left = {scene: ids for scene, ids in self.left.items() if scene in scenes}
        return replace(self, heading=replace(old, scenes=scenes, party=party, screen=screen), left=left)


def read_record(path: Path) -> CampaignRecord:
    with closing(Database.read(path)) as database, reporting_damage():
        database.check()
        return load(CampaignRecord, json.loads(database.value("SELECT record FROM campaign")))


def write_record(path: Path, campaign: CampaignRecord) -> None:
    with Database.creating(path, _SCHEMA) as database:
        database.put("campaign", 1, to_text_in_slices(dump(campaign)))
