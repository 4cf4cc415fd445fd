from dataclasses import replace

import pytest

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.table.sheets import fresh_sheet, sheet_of
from tests.support.grid import area, east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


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
    for _ in range(4):  # The turn in which it was mounted is not yet the horse's.
        scene.do("end_turn")
    assert (scene["a"].hp, scene["a"].mount.hp) == (9, 7)


def stable(preset="locations", order=("a", "h", "e"), rider=None, terrain=(), **sheet):
    """The rider stands beside its horse, in its first turn."""
    horse = hero("h", (1, 0), name="Ash", pc=False, rideable=True, hp=12, **sheet)
    return grid(preset, hero("a", (0, 0), hp=10, **rider or {}), horse, foe("e", (9, 4)), order=order, terrain=terrain)


def next_round(scene):
    now = scene.encounter.combat.round
    while scene.encounter.combat.round == now:
        scene.do("end_turn")


def test_a_ride_takes_nothing_from_the_sheet():
    scene = stable(build={"height_cm": 230}, load="heavy", wounded=2, luck=3, max_luck=4, fatigue=5, notes="Bites")
    before = scene["h"]
    scene.do("mount", model="a", target="h")
    next_round(scene)
    scene.encounter, warnings = load_encounter(dump_encounter(scene.encounter))
    scene.do("dismount", model="a")
    assert (scene["h"], warnings) == (before, [])


@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations"])
@pytest.mark.parametrize("sheet", [{"speed": 11, "load": "medium"}, {"build": {"height_cm": 275}}])
def test_the_pair_goes_as_far_as_the_mount_would_alone(preset, sheet):
    slow = {"speed": 2, "load": "full", "wounded": 3, "build": {"height_cm": 100, "carried": 70}}
    alone, pair = stable(preset, order=["h"], **sheet), stable(preset, rider=slow, **sheet)
    assert pair.do("mount", model="a", target="h", override=True).legal
    next_round(pair)
    way = [[2, 0], [3, 0]]
    on_foot, ridden = alone.preview("move", model="h", path=way), pair.preview("move", model="a", path=way)
    assert (ridden.legal, ridden.cost, ridden.left) == (True, on_foot.cost, on_foot.left)


@pytest.mark.parametrize("horse_swims", [True, False])
def test_the_mount_does_the_swimming(horse_swims):
    scene = stable("pool", rider={"swims": not horse_swims}, terrain=[area("water_deep", (2, 0))], swims=horse_swims)
    scene.do("mount", model="a", target="h")
    assert scene.preview("move", model="a", path=[[2, 0]]).legal == horse_swims


def test_a_sprint_tires_the_mount_and_a_rest_refreshes_it():
    scene = stable("pace", rider={"build": {"carried": 70}})
    scene.do("mount", model="a", target="h")
    assert scene.do("pace", model="a", pace="dash", result=100).legal
    assert (scene["a"].fatigue, scene["a"].mount.fatigue) == (0, 50)
    scene.do("rest")
    assert scene["a"].mount.fatigue == 0


@pytest.mark.parametrize("lasts", [{"turns": 3}, {"rounds": 3}])
def test_three_turns_of_an_effect_act_three_times_under_a_rider(lasts):
    scene = stable(order=["e", "a", "h"])
    scene.do("add_effect", model="h", name="Fever", pulses=[{"kind": "damage", "amount": "1"}], **lasts)
    scene.do("end_turn")
    scene.do("mount", model="a", target="h")
    [shown] = scene.view(scene.player("a"))["models"]["a"]["effects"]
    assert (shown["name"], shown["mount"], scene["a"].effects) == ("Fever", True, ())
    for _ in range(5):
        next_round(scene)
    assert (scene["a"].hp, scene["a"].mount.hp, scene["a"].mount.effects) == (10, 9, ())
    assert "Fever ends for Ash" in scene.log()


def test_a_mount_rejoins_the_order_with_one_turn_a_round():
    scene = stable()
    scene.do("mount", model="a", target="h")
    assert scene.view()["order"] == ["a", "e"]
    next_round(scene)
    scene.do("dismount", model="a")
    turns = []
    for _ in range(4):
        scene.do("end_turn")
        turns.append(scene.view()["turn"])
    assert turns == ["e", "a", "h", "e"]


def test_an_area_catches_both_and_each_saves_for_itself():
    scene = stable(stats={"dexterity": 10})
    scene.do("mount", model="a", target="h")
    scene.random = LoadedDice(3, 3, 5, 5)
    scene.do("affect_area", models=["a"], damage="2d6", save={"dc": 12, "stat": "dexterity"}, effect="Singed")
    pair = scene["a"]
    assert (pair.hp, len(pair.effects), pair.mount.hp, len(pair.mount.effects)) == (4, 1, 9, 0)


def test_a_hazard_wounds_both_on_one_check():
    scene = stable(terrain=[area("difficult", (2, 0), hazard={"dc": 15, "damage": "1d6"})])
    scene.do("mount", model="a", target="h")
    scene.random = LoadedDice(2, 4)
    scene.do("move", model="a", path=east(2)[1:])
    assert (scene["a"].hp, scene["a"].mount.hp) == (6, 8)


def test_the_gm_reaches_the_mount_under_a_rider():
    scene = stable()
    assert scene.do("damage", model="a", mount=True, amount="1").why == ["not_mounted"]
    scene.do("mount", model="a", target="h")
    scene.do("damage", model="a", mount=True, amount="5")
    scene.do("heal", model="a", mount=True, amount="2")
    scene.do("edit_model", model="a", mount=True, fields={"max_hp": 8, "swims": True})
    effect = scene.do("add_effect", model="a", mount=True, name="Lame").effect
    shown = scene.view()["models"]["a"]["mount"]
    assert (scene["a"].hp, shown["hp"], shown["swims"], shown["effect_ids"]) == (10, 8, True, [effect])
    before = scene["a"]
    scene.do("edit_model", model="a", fields={"mount": shown})
    assert scene["a"] == before
    scene.do("remove_effect", model="a", effect=effect)
    scene.do("edit_model", model="a", mount=True, fields={"hp": 0})
    assert (scene["h"].effects, scene["h"].defeated, scene["a"].prone) == ((), True, True)


def test_the_first_releases_shape_of_a_mount_is_read_in_a_file_and_in_a_command():
    effects = [{"id": "1", "name": "Lame"}, {"id": "2", "name": "Blessed"}]
    pair = {"speed": 12, "effects": effects, "mount": {"id": "w", "hp": 6, "rider_speed": 4, "effect_ids": ["1"]}}
    scene = grid("locations", hero("a", (0, 0), **pair), order=[])
    scene.do("add_model", fields=hero("b", (5, 0), **pair))
    for rider in "ba":
        scene.do("dismount", model=rider)
    sheets = [(model.speed, [effect.name for effect in model.effects]) for model in scene.encounter.models.values()]
    assert sheets == [(4, ["Blessed"]), (4, ["Blessed"]), (12, ["Lame"]), (12, ["Lame"])]


def test_a_throw_that_is_taken_back_provokes_nobody():
    scene = Scene(foe("e", (16, 30)), hero("a", (10, 30), size="large", mount={"id": "h", "hp": 6}), foe("f", (4, 30)))
    scene.do("attack", model="e", target="a", kind="ranged", mount=True, outcome="hit", damage=9)
    assert {prompt.code for prompt in scene.encounter.prompts} == {"opportunity_attack"}
    scene.do("amend", model="h", damage=0)
    assert (scene["a"].at, scene["a"].prone, scene.encounter.prompts) == ((10, 30), False, ())


def test_a_mount_goes_into_the_library_unhurt_and_without_its_fight():
    scene = stable()
    scene.do("add_effect", model="h", name="Fever", turns=2)
    scene.do("mount", model="a", target="h")
    scene.do("attack", model="e", target="a", mount=True, outcome="hit", damage=5, override=True)
    carried, fresh = sheet_of(scene["a"])["mount"], fresh_sheet(scene["a"])["mount"]
    assert (carried["hp"], carried["effects"], carried["last_blow"], fresh["hp"]) == (7, [], None, 12)


@pytest.mark.parametrize("when", ["start", "end"])
@pytest.mark.parametrize("order", ["hae", "ahe"])
@pytest.mark.parametrize("ridden_rounds", [0, 1, 2])
def test_three_rounds_act_three_times_on_a_horse_whenever_it_is_mounted_and_left(when, order, ridden_rounds):
    horse = hero("h", (12.5, 30), pc=False, hp=20, rideable=True)
    scene = Scene(hero("a", (10, 30)), horse, foe("e", (80, 30)), order=list(order))
    scene.do("add_effect", model="h", name="Burning", rounds=3, pulses=[{"kind": "damage", "when": when}])
    while scene.encounter.combat.active != ("a",):
        scene.do("end_turn")
    assert scene.do("mount", model="a", target="h").legal
    for _ in range(2 * ridden_rounds):
        scene.do("end_turn")
    assert scene.do("dismount", model="a").legal
    for _ in range(15):
        scene.do("end_turn")
    assert (scene["h"].hp, scene["h"].effects) == (17, ())
