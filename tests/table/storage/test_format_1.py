"""Files that the first release wrote. Every later version must open them: never make them again."""

import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from refrega.formats.encounter import load_encounter
from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.requests import GM
from refrega.table.campaigns.backup.restoring import restore_campaign
from refrega.table.campaigns.backup.writing import write_campaign
from refrega.table.campaigns.forming import form
from refrega.table.history import checkpoints, replay
from refrega.table.history.log_text import log_text
from refrega.table.library import Library
from refrega.table.services import inline
from refrega.table.storage.backup_file import import_backup
from refrega.table.storage.database import Database
from refrega.table.storage.shelf import MODEL, RULE_SET
from tests.support.club import Club, do

FILES = Path(__file__).parents[1] / "format_1"
# A long random fight with a mount, effects and checkpoints in mid-question, a library, and an export of each question.
FIGHTS = Path(__file__).parents[1] / "format_1_fights"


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
    assert (view["rules"]["engaged_watch"], view["rules"]["full_cover_squares"]) == (False, 1)
    assert do(table, "answer", prompt=view["prompts"][0]["id"], accept=True)["legal"]
    assert table.encounter.models["bo"].at == (10, 60)


def check_the_history(table):
    assert "For the ford!" in log_text(table, GM, "en")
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


def test_a_table_becomes_a_campaign_that_can_be_backed_up(old_club, club):
    campaign, _ = form(old_club.hall, "Saga", list(old_club.hall.listings()))
    copy, found = restore_campaign(club.hall, write_campaign(campaign))
    assert found.warnings == []
    for one in (campaign, copy):
        check_the_fight(one.hall.open(one.record.heading.party))


def test_a_backup_file_opens(club):
    table = import_backup(club.hall, (FILES / "backup.zip").read_bytes())
    check_the_fight(table)
    check_the_history(table)


def test_an_exported_encounter_opens(club):
    encounter, warnings = load_encounter(json.loads((FILES / "encounter.json").read_text("utf-8")))
    assert warnings == []
    check_the_fight(club.hall.create(encounter))


def answer_everything(table, accept):
    assert table.encounter.prompts
    for _ in range(50):
        if not table.encounter.prompts:
            return
        assert do(table, "answer", prompt=table.encounter.prompts[0].id, accept=accept)["legal"]
    raise AssertionError("the questions never end")


@pytest.mark.parametrize("source", ["data folder", "backup file"])
def test_a_long_fight_is_undone_to_its_start_redone_and_resumed_from_every_question(format_1_club, source):
    hall = format_1_club.hall
    [table_id] = hall.listings()
    table = (
        hall.open(table_id) if source == "data folder" else import_backup(hall, (FIGHTS / "backup.zip").read_bytes())
    )
    end, steps = table.encounter, len(table.history.done)
    assert steps > 50
    assert not end.rules.engaged_watch
    text = log_text(table, GM, "en")
    assert "Für die Furt! 渡し場" in text
    pages = (replay.log_before(table, seq, GM, "en") for seq in (50, None))
    assert all(line["text"] in text for page in pages for entry in page for line in entry["lines"])

    assert all(do(table, "undo")["legal"] for _ in range(steps))
    assert table.encounter.models == replay.state_at(table, 0).encounter.models
    assert (table.encounter.models["m0"].mount.name, table.encounter.models["m0"].mount.hp) == ("Warg", 6)
    assert all(do(table, "redo")["legal"] for _ in range(steps))
    assert (table.encounter.models, table.encounter.combat) == (end.models, end.combat)

    marks = table.journal.checkpoints()
    assert len(marks) == 9
    for mark in marks:
        checkpoints.restore(table, mark["id"])
        answer_everything(table, accept=True)
    assert format_1_club.reopened(table).encounter == table.encounter


def test_an_export_of_each_kind_of_open_question_carries_on(club):
    with zipfile.ZipFile(FIGHTS / "exports.zip") as exports:
        for number, name in enumerate(exports.namelist()):
            encounter, warnings = load_encounter(json.loads(exports.read(name)))
            assert {warning.code for warning in warnings} <= {"outside_map"}, name
            answer_everything(club.hall.create(encounter), accept=number % 2 == 0)


def test_the_library_and_the_saved_house_rules_open(format_1_club):
    hall = format_1_club.hall
    table = hall.open(*hall.listings())
    knight = Library(hall.shelf, table.encounter, inline).entries()[0]["fields"]
    assert (knight["name"], knight["mount"]["name"], knight["mount"]["hp"]) == ("Knight", "Destrier", 19)
    assert [effect["name"] for effect in knight["effects"]] == ["Cursed"]
    assert do(table, "add_model", fields=knight | {"at": [80, 80]}, override=True)["legal"]
    whole, partial = hall.shelf.list(RULE_SET).values()
    assert (whole["name"], whole["rules"]["engaged_watch"], partial["rules"]["zone_cm"]) == ("Whole", False, 3)


@pytest.mark.parametrize(("preset", "metres", "speed"), [("pool", 9, 18), ("pool", 16, 16), ("locations", 9, 6)])
def test_an_old_library_entry_names_no_budget_and_still_suits_a_speed_pool(club, preset, metres, speed):
    club.hall.shelf.put(MODEL, None, {"name": "Scout", "speed": metres})
    table = club.create({"rules": {"preset": preset}, "map": {"width": 9, "height": 9}})
    assert Library(club.hall.shelf, table.encounter, inline).entries()[0]["fields"]["speed"] == speed


def test_a_copy_of_each_file_as_it_was_is_kept(format_1_club):
    hall = format_1_club.hall
    table = hall.open(*hall.listings())
    hall.shelf.list(RULE_SET)
    for path in (table.path, hall.folder.library):
        kept = hall.folder.backups / path.stem / "format-1.sqlite"
        with closing(Database.read(path)) as new, closing(Database.read(kept)) as old:
            assert (old.format, new.format) == (1, FORMAT)
