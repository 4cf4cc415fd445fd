"""The index spares a start from opening every table, and is never believed against a file."""

import pytest

from refrega.table.campaigns.travel import travel
from refrega.table.storage.journal import Journal
from tests.support.campaigns import Saga
from tests.support.club import do, skirmish


def stop_cleanly(club):
    club.stop()
    club.hall.write_index()


def test_a_start_opens_no_file_of_a_table_or_a_scene(club, monkeypatch):
    lone, saga = club.create(skirmish()), Saga(club)
    club.seat(lone, "Bo")
    saga.seat("Ana", "ana")
    travel(saga.campaign, ["ana"], saga.ids[1])

    def known():
        listings = club.hall.listings().items()
        return {key: (one.updated, one.card.summary, one.card.seats, one.card.screen_keys) for key, one in listings}

    before = known()
    stop_cleanly(club)
    monkeypatch.setattr(Journal, "reading", lambda path: pytest.fail(f"{path} was opened"))
    saga.restart(stopped=True)
    assert known() == before


def test_a_stop_reads_no_file_again_and_leaves_none_behind(club, monkeypatch):
    table = club.create(skirmish())
    do(table, "remove", model="orc")
    monkeypatch.setattr(Journal, "reading", lambda path: pytest.fail(f"{path} was opened"))
    stop_cleanly(club)
    assert list(club.hall.folder.tables.iterdir()) == [table.path]
    club.start()
    assert club.hall.listing(table.id).card.summary.models == 2


def test_a_table_that_has_changed_since_is_read_again(club):
    played, ruined = club.create(skirmish()), club.create(skirmish())
    stop_cleanly(club)
    club.start()
    do(club.hall.open(played.id), "remove", model="orc")
    club.hall.path_of(ruined.id).write_bytes(b"ruined")
    killed = club.hall
    killed.folder.close()
    club.start()
    assert (club.hall.listing(played.id).card.summary.models, club.hall.is_damaged(ruined.id)) == (2, True)
    killed.close_all()


def test_a_damaged_index_is_passed_over_and_written_afresh(club):
    table, path = club.create(skirmish()), club.hall.folder.index
    stop_cleanly(club)
    path.write_bytes(path.read_bytes().replace(b"The ford", b"The fort"))
    club.start()
    assert club.hall.listing(table.id).card.summary.name == "The ford"
    stop_cleanly(club)
    assert b"The ford" in path.read_bytes()
    club.start()


def test_a_campaign_is_mended_from_scenes_that_the_index_has_listed(club):
    saga = Saga(club)
    saga.seat("Ana")
    path, before = saga.campaign.path, saga.campaign.record
    stop_cleanly(club)
    path.unlink()
    saga.restart(stopped=True)
    assert (saga.campaign.record.heading, saga.campaign.record.shared.seats) == (before.heading, before.shared.seats)
