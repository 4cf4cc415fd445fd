import pytest

from refrega.model.presets import PRESETS
from tests.support.scene import Scene, foe, hero

SURE = {"stats": {"attack": 50, "combat": 50, "ranged": 50}, "weapons": [{"name": "Axe", "damage": "3"}]}


def duel(*others, preset="d20", mine=None, at=(5, 2), **rules):
    me = hero("a", (2, 2), **{"hp": 20, **SURE, **(mine or {})})
    return Scene(me, foe("e", at, hp=10), *others, preset=preset, criticals=False, **rules)


def go(scene, **fields):
    return scene.do("go_and_attack", model="a", targets=["e"], **fields)


@pytest.mark.parametrize("surface", ["grid", "table", "hex_rows"])
@pytest.mark.parametrize("preset", PRESETS)
def test_it_goes_there_and_attacks_under_every_preset(preset, surface):
    scene = duel(preset=preset, surface=surface, at=(10, 2) if surface == "table" else (6, 2))
    foreseen = scene.preview("go_and_attack", model="a", targets=["e"])
    assert "then_attacks" in foreseen.noted
    ruling = go(scene, path=foreseen.path[1:])
    assert (ruling.outcome, ruling.cost) == ("done", foreseen.cost)
    assert (list(scene["a"].at), scene["e"].hp) == (foreseen.path[-1], 7)


def test_it_finds_its_way_round_a_wall():
    scene = duel(walls=[{"points": [[4, 0], [4, 4]]}])
    assert go(scene).legal
    assert scene["e"].hp == 7


@pytest.mark.parametrize(("attacks", "hp", "spent"), [(2, 4, 2), (9, 0, 4)])
def test_it_makes_its_attacks_until_the_target_is_down(attacks, hp, spent):
    scene = duel(mine={"attacks": attacks})
    go(scene)
    assert (scene["e"].hp, scene["a"].spent.attacks) == (hp, spent)


def test_a_monster_makes_the_multiattack_that_suits_a_melee():
    weapons = [{"name": "Bow", "kind": "ranged", "damage": "1"}, {"name": "Claw", "damage": "4"}]
    abilities = [{"name": f"Two of {name}", "multiattack": [{"name": name, "count": 2}]} for name in ("Bow", "Claw")]
    scene = duel(mine={"weapons": weapons, "abilities": abilities})
    go(scene)
    assert scene["e"].hp == 2


def test_a_flyer_overhead_is_out_of_reach():
    scene = duel()
    scene.do("edit_model", model="e", fields={"fly": 6, "altitude": 3})
    assert go(scene).why == ["out_of_range"]


def test_too_far_changes_nothing():
    scene = duel(at=(20, 2))
    assert go(scene).why == ["too_far"]
    assert (scene["a"].at, scene["e"].hp) == ((2, 2), 10)
    go(scene, override=True)
    assert scene["e"].hp == 7


def test_without_an_action_it_still_goes_and_then_is_refused():
    scene = duel()
    scene.do("act", model="a", action="spell")
    assert "no_attack" in scene.preview("go_and_attack", model="a", targets=["e"]).noted
    assert go(scene).legal
    assert (scene["a"].at, scene["e"].hp) == ((4, 2), 10)
    assert go(scene).why == ["no_action"]


def test_an_archer_shoots_from_where_it_stands():
    scene = duel(mine={"weapons": [{"kind": "ranged", "damage": "2"}]}, at=(20, 2))
    go(scene)
    assert (scene["a"].at, scene["e"].hp) == ((2, 2), 8)


@pytest.mark.parametrize(("damage", "hp"), [("1", 7), ("99", 10)])
def test_the_attack_waits_for_an_opportunity_attack_on_the_way(damage, hp):
    scene = duel(foe("guard", (1, 2), stats={"attack": 50}, weapons=[{"damage": damage}]))
    assert go(scene, by=scene.player("a")).outcome == "waiting"
    assert scene["e"].hp == 10
    scene.answer()
    assert scene["e"].hp == hp


def test_a_player_with_real_dice_is_asked_on_arrival():
    scene = duel(mine={"stats": {}}, players_type_rolls=True)
    ana = scene.player("a")
    assert go(scene, by=ana).outcome == "waiting"
    scene.answer(by=ana, rolled=15)
    assert scene["e"].hp == 7


@pytest.mark.parametrize("surface", ["grid", "table", "hex_rows"])
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("overhead", [False, True])
def test_a_flyer_dives_onto_its_target(preset, surface, overhead):
    at = (2, 2) if overhead else (10, 2) if surface == "table" else (6, 2)
    scene = duel(preset=preset, surface=surface, at=at, mine={"fly": 20, "altitude": 12})
    player = scene.player("a")
    foreseen = scene.preview("go_and_attack", by=player, model="a", targets=["e"])
    assert foreseen.odds
    assert go(scene, by=player, path=foreseen.path[1:] or None).outcome == "done"
    assert (scene["a"].altitude, scene["e"].hp) == (scene.encounter.map.square, 7)


def test_a_flyer_pays_to_rise_to_its_target_and_stays_if_it_cannot():
    for fly, hp, altitude in ((5, 7, 3), (4, 10, 0)):
        scene = duel(mine={"fly": fly})
        scene.do("edit_model", model="e", fields={"fly": 6, "altitude": 4})
        assert go(scene).cost == 5
        assert (scene["e"].hp, scene["a"].altitude) == (hp, altitude)


def test_a_gm_who_throws_real_dice_is_asked_for_them():
    scene = duel(mine={"stats": {"attack": 0}})
    assert go(scene, real_dice=True).outcome == "waiting"
    assert (scene["a"].at, scene["e"].hp) == ((4, 2), 10)
    scene.answer(rolled=50)
    assert scene["e"].hp == 7


@pytest.mark.parametrize("sheet", [{"fly": 8, "altitude": 5}, {"mount": {"fly": 8}, "altitude": 5}])
def test_a_dive_waits_out_a_pause_and_works_under_fog(sheet):
    scene = duel(mine=sheet, fog=True)
    player = scene.player("a")
    scene.do("pause", paused=True)
    assert (go(scene, by=player).why, scene["a"].altitude) == (["paused"], 5)
    scene.do("pause", paused=False)
    assert go(scene, by=player).legal
    assert (scene["e"].hp, scene["a"].altitude) == (7, 1)


def test_a_dive_that_provokes_waits_for_the_blow():
    scene = duel(foe("bat", (2, 3), fly=6, altitude=5), mine={"fly": 8, "altitude": 5}, at=(3, 2))
    assert (go(scene).outcome, scene["a"].altitude) == ("waiting", 5)
    scene.answer(False)
    assert (scene["e"].hp, scene["a"].altitude) == (7, 1)
