"""Courage, the strike from below, riding and trampling."""

from dataclasses import replace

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


def riding(**enemy):
    """The rider has mounted, and a round has passed."""
    horse = hero("h", (13.75, 30), name="Ash", pc=False, size="large", speed=25, hp=6, rideable=True, trample="2d6")
    rider = hero("a", (10, 30), speed=12, hp=10, stats={"riding": 2})
    scene = Scene(rider, horse, foe("e", (40, 30), hp=20, stats={"agility": 3}, **enemy), order=["a", "e"])
    assert scene.do("mount", model="a", target="h").legal
    assert scene.view()["models"]["a"]["budget"]["actions"] == 1
    scene.do("end_turn")
    scene.do("end_turn")
    return scene


def test_rider_and_mount_are_one_model_with_the_mounts_base_and_rate():
    models = riding().view()["models"]
    assert (list(models), models["a"]["width"], models["a"]["left"]) == (["a", "e"], 5, 25)


def test_dismounting_gives_both_back_as_they_were():
    scene = riding()
    assert scene.do("dismount", model="a").legal
    assert (scene["a"].size, scene["a"].speed, scene["a"].at) == ("medium", 12, pytest.approx((10, 30)))
    assert (scene["h"].name, scene["h"].speed, scene["h"].hp, scene["h"].trample) == ("Ash", 25, 6, "2d6")


def test_only_a_friendly_mount_in_contact_can_be_ridden():
    horse = {"pc": False, "size": "large", "rideable": True}
    others = hero("far", (10, 40), **horse), foe("wolf", (13.75, 30), **horse), hero("ox", (7.5, 30), pc=False)
    scene = Scene(hero("a", (10, 30)), *others, order=[])
    why = [scene.preview("mount", model="a", target=target).why for target in ("far", "wolf", "ox", "a")]
    assert why == [["no_contact"], ["no_mount"], ["no_mount"], ["no_mount"]]


@pytest.mark.parametrize(("faces", "hp"), [((3, 4, 5, 6), 9), ((3, 3), 20)])
def test_a_trample_is_riding_against_agility_after_a_charge(faces, hp):
    scene = riding()
    assert scene.preview("trample", model="a", target="e").why == ["not_charged"]
    assert scene.do("charge", model="a", targets=["e"]).legal
    scene.random = LoadedDice(*faces)
    scene.do("trample", model="a", target="e")
    assert (scene["e"].hp, scene.preview("trample", model="a", target="e").why) == (hp, ["no_action"])


def test_a_rider_cannot_be_trampled():
    scene = riding(mount={"name": "Warg"})
    scene.do("charge", model="a", targets=["e"])
    assert scene.preview("trample", model="a", target="e").why == ["mounted"]


def test_when_the_mount_falls_the_rider_lands_prone_beside_it():
    scene = riding()
    scene.do("end_turn")
    scene.do("attack", model="e", target="a", kind="ranged", mount=True, outcome="hit", damage=6)
    assert (scene["h"].defeated, scene["a"].hp, scene["a"].prone, scene["a"].mount) == (True, 10, True, None)
    assert scene.ask("measure", from_model="a", to_model="h")["gap"] == pytest.approx(0, abs=0.01)


def shot_at_the_mount(damage):
    scene = riding()
    scene.do("edit_model", model="a", fields={"luck": 1})
    scene.do("end_turn")
    shot = scene.do("attack", model="e", target="a", kind="ranged", mount=True, outcome="hit", damage=damage)
    assert (shot.outcome, scene.encounter.prompts) == ("done", ())
    return scene


def test_a_blow_on_the_mount_is_amended_on_the_mount():
    scene = shot_at_the_mount(5)
    scene.do("amend", model="a", damage=1)
    assert (scene["a"].hp, scene["a"].mount.hp) == (10, 5)
    scene.do("amend", model="a", damage=6)
    assert (scene["a"].hp, scene["a"].prone, scene["h"].defeated) == (10, True, True)


def test_a_mount_that_fell_takes_the_blow_along_and_amending_it_reseats_the_rider():
    scene = shot_at_the_mount(9)
    assert scene.do("amend", model="a", damage=0).why == ["no_blow"]
    scene.do("amend", model="h", damage=2)
    assert (scene["a"].mount.hp, scene["a"].prone, scene["a"].at) == (4, False, (13.75, 30))


def test_when_the_rider_falls_the_mount_stands_free():
    scene = riding()
    scene.do("damage", model="a", amount="10")
    assert (scene["a"].defeated, scene["a"].size, scene["h"].defeated) == (True, "medium", False)


def test_a_mount_keeps_its_traits_and_its_effects_run_on():
    horse = hero("h", (13.75, 30), pc=False, size="large", rideable=True, attacks=2, darkvision=30, swims=True)
    scene = Scene(hero("a", (10, 30)), horse, foe("e", (40, 30)), order=["a", "e"])
    scene.do("add_effect", model="h", name="Lame")
    scene.do("add_effect", model="h", name="Startled", until="start", of="e")
    scene.do("add_effect", model="a", name="Blessed")
    before = scene["h"]
    scene.do("mount", model="a", target="h")
    scene.do("end_turn")
    scene.do("end_turn")
    scene.do("dismount", model="a")
    assert [effect.name for effect in scene["a"].effects] == ["Blessed"]
    assert scene["h"] == replace(before, effects=before.effects[:1])


def test_an_effect_on_a_mount_wounds_and_heals_the_mount():
    horse = hero("h", (13.75, 30), pc=False, size="large", rideable=True, hp=9)
    scene = Scene(hero("a", (10, 30), hp=9), horse, foe("e", (40, 30)), order=["a", "e"])
    pulses = [{"kind": "damage", "when": "end", "amount": "3"}, {"kind": "heal", "when": "start", "amount": "1"}]
    scene.do("add_effect", model="h", name="Fever", pulses=pulses)
    scene.do("mount", model="a", target="h")
    scene.do("end_turn")
    scene.do("end_turn")
    assert (scene["a"].hp, scene["a"].mount.hp) == (9, 7)
