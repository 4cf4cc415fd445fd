from dataclasses import replace

import pytest

from refrega.model.errors import ConflictError, MalformedError, StorageError, UnknownError
from refrega.model.requests import GM
from refrega.table.storage import journal
from tests.support.club import as_sent, do, skirmish, why
from tests.support.scene import foe


def test_a_table_reopens_exactly_where_it_stood_across_snapshots(club, table, monkeypatch):
    monkeypatch.setattr(journal, "SNAPSHOT_EVERY", 4)
    ana = club.seat(table, "Ana", "ana")
    for step in range(9):
        do(table, "move", ana, model="ana", path=[[11 + step, 10]])
        if step == 4:
            do(table, "edit_map", walls=[{"points": [[40, 0], [40, 30]]}])
    again = club.reopened(table)
    assert again.encounter == table.encounter
    assert as_sent(again.view(ana, "en")) == as_sent(table.view(ana, "en"))


def test_a_command_sent_twice_is_applied_once_even_after_a_restart(club, table):
    command = {"type": "advance", "model": "ana", "id": "once"}
    first = table.submit(GM, command)
    do(table, "say", text="later")
    table = club.reopened(table)
    assert table.submit(GM, command) == first
    assert table.seq == first.seq + 1


def test_an_id_with_another_body_is_a_conflict_but_each_caller_has_their_own_ids(club, table):
    ana = club.seat(table, "Ana")
    do(table, "say", text="one", id="1")
    with pytest.raises(ConflictError):
        do(table, "say", text="two", id="1")
    assert do(table, "say", ana, text="two", id="1")["legal"]


def test_a_refusal_is_neither_saved_nor_remembered(table):
    assert why(do(table, "move", model="bo", path=[[12, 30]], id="1")) == ["not_your_turn"]
    assert table.seq == 0
    do(table, "end_turn")
    assert do(table, "move", model="bo", path=[[12, 30]], id="1")["legal"]


def test_a_command_that_cannot_be_saved_is_refused_and_shown_to_nobody(club, table):
    watcher = club.watch(table, GM)
    table.journal.database.run("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        do(table, "describe", description="x" * 4000, notes="y" * 4000)
    assert table.encounter.notes == ""
    assert club.views[watcher] == as_sent(table.view(GM, "en"))
    table.journal.database.run("PRAGMA max_page_count = 100000")
    assert do(table, "describe", notes="room again")["legal"]
    assert club.reopened(table).encounter.notes == "room again"


def test_a_state_that_could_not_be_read_back_is_never_saved(table):
    far_away = replace(table.encounter.models["ana"], at=(1e9, 0.0))
    with pytest.raises(MalformedError, match=r"models\.ana\.at"):
        table.record(models={**table.encounter.models, "ana": far_away})
    assert table.seq == 0


def test_a_move_touches_neither_the_map_nor_the_other_models_in_its_row_or_patch(club):
    walls = [{"points": [[x / 10, 80], [x / 10, 85]]} for x in range(500)]
    table = club.create(skirmish(map={"width": 120, "height": 90, "walls": walls}))
    watcher = club.watch(table, club.seat(table, "Bo", "bo"))
    do(table, "move", model="ana", path=[[15, 10]])
    assert {tuple(change.path[:2]) for change in table.journal.changes(table.seq, table.seq)} == {("models", "ana")}
    assert len(str(club.heard[watcher][-1])) < 2000


def test_those_whose_view_did_not_change_are_sent_nothing(club):
    table = club.create(skirmish(foe("lurker", (100, 80), hidden=True)))
    ana = club.seat(table, "Ana", "ana")
    do(table, "move", ana, model="ana", path=[[12, 10]])
    watcher = club.watch(table, ana)
    heard = len(club.heard[watcher])
    do(table, "place", model="lurker", at=[90, 80])
    do(table, "undo")
    do(table, "redo")
    assert len(club.heard[watcher]) == heard


def test_one_model_has_one_player_until_the_gm_reassigns_it(club, table):
    ana, bo = club.seat(table, "Ana", "ana"), club.seat(table, "Bo")
    assert why(do(table, "claim", bo, model="ana")) == why(do(table, "claim", bo, model="orc")) == ["not_yours"]
    assert why(do(table, "release", bo, model="ana")) == ["not_yours"]
    do(table, "assign", model="ana", seat=bo.seat)
    assert why(do(table, "face", ana, model="ana", facing=90)) == ["not_yours"]
    assert do(table, "release", bo, model="ana")["legal"]
    assert do(table, "claim", ana, model="ana")["legal"]
    with pytest.raises(UnknownError):
        do(table, "assign", model="orc", seat="nobody")
