import pytest

from tests.support.positions import end_turns
from tests.support.scene import Scene, foe, hero

BURN = {"kind": "damage", "amount": "3"}
MEND = {"kind": "heal", "amount": "5"}


def fight(hp=10, **setup):
    mage = hero("a", (10, 10), hp=50, resources=[{"name": "Chakra", "value": 5}])
    return Scene(mage, foe("c", (80, 10), hp=hp, max_hp=20), foe("d", (80, 40)), **setup)


def give(scene, name, *pulses, model="c", **fields):
    return scene.do("add_effect", model=model, name=name, pulses=list(pulses), **fields).effect


def names(scene, model="c"):
    return [effect.name for effect in scene[model].effects]


def test_damage_comes_at_the_start_and_healing_at_the_end_of_the_bearers_turn():
    scene = fight()
    give(scene, "Fever", BURN, MEND | {"when": "end"})
    hp = []
    for _ in range(3):
        end_turns(scene)
        hp.append(scene["c"].hp)
    assert hp == [7, 12, 12]


def test_it_acts_as_many_times_as_it_has_turns():
    scene = fight(hp=20)
    give(scene, "Burning", BURN | {"when": "end"}, turns=2)
    end_turns(scene, 9)
    assert (scene["c"].hp, names(scene)) == (14, [])


def test_an_effect_can_fell_its_bearer_and_then_rests():
    scene = fight(hp=3)
    give(scene, "Burning", BURN)
    end_turns(scene)
    assert scene["c"].defeated
    end_turns(scene, 4)
    assert sum("Burning acts" in line for line in scene.log()) == 1


@pytest.mark.parametrize(("dc", "left"), [(2, []), (13, ["Held"])])
def test_a_save_ends_it(dc, left):
    scene = fight()
    give(scene, "Held", {"kind": "save", "when": "end", "dc": dc})
    end_turns(scene, 2)
    assert names(scene) == left


def test_a_player_with_real_dice_is_asked_for_the_save():
    scene = fight(players_type_rolls=True)
    ana = scene.player("a")
    give(scene, "Held", {"kind": "save", "when": "end", "dc": 12}, model="a")
    assert scene.do("end_turn", by=ana).outcome == "waiting"
    scene.answer(by=ana, rolled=12)
    assert (names(scene, "a"), scene.view()["turn"]) == ([], "c")


def test_an_upkeep_is_paid_once_by_the_source_until_it_cannot_be():
    scene = fight()
    for model in "cd":
        give(scene, "Bind", {"kind": "upkeep", "amount": "3", "resource": "chakra"}, model=model, source="a")
    end_turns(scene, 3)
    assert (scene["a"].resources[0].value, names(scene)) == (2, ["Bind"])
    end_turns(scene, 3)
    assert (scene["a"].resources[0].value, names(scene), names(scene, "d")) == (2, [], [])


@pytest.mark.parametrize(("first", "hp"), [(0, 17), (1, 20)])
def test_the_order_of_several_is_asked_for(first, hp):
    scene = fight(hp=20)
    effects = give(scene, "Regrowth", MEND), give(scene, "Burning", BURN)
    assert scene.do("end_turn").outcome == "waiting"
    scene.answer(choice=effects[first])
    assert (scene["c"].hp, scene.encounter.prompts) == (hp, ())


def test_unasked_or_declined_they_act_in_the_order_gained():
    asking, silent = fight(hp=20), fight(hp=20, order_effects=False)
    for scene in (asking, silent):
        give(scene, "Regrowth", MEND)
        give(scene, "Burning", BURN)
        scene.do("end_turn")
    asking.answer(False)
    assert asking["c"].hp == silent["c"].hp == 17


def test_a_turn_that_is_given_back_does_not_hurt_twice():
    scene = fight()
    give(scene, "Burning", BURN)
    end_turns(scene)
    scene.do("skip_turn")
    scene.do("give_turn", model="c")
    end_turns(scene)
    assert (scene.view()["turn"], scene["c"].hp) == ("c", 7)


def test_with_movement_only_the_table_is_reminded():
    scene = fight(movement_only=True)
    give(scene, "Burning", BURN)
    end_turns(scene)
    assert (scene["c"].hp, scene.log()[-1]) == (10, "Burning is due to act on c: 3")


def concentrating(**setup):
    scene = fight(**setup)
    for model in "cd":
        give(scene, "Bane", model=model, source="a", concentration=True)
    return scene


def test_concentration_holds_one_effect_on_any_number_of_models():
    scene = concentrating()
    assert names(scene) == names(scene, "d") == ["Bane"]
    give(scene, "Blur", model="a", concentration=True)
    assert (names(scene), names(scene, "d"), names(scene, "a")) == ([], [], ["Blur"])


@pytest.mark.parametrize(("damage", "total", "kept"), [(1, 10, True), (21, 9, False), (23, 11, True), (24, 11, False)])
def test_damage_asks_for_a_check_against_ten_or_half_of_it(damage, total, kept):
    scene = concentrating(players_type_rolls=True)
    ana = scene.player("a")
    scene.do("damage", model="a", amount=str(damage))
    scene.answer(by=ana, rolled=total)
    assert names(scene) == names(scene, "d") == (["Bane"] if kept else [])


@pytest.mark.parametrize(("type", "fields"), [("damage", {"amount": "50"}), ("remove", {}), ("drop_concentration", {})])
def test_it_takes_its_effects_with_it_however_it_is_lost(type, fields):
    scene = concentrating()
    assert scene.do(type, model="a", **fields).legal
    assert names(scene) == names(scene, "d") == []


@pytest.mark.parametrize("order", [["a", "b", "c"], [["a", "b"], "c"], [["a", "b", "c"]]])
@pytest.mark.parametrize("bearer", "bc")
@pytest.mark.parametrize("when", ["start", "end"])
@pytest.mark.parametrize("fate", [None, ("remove", {}), ("edit_model", {"fields": {"defeated": True}})])
def test_it_acts_once_a_round_whatever_becomes_of_the_turn_that_it_was_set_in(order, bearer, when, fate):
    scene = Scene(hero("a", (10, 10)), hero("b", (10, 30), hp=20), foe("c", (80, 10), hp=20), order=order)
    give(scene, "Burning", BURN | {"when": when}, model=bearer, rounds=3)
    if fate:
        scene.do(fate[0], model="a", **fate[1])
    end_turns(scene, 15)
    assert (scene[bearer].hp, names(scene, bearer)) == (11, [])


@pytest.mark.parametrize("bearer", "acd")
def test_rounds_that_were_set_before_the_fight_act_as_often_on_the_first_in_the_order_as_on_the_last(bearer):
    scene = Scene(*(foe(key, (10, y), hp=20) for key, y in zip("acd", (10, 20, 30), strict=True)), order=[])
    give(scene, "Burning", BURN, model=bearer, rounds=2)
    assert scene.do("start_combat").legal
    end_turns(scene, 12)
    assert (scene[bearer].hp, names(scene, bearer)) == (14, [])


@pytest.mark.parametrize("detour", [["delay_turn", "end_turn"], ["skip_turn", "give_turn"]])
def test_a_round_that_is_set_in_a_turn_out_of_its_place_is_still_a_whole_round(detour):
    scene = fight()
    for type in detour:
        assert scene.do(type, **({} if type == "end_turn" else {"model": "a"})).legal
    end_turns(scene)
    assert scene.view()["turn"] == "a"
    give(scene, "Burning", BURN, rounds=1)
    end_turns(scene, 7)
    assert (scene["c"].hp, names(scene)) == (7, [])
