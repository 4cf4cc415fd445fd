import pytest

from refrega.model.errors import MalformedError
from tests.support.positions import end_turns, table
from tests.support.scene import Scene, foe, hero
from tests.support.ticking import wait

STRIKE = {"type": "attack", "model": "a", "target": "e", "kind": "melee"}


def waiting(*others, **setup):
    scene = table(foe("e", (45, 20)), hero("a", (30, 20)), *others, **setup)
    return scene, scene.player("a")


def test_a_declared_move_is_walked_when_the_turn_comes_and_its_note_is_put_to_the_table():
    scene, ana = waiting()
    assert scene.do("declare", by=ana, model="a", to=[30, 30], note="I hide").cost == 10
    assert scene["a"].at == (30, 20)
    end_turns(scene)
    view = scene.view()
    assert (scene["a"].at, view["models"]["a"]["left"], view["clock"]["plans"]) == ((30, 30), 5, {})
    assert "I hide" in view["prompts"][0]["text"]
    scene.answer(True)
    assert scene.view()["turn"] == "e"


@pytest.mark.parametrize("away", [False, True])
def test_a_played_turn_ends_by_itself_after_the_grace_and_is_not_skipped(away):
    scene, ana = waiting()
    scene.do("declare", by=ana, model="a", note="I wait")
    scene.do("absence", by=ana, model="a", absent=away)
    end_turns(scene)
    wait(scene, 1.5, online=[ana])
    assert scene.view()["clock"]["turn_left"] == {"a": 30}
    wait(scene, 0.5, online=[ana])
    assert (scene.view()["turn"], scene.encounter.combat.skipped, scene.encounter.prompts) == ("e", (), ())


def test_a_player_who_wants_to_play_on_keeps_the_turn():
    scene, ana = waiting()
    scene.do("declare", by=ana, model="a")
    end_turns(scene)
    scene.answer(False, by=ana)
    wait(scene, 4)
    assert scene.view()["turn"] == "a"


def test_a_turn_that_comes_up_in_a_pause_is_played_when_the_fight_goes_on():
    scene, ana = waiting()
    scene.do("declare", by=ana, model="a", to=[30, 30])
    scene.do("pause")
    scene.do("end_turn", override=True)
    assert (scene["a"].at, list(scene.view()["clock"]["plans"])) == ((30, 20), ["a"])
    scene.do("pause", paused=False)
    assert scene["a"].at == (30, 30)


def test_the_attack_follows_the_charge_and_stays_out_of_the_senders_ruling():
    scene, ana = waiting()
    assert scene.do("declare", by=ana, model="a", action=STRIKE).why == ["out_of_range"]
    assert scene.do("declare", by=ana, model="a", targets=["e"], action=STRIKE).legal
    assert scene.view(ana)["clock"]["plans"]["a"]["action"] == STRIKE
    assert "odds" not in scene.do("end_turn").noted
    assert (scene["a"].engaged_with, scene["a"].spent.attacks) == (("e",), 1)


def test_an_action_that_has_become_impossible_fails_alone():
    scene, ana = waiting(foe("f", (80, 50)))
    scene.do("declare", by=ana, model="a", to=[30, 30], action=STRIKE | {"target": "f", "kind": "ranged"})
    scene.do("remove", model="f")
    assert scene.do("end_turn").legal
    assert (scene["a"].at, scene.view(ana)["prompts"][0]["reasons"][0]["code"]) == ((30, 30), "plan_failed")


@pytest.mark.parametrize(
    "action",
    [{"type": "end_turn"}, {"type": "surrender", "model": "a"}, STRIKE | {"model": "e"}, STRIKE | {"rolled": 12}],
)
def test_only_the_models_own_honest_action_can_be_declared(action):
    scene, ana = waiting()
    with pytest.raises(MalformedError, match="action"):
        scene.do("declare", by=ana, model="a", action=action)


def test_a_declared_charge_engages():
    scene, ana = waiting()
    assert scene.do("declare", by=ana, model="a", targets=["e"]).noted == ["direct"]
    end_turns(scene)
    assert scene["a"].engaged_with == ("e",)


def test_it_is_judged_now_with_the_budget_of_that_turn():
    scene, ana = waiting()
    end_turns(scene)
    scene.do("move", by=ana, model="a", path=[[20, 20]])
    assert scene.do("declare", by=ana, model="a", to=[20, 25]).why == ["turn_open"]
    scene.do("add_model", fields={"id": "f", "at": [90, 50]})
    scene.do("join_combat", models=["f"])
    end_turns(scene)
    assert scene.do("declare", by=ana, model="a", path=[[20, 35]]).legal
    assert scene.do("declare", by=ana, model="a", path=[[20, 36]]).why == ["too_far"]


def test_it_is_judged_again_and_the_player_is_told_why_it_failed():
    scene, ana = waiting()
    scene.do("declare", by=ana, model="a", path=[[30, 33]])
    scene.do("move", model="e", path=[[36, 31]])
    end_turns(scene)
    (prompt,) = scene.view(ana)["prompts"]
    assert (scene["a"].at, prompt["reasons"][0]["code"]) == ((30, 20), "zone")
    assert scene.do("move", by=ana, model="a", path=[[20, 20]]).legal


def test_it_fails_if_the_model_was_moved_or_its_target_has_gone():
    for type, fields in (("place", {"model": "a", "at": [31, 20]}), ("remove", {"model": "f"})):
        scene, ana = waiting(foe("f", (30, 35), facing=270))
        scene.do("declare", by=ana, model="a", targets=["f"])
        scene.do(type, **fields)
        end_turns(scene)
        assert (scene["a"].at[1], scene.view(ana)["prompts"][0]["reasons"][0]["code"]) == (20, "plan_failed")


def test_it_meets_the_unseen_like_any_move():
    scene, ana = waiting(foe("f", (30, 40), hidden=True))
    assert scene.do("declare", by=ana, model="a", path=[[30, 35]]).legal
    assert scene.do("end_turn").outcome == "done"
    assert (scene["a"].at, scene["f"].hidden) == ((30, 32.5), False)


def test_an_opposing_player_learns_nothing_of_it():
    scene, ana = waiting()
    rival = scene.player("e")
    scene.do("declare", by=ana, model="a", to=[30, 30], note="Ambush")
    assert scene.view(ana)["clock"]["plans"]["a"]["note"] == "Ambush"
    assert (scene.view(rival)["clock"]["plans"], scene.log(rival)) == ({}, [])
    assert scene.do("end_turn", by=rival).path == []
    assert "Ambush" not in str((scene.view(rival), scene.log(rival)))


def test_it_can_be_withdrawn():
    scene, ana = waiting()
    scene.do("declare", by=ana, model="a", to=[30, 30])
    scene.do("withdraw", by=ana, model="a")
    end_turns(scene)
    assert (scene["a"].at, scene.encounter.prompts) == ((30, 20), ())


def test_next_rounds_turn_is_judged_without_what_concentrating_will_cost():
    scene = Scene(hero("a", (1, 1), speed=6), foe("e", (15, 9)), preset="pool")
    scene.do("add_effect", model="a", name="Blur", concentration=True)
    end_turns(scene)
    assert scene.do("declare", model="a", path=[[2, 1], [3, 1], [4, 1]]).why == ["too_far"]
    assert scene.do("declare", model="a", path=[[2, 1], [3, 1]]).legal
