import pytest

from refrega.computer.standard import RULESET
from refrega.model.errors import ForbiddenError, MalformedError, UnknownError
from refrega.model.requests import Command, Query
from refrega.model.waiting import Await, Task
from tests.support.scene import Scene, foe, hero


@pytest.fixture
def scene():
    return Scene(hero("ana", (10, 30)), foe("orc", (25, 30)), foe("spy", (90, 50), hidden=True))


def test_every_query_and_task_has_a_handler():
    assert {*Query.kinds.values(), *Task.kinds.values()} - RULESET.handlers.keys() == {Await}


def test_every_request_describes_itself():
    assert [
        tag for tag, kind in (Command.kinds | Query.kinds).items() if kind.__doc__.startswith(f"{kind.__name__}(")
    ] == []


def test_a_refusal_changes_nothing_and_rolls_nothing(scene):
    before, dice = scene.encounter, scene.random.getstate()
    assert scene.do("advance", model="orc").why == ["not_your_turn"]
    assert scene.encounter is before
    assert scene.random.getstate() == dice


def test_an_override_keeps_its_reasons_and_is_logged(scene):
    ruling = scene.do("move", model="ana", path=[[20, 30]], override=True, because="The orc looks away")
    assert (ruling.legal, ruling.overridden, ruling.why) == (True, True, ["zone"])
    assert "The GM overrides the referee: The orc looks away" in scene.log()


def test_overriding_a_legal_command_is_no_override(scene):
    assert not scene.do("move", model="ana", path=[[12, 30]], override=True).overridden


def test_a_command_from_an_earlier_turn_is_stale_even_with_an_override(scene):
    turn = scene.view()["turn_id"]
    assert scene.do("end_turn", if_turn=turn).legal
    assert scene.do("end_turn", if_turn=turn, override=True).why == ["stale"]


@pytest.mark.parametrize(
    ("kind", "fields"), [("remove", {}), ("face", {"facing": 9, "override": True}), ("advance", {"rolled": 6})]
)
def test_what_only_the_gm_may_send(scene, kind, fields):
    with pytest.raises(ForbiddenError):
        scene.do(kind, by=scene.player("ana"), model="ana", **fields)


def test_players_type_in_dice_where_the_table_allows_it(scene):
    scene.do("set_rules", rules={"players_type_rolls": True})
    assert scene.do("advance", by=scene.player("ana"), model="ana", rolled=2).left == 20


def test_a_player_cannot_type_in_what_the_dice_cannot_show(scene):
    scene.do("set_rules", rules={"players_type_rolls": True})
    with pytest.raises(MalformedError, match="1d6 cannot show 7"):
        scene.do("advance", by=scene.player("ana"), model="ana", rolled=7)


def test_a_seen_model_is_not_yours_and_an_unseen_one_is_unknown(scene):
    ana = scene.player("ana")
    assert scene.do("face", by=ana, model="orc", facing=0).why == ["not_yours"]
    with pytest.raises(UnknownError):
        scene.do("face", by=ana, model="spy", facing=0)


def test_while_a_prompt_is_open_only_answers_and_the_gm_go_on():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (14, 30)))
    ana = scene.player("ana")
    assert scene.do("move", by=ana, model="ana", path=[[2, 30]]).outcome == "waiting"
    assert scene.do("end_turn", by=ana).why == ["waiting"]
    assert scene.answer(False, by=ana).why == ["not_yours"]
    assert scene.do("face", model="ana", facing=90).legal
    assert scene.do("answer_all", accept=False).legal
    assert (scene["ana"].at, scene.encounter.agenda) == ((2, 30), ())


def test_removing_the_model_that_was_asked_lets_the_move_go_on():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (14, 30)))
    scene.do("move", model="ana", path=[[2, 30]])
    scene.do("remove", model="orc")
    assert (scene["ana"].at, scene.encounter.prompts) == ((2, 30), ())
