"""A damaged scene is restored or given up, and each character is in one place afterwards."""

import pytest

from refrega.table.campaigns import managing
from refrega.table.campaigns.damage import restore_scene
from refrega.table.campaigns.travel import travel
from refrega.table.caretaker import Caretaker
from refrega.table.history import checkpoints
from refrega.table.seating.seats import remove_seat
from refrega.table.storage.database import DamagedError
from tests.support.campaigns import Saga, cellar, inn, lair
from tests.support.scene import foe


def ruin(saga, number):
    saga.club.stop()
    saga.club.hall.path_of(saga.ids[number]).write_bytes(b"ruined" * 1_000)
    saga.restart(stopped=True)


def restore(saga, number):
    return restore_scene(saga.campaign, saga.ids[number], saga.club.hall.backups.of(saga.ids[number])[0].id)


def test_a_character_who_has_been_away_since_the_copy_has_its_later_sheet_and_one_mount(club):
    saga = Saga(club, inn(foe("pony", (13, 10), side="heroes", rideable=True)), cellar())
    Caretaker(club.hall).back_up()
    saga.do(0, "mount", model="ana", target="pony", override=True)
    travel(saga.campaign, ["ana"], saga.ids[1])
    saga.do(1, "damage", model="ana", amount="7")
    travel(saga.campaign, ["ana"], saga.ids[0])
    ruin(saga, 0)
    encounter = restore(saga, 0).encounter
    assert (sorted(encounter.models), encounter.riders) == (["ana", "bo"], {"pony": "ana"})
    assert encounter.models["ana"].hp == 13


def test_a_character_who_came_before_the_copy_is_as_the_copy_has_it(club):
    saga = Saga(club)
    travel(saga.campaign, ["ana", "bo"], saga.ids[1])
    saga.do(1, "damage", model="ana", amount="7")
    saga.do(1, "remove", model="bo")
    for _ in range(2):
        club.now += 1
        Caretaker(club.hall).back_up()
        ruin(saga, 1)
        assert (restore(saga, 1).encounter.models["ana"].hp, saga.where("bo")) == (13, [])


def test_a_monster_in_the_copy_does_not_stand_in_for_a_character_with_its_id(club):
    saga = Saga(club, inn(), cellar(foe("ana", (9, 9), name="Impostor")))
    Caretaker(club.hall).back_up()
    travel(saga.campaign, ["ana"], saga.ids[1])
    ruin(saga, 1)
    names = {key: model.name for key, model in restore(saga, 1).encounter.models.items()}
    assert names == {"rat": "Rat", "ana-2": "Impostor", "ana": "Ana"}


def test_the_checkpoints_of_a_restored_scene_still_leave_travellers_where_they_are(club):
    saga = Saga(club)
    checkpoints.add(saga[1], "Before")
    travel(saga.campaign, ["rat"], saga.ids[2], source=saga.ids[1])
    Caretaker(club.hall).back_up()
    ruin(saga, 1)
    checkpoints.restore(restore(saga, 1), 1)
    assert saga.where("rat") == [2]


def test_a_scene_whose_file_is_gone_can_be_restored(club):
    saga = Saga(club)
    Caretaker(club.hall).back_up()
    club.stop()
    club.hall.path_of(saga.ids[0]).unlink()
    saga.restart(stopped=True)
    with pytest.raises(DamagedError, match="missing"):
        saga[0]
    restore(saga, 0)
    assert (saga.where("ana"), saga.campaign.record.heading.scenes) == ([0], tuple(saga.ids))


def test_those_who_travelled_to_a_damaged_scene_join_the_party_when_it_is_given_up(club):
    saga = Saga(club, inn(), cellar(), lair())
    ana, bo = saga.seat("Ana", "ana"), saga.seat("Bo", "bo")
    saga.do(0, "damage", model="ana", amount="7")
    travel(saga.campaign, ["ana", "bo"], saga.ids[2])
    ruin(saga, 2)
    remove_seat(saga[0], bo.seat)
    managing.remove_scene(saga.campaign, saga.ids.pop())
    saga.restart()
    assert (saga.where("ana"), saga.where("bo"), saga.campaign.record.heading.party) == ([0], [0], saga.ids[0])
    assert (saga[0].encounter.models["ana"].hp, saga[0].encounter.claims) == (13, {"ana": ana.seat})


@pytest.mark.parametrize(("ways", "homes"), [([2], [2]), ([2, 1], [1])])
def test_a_monster_that_travelled_after_the_copy_is_in_one_scene(club, ways, homes):
    saga = Saga(club)
    Caretaker(club.hall).back_up()
    for to in ways:
        travel(saga.campaign, ["rat"], saga.ids[to], source=saga.ids[saga.where("rat")[0]])
    ruin(saga, 1)
    restore(saga, 1)
    assert saga.where("rat") == homes
