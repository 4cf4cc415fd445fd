import pytest

from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero

AWAY = {"model": "a", "path": [[2, 30]]}


def between_two(hp):
    return Scene(hero("a", (10, 30), hp=hp), foe("e", (13.2, 27.6)), foe("f", (13.2, 32.4)))


def cornered(enemy=(), **rules):
    """The hero stands 1 cm inside an enemy's inner ring."""
    stats = {"reflexes": 1, "defence": 9, "shield": 9}
    return Scene(hero("a", (10, 30), hp=10, stats=stats), foe("e", (14, 30)) | dict(enemy), **rules)


def asked(scene):
    return [(prompt["code"], prompt["model"]) for prompt in scene.view()["prompts"]]


def test_a_provoking_move_waits_at_the_rings_edge_and_pays_once():
    scene = cornered()
    ruling = scene.do("move", **AWAY)
    assert (ruling.outcome, ruling.cost, asked(scene)) == ("waiting", pytest.approx(1), [("opportunity_attack", "e")])
    scene.random = LoadedDice(3, 4, 2)
    scene.answer()
    view = scene.view()
    assert (scene["a"].at, scene["a"].hp, view["models"]["a"]["left"], view["turn"]) == ((2, 30), 8, 7, "a")


def test_an_opportunity_attack_is_against_reflexes_and_free():
    scene = cornered()
    scene.do("move", **AWAY)
    scene.random = LoadedDice(3, 3)
    assert "Needs 7 to hit a" in [note["text"] for note in scene.answer().notes]
    assert (scene["a"].hp, scene["e"].reacted) == (10, False)


def test_a_mover_that_falls_goes_no_further_and_nobody_else_is_asked():
    scene = between_two(hp=1)
    scene.do("move", **AWAY)
    assert len(asked(scene)) == 2
    scene.random = LoadedDice(6, 6, 6)
    assert scene.answer().outcome == "stopped"
    assert (asked(scene), scene.encounter.agenda) == ([], ())
    assert scene["a"].at[0] > 8


def test_the_gm_answers_all_at_once():
    scene = between_two(hp=20)
    scene.do("move", **AWAY)
    scene.random = LoadedDice(6, 6, 1, 6, 6, 2)
    scene.do("answer_all", accept=True)
    assert (scene["a"].at, scene["a"].hp) == ((2, 30), 17)


@pytest.mark.parametrize(("answer", "faces", "hp"), [("always", (6, 6, 3), 7), ("never", (), 10)])
def test_a_standing_answer_keeps_play_going(answer, faces, hp):
    scene = cornered()
    scene.do("standing_answer", model="e", kind="opportunity", answer=answer)
    scene.random = LoadedDice(*faces)
    assert scene.do("move", **AWAY).outcome == "done"
    assert (scene["a"].at, scene["a"].hp) == ((2, 30), hp)


def test_with_movement_only_the_attack_is_noted_and_nobody_waits():
    scene = cornered(movement_only=True)
    scene.random = LoadedDice()
    assert scene.do("move", **AWAY).outcome == "done"
    assert "e gets an opportunity attack on a" in scene.log()


def test_the_surprised_do_not_react():
    assert cornered(enemy={"surprised": True}).do("move", **AWAY).outcome == "done"


def test_falling_into_a_zone_provokes():
    scene = Scene(hero("a", (10, 30)), foe("e", (30, 30)))
    scene.do("place", model="a", at=[24, 30], forced=True)
    assert asked(scene) == [("opportunity_attack", "e")]


def test_a_prompt_to_an_absent_player_does_not_freeze_the_game():
    scene = cornered()
    ana, _ = scene.player("a"), scene.player("e")
    scene.do("move", by=ana, **AWAY)
    assert scene.do("end_turn", by=ana).why == ["waiting"]
    assert scene.do("end_turn").legal
    assert (asked(scene), scene.view()["turn"], scene.encounter.agenda) == ([], "e", ())


@pytest.mark.parametrize(("removed", "turn"), [("e", "a"), ("a", "e")])
def test_removing_either_model_closes_the_question(removed, turn):
    scene = cornered()
    scene.do("move", **AWAY)
    scene.do("remove", model=removed)
    assert (asked(scene), scene.view()["turn"], scene.encounter.agenda) == ([], turn, ())


def leaving_reach(**rules):
    """Two heroes stand beside one enemy, on a grid."""
    models = hero("a", (4, 5), hp=10), hero("b", (6, 5), hp=10), foe("e", (5, 5))
    return Scene(*models, preset="locations", **rules)


def walk_off(scene, model, x):
    return scene.do("move", model=model, path=[[x, 5]]).outcome


def test_deferred_triggers_are_offered_when_the_reactors_turn_starts():
    scene = leaving_reach()
    for model, x in (("a", 3), ("b", 7)):
        assert (walk_off(scene, model, x), asked(scene)) == ("done", [])
        scene.do("end_turn")
    assert (scene.view()["turn"], len(asked(scene))) == ("e", 2)
    assert scene.do("move", by=scene.player("e"), model="e", path=[[5, 6]]).why == ["waiting"]
    scene.random = LoadedDice(10, 4)
    scene.answer()
    assert (scene["a"].hp, asked(scene), scene["e"].reacted) == (6, [], False)


def test_a_deferred_trigger_that_is_not_used_is_lost():
    scene = leaving_reach()
    walk_off(scene, "a", 3)
    scene.do("end_turn")
    scene.do("end_turn")
    scene.answer(False)
    for _ in range(3):
        scene.do("end_turn")
    assert (scene.view()["turn"], asked(scene)) == ("e", [])


def test_there_is_one_reaction_between_a_models_turns():
    scene = leaving_reach(reactions="immediate")
    assert walk_off(scene, "a", 3) == "waiting"
    scene.answer()
    scene.do("end_turn")
    assert walk_off(scene, "b", 7) == "done"
    assert scene["e"].reacted
    scene.do("end_turn")
    assert not scene["e"].reacted


def fencing(speed=7, **rules):
    both = {"hp": 10, "counter": True, "speed": speed}
    return Scene(hero("a", (4, 5), **both), foe("e", (5, 5), **both), preset="pool", **rules)


def test_a_melee_attack_that_does_no_damage_offers_a_counter_from_the_pool():
    scene = fencing()
    scene.do("attack", model="a", target="e", outcome="miss")
    assert asked(scene) == [("counter_attack", "e")]
    scene.random = LoadedDice(15, 3)
    scene.answer()
    assert (scene["a"].hp, scene.view()["models"]["e"]["left"], asked(scene)) == (7, 4, [])


@pytest.mark.parametrize("attack", [{"outcome": "hit", "damage": 1}, {"outcome": "miss", "kind": "ranged"}])
def test_a_wound_or_a_shot_offers_no_counter(attack):
    assert fencing().do("attack", model="a", target="e", **attack).outcome == "done"


@pytest.mark.parametrize(("cost", "blows", "prompts"), [(3, 3, 0), (0, 12, 1)])
def test_counters_go_on_until_the_pool_is_dry_but_never_for_ever(cost, blows, prompts):
    scene = fencing(pool_costs={"attack": cost})
    for model in "ae":
        scene.do("standing_answer", model=model, kind="counter", answer="always")
    scene.random = LoadedDice(*[1] * blows)
    scene.do("attack", model="a", target="e", outcome="miss")
    assert (scene.random.faces, len(asked(scene))) == ([], prompts)


def test_an_enemy_that_has_used_its_reaction_is_not_provoked():
    scene = leaving_reach(reactions="immediate")
    walk_off(scene, "a", 3)
    scene.answer(rolled=1)
    scene.do("end_turn")
    assert "provokes" not in scene.preview("move", model="b", path=[[7, 5]]).noted


def test_a_declined_reaction_gets_a_line():
    scene = cornered()
    scene.do("move", **AWAY)
    scene.answer(False)
    assert scene.entries()[-1]["lines"][0]["text"] == "e does not react"
    assert (scene["a"].at, scene["a"].hp) == ((2, 30), 10)
