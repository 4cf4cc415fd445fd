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
