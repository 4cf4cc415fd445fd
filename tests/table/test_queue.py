"""Requests that overlap at one table."""

import pytest

from refrega.model.errors import ForbiddenError, UnknownError
from refrega.model.requests import GM
from refrega.table.campaigns import managing
from refrega.table.clients import signals
from refrega.table.clients.watchers import Watcher
from refrega.table.seating.seats import remove_seat
from refrega.table.table import queues_of
from refrega.web import runner
from tests.support.campaigns import Saga
from tests.support.club import Club, as_sent, do, skirmish, why


def is_held(table):
    return table.queue._lock.locked()


def assert_all_are_in_step(club, table):
    for watcher, view in club.views.items():
        assert view == as_sent(table.view(watcher.actor, watcher.language))
    assert club.reopened(table).encounter == table.encounter


def test_a_search_that_is_overtaken_is_judged_again(table, while_judging):
    while_judging.append(lambda: do(table, "end_turn"))
    assert "not_your_turn" in why(do(table, "move", model="ana", to=[20, 10]))
    assert table.encounter.models["ana"].at == (10, 10)


def test_the_second_judging_cannot_be_overtaken(table, while_judging):
    busy = []

    def overtake():
        do(table, "face", model="ana", facing=90)
        while_judging.append(lambda: busy.append(is_held(table)))

    while_judging.append(overtake)
    assert do(table, "move", model="ana", to=[20, 10])["legal"]
    assert busy == [True]


def test_a_command_that_is_overtaken_by_its_own_retry_is_applied_once(table, while_judging):
    command = {"type": "say", "text": "once", "id": "1"}
    while_judging.append(lambda: table.submit(GM, command))
    assert table.submit(GM, command).seq == table.seq == 1


def test_a_caller_that_holds_the_queue_is_not_overtaken(table, while_judging):
    busy = []
    while_judging.append(lambda: busy.append(is_held(table)))
    with table.queue:
        do(table, "end_turn")
    assert (busy, is_held(table)) == ([True], False)


def test_a_move_during_a_change_of_a_big_map_is_kept_and_the_map_is_sent_whole(club, while_judging):
    walls = [{"points": [[x / 10, 80], [x / 10, 85]]} for x in range(1_100)]
    table = club.create(skirmish(map={"width": 120, "height": 90, "walls": walls}))
    watcher = club.watch(table, GM)
    while_judging.append(lambda: do(table, "move", model="ana", path=[[12, 10]]))
    assert do(table, "scale_map", factor=2)["legal"]
    assert table.encounter.models["ana"].at == (24, 20)
    assert [op["path"] for op in club.heard[watcher][-1][1]["ops"] if op["path"].startswith("/map")] == ["/map"]
    assert_all_are_in_step(club, table)


def test_a_first_view_that_has_fallen_behind_is_followed_by_a_patch(club, table):
    view = table.written_view(GM, "fr")
    do(table, "move", model="ana", path=[[12, 10]])
    table.watch(late := Watcher("late", GM, "fr"), view)
    assert [event for event, _ in club.heard[late]] == ["view", "presence", "patch"]
    assert_all_are_in_step(club, table)


def test_a_first_view_catches_up_with_what_happened_in_another_scene(club):
    saga = Saga(club)
    view = saga[0].written_view(GM, "en")
    saga.do(1, "start_combat")
    assert view["seq"] == saga[0].seq
    saga[0].watch(late := Watcher("late", GM, "en"), view)
    assert [scene["round"] for scene in club.views[late]["campaign"]["scenes"]] == [None, 1, None]


def test_a_player_who_is_sent_away_while_their_command_is_judged_claims_nothing(club, table, while_judging):
    ana = club.seat(table, "Ana")
    while_judging.append(lambda: remove_seat(table, ana.seat))
    with pytest.raises(ForbiddenError, match="removed your seat"):
        do(table, "claim", ana, model="ana")
    assert table.encounter.claims == {}


def test_a_drag_is_not_shown_to_a_player_who_was_sent_away_while_it_was_judged(club, table):
    ana = club.seat(table, "Ana", "ana")
    master, phone = club.watch(table, GM), club.watch(table, ana)
    _, show = signals.preview(table, master, {"type": "move", "model": "ana", "to": [20, 10]})
    remove_seat(table, ana.seat)
    show()
    assert club.heard[phone][-1] == ("closed", "forbidden")


def test_a_table_is_not_closed_as_idle_while_a_command_is_judged(club, table, while_judging, monkeypatch):
    monkeypatch.setattr("refrega.table.hall._MOST_IDLE_TABLES", 1)
    while_judging.append(lambda: [club.create(skirmish()) for _ in range(3)])
    assert do(table, "end_turn")["legal"]
    assert len(club.hall.open_tables) == 3


def test_a_change_that_waited_for_a_campaign_to_be_deleted_does_not_bring_it_back(club):
    campaign = Saga(club).campaign
    managing.change(campaign, archived=True)
    managing.delete(campaign)
    with pytest.raises(UnknownError):
        managing.change(campaign, name="Epic")
    assert not campaign.path.exists()


def test_on_real_workers_many_requests_at_once_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_PATIENCE_SECONDS", 0)
    club = Club(tmp_path / "data", offload=runner.offload)
    table, other, done = club.create(skirmish()), club.create(skirmish()), []
    club.watch(table, GM)

    def visit(number):
        actor = club.seat(table, f"Player {number}")
        club.watch(table, actor)
        do(table, "say", actor, text="Hello")
        with queues_of(*((table, other) if number % 2 else (other, table))):
            do(table, "describe", description=table.encounter.description + "x")

    def noting_the_end(number):
        try:
            visit(number)
        finally:
            done.append(number)

    for number in range(12):
        runner.spawn(lambda number=number: noting_the_end(number))
    while len(done) < 12:
        runner.sleep(0.01)
    assert (len(table.card.seats), table.encounter.description, table.seq) == (12, "x" * 12, 36)
    assert_all_are_in_step(club, table)
    club.stop()
