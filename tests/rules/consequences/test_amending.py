"""Changing the result of an attack, by the GM's word or by luck."""

from random import Random

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from tests.support.grid import grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def duel(weapon="1d6+6", **sheet):
    return grid("locations", foe("e", (1, 0), weapons=[{"damage": weapon}]), hero("a", (0, 0), **{"hp": 20, **sheet}))


def concentrating(**sheet):
    scene = duel(**sheet)
    scene.do("add_effect", model="e", name="Bane", source="a", concentration=True)
    return scene


def strike(scene, damage):
    scene.do("attack", model="e", target="a", outcome="hit" if damage else "miss", damage=damage, override=True)


def holds(scene):
    return [effect.name for effect in scene["e"].effects] == ["Bane"]


def test_a_model_that_later_damage_would_have_felled_anyway_stays_down():
    scene = duel()
    strike(scene, 5)
    scene.do("damage", model="a", amount="30")
    scene.do("amend", model="a", damage=4)
    assert (scene["a"].hp, scene["a"].defeated, scene.log().count("a is defeated")) == (0, True, 1)


@pytest.mark.parametrize("seed", range(40))
def test_an_amended_attack_leaves_what_it_would_have_left_at_first(seed):
    random = Random(seed)
    first, *amendments = (random.choice([0, random.randint(1, 25)]) for _ in range(3))
    later = [(random.choice(["damage", "heal"]), str(random.randint(1, 14))) for _ in range(random.randint(0, 4))]
    amended, straight = duel(max_hp=24), duel(max_hp=24)
    for scene, damage in ((amended, first), (straight, amendments[-1])):
        strike(scene, damage)
        for command, amount in later:
            scene.do(command, model="a", amount=amount)
    for damage in amendments:
        amended.encounter = load_encounter(dump_encounter(amended.encounter))[0]
        amended.do("amend", model="a", damage=damage)
    assert (amended["a"].hp, amended["a"].defeated) == (straight["a"].hp, straight["a"].defeated)


def test_hit_points_set_by_hand_count_as_a_later_wound():
    scene = duel()
    strike(scene, 5)
    scene.do("edit_model", model="a", fields={"hp": 12})
    scene.do("amend", model="a", damage=1)
    assert scene["a"].hp == 16


def test_a_felling_blow_amended_to_a_miss_costs_no_concentration_and_no_upkeep():
    scene = concentrating(resources=[{"name": "Chakra", "value": 9}])
    scene.do("add_effect", model="a", name="Cloak", pulses=[{"kind": "upkeep", "resource": "Chakra"}])
    strike(scene, 30)
    assert (scene["e"].effects, scene["a"].effects) == ((), ())
    scene.random = LoadedDice()
    scene.do("amend", model="a", damage=0)
    assert (holds(scene), scene["a"].effects[0].name, scene["a"].hp) == (True, "Cloak", 20)


@pytest.mark.parametrize(("face", "kept"), [(14, False), (15, True)])
def test_a_miss_amended_to_a_wound_asks_for_the_check(face, kept):
    scene = concentrating(hp=40)
    strike(scene, 0)
    scene.random = LoadedDice(face)
    scene.do("amend", model="a", damage=30)
    assert (holds(scene), scene.random.faces) == (kept, [])


def test_a_check_that_was_rolled_is_read_against_the_new_difficulty():
    scene = concentrating(hp=40)
    scene.random = LoadedDice(12)
    strike(scene, 30)
    held = [holds(scene)]
    for damage in (28, 24, 26, 0):
        scene.do("amend", model="a", damage=damage)
        held.append(holds(scene))
    assert held == [False, False, True, False, True]


def test_a_spell_cast_since_is_not_at_stake():
    scene = concentrating()
    strike(scene, 0)
    scene.do("add_effect", model="a", name="Haste", concentration=True)
    scene.random = LoadedDice()
    scene.do("amend", model="a", damage=9)
    assert (holds(scene), scene["a"].effects[0].name) == (False, "Haste")


def test_a_model_that_never_fell_is_still_in_its_melee():
    scene = Scene(foe("e", (20, 30)), hero("a", (10, 30), hp=5))
    scene.do("charge", model="e", targets=["a"])
    strike(scene, 9)
    assert scene["e"].engaged_with == ()
    scene.do("amend", model="a", damage=1)
    assert (scene["a"].engaged_with, scene["e"].engaged_with) == (("e",), ("a",))


@pytest.mark.parametrize(("reroll", "hp"), [(9, 7), (19, 0)])
def test_luck_rerolls_the_roll_to_hit_and_a_hit_keeps_its_damage(reroll, hp):
    scene = concentrating(hp=7, luck=1)
    scene.random = LoadedDice(10, 1, reroll)
    assert scene.do("attack", model="e", target="a").outcome == "waiting"
    scene.answer(by=scene.player("a"))
    assert (scene["a"].hp, holds(scene), scene["a"].luck) == (hp, bool(hp), 0)
    assert f"a spends a luck point, and takes a B stress critical at {reroll}" in scene.log()


def test_luck_rerolls_the_damage_where_nothing_else_was_rolled():
    scene = duel(hp=10, luck=1)
    scene.random = LoadedDice(6, 1)
    scene.do("attack", model="e", target="a", outcome="hit")
    scene.answer()
    assert (scene["a"].hp, scene["a"].defeated) == (3, False)


def test_a_rider_whom_luck_saves_rides_on_in_the_same_turn():
    rider = hero("a", (0, 0), hp=7, luck=1, mount={"name": "Ash"})
    scene = grid("locations", rider, foe("e", (0, 1), weapons=[{"damage": "9"}]), reactions="immediate")
    scene.random = LoadedDice(20, 1)
    scene.do("move", model="a", path=[[1, 0], [2, 0], [3, 0]])
    scene.answer()
    assert scene["a"].mount is None
    scene.answer()
    assert (scene["a"].hp, scene["a"].mount.name, scene["a"].at, scene.view()["turn"]) == (7, "Ash", (3, 0), "a")


def test_an_amendment_closes_the_question_of_luck():
    scene = duel(luck=1)
    strike(scene, 15)
    scene.do("amend", model="a", damage=2)
    assert (scene.encounter.prompts, scene["a"].luck) == ((), 1)


@pytest.mark.parametrize("on_mount", [False, True])
def test_a_blow_that_the_first_release_stored_can_be_amended(on_mount):
    hurt = {"hp": 3, "max_hp": 12}
    blow = {"by": "e", "dice": "1d6", "damage": 5, "lost": 5, "on_mount": on_mount}
    file = {"format": 1, "map": {"width": 50, "height": 50}, "models": [hero("a", (9, 9), mount=hurt, **hurt)]}
    scene = duel()
    scene.encounter = load_encounter({**file, "state": {"models": {"a": {"last_blow": blow}}}})[0]
    scene.do("amend", model="a", damage=1)
    assert (scene["a"].hp, scene["a"].mount.hp) == ((3, 7) if on_mount else (7, 3))
