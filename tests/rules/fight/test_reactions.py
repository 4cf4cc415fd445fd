import pytest

from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def away(on):
    return {"model": "a", "path": on.path(3, 2, 1)}


def between_two(on, hp):
    return on.scene(on.hero("a", 4, hp=hp), on.foe("e", 4, -1), on.foe("f", 4, 1))


def cornered(on, enemy=(), **rules):
    """The hero stands in contact with an enemy."""
    stats = {"reflexes": 1, "defence": 9, "shield": 9}
    return on.scene(on.hero("a", 4, hp=10, stats=stats), on.foe("e", 5) | dict(enemy), **rules)


def asked(scene):
    return [(prompt["code"], prompt["model"]) for prompt in scene.view()["prompts"]]


def test_a_provoking_move_waits_at_the_rings_edge_and_pays_once():
    scene = Scene(hero("a", (10, 30), hp=10), foe("e", (14, 30)))
    ruling = scene.do("move", model="a", path=[[2, 30]])
    assert (ruling.outcome, ruling.cost, asked(scene)) == ("waiting", pytest.approx(1), [("opportunity_attack", "e")])
    scene.random = LoadedDice(3, 4, 2)
    scene.answer()
    view = scene.view()
    assert (scene["a"].at, scene["a"].hp, view["models"]["a"]["left"], view["turn"]) == ((2, 30), 8, 7, "a")


def test_an_opportunity_attack_is_against_reflexes_and_free(on):
    scene = cornered(on)
    scene.do("move", **away(on))
    scene.random = LoadedDice(3, 3)
    assert "Needs 7 to hit a" in [note["text"] for note in scene.answer().notes]
    assert (scene["a"].hp, scene["e"].reacted) == (10, False)


def test_a_mover_that_falls_goes_no_further_and_nobody_else_is_asked(on):
    scene = between_two(on, hp=1)
    scene.do("move", **away(on))
    assert len(asked(scene)) == 2
    scene.random = LoadedDice(6, 6, 6)
    assert scene.answer().outcome == "stopped"
    assert (asked(scene), scene.encounter.agenda) == ([], ())
    assert scene["a"].at in (on.at(4), on.at(3))


def test_the_gm_answers_all_at_once(on):
    scene = between_two(on, hp=20)
    scene.do("move", **away(on))
    scene.random = LoadedDice(6, 6, 1, 6, 6, 2)
    scene.do("answer_all", accept=True)
    assert (scene["a"].at, scene["a"].hp) == (on.at(1), 17)


@pytest.mark.parametrize(("answer", "faces", "hp"), [("always", (6, 6, 3), 7), ("never", (), 10)])
def test_a_standing_answer_keeps_play_going(on, answer, faces, hp):
    scene = cornered(on)
    scene.do("standing_answer", model="e", kind="opportunity", answer=answer)
    scene.random = LoadedDice(*faces)
    assert scene.do("move", **away(on)).outcome == "done"
    assert (scene["a"].at, scene["a"].hp) == (on.at(1), hp)


def test_with_movement_only_the_attack_is_noted_and_nobody_waits(on):
    scene = cornered(on, movement_only=True)
    scene.random = LoadedDice()
    assert scene.do("move", **away(on)).outcome == "done"
    assert "e gets an opportunity attack on a" in scene.log()


def test_the_surprised_do_not_react(on):
    assert cornered(on, enemy={"surprised": True}).do("move", **away(on)).outcome == "done"


def test_falling_into_a_zone_provokes(on):
    scene = on.scene(on.hero("a", 4), on.foe("e", 12))
    scene.do("place", model="a", at=on.at(10), forced=True)
    assert asked(scene) == [("opportunity_attack", "e")]


def test_a_prompt_to_an_absent_player_does_not_freeze_the_game(on):
    scene = cornered(on)
    ana, _ = scene.player("a"), scene.player("e")
    scene.do("move", by=ana, **away(on))
    assert scene.do("end_turn", by=ana).why == ["waiting"]
    assert scene.do("end_turn").legal
    assert (asked(scene), scene.view()["turn"], scene.encounter.agenda) == ([], "e", ())


@pytest.mark.parametrize(("removed", "turn"), [("e", "a"), ("a", "e")])
def test_removing_either_model_closes_the_question(on, removed, turn):
    scene = cornered(on)
    scene.do("move", **away(on))
    scene.do("remove", model=removed)
    assert (asked(scene), scene.view()["turn"], scene.encounter.agenda) == ([], turn, ())


def leaving_reach(on, **rules):
    """Two heroes stand beside one enemy."""
    models = on.hero("a", 4, hp=10), on.hero("b", 6, hp=10), on.foe("e", 5)
    return on.scene(*models, preset="locations", **rules)


def walk_off(on, scene, model, x):
    return scene.do("move", model=model, path=on.path(x)).outcome


def test_deferred_triggers_are_offered_when_the_reactors_turn_starts(on):
    scene = leaving_reach(on)
    for model, x in (("a", 3), ("b", 7)):
        assert (walk_off(on, scene, model, x), asked(scene)) == ("done", [])
        scene.do("end_turn")
    assert (scene.view()["turn"], len(asked(scene))) == ("e", 2)
    assert scene.do("move", by=scene.player("e"), model="e", path=[on.at(5, 1)]).why == ["waiting"]
    scene.random = LoadedDice(10, 4)
    scene.answer()
    assert (scene["a"].hp, asked(scene), scene["e"].reacted) == (6, [], False)


def test_a_deferred_trigger_that_is_not_used_is_lost(on):
    scene = leaving_reach(on)
    walk_off(on, scene, "a", 3)
    scene.do("end_turn")
    scene.do("end_turn")
    scene.answer(False)
    for _ in range(3):
        scene.do("end_turn")
    assert (scene.view()["turn"], asked(scene)) == ("e", [])


def test_there_is_one_reaction_between_a_models_turns(on):
    scene = leaving_reach(on, reactions="immediate")
    assert walk_off(on, scene, "a", 3) == "waiting"
    scene.answer()
    scene.do("end_turn")
    assert walk_off(on, scene, "b", 7) == "done"
    assert scene["e"].reacted
    scene.do("end_turn")
    assert not scene["e"].reacted


def fencing(on, speed=7, **rules):
    both = {"hp": 10, "counter": True, "speed": speed * on.unit}
    return on.scene(on.hero("a", 4, **both), on.foe("e", 5, **both), preset="pool", **rules)


def test_a_melee_attack_that_does_no_damage_offers_a_counter_from_the_pool(on):
    scene = fencing(on)
    scene.do("attack", model="a", target="e", outcome="miss")
    assert asked(scene) == [("counter_attack", "e")]
    scene.random = LoadedDice(15, 3)
    scene.answer()
    assert (scene["a"].hp, scene.view()["models"]["e"]["left"], asked(scene)) == (7, 4 * on.unit, [])


@pytest.mark.parametrize("attack", [{"outcome": "hit", "damage": 1}, {"outcome": "miss", "kind": "ranged"}])
def test_a_wound_or_a_shot_offers_no_counter(on, attack):
    assert fencing(on).do("attack", model="a", target="e", **attack).outcome == "done"


@pytest.mark.parametrize(("cost", "blows", "prompts"), [(3, 3, 0), (0, 12, 1)])
def test_counters_go_on_until_the_pool_is_dry_but_never_for_ever(on, cost, blows, prompts):
    scene = fencing(on, pool_costs={"attack": cost})
    for model in "ae":
        scene.do("standing_answer", model=model, kind="counter", answer="always")
    scene.random = LoadedDice(*[1] * blows)
    scene.do("attack", model="a", target="e", outcome="miss")
    assert (scene.random.faces, len(asked(scene))) == ([], prompts)


def test_an_enemy_that_has_used_its_reaction_is_not_provoked(on):
    scene = leaving_reach(on, reactions="immediate")
    walk_off(on, scene, "a", 3)
    scene.answer(rolled=1)
    scene.do("end_turn")
    assert "provokes" not in scene.preview("move", model="b", path=on.path(7)).noted


def test_a_declined_reaction_gets_a_line(on):
    scene = cornered(on)
    scene.do("move", **away(on))
    scene.answer(False)
    assert scene.entries()[-1]["lines"][0]["text"] == "e does not react"
    assert (scene["a"].at, scene["a"].hp) == (on.at(1), 10)
