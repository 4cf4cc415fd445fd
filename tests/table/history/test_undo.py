import pytest

from refrega.model.errors import ForbiddenError
from refrega.model.requests import GM
from tests.support.club import do, why


def step(table, x, by=GM):
    assert do(table, "move", by, model="ana", path=[[x, 10]])["legal"]


def test_undo_and_redo_walk_back_and_forth_exactly_even_across_a_restart(club, table):
    states = [table.encounter]
    for type, fields in [("advance", {"model": "ana"}), ("end_turn", {}), ("remove", {"model": "bo"})]:
        do(table, type, **fields)
        states.append(table.encounter)
    for state in reversed(states[:-1]):
        do(table, "undo")
        assert table.encounter == state
    assert why(do(table, "undo")) == ["nothing_to_undo"]
    table = club.reopened(table)
    for state in states[1:]:
        do(table, "redo")
        assert table.encounter == state
    assert why(do(table, "redo")) == ["nothing_to_redo"]


def test_a_game_command_clears_redo_and_table_talk_does_not(table):
    step(table, 12)
    do(table, "undo")
    do(table, "say", text="oops")
    assert table.view(GM, "en")["can_redo"]
    step(table, 13)
    assert why(do(table, "redo")) == ["nothing_to_redo"]


def test_claims_chat_and_free_rolls_are_never_undone_and_undone_rolls_stay_marked(club, table):
    do(table, "advance", model="ana")
    club.seat(table, "Ana", "ana")
    do(table, "roll", dice="1d6")
    do(table, "undo")
    view = table.view(GM, "en")
    assert view["models"]["ana"]["left"] == 15
    assert view["seats"][0]["models"] == ["ana"]
    assert [entry["undone"] for entry in view["log"]] == [True, False, False, False, False]


def test_a_player_takes_back_only_their_own_last_slip(club, table):
    ana, bo = club.seat(table, "Ana", "ana"), club.seat(table, "Bo", "bo")
    step(table, 12, ana)
    assert [table.view(actor, "en")["can_undo"] for actor in (ana, bo)] == [True, False]
    assert why(do(table, "undo", bo)) == ["not_yours"]
    assert do(table, "undo", ana)["legal"]
    with pytest.raises(ForbiddenError):
        do(table, "redo", ana)
    do(table, "advance", ana, model="ana")
    assert why(do(table, "undo", ana)) == ["not_yours"]


def test_two_people_pressing_undo_undo_one_step(table):
    step(table, 12)
    step(table, 14)
    seq = table.seq
    assert do(table, "undo", if_seq=seq)["legal"]
    assert why(do(table, "undo", if_seq=seq)) == ["stale"]
    assert table.encounter.models["ana"].at == (12, 10)


def test_a_view_that_missed_only_a_secret_is_not_stale(club, table):
    ana = club.seat(table, "Ana", "ana")
    watcher = club.watch(table, ana)
    step(table, 12, ana)
    do(table, "roll", dice="1d6", secret=True)
    assert do(table, "undo", ana, if_seq=club.views[watcher]["seq"])["legal"]


def appeal(table, ana):
    assert do(table, "appeal", ana, command={"type": "move", "model": "ana", "path": [[40, 10]]})["legal"]
    return table.encounter.prompts[0].id


def test_undo_reverses_a_command_with_its_prompts_answers(club, table):
    ana = club.seat(table, "Ana", "ana")
    before = table.encounter
    do(table, "answer", prompt=appeal(table, ana), accept=True)
    after = table.encounter
    assert why(do(table, "undo", ana)) == ["not_yours"]
    do(table, "undo")
    assert table.encounter == before
    do(table, "redo")
    assert table.encounter == after


def test_an_answer_does_not_drag_an_unrelated_command_back_with_it(club, table):
    prompt = appeal(table, club.seat(table, "Ana", "ana"))
    do(table, "place", model="orc", at=[70, 70])
    before = table.encounter
    do(table, "answer", prompt=prompt, accept=True)
    do(table, "undo")
    assert table.encounter == before


def test_undo_still_works_when_table_talk_has_changed_the_same_thing(table):
    do(table, "describe", notes="first")
    table.record(notes="second")
    assert do(table, "undo")["legal"]
    assert table.encounter.notes == ""


def test_undoing_a_move_keeps_the_indexed_map(table):
    ground = table.encounter.map
    step(table, 12)
    do(table, "undo")
    assert table.encounter.map is ground
