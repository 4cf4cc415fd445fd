"""Work on a whole map is done aside, while the table plays on."""

import pytest

from refrega.model.requests import GM
from refrega.table.clients.watchers import Watcher
from refrega.table.history import checkpoints
from tests.support.club import Club, as_sent, do, skirmish


class Aside:
    """An `offload` that lets something happen just after a named piece of work."""

    def __init__(self):
        self.after = {}
        self.done = []

    def __call__(self, work, *args):
        result = work(*args)
        self.done.append(work.__name__)
        self.after.pop(work.__name__, lambda: None)()
        return result


@pytest.fixture
def aside():
    return Aside()


@pytest.fixture
def club(tmp_path, aside):
    club = Club(tmp_path / "data", offload=aside)
    yield club
    club.stop()


@pytest.fixture
def table(club):
    walls = [{"points": [[x / 10, 80], [x / 10, 85]]} for x in range(1_100)]
    table = club.create(skirmish(map={"width": 120, "height": 90, "walls": walls}))
    club.watch(table, GM)
    club.watch(table, club.seat(table, "Bo", "bo"))
    return table


def assert_all_are_in_step(club, table):
    for watcher, view in club.views.items():
        assert view == as_sent(table.view(watcher.actor, watcher.language))
    assert club.reopened(table).encounter == table.encounter


def test_a_changed_map_is_compared_aside_and_sent_whole(club, table, aside):
    assert do(table, "scale_map", factor=2)["legal"]
    assert aside.done.count("rehearse") == 1
    for messages in club.heard.values():
        assert [op["path"] for op in messages[-1][1]["ops"] if op["path"].startswith("/map")] == ["/map"]
    assert_all_are_in_step(club, table)


def test_a_move_during_the_rehearsal_is_kept(club, table, aside):
    aside.after["rehearse"] = lambda: do(table, "move", model="ana", path=[[12, 10]])
    assert do(table, "scale_map", factor=2)["legal"]
    assert table.encounter.models["ana"].at == (24, 20)
    assert_all_are_in_step(club, table)


def test_a_client_that_joins_during_the_rehearsal_gets_the_new_map(club, table, aside):
    aside.after["rehearse"] = lambda: club.watch(table, GM, "de")
    do(table, "scale_map", factor=2)
    assert_all_are_in_step(club, table)


def test_a_big_step_is_undone_aside_and_what_was_said_meanwhile_stays(club, table, aside):
    do(table, "scale_map", factor=2)
    aside.after["rehearse"] = lambda: club.seat(table, "Ana", "ana")
    assert do(table, "undo")["legal"]
    assert not aside.after
    assert (table.encounter.map.width, set(table.encounter.claims)) == (120, {"ana", "bo"})
    assert_all_are_in_step(club, table)


def test_a_checkpoint_with_another_map_is_restored_aside(club, table, aside):
    checkpoints.add(table, "Small")
    do(table, "scale_map", factor=2)
    aside.after["rehearse"] = lambda: club.seat(table, "Ana", "ana")
    checkpoints.restore(table, 1)
    assert not aside.after
    assert (table.encounter.map.width, set(table.encounter.claims)) == (120, {"ana", "bo"})
    assert_all_are_in_step(club, table)


def test_a_first_view_that_has_fallen_behind_is_followed_by_a_patch(club, table, aside):
    aside.after["Written"] = lambda: do(table, "move", model="ana", path=[[12, 10]])
    table.watchers.add(late := Watcher("late", GM, "fr"), table.written_view(GM, "fr"))
    assert [event for event, _ in club.heard[late]][:2] == ["view", "patch"]
    assert_all_are_in_step(club, table)
