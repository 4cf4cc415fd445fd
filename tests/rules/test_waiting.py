"""What happens while a question is open."""

import pytest

from tests.support.scene import Scene, foe, hero
from tests.support.ticking import wait


def opportunity_attacks(scene):
    return sum("gets an opportunity attack" in line for line in scene.log())


def test_a_second_drag_waits_for_the_same_answers_and_nobody_strikes_twice():
    scene = Scene(hero("a", (30, 30)), foe("e", (32.5, 30)), foe("f", (30, 32.5)))
    scene.do("move", model="a", path=[[22, 22]])
    scene.answer(True)
    assert scene.do("move", model="a", path=[[24, 22]]).outcome == "waiting"
    while scene.encounter.prompts:
        scene.answer(True)
    assert (opportunity_attacks(scene), scene["a"].at) == (2, (24, 22))


def test_a_model_that_is_forced_twice_is_asked_about_once():
    scene = Scene(hero("a", (10, 30)), foe("e", (35, 30)))
    for y in (30, 31):
        scene.do("place", model="a", at=[30, y], forced=True)
    assert len(scene.encounter.prompts) == 1


def sprinting():
    scene = Scene(hero("a", (1, 1), speed=2), foe("e", (25, 9)), preset="pace", size=(30, 10))
    ana = scene.player("a")
    scene.do("pace", by=ana, model="a", pace="sprint")
    return scene, ana


def test_a_player_cannot_move_until_the_manoeuvre_is_decided():
    scene, ana = sprinting()
    assert scene.do("move", by=ana, model="a", to=[7, 1]).why == ["waiting"]
    scene.answer(False)
    assert scene.do("move", by=ana, model="a", to=[7, 1]).legal


def test_the_gm_waives_the_manoeuvre_by_moving_the_model():
    scene, _ = sprinting()
    assert (scene.do("move", model="a", to=[7, 1]).legal, scene.encounter.prompts) == (True, ())


@pytest.mark.parametrize("clock", ["round", "turn"])
@pytest.mark.parametrize("reactions", ["immediate", "deferred"])
def test_the_clock_declines_for_a_silent_player_and_the_fight_goes_on(clock, reactions):
    rules = {"preset": "locations", "reactions": reactions, "clock": clock, "clock_minutes": 5}
    scene = Scene(foe("e", (2, 1)), hero("a", (1, 1)), size=(30, 10), **rules)
    scene.player("a")
    scene.do("move", model="e", to=[6, 1])
    if reactions == "deferred":
        scene.do("end_turn")
    wait(scene, 4.5)
    assert list(scene.view()["clock"]["answer_left"].values()) == [30]
    wait(scene, 1)
    assert (scene.encounter.prompts, scene["e"].at, opportunity_attacks(scene)) == ((), (6, 1), 0)
    wait(scene, 5)
    assert scene.view()["turn"] == "e"


def test_the_reaction_can_be_spent_once_as_the_turn_starts_and_costs_neither_the_action_nor_the_next():
    scene = Scene(foe("e", (9, 1)), hero("a", (1, 1)), preset="locations")
    ana = scene.player("a")
    scene.do("end_turn")
    assert "react" in [offer["command"]["type"] for offer in scene.ask("offers", by=ana, model="a")]
    assert scene.do("act", by=ana, model="a", action="spell", reaction=True).legal
    assert scene.do("react", by=ana, model="a").why == ["no_action"]
    assert (scene["a"].spent.actions, scene["a"].reacted) == (0, False)


@pytest.mark.parametrize("first", ["react", "strike", "act", "move"])
def test_it_is_too_late_after_another_reaction_or_once_the_turn_is_under_way(first):
    scene = Scene(foe("e", (2, 1)), hero("a", (1, 1)), preset="locations")
    scene.do("react", model="a") if first == "react" else scene.do("move", model="e", to=[6, 1])
    scene.do("end_turn")
    if first != "react":
        scene.answer(first == "strike")
        assert scene.preview("react", model="a").legal == (first != "strike")
    if first in ("act", "move"):
        scene.do(first, model="a", **({"action": "skill"} if first == "act" else {"to": [1, 2]}))
    assert scene.do("react", model="a").why == ["no_action"]
