import pytest

from tests.support.grid import area, east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import foe, hero


def codes(scene):
    return [prompt.code for prompt in scene.encounter.prompts]


def struck(damage):
    scene = grid("pace", foe("e", (1, 0), weapons=[{"damage": "1d12"}]), hero("a", (0, 0), hp=10, luck=1))
    scene.random = LoadedDice(20, damage, 2)
    scene.do("attack", model="e", target="a")
    return scene


def test_luck_rerolls_a_grave_hit_and_the_gm_is_asked_for_the_stress():
    scene = struck(12)
    scene.answer(True, by=scene.player("a"))
    assert (scene["a"].hp, scene["a"].defeated, scene["a"].luck, codes(scene)) == (10, False, 0, ["stress"])
    assert "a spends a luck point, and takes a B stress critical at 2" in scene.log()
    scene.answer(True, choice="prone")
    assert scene["a"].prone


@pytest.mark.parametrize(("damage", "asked"), [(4, []), (5, ["luck"])])
def test_a_hit_is_grave_from_half_of_what_is_left(damage, asked):
    assert codes(struck(damage)) == asked


def test_the_new_roll_of_a_check_stands():
    scene = grid("pace", hero("a", (0, 0), hp=10, luck=2), terrain=[area("level", (0, 0), level=1)])
    scene.random = LoadedDice(3, 2, 6)
    assert scene.do("move", model="a", path=east(3)).outcome == "waiting"
    scene.answer(True)
    assert (scene["a"].hp, scene["a"].luck, scene["a"].at, codes(scene)) == (4, 1, (3, 0), ["stress"])


def test_luck_rerolls_a_poor_manoeuvre():
    scene = grid("pace", hero("a", (0, 0), luck=1))
    scene.random = LoadedDice(10, 60)
    assert scene.do("manoeuvre", model="a").left == 4
    assert scene.answer(True).left == 9


def test_luck_is_spent_by_hand_and_comes_back_by_level():
    scene = grid("pace", hero("a", (0, 0), luck=1, max_luck=3, luck_per_level=2))
    assert scene.do("luck", model="a", rolled=77).total == 77
    assert scene.do("luck", model="a").why == ["no_luck"]
    for expected in (2, 3):
        scene.do("level", model="a")
        assert scene["a"].luck == expected


@pytest.mark.parametrize(("own", "usual", "gained"), [(0, 2, 0), (4, 1, 4), (None, 0, 0), (None, 4, 4)])
def test_any_number_of_points_may_come_with_a_level(own, usual, gained):
    scene = grid("pace", hero("a", (0, 0), luck_per_level=own), luck_per_level=usual)
    scene.do("level", model="a")
    assert scene["a"].luck == gained
