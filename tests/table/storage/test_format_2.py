"""Files that the first release of format 2 wrote. Every later version must open them: never make them again."""

import zipfile
from pathlib import Path

import pytest

from refrega.model.requests import GM
from refrega.table.campaigns.backup.restoring import restore_campaign
from refrega.table.campaigns.travel import travel
from refrega.table.history import checkpoints, replay
from refrega.table.storage.shelf import ABILITY, MODEL
from tests.support.campaigns import Saga
from tests.support.club import Club, do

FILES = Path(__file__).parents[1] / "format_2"


@pytest.fixture
def old_club(tmp_path):
    with zipfile.ZipFile(FILES / "data.zip") as packed:
        packed.extractall(tmp_path / "old")
    running = Club(tmp_path / "old")
    yield running
    running.stop()


def check_the_campaign(saga):
    """Bo is in the inn. Ana, who is hurt, has gone down to the cellar and set fire to its rat."""
    inn, cellar = saga[0].encounter, saga[1].encounter
    assert (saga.where("bo"), saga.where("ana")) == ([0], [1])
    assert [(scene.rules.charge_targets, scene.rules.fog) for scene in (inn, cellar)] == [(3, True), (3, False)]
    assert [(pin.text, pin.shown) for pin in inn.pins] == [("Für die Furt!", True), ("", False)]
    assert [way.id for scene in (inn, cellar) for way in scene.map.exits] == ["stairs"] * 2
    [letter] = cellar.handouts.values()
    assert (letter.text, saga.club.hall.pictures.has(letter.picture)) == ("Come alone.", True)
    assert [entry["name"] for kind in (MODEL, ABILITY) for entry in saga.club.hall.shelf.list(kind).values()] == [
        "Rat",
        "Fire",
    ]

    view = saga[1].view(GM, "en")
    assert (view["models"]["ana"]["hp"], view["models"]["rat"]["hp"]) == (16, 2)
    assert [area["name"] for area in view["areas"]] == ["Fire"]
    assert view["log"][-1]["cards"]
    checkpoints.restore(saga[1], saga[1].journal.checkpoints()[0]["id"])
    assert saga[1].encounter.models["rat"].hp == 5
    travel(saga.campaign, ["ana"], saga.ids[0], (30, 10))
    assert saga.where("ana") == [0]


def test_a_campaign_opens_with_its_seats(old_club):
    [campaign] = old_club.hall.campaigns
    saga = Saga.of(old_club, campaign)
    assert [seat.name for seat in saga[1].card.seats] == ["Ana", "Bo"]
    check_the_campaign(saga)


def test_a_campaigns_backup_opens(club):
    campaign, _ = restore_campaign(club.hall, (FILES / "campaign.zip").read_bytes())
    check_the_campaign(Saga.of(club, campaign))


def test_a_fight_is_undone_to_its_start_and_redone(old_club):
    [table] = [one for one in map(old_club.hall.open, old_club.hall.listings()) if not one.campaign]
    end, steps = table.encounter, len(table.history.done)
    assert steps > 40
    assert all(do(table, "undo")["legal"] for _ in range(steps))
    assert table.encounter.models == replay.state_at(table, 0).encounter.models
    assert all(do(table, "redo")["legal"] for _ in range(steps))
    assert (table.encounter.models, table.encounter.combat) == (end.models, end.combat)
