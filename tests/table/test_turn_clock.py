"""The clock on a real table, with time handed in by the test."""

import pytest

from refrega.table.caretaker import Caretaker
from refrega.table.history import checkpoints
from tests.support.club import do, skirmish

RULES = {"clock_minutes": 2, "grace_minutes": 1}


def pass_seconds(club, seconds, caretaker=None):
    caretaker = caretaker or Caretaker(club.hall)
    for _ in range(seconds):
        caretaker.pass_time(1)
    return caretaker


def active(table):
    return table.encounter.combat.active


def test_the_clock_stands_still_while_the_server_is_off_and_then_goes_on(club):
    table = club.create(skirmish(rules=RULES))
    club.seat(table, "Alice", "ana")
    pass_seconds(club, 110)
    club.now += 24 * 3_600
    table = club.reopened(table)
    caretaker = pass_seconds(club, 10)
    assert active(table) == ("ana",)
    pass_seconds(club, 2, caretaker)
    assert active(table) == ("bo",)


@pytest.mark.parametrize(("clock", "earlier"), [("turn", 3), ("turn", 14), ("round", 0), ("round", 70)])
def test_a_turn_gets_its_time_to_the_second_whenever_it_opens(club, clock, earlier):
    table = club.create(skirmish(rules=RULES | {"clock": clock}))
    club.seat(table, "Alice", "ana")
    club.seat(table, "Bea", "bo")
    caretaker = pass_seconds(club, earlier)
    do(table, "end_turn")
    pass_seconds(club, 120 if clock == "turn" else max(120 - earlier, 60), caretaker)
    assert active(table) == ("bo",)
    pass_seconds(club, 2, caretaker)
    assert active(table) != ("bo",)


def test_a_player_at_the_table_is_not_skipped_and_can_still_undo_as_time_passes(club):
    table = club.create(skirmish(rules=RULES))
    alice = club.seat(table, "Alice", "ana")
    club.watch(table, alice)
    do(table, "move", alice, model="ana", path=[[15, 10]])
    pass_seconds(club, 60)
    assert do(table, "undo", alice)["legal"]
    pass_seconds(club, 120)
    assert (active(table), table.encounter.models["ana"].at) == (("ana",), (10, 10))


def test_undoing_a_skip_gives_the_grace_again(club):
    table = club.create(skirmish(rules=RULES))
    club.seat(table, "Alice", "ana")
    pass_seconds(club, 135)
    assert (active(table), do(table, "undo")["legal"]) == (("bo",), True)
    caretaker = pass_seconds(club, 60)
    assert active(table) == ("ana",)
    pass_seconds(club, 2, caretaker)
    assert active(table) == ("bo",)


def test_a_declared_turn_survives_a_restart_and_an_undo(club, table):
    do(table, "declare", club.seat(table, "Bea", "bo"), model="bo", path=[[20, 30]])
    table = club.reopened(table)
    do(table, "end_turn")
    do(table, "undo")
    assert table.encounter.models["bo"].at == (10, 30)
    do(table, "end_turn")
    assert table.encounter.models["bo"].at == (20, 30)


def test_undo_brings_back_declared_turns_that_were_played_or_ended_with_the_fight(club, table):
    bea = club.seat(table, "Bea", "bo")
    do(table, "declare", bea, model="bo", path=[[20, 30]])
    do(table, "end_turn")
    do(table, "end_turn")
    do(table, "declare", bea, model="bo", path=[[20, 35]])
    do(table, "end_combat")
    for _ in range(3):
        do(table, "undo")
    table, stops = club.reopened(table), []
    while table.encounter.combat.round < 3:
        do(table, "end_turn")
        if active(table) == ("bo",):
            stops.append(table.encounter.models["bo"].at)
    assert stops == [(20, 30), (20, 35)]


def test_a_checkpoint_has_its_time_and_its_declared_turns_and_undo_has_the_later_ones(club):
    table = club.create(skirmish(rules=RULES))
    club.seat(table, "Alice", "ana")
    bea = club.seat(table, "Bea", "bo")
    do(table, "declare", bea, model="bo", path=[[20, 30]])
    pass_seconds(club, 30)
    checkpoints.add(table, "Before")
    then = table.encounter.clock
    do(table, "declare", bea, model="bo", path=[[12, 30], [12, 35]])
    pass_seconds(club, 60)
    later = table.encounter.clock
    checkpoints.restore(table, table.journal.checkpoints()[0]["id"])
    assert table.encounter.clock == then != later
    pass_seconds(club, 25)
    do(table, "undo")
    assert table.encounter.clock == later


def test_an_overdue_player_outlasts_a_reload_and_a_restart_but_not_a_long_absence(club):
    table = club.create(skirmish(rules=RULES))
    watcher = club.watch(table, club.seat(table, "Alice", "ana"))
    caretaker = pass_seconds(club, 125)
    table.watchers.remove(watcher)
    pass_seconds(club, 10, caretaker)
    table = club.reopened(table)
    caretaker = pass_seconds(club, 10)
    assert active(table) == ("ana",)
    pass_seconds(club, 25, caretaker)
    assert active(table) == ("bo",)
