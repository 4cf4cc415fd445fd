import pytest

from refrega.model.errors import MalformedError
from tests.support.scene import Scene, foe, hero

INTO_THE_ZONE = {"type": "move", "model": "ana", "path": [[20, 30]]}


@pytest.fixture
def scene():
    return Scene(hero("ana", (10, 30)), hero("bo", (10, 50)), foe("orc", (25, 30)))


def test_the_gm_sees_the_path_and_the_broken_rule(scene):
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE, because="He is asleep")
    [prompt] = scene.view()["prompts"]
    assert (prompt["code"], prompt["path"], prompt["blocking"]) == ("appeal", [[10, 30], [20, 30]], False)
    assert [reason["code"] for reason in prompt["reasons"]] == ["zone"]
    assert "He is asleep" in prompt["text"]
    assert scene.view(scene.player("bo"))["prompts"] == []


def test_an_allowed_appeal_is_an_override(scene):
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE)
    assert scene.answer(True).overridden
    assert scene["ana"].at == (20, 30)


def test_a_denied_appeal_changes_nothing(scene):
    ana = scene.player("ana")
    before = scene.encounter
    scene.do("appeal", by=ana, command=INTO_THE_ZONE)
    scene.answer(False)
    assert scene.encounter == before


def test_a_player_may_withdraw_an_appeal_but_not_allow_it(scene):
    ana = scene.player("ana")
    scene.do("appeal", by=ana, command=INTO_THE_ZONE)
    assert scene.answer(True, by=ana).why == ["not_yours"]
    assert scene.answer(False, by=ana).legal
    assert scene.encounter.prompts == ()


@pytest.mark.parametrize("then", [{"type": "end_turn"}, {"type": "move", "model": "ana", "path": [[8, 30]]}])
def test_an_appeal_lapses_when_play_moves_on(scene, then):
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE)
    scene.do(then["type"], **{key: value for key, value in then.items() if key != "type"})
    assert scene.encounter.prompts == ()


def test_only_ones_own_refused_orders_can_be_appealed(scene):
    ana = scene.player("ana")
    assert scene.do("appeal", by=ana, command={**INTO_THE_ZONE, "path": [[12, 30]]}).why == ["not_refused"]
    assert scene.do("appeal", by=ana, command={**INTO_THE_ZONE, "model": "bo"}).why == ["not_yours"]
    with pytest.raises(MalformedError):
        scene.do("appeal", by=ana, command={"type": "appeal", "command": INTO_THE_ZONE})


def test_an_appeal_lapses_when_it_comes_to_break_a_rule_that_the_gm_was_not_shown(scene):
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE)
    scene.do("pause")
    scene.do("place", model="bo", at=[10, 45])
    assert len(scene.encounter.prompts) == 1
    scene.do("place", model="bo", at=[20, 30])
    assert (scene.encounter.prompts, scene.log()[-1]) == ((), "The appeal of ana lapses, as the board has changed")


def test_a_reason_that_no_longer_holds_is_no_longer_shown(scene):
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE)
    scene.do("place", model="orc", at=[60, 30])
    assert scene.view()["prompts"][0]["reasons"] == []


def test_an_allowed_move_still_stops_at_what_the_player_could_not_see(scene):
    scene.do("add_model", fields=foe("imp", (20, 30), hidden=True))
    scene.do("appeal", by=scene.player("ana"), command=INTO_THE_ZONE)
    scene.answer(True)
    assert (scene["ana"].at, scene["imp"].hidden) == ((12.5, 30), False)
