import pytest

from refrega.model.errors import ConflictError, MalformedError, UnknownError
from refrega.model.requests import GM
from refrega.table.campaigns import exits, forming, managing
from refrega.table.campaigns.travel import travel
from tests.support.campaigns import Saga, cellar, inn, lair
from tests.support.club import do, why
from tests.support.scene import foe


def linked(club, *encounters):
    """Stairs under Ana's feet in the inn, which come out in the cellar at (4, 4), looking east."""
    saga = Saga(club, *encounters)
    saga.do(0, "edit_map", exits=[{"id": "stairs", "at": [10, 10]}])
    saga.do(1, "edit_map", exits=[{"id": "stairs", "at": [4.5, 4.5], "kind": "up", "facing": 180}])
    return saga


def take(table, model, by=GM, **fields):
    return exits.submit(table, by, {"type": "take_exit", "model": model, "exit": "stairs", **fields})


def test_a_rider_goes_down_once_however_often_it_is_sent_and_comes_back_up(club):
    saga = linked(club, inn(foe("pony", (13, 10), side="heroes", rideable=True)), cellar(), lair())
    ana = saga.seat("Ana", "ana")
    saga.do(0, "mount", model="ana", target="pony", override=True)
    saga.do(0, "place", model="ana", at=[10, 10])
    phone = club.watch(saga[0], ana)
    first = take(saga[0], "ana", ana, id="tap")
    assert (first.ruling["models"], club.heard[phone][-1]) == (["ana"], ("moved", {"table": saga.ids[1]}))
    assert saga.ids[1] not in str(club.heard[phone][:-1])
    saga.restart()
    assert take(saga[0], "ana", ana, id="tap") == first
    with pytest.raises(UnknownError):
        take(saga[0], "ana", ana, id="second tap")
    with pytest.raises(ConflictError):
        take(saga[0], "bo", ana, id="tap")
    there = saga[1].encounter.models["ana"]
    assert (saga.where("ana"), saga.where("pony"), there.at, there.facing) == ([1], [1], (5, 4), 0)
    assert take(saga[1], "ana", ana).ruling["legal"]
    assert saga.where("ana") == [0]


def test_the_party_goes_together_and_joins_the_fight_below(club):
    saga = linked(club, inn(), cellar(order=["rat"]))
    ana, _ = saga.seat("Ana", "ana"), saga.seat("Bo", "bo")
    saga.do(0, "place", model="bo", at=[10, 20])
    assert take(saga[0], "ana", ana, together=True).ruling["models"] == ["ana", "bo"]
    assert set(saga[1].encounter.combat.order) == {"rat", "ana", "bo"}


def test_a_monster_takes_the_stairs_in_its_turn_and_the_turn_passes_on(club):
    saga = linked(club, inn(foe("orc", (40, 10)), order=["orc", "bo", "ana"]), cellar())
    saga.do(0, "place", model="ana", at=[10, 40])
    saga.do(0, "place", model="orc", at=[10, 10])
    assert take(saga[0], "orc").ruling["legal"]
    assert (saga.where("orc"), saga[0].encounter.combat.active) == ([1], ("bo",))


def test_nobody_leaves_while_a_question_is_open_nor_by_appeal_or_declared_turn(club):
    saga = linked(club, inn(foe("orc", (10, 32.5)), order=["bo", "ana", "orc"]), cellar())
    ana, command = saga.seat("Ana", "ana"), {"type": "take_exit", "model": "ana", "exit": "stairs"}
    assert why(saga.do(0, "appeal", ana, command=command)) == ["not_your_turn"]
    with pytest.raises(MalformedError):
        saga.do(0, "declare", ana, model="ana", action=command)
    assert saga.do(0, "move", model="bo", path=[[3, 25]], reckless=True, override=True)["outcome"] == "waiting"
    assert (why(take(saga[0], "ana", override=True).ruling), saga.where("ana")) == (["waiting"], [0])


@pytest.mark.parametrize("is_closet", [False, True])
def test_arrivals_leave_the_stairs_free_if_there_is_room(club, is_closet):
    saga = linked(club, inn(), cellar())
    if is_closet:
        saga.do(1, "edit_map", walls=[{"points": [[4, 4], [6, 4], [6, 5], [4, 5], [4, 4]]}])
    saga.do(0, "place", model="bo", at=[10, 20])
    take(saga[0], "ana", together=True)
    assert (saga[1].encounter.models["bo"].at == (4, 4)) == is_closet


def test_whoever_is_sent_to_an_empty_scene_comes_in_by_its_stairs(club):
    saga = linked(club, inn(), cellar())
    travel(saga.campaign, ["bo"], saga.ids[1])
    assert saga[1].encounter.models["bo"].at == (4, 4)


def test_a_way_leads_nowhere_while_its_far_end_or_its_scene_is_gone(club):
    saga = linked(club, inn(), cellar(), lair())
    saga.do(1, "edit_map", remove={"exits": ["stairs"]})
    assert why(take(saga[0], "ana").ruling) == ["nowhere"]
    saga.do(1, "undo")
    managing.remove_scene(saga.campaign, saga.ids[1])
    assert why(take(saga[0], "ana").ruling) == ["nowhere"]
    forming.add_scenes(saga.campaign, [saga.ids[1]])
    assert take(saga[0], "ana").ruling["legal"]

    lone = club.create(inn())
    do(lone, "edit_map", exits=[{"id": "stairs", "at": [10, 10]}])
    assert why(take(lone, "ana").ruling) == ["nowhere"]
