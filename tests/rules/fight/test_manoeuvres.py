"""Courage, the strike from below, riding and trampling."""

import pytest

from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def melee(**options):
    scene = Scene(hero("a", (40, 30)), foe("e", (50, 30), hp=10, stats={"courage": 1}), **options)
    assert scene.do("charge", model="a", targets=["e"], path=[[47.5, 30]]).legal
    return scene


def test_a_model_that_passes_courage_stays():
    scene = melee()
    assert "holds" in scene.do("courage", model="e", difficulty=8, rolled=7).noted
    assert scene["e"].engaged_with == ("a",)


def test_a_model_that_fails_courage_is_struck_and_flees_its_whole_rate():
    scene = melee()
    assert scene.do("courage", model="e", difficulty=8, rolled=6).outcome == "waiting"
    scene.random = LoadedDice(6, 6, 2)
    scene.answer()
    assert (scene["e"].at, scene["e"].hp, scene["e"].engaged_with) == (pytest.approx((65, 30)), 8, ())


def test_a_model_that_is_boxed_in_is_struck_where_it_stands():
    scene = melee(walls=[{"points": [[45, 28.75], [51.25, 28.75], [51.25, 31.25], [45, 31.25]]}])
    scene.do("courage", model="e", outcome="fail")
    scene.random = LoadedDice(6, 6, 2)
    scene.answer()
    assert (scene["e"].at, scene["e"].hp) == ((50, 30), 8)


def under_a_giant(*more, size="huge", **options):
    giant = foe("g", (15, 30), size=size, base=7.5, hp=10, stats={"shield": 5})
    return Scene(hero("a", (10, 30), stats={"agility": 1}), giant, *more, **options)


def test_a_strike_from_below_ends_on_the_far_side_in_contact():
    scene = under_a_giant()
    ana = scene.player("a")
    assert scene.do("strike_below", by=ana, model="a", target="g").outcome == "waiting"
    assert scene.answer(by=ana).why == ["not_yours"]
    scene.random = LoadedDice(3, 4, 3, 3, 5)
    scene.answer(choice="8")
    assert (scene["a"].at, scene["a"].facing, scene["g"].hp) == ((20, 30), 180, 5)


def test_on_a_grid_the_far_side_is_the_opposite_square():
    scene = Scene(hero("a", (4, 5)), foe("g", (5, 5), size="huge"), surface="grid")
    scene.do("strike_below", model="a", target="g", difficulty=0)
    assert scene["a"].at == (8, 7)


def test_a_strike_from_below_is_offered_with_each_weapon_that_is_not_ranged():
    scene = under_a_giant()
    weapons = [{"name": "Bow", "kind": "ranged"}, {"name": "Axe", "damage": "4"}, {"name": "Knife", "damage": "1"}]
    scene.do("edit_model", model="a", fields={"weapons": weapons})
    commands = [offer["command"] for offer in scene.ask("offers", model="a")]
    assert [command["weapon"] for command in commands if command["type"] == "strike_below"] == ["Axe", "Knife"]
    assert scene.preview("strike_below", model="a", target="g", weapon="Bow").why == ["no_weapon"]
    scene.do("strike_below", model="a", target="g", weapon="Knife")
    scene.answer(choice="none", rolled=12)
    assert scene["g"].hp == 9


def test_a_failed_check_spends_the_attack():
    scene = under_a_giant()
    scene.do("strike_below", model="a", target="g", difficulty=8, rolled=6)
    assert (scene["a"].at, scene.preview("attack", model="a", target="g").why) == ((10, 30), ["no_action"])


def test_what_bars_a_strike_from_below():
    def why(scene):
        return scene.preview("strike_below", model="a", target="g").why

    assert why(under_a_giant(size="large")) == ["too_small"]
    assert why(under_a_giant(order=[["g", "a"]])) == ["too_slow"]
    assert why(under_a_giant(hero("b", (21, 30)))) == ["base"]
    assert why(under_a_giant(walls=[{"points": [[18.75, 0], [18.75, 60]]}])) == ["base"]
