"""Backups, automatic copies and damage."""

import json
import sys
import zipfile
from io import BytesIO

import pytest

from refrega.formats.importing.pictures import read_picture
from refrega.model.errors import MalformedError, TooMuchError
from refrega.table.campaigns import managing
from refrega.table.campaigns.backup.layout import LIBRARY, MANIFEST, scene_files
from refrega.table.campaigns.backup.restoring import restore_campaign
from refrega.table.campaigns.backup.writing import write_campaign
from refrega.table.campaigns.damage import restore_scene
from refrega.table.campaigns.travel import travel
from refrega.table.caretaker import Caretaker
from refrega.table.check_file import report
from refrega.table.history import checkpoints
from refrega.table.storage.shelf import ABILITY, MODEL
from tests.support.campaigns import Saga
from tests.support.club import Club
from tests.support.files import picture


@pytest.fixture
def saga(club):
    """Ana is in the cellar, and hurt. The lair has been closed since before the house rules changed."""
    saga = Saga(club)
    saga.seat("Ana", "ana")
    checkpoints.add(saga[0], "Arrival")
    club.hall.close(saga[2])
    club.now += 1
    saga.do(0, "set_rules", rules={"charge_targets": 3})
    saga.do(0, "set_handout", title="Letter", picture=club.hall.pictures.put(read_picture(picture()).data))
    travel(saga.campaign, ["ana"], saga.ids[1], (3, 3))
    saga.do(1, "damage", model="ana", amount="4")
    return saga


@pytest.fixture
def elsewhere(tmp_path):
    other = Club(tmp_path / "elsewhere")
    yield other
    other.stop()


def restored(club, data):
    campaign, found = restore_campaign(club.hall, data)
    return Saga.of(club, campaign), [warning.code for warning in found.warnings]


def rezipped(data, change):
    packed = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            if (content := change(name, old.read(name))) is not None:
                new.writestr(f"Saga/{name}", content)
    return packed.getvalue()


def spoil(path):
    path.write_bytes(b"ruined" * 1_000)


def test_one_backup_restores_the_whole_campaign_on_another_machine(club, saga, elsewhere):
    club.hall.shelf.put_all(MODEL, {"1": {"name": "Rat", "hp": 5}, "2": {"name": "Troll"}})
    club.hall.shelf.put_all(ABILITY, {"1": {"name": "Smite"}, "2": {"name": "Unused"}})
    saga.do(0, "edit_model", model="bo", fields={"abilities": [{"name": "Smite"}]})
    data = write_campaign(saga.campaign)
    card = saga[0].card
    with zipfile.ZipFile(BytesIO(data)) as archive:
        whole = b"".join(map(archive.read, archive.namelist()))
    assert not [key for key in (card.join_code, *card.screen_keys, card.seats[0].player) if key.encode() in whole]
    assert report(data, "saga.zip") == [
        "Saga",
        "  Backup of the campaign Saga",
        "  Scenes: 3",
        "  Player characters: 2",
    ]

    restored(elsewhere, data)
    copy, warnings = restored(elsewhere, data)
    copy.restart()
    assert (warnings, copy.campaign.record.heading.name, copy.campaign.record.mended) == ([], "Saga", None)
    for number in range(3):
        assert copy[number].state.document == saga[number].state.document | {"claims": {}}
    assert all(elsewhere.hall.pictures.has(one.picture) for one in copy[2].encounter.handouts.values())
    assert [[one["name"] for one in elsewhere.hall.shelf.list(kind).values()] for kind in (MODEL, ABILITY)] == [
        ["Rat"],
        ["Smite"],
    ]
    assert copy.do(1, "undo")["legal"]
    checkpoints.restore(copy[0], 1)
    assert (copy.where("ana"), copy[1].encounter.models["ana"].hp) == ([1], 20)


@pytest.mark.parametrize(
    ("part", "codes", "scenes"),
    [
        (scene_files(1)[1], ["scene_lost", "rescued"], ["Inn", "Dragon's lair"]),
        (scene_files(2)[0], ["scene_lost"], ["Inn", "Cellar"]),
        (MANIFEST, ["manifest_lost"], ["Inn", "Cellar", "Dragon's lair"]),
        (LIBRARY, ["library_lost"], ["Inn", "Cellar", "Dragon's lair"]),
        ("pictures/", ["pictures_lost"], ["Inn", "Cellar", "Dragon's lair"]),
    ],
)
def test_a_damaged_part_of_a_backup_spares_the_rest(saga, elsewhere, part, codes, scenes):
    data = bytearray(write_campaign(saga.campaign))
    with zipfile.ZipFile(BytesIO(data)) as archive:
        member = next(member for member in archive.infolist() if member.filename.startswith(part))
    data[member.header_offset + 30 + len(member.filename) + member.compress_size // 2] ^= 0xFF
    copy, warnings = restored(elsewhere, bytes(data))
    encounters = [copy[number].encounter for number in range(len(copy.ids))]
    assert (warnings, [encounter.name for encounter in encounters]) == (codes, scenes)
    assert [encounter.models["ana"].hp for encounter in encounters if "ana" in encounter.models] == [16]
    assert {(encounter.rules.charge_targets, len(encounter.handouts)) for encounter in encounters} == {(3, 1)}


def test_a_backup_that_cannot_be_used_leaves_nothing_behind(saga, elsewhere, monkeypatch):
    data = write_campaign(saga.campaign)
    newer = rezipped(data, lambda name, content: json.dumps({"format": 99}) if name == MANIFEST else content)
    hollow = rezipped(data, lambda name, content: None if "scene" in name else content)
    for bad, cause in ((data[: len(data) // 2], "whole file"), (newer, "newer Refrega"), (hollow, "whole file")):
        with pytest.raises(MalformedError, match=cause):
            restore_campaign(elsewhere.hall, bad)
    monkeypatch.setattr("refrega.table.storage.backup_file.MAX_UNPACKED_BYTES", 1_000)
    with pytest.raises(TooMuchError):
        restore_campaign(elsewhere.hall, data)
    assert not [*elsewhere.root.rglob("*.sqlite"), *elsewhere.root.rglob("*.webp")]


@pytest.mark.parametrize(("step", "scenes"), [("restoring.write_record", 0), ("restoring.add_entries", 3)])
def test_a_server_that_dies_while_it_restores_a_backup_has_all_of_it_or_none(
    saga, elsewhere, monkeypatch, step, scenes
):
    data = write_campaign(saga.campaign)
    monkeypatch.setattr(f"refrega.table.campaigns.backup.{step}", lambda *_: sys.exit())
    with pytest.raises(SystemExit):
        restore_campaign(elsewhere.hall, data)
    elsewhere.stop()
    elsewhere.start()
    assert len(elsewhere.hall.listings()) == scenes
    assert [len(campaign.cards()) for campaign in elsewhere.hall.campaigns] == ([scenes] if scenes else [])


def test_a_restored_campaign_outlasts_the_loss_of_its_own_file(saga, elsewhere):
    copy, _ = restored(elsewhere, write_campaign(saga.campaign))
    copy.campaign.path.unlink()
    copy.restart()
    assert (list(copy.campaign.cards()), copy.where("ana")) == (list(copy.ids), [1])


@pytest.mark.parametrize("harm", ["spoilt", "lost", "old"])
def test_the_scenes_mend_a_damaged_campaign_file(club, saga, harm):
    path, old = saga.campaign.path, saga.campaign.path.read_bytes()
    Caretaker(club.hall).back_up()
    saga.seat("Bo", "bo")
    managing.change(saga.campaign, name="Epic", scenes=tuple(reversed(saga.ids)))
    before = saga.campaign.record
    {"spoilt": spoil, "lost": type(path).unlink, "old": lambda file: file.write_bytes(old)}[harm](path)
    saga.restart()
    after = saga.campaign.record
    assert (after.heading, after.last_seen, after.mended) == (before.heading, before.last_seen, club.now)
    assert after.shared.differences(before.shared) == []
    assert len(list(club.hall.folder.trash.glob("campaign-*"))) == (harm != "lost")
    travel(saga.campaign, ["bo"], saga.ids[2])
    assert (saga.where("bo"), len(saga[2].card.seats), saga[2].encounter.rules.charge_targets) == ([2], 2, 3)


def test_a_monster_that_left_a_damaged_scene_is_in_the_backup_once(club, saga, elsewhere):
    Caretaker(club.hall).back_up()
    travel(saga.campaign, ["rat"], saga.ids[0], source=saga.ids[1])
    club.stop()
    spoil(club.hall.path_of(saga.ids[1]))
    saga.restart(stopped=True)
    copy, warnings = restored(elsewhere, write_campaign(saga.campaign))
    assert (warnings, copy.where("rat"), copy.where("ana")) == (["scene_older"], [0], [1])


def test_a_damaged_scene_spares_the_others_and_is_restored_with_everybody_once(club, saga, elsewhere):
    Caretaker(club.hall).back_up()
    travel(saga.campaign, ["ana"], saga.ids[0])
    saga.do(0, "damage", model="bo", amount="9")
    travel(saga.campaign, ["bo"], saga.ids[1])
    club.stop()
    spoil(club.hall.path_of(saga.ids[1]))
    saga.restart(stopped=True)
    assert saga.campaign.outline.homes == {"ana": saga.ids[0], "bo": saga.ids[1]}
    saga.do(0, "set_rules", rules={"charge_targets": 1})

    copy, warnings = restored(elsewhere, write_campaign(saga.campaign))
    assert (warnings, copy.where("ana"), copy.where("bo")) == (["scene_older", "rescued"], [0], [1])

    for _ in range(2):
        cellar = restore_scene(saga.campaign, saga.ids[1], club.hall.backups.of(saga.ids[1])[0].id)
    assert (cellar.id, saga.where("ana"), saga.where("bo")) == (saga.ids[1], [0], [1])
    assert (cellar.encounter.models["bo"].hp, cellar.encounter.rules.charge_targets) == (11, 1)
