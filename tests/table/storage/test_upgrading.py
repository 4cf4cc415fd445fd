"""The mechanism of migrations, with steps that leave a mark wherever they have run."""

import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.formats.migrations import upgrade
from refrega.model.errors import MalformedError
from refrega.model.requests import GM
from refrega.table.history import replay
from refrega.table.storage.backup_file import import_backup, write_backup
from refrega.table.storage.database import DamagedError
from refrega.table.storage.shelf import MODEL, RULE_SET
from tests.support.club import do, skirmish

FIGHTS = Path(__file__).parents[1] / "format_1_fights"


def mark_wounds(model):
    """It depends on a field that changes all through the fight."""
    return model | {"notes": f"{model.get('notes', '')}hp {model.get('hp')}"}


def count_a_blow(task):
    return task | {"automatic": task["automatic"] + 7} if task["type"] == "react" else task


@pytest.fixture
def add_steps(monkeypatch):
    def add(**steps):
        first, *later = upgrade.MIGRATIONS
        more = {name: (*getattr(first, name), step) for name, step in steps.items()}
        old_defaults = {**first.old_defaults, "concentration_dc": 17}
        monkeypatch.setattr(upgrade, "MIGRATIONS", (replace(first, old_defaults=old_defaults, **more), *later))

    return add


@pytest.fixture
def marking(add_steps):
    add_steps(
        model=mark_wounds,
        task=count_a_blow,
        prompt=lambda prompt: prompt | {"gm_only": True},
        rules=lambda rules: rules | {"grace_minutes": 33},
        encounter=lambda whole: whole | {"veils": []},
    )


def check_marks(encounter):
    assert all(model.notes == f"hp {model.hp}" for model in encounter.models.values())
    assert all(prompt.gm_only for prompt in encounter.prompts)
    assert all(ask.accept.automatic >= 7 for ask in encounter.prompts if ask.code == "counter_attack")
    assert encounter.rules.grace_minutes == 33


@pytest.mark.parametrize("source", ["data folder", "backup file"])
def test_every_moment_of_a_history_is_upgraded_once(marking, format_1_club, source):
    hall = format_1_club.hall
    [table_id] = hall.listings()
    table = (
        hall.open(table_id) if source == "data folder" else import_backup(hall, (FIGHTS / "backup.zip").read_bytes())
    )
    assert table.seq > 200, "it must cross a snapshot"
    for seq in (0, 199, 200, 201, *(mark["seq"] for mark in table.journal.checkpoints())):
        check_marks(replay.state_at(table, seq).encounter)
    table = format_1_club.reopened(table)
    hall = format_1_club.hall
    check_marks(import_backup(hall, write_backup(table.path, table.seq, hall.pictures)).encounter)
    check_marks(load_encounter(dump_encounter(table.encounter))[0])
    while do(table, "undo")["legal"]:
        check_marks(table.encounter)


def test_an_automatic_copy_of_the_old_format_is_upgraded_when_it_is_restored(marking, format_1_club):
    hall = format_1_club.hall
    [table_id] = hall.listings()
    hall.back_up(table_id)
    check_marks(hall.restore(table_id, hall.backups.of(table_id)[0].id).encounter)


def test_an_export_is_upgraded_and_an_edit_to_its_models_is_still_noticed(marking):
    with zipfile.ZipFile(FIGHTS / "exports.zip") as exports:
        file = json.loads(exports.read("prompt-counter_attack.json"))
    encounter = load_encounter(file)[0]
    assert "counter_attack" in [prompt.code for prompt in encounter.prompts]
    check_marks(encounter)
    del file["order"], file["models"][0]
    assert "state_dropped" in [warning.code for warning in load_encounter(file)[1]]


def test_the_library_is_upgraded_and_saved_rules_keep_the_defaults_that_they_had(marking, format_1_club):
    shelf = format_1_club.hall.shelf
    assert all(model["notes"] == f"hp {model['hp']}" for model in shelf.list(MODEL).values())
    whole, partial = (item["rules"] for item in shelf.list(RULE_SET).values())
    assert (whole["concentration_dc"], partial["concentration_dc"], partial["grace_minutes"]) == (10, 17, 33)


@pytest.mark.parametrize("number", [{}, {"format": 1}])
def test_a_file_written_by_hand_has_its_shapes_upgraded_and_takes_todays_defaults(marking, number):
    encounter = load_encounter(skirmish(**number))[0]
    check_marks(encounter)
    assert encounter.rules.concentration_dc == 10


@pytest.mark.parametrize(("wrong", "named"), [({"models": [7]}, r"models\[0\]"), ({"state": 7}, "state")])
def test_a_value_that_trips_a_step_is_refused_by_name(marking, wrong, named):
    with pytest.raises(MalformedError, match=named):
        load_encounter(skirmish() | wrong)


def test_a_table_that_cannot_be_upgraded_is_left_as_it_is(add_steps, format_1_club, monkeypatch):
    hall = format_1_club.hall
    [table_id] = hall.listings()
    before = hall.path_of(table_id).read_bytes()
    add_steps(model=lambda model: model | {"hp": "many"})
    with pytest.raises(DamagedError):
        hall.open(table_id)
    assert hall.path_of(table_id).read_bytes() == before
    assert not list(hall.folder.tables.glob("*.draft*"))
    monkeypatch.undo()
    assert hall.open(table_id).view(GM, "en")["seq"] > 200
    assert hall.listing(table_id).damage is None


def spoil(hall, statement):
    [table_id] = hall.listings()
    with closing(sqlite3.connect(hall.path_of(table_id))) as database, database:
        assert database.execute(statement).rowcount
    return table_id


@pytest.mark.parametrize(
    ("statement", "sound_from"),
    [
        ("UPDATE entries SET changes = 'x' WHERE seq = 30", 0),
        ("UPDATE entries SET changes = 'x' WHERE seq IN (30, 90)", 90),
        ("UPDATE entries SET changes = '[]' WHERE seq BETWEEN 150 AND 200", 200),
        ("UPDATE snapshots SET rest = x'00' WHERE seq = 0", 0),
    ],
)
def test_damage_before_the_latest_snapshot_does_not_stop_an_old_table(format_1_club, statement, sound_from):
    hall = format_1_club.hall
    sound = import_backup(hall, (FIGHTS / "backup.zip").read_bytes())
    moments = {seq: replay.state_at(sound, seq).encounter.models for seq in (sound_from, sound_from + 5, sound.seq - 1)}
    hall.discard(sound.id)
    table = hall.open(spoil(hall, statement))
    assert {seq: replay.state_at(table, seq).encounter.models for seq in moments} == moments
    assert (
        import_backup(hall, write_backup(table.path, table.seq, hall.pictures)).encounter.models == moments[table.seq]
    )


def test_damage_after_the_latest_snapshot_is_reported(format_1_club):
    table_id = spoil(format_1_club.hall, "UPDATE entries SET changes = 'x' WHERE seq = (SELECT max(seq) FROM entries)")
    with pytest.raises(DamagedError):
        format_1_club.hall.open(table_id)
