import pytest

from tests.support.scene import Scene, foe, hero


def melee(**rules):
    scene = Scene(hero("a", (30, 30), hp=50), foe("e", (40, 30), hp=50), **rules)
    scene.do("charge", model="a", targets=["e"])
    scene.do("attack", model="a", target="e")
    scene.do("end_turn")
    assert scene.encounter.prompts == ()
    return scene


@pytest.mark.parametrize("movement_only", [False, True])
def test_the_gm_alone_is_offered_it_once_both_have_struck_and_play_goes_on(movement_only):
    scene = melee(movement_only=movement_only)
    ana = scene.player("a")
    assert scene.do("attack", model="e", target="a").outcome == "done"
    scene.do("end_turn")
    [offer] = scene.view()["prompts"]
    assert ([choice["id"] for choice in offer["choices"]], scene.view(ana)["prompts"]) == (["a", "e"], [])
    assert scene.do("attack", by=ana, model="a", target="e").legal
    assert scene.encounter.prompts == ()


def test_it_is_not_offered_after_a_blow_that_ends_the_melee():
    scene = melee()
    scene.do("attack", model="e", target="a", outcome="hit", damage=50)
    assert (scene.encounter.prompts, scene.encounter.combat.struck) == ((), {})


def test_one_that_holds_leaves_the_other_to_be_tested():
    scene = melee()
    scene.do("attack", model="e", target="a")
    scene.do("courage", model="a", difficulty=2)
    assert [choice["id"] for choice in scene.view()["prompts"][0]["choices"]] == ["e"]
    assert "breaks" in scene.answer(choice="e", rolled=2).noted
