"""Files that the first release wrote. Every later version must open them: never make them again."""

import json
import shutil
from pathlib import Path

import pytest

from refrega.formats.encounter import load_encounter
from refrega.model.requests import GM
from refrega.table.history import replay
from refrega.table.storage.backup_file import import_backup
from tests.support.club import Club, do

FILES = Path(__file__).parents[1] / "format_1"


@pytest.fixture
def old_club(tmp_path):
    running = Club(shutil.copytree(FILES / "data", tmp_path / "old"))
    yield running
    running.stop()


def check_the_fight(table):
    """Ana has charged the orc and is blessed; the gate is open; Bo, in his turn, has appealed against a refusal."""
    view = table.view(GM, "en")
    ana = view["models"]["ana"]
    assert (view["name"], view["round"], view["turn"]) == ("The old ford", 1, "bo")
    assert (ana["engaged_with"], [effect["name"] for effect in ana["effects"]]) == (["orc"], ["Blessed"])
    assert [wall["open"] for wall in view["map"]["walls"] if wall["id"] == "gate"] == [True]
    assert view["models"]["lurker"]["hidden"]
    assert do(table, "answer", prompt=view["prompts"][0]["id"], accept=True)["legal"]
    assert table.encounter.models["bo"].at == (10, 60)


def check_the_history(table):
    assert "For the ford!" in replay.log_text(table, GM, "en")
    assert [mark["name"] for mark in table.journal.checkpoints()] == ["Before the charge"]
    while do(table, "undo")["legal"]:
        pass
    assert table.encounter.models["ana"].at == replay.state_at(table, 0).encounter.models["ana"].at == (10, 10)


def test_a_data_folder_opens(old_club):
    [table_id] = old_club.hall.listings()
    table = old_club.hall.open(table_id)
    assert [(seat["name"], seat["models"]) for seat in table.view(GM, "en")["seats"]] == [
        ("Ana", ["ana"]),
        ("Bo", ["bo"]),
    ]
    assert old_club.hall.pictures.has(table.encounter.models["ana"].portrait)
    check_the_fight(table)
    check_the_history(table)


def test_a_backup_file_opens(club):
    table = import_backup(club.hall, (FILES / "backup.zip").read_bytes())
    check_the_fight(table)
    check_the_history(table)


def test_an_exported_encounter_opens(club):
    encounter, warnings = load_encounter(json.loads((FILES / "encounter.json").read_text("utf-8")))
    assert warnings == []
    check_the_fight(club.hall.create(encounter))
