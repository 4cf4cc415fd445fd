"""Costs, aims and what follows. Damage is mostly a plain number, and saves are certain, so no dice decide."""

import json

import pytest

from refrega.formats.derive import dump, load
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.views.databook import databook_csv
from tests.support.scene import Scene, foe, hero

FAILED, PASSED = {"stat": "dexterity", "dc": 99}, {"stat": "dexterity", "dc": 0}
BURST = {
    "name": "Burst",
    "cost": {"resource": "Chakra", "amount": 3},
    "target": {"shape": "circle", "range": 12, "size": 2},
    "save": FAILED,
    "damage": "9",
    "damage_type": "fire",
}


def in_units(on, ability):
    """Abilities are written here in squares."""
    target = {
        key: value * on.unit if key in ("range", "size") else value for key, value in ability.get("target", {}).items()
    }
    return ability | {"target": target}


def board(on, *abilities, others=(), mine=None, preset="locations", **more):
    chakra = [{"name": "Chakra", "value": 5}]
    ana = on.hero(
        "ana", 2, hp=20, abilities=[in_units(on, one) for one in abilities], **{"resources": chakra, **(mine or {})}
    )
    return on.scene(ana, *(others or [on.foe("orc", 9, hp=30)]), preset=preset, **more)


def use(scene, ability="Burst", **fields):
    return scene.do("use", model="ana", ability=ability, **fields)


def restart(scene):
    scene.encounter = load(Encounter, json.loads(json.dumps(dump(scene.encounter))))


def codes(scene):
    return [prompt.code for prompt in scene.encounter.prompts]


def test_an_area_catches_friend_and_foe_but_stops_at_a_wall(on):
    others = [on.foe("orc", 9, hp=30), on.hero("bo", 9, 1, hp=30), on.foe("safe", 11, hp=30)]
    scene = board(on, BURST, others=others, walls=[on.wall(10.5)])
    aim = scene.preview("use", model="ana", ability="Burst", at=on.point(9.5)).aim
    assert [(one["model"], one["ally"]) for one in aim["caught"]] == [("orc", False), ("bo", True)]
    assert max(point[on.ahead // 90] for ring in aim["area"] for point in ring) == pytest.approx(11 * on.unit)
    assert use(scene, at=on.point(9.5)).legal
    assert [scene[key].hp for key in ("orc", "bo", "safe")] == [21, 21, 30]
    assert scene["ana"].resources[0].value == 2
    assert set(use(scene, at=on.point(9.5)).why) == {"no_action", "no_resource"}


@pytest.mark.parametrize(("at", "why"), [((10, 13), "out_of_range"), ((12, 0), "no_sight")])
def test_a_refused_use_spends_nothing_unless_the_gm_overrides(on, at, why):
    at = on.point(*at)
    scene = board(on, BURST, walls=[on.wall(10.5)])
    before = scene.encounter
    assert use(scene, at=at).why == [why]
    assert scene.encounter is before
    assert use(scene, at=at, override=True).overridden
    assert scene["ana"].resources[0].value == 2


@pytest.mark.parametrize(
    ("save", "sheet", "lost"),
    [
        (PASSED, {}, 4),
        (PASSED | {"halves": False}, {}, 0),
        (PASSED, {"resists": ["Fire"]}, 2),
        (FAILED, {"vulnerable": ["fire"]}, 18),
        (FAILED, {"immune": ["fire"]}, 0),
        (FAILED, {"temp_hp": 5}, 4),
        (FAILED, {"saves": {"dexterity": 99}, "stats": {"dexterity": -50}}, 4),
    ],
)
def test_what_gets_through(on, save, sheet, lost):
    scene = board(on, BURST | {"save": save}, others=[on.foe("orc", 9, hp=30, **sheet)])
    use(scene, at=on.point(9))
    assert scene["orc"].hp == 30 - lost


def test_a_preview_betrays_neither_the_unseen_nor_a_closed_sheet(on):
    seen = on.foe("orc", 9, hp=30)
    scenes = board(on, BURST, others=[seen, on.foe("spy", 9, 1, hp=30, hidden=True)]), board(on, BURST, others=[seen])
    previews = [
        one.preview("use", by=one.player("ana"), model="ana", ability="Burst", at=on.point(9, 0.5)) for one in scenes
    ]
    assert previews[0] == previews[1]
    assert previews[0].odds == [{"model": "orc"}]
    ana = scenes[0].player("ana")
    use(scenes[0], by=ana, at=on.point(9, 0.5))
    assert scenes[0]["spy"].hp == 21
    assert "spy" not in str(scenes[0].entries(ana))


@pytest.mark.parametrize("surface", ["grid", "table", "hex_rows"])
def test_pushes_land_where_the_preview_said_and_the_furthest_goes_first(surface):
    unit = 2.5 if surface == "table" else 1
    gust = {"name": "Gust", "target": {"shape": "cone", "size": 4 * unit}, "push": 2 * unit}
    ana = hero("ana", (2 * unit, 4 * unit), abilities=[gust])
    scene = Scene(ana, foe("near", (4 * unit, 4 * unit)), foe("far", (5 * unit, 4 * unit)), surface=surface, order=[])
    before = scene["near"].at
    caught = scene.preview("use", model="ana", ability="Gust", targets=["near"]).aim["caught"]
    use(scene, "Gust", targets=["near"])
    assert {one["model"]: tuple(one["pushed_to"]) for one in caught} == {key: scene[key].at for key in ("near", "far")}
    assert scene["near"].at[0] == pytest.approx(before[0] + 2 * unit)


def test_real_dice_stand_for_the_first_save_and_another_player_is_asked(on):
    others = [on.foe("orc", 9, hp=30), on.hero("bo", 9, 1, hp=30)]
    scene = board(on, BURST | {"save": {"dc": 15}, "damage": "8d1"}, others=others, players_type_rolls=True)
    bo = scene.player("bo")
    assert use(scene, at=on.point(9), rolled=15).outcome == "waiting"
    assert (scene["orc"].hp, scene["bo"].hp) == (26, 30)
    restart(scene)
    scene.answer(by=bo, rolled=14)
    assert scene["bo"].hp == 22
    assert [{"sides": 1, "face": 1, "kept": True}] * 8 in [line.get("dice") for line in scene.entries()[0]["lines"]]


def test_a_pool_pays_the_abilitys_own_price_and_text_is_paid_for(on):
    scene = board(
        on,
        {"name": "Omen", "text": "Ask one question.", "cost": {"pool": 1}},
        {"name": "Chant"},
        mine={"speed": 6 * on.unit},
        preset="pool",
    )
    assert [use(scene, name).cost for name in ("Omen", "Chant")] == [on.unit, 4 * on.unit]
    assert "Omen: Ask one question." in scene.log()
    offers = [one for one in scene.ask("offers", model="ana") if one["command"]["type"] == "use"]
    assert [(one["detail"], one["pick"], one["legal"]) for one in offers] == [
        ("Omen", None, True),
        ("Chant", None, False),
    ]


def test_healing_raises_the_fallen_and_temporary_hit_points_do_not_add_up(on):
    mend = {"name": "Mend", "heal": "5", "temp_hp": "3", "target": {"range": 0}}
    scene = board(on, mend, others=[on.hero("bo", 3, hp=0, max_hp=8), on.hero("cy", 9)], order=[])
    assert use(scene, "Mend", targets=["cy"]).why == ["out_of_range"]
    for _ in range(2):
        use(scene, "Mend", targets=["bo"])
    assert (scene["bo"].hp, scene["bo"].temp_hp, scene["bo"].defeated) == (8, 3, False)


def test_uses_recharge_and_rests(on):
    free = {"action": "free"}
    scene = board(
        on,
        {"name": "Daily", "cost": free | {"uses": 1, "resource": "Chakra"}},
        {"name": "Often", "cost": free | {"uses": 1, "rest": "short"}},
        {"name": "Breath", "cost": free | {"recharge": 5}},
    )
    for name in ("Daily", "Often", "Breath"):
        assert [use(scene, name).why for _ in range(2)] == [[], ["no_resource"]]
    for rolled, left in ((4, {"Daily", "Often", "Breath"}), (5, {"Daily", "Often"})):
        scene.do("end_turn")
        scene.do("end_turn", rolled=rolled)
        assert scene["ana"].used.keys() == left
    assert "Chakra 4/5; Daily 0/1; Often 0/1; Breath 1/1" in databook_csv(scene.view(), "en").decode()
    scene.do("damage", model="ana", amount="7")
    scene.do("rest", kind="short")
    assert (scene["ana"].used, scene["ana"].hp, scene["ana"].resources[0].value) == ({"Daily": 1}, 13, 4)
    scene.do("rest", kind="long")
    assert (scene["ana"].used, scene["ana"].hp, scene["ana"].resources[0].value) == ({}, 20, 5)


def test_a_teleport_leaves_a_melee_unpunished(on):
    step = {"name": "Step", "teleport": True, "target": {"shape": "self", "range": 6}}
    scene = board(on, step, others=[on.foe("orc", 3)])
    assert use(scene, "Step", at=on.point(2, 6)).outcome == "done"
    assert (scene["ana"].at, codes(scene)) == (on.at(2, 6), [])


def test_a_lasting_area_burns_once_in_a_turn_and_goes_with_concentration(on):
    fire = BURST | {"damage": "3", "lasts": {"concentration": True, "terrain": "fog"}}
    scene = board(on, fire, others=[on.foe("orc", 9, hp=30), on.foe("imp", 9, 3, hp=30)])
    use(scene, at=on.point(9))
    assert [area.kind for area in scene.encounter.map.terrain] == ["fog"]
    assert [area["name"] for area in scene.view()["areas"]] == ["Burst"]
    restart(scene)
    scene.do("end_turn")
    assert scene["orc"].hp == 24
    scene.do("end_turn")
    for aside in (2, 3, 2):
        assert scene.do("move", model="imp", path=[on.at(9, aside)]).legal
    assert scene["imp"].hp == 27
    scene.do("drop_concentration", model="ana")
    assert not scene.encounter.map.terrain
    assert scene.view()["areas"] == []


def test_a_lasting_area_stays_behind_when_the_map_is_replaced(on):
    scene = board(on, BURST | {"lasts": {"rounds": 3, "terrain": "fog"}})
    use(scene, at=on.point(9))
    assert scene.do("replace_map", map={"width": 100, "height": 100}).legal
    assert (scene.view()["areas"], scene.encounter.map.terrain) == ([], ())


def test_a_multiattack_goes_on_to_the_next_target_and_takes_the_action(on):
    weapons = [
        {"name": "Claw", "damage": "4", "bonus": 99},
        {"name": "Tail", "kind": "reach", "reach": 3 * on.unit, "damage": "1", "bonus": 99},
    ]
    flurry = {"name": "Flurry", "multiattack": [{"name": "Claw", "count": 2}, {"name": "Tail"}]}
    scene = board(on, flurry, mine={"weapons": weapons}, others=[on.foe("rat", 3, hp=4), on.foe("orc", 5, hp=30)])
    assert use(scene, "Flurry", targets=["rat", "rat", "orc"]).legal
    assert (scene["rat"].hp, scene["orc"].hp) == (0, 29)
    assert "no_action" in scene.preview("attack", model="ana", target="orc").why


def test_each_ray_is_rolled(on):
    rays = {"name": "Rays", "attack": {"bonus": 99}, "damage": "2", "target": {"count": 3, "repeats": True}}
    scene = board(on, rays)
    assert len(scene.preview("use", model="ana", ability="Rays", targets=["orc"]).odds) == 3
    use(scene, "Rays", targets=["orc"])
    assert scene["orc"].hp == 24


def test_arrows_run_out(on):
    bow = {"name": "Bow", "kind": "ranged", "ammunition": "Arrows"}
    scene = board(on, mine={"weapons": [bow], "resources": [{"name": "Arrows", "value": 1}]}, order=[])
    assert [scene.do("attack", model="ana", target="orc").why for _ in range(2)] == [[], ["no_resource"]]


def test_a_hit_that_is_amended_to_a_miss_takes_all_its_riders_back(on):
    venom = {"save": FAILED, "damage": "6", "prone": True, "push": on.unit, "effect": {"condition": "poisoned"}}
    bite = {"name": "Bite", "damage": "4", "more_damage": [{"damage": "4", "damage_type": "cold"}], "on_hit": [venom]}
    scene = board(on, mine={"weapons": [bite]}, others=[on.foe("orc", 3, hp=30, temp_hp=2, resists=["cold"])])

    def state():
        orc = scene["orc"]
        return orc.hp, orc.temp_hp, orc.prone, orc.at, [effect.condition for effect in orc.effects]

    scene.do("attack", model="ana", target="orc", outcome="hit")
    assert state() == (20, 0, True, on.at(4), ["poisoned"])
    scene.do("amend", model="orc", damage=0)
    assert state() == (30, 2, False, on.at(3), [])
    scene.do("amend", model="orc", damage=1)
    assert state() == (25, 0, True, on.at(4), ["poisoned"])


def duel(on, ability, **rules):
    orc = on.foe("orc", 3, hp=30, weapons=[{"damage": "4"}])
    return board(on, ability, others=[orc], order=["orc", "ana"], **rules)


@pytest.mark.parametrize(("accept", "hp"), [(True, 20), (False, 16)])
def test_a_parry_comes_before_the_roll_and_ends_with_it(on, accept, hp):
    parry = {"name": "Parry", "trigger": "attacked", "target": {"shape": "self"}, "effect": {"modifiers": {"ac": 2}}}
    scene = duel(on, parry, reactions="immediate")
    assert scene.do("attack", model="orc", target="ana", rolled=11).outcome == "waiting"
    restart(scene)
    scene.answer(accept)
    assert (scene["ana"].hp, scene["ana"].effects, scene["ana"].reacted) == (hp, (), accept)


@pytest.mark.parametrize("pc", [False, True])
def test_an_attacker_who_is_felled_before_the_roll_does_not_strike(on, pc):
    orc = {**on.foe("orc", 3, hp=5, weapons=[{"damage": "4"}]), "pc": pc}
    thorns = {"name": "Thorns", "trigger": "attacked", "damage": "7"}
    scene = board(on, thorns, others=[orc], order=["orc", "ana"], reactions="immediate", death_saves=True)
    scene.do("attack", model="orc", target="ana", rolled=19)
    scene.answer()
    assert (scene["orc"].is_down, scene["ana"].hp) == (True, 20)


@pytest.mark.parametrize("reactions", ["immediate", "deferred"])
def test_a_rebuke_answers_a_hit(on, reactions):
    scene = duel(on, {"name": "Rebuke", "trigger": "hit", "damage": "7"}, reactions=reactions)
    scene.do("attack", model="orc", target="ana", outcome="hit")
    if reactions == "deferred":
        assert not codes(scene)
        scene.do("end_turn")
    assert codes(scene) == ["ability_reaction"]
    scene.answer()
    assert (scene["ana"].hp, scene["orc"].hp, scene["ana"].reacted) == (16, 23, reactions == "immediate")


@pytest.mark.parametrize(
    ("ability", "field"),
    [
        ({"cost": {"resource": "Mana"}}, "cost.resource"),
        ({"damage": "4x6"}, "damage"),
        ({"multiattack": [{"name": "Beak"}]}, "name"),
    ],
)
def test_a_bad_ability_is_told_at_its_field(on, ability, field):
    with pytest.raises(MalformedError, match=rf"abilities\[0\].*{field}: "):
        board(on).do("edit_model", model="ana", fields={"abilities": [{"name": "Odd", **ability}]})


@pytest.mark.parametrize(
    ("target", "altitude", "at", "caught"),
    [
        ({"shape": "circle", "size": 2}, 0, 6, {"orc", "bat"}),
        ({"shape": "circle", "size": 2}, 0, 8, {"hawk"}),
        ({"shape": "circle", "size": 6, "range": 0, "affects": "others"}, 9, None, {"hawk"}),
        ({"shape": "line", "size": 9}, 0, 6, {"orc"}),
        ({"shape": "line", "size": 11}, 0, 8, {"hawk"}),
        ({"shape": "cone", "size": 9}, 0, 6, {"orc", "bat"}),
        ({"shape": "cone", "size": 6}, 4, 6, {"orc", "bat"}),
        ({"shape": "cone", "size": 6}, 20, 6, set()),
    ],
)
def test_an_area_is_as_tall_as_it_is_wide(on, target, altitude, at, caught):
    others = [on.foe("orc", 6), on.foe("bat", 7, altitude=2 * on.unit), on.foe("hawk", 8, altitude=8 * on.unit)]
    scene = board(on, BURST | {"target": target}, others=others, mine={"altitude": altitude * on.unit})
    aim = scene.preview("use", model="ana", ability="Burst", at=at and on.point(at)).aim
    assert {one["model"] for one in aim["caught"]} == caught


def test_range_counts_altitude_and_a_flyer_passes_over_a_lasting_area(on):
    scene = board(
        on, BURST | {"lasts": {"rounds": 3}}, others=[on.foe("hawk", 9, hp=30, fly=9 * on.unit, altitude=13 * on.unit)]
    )
    assert use(scene, at=on.point(9)).why == ["out_of_range"]
    assert use(scene, at=on.point(8)).legal
    restart(scene)
    scene.do("end_turn")
    assert scene["hawk"].hp == 30


@pytest.mark.parametrize("fog", [False, True])
def test_a_lasting_area_is_seen_without_its_user(on, fog):
    fire = {"name": "Fire", "target": {"shape": "circle", "size": 2}, "lasts": {"rounds": 3}}
    witch = on.foe("witch", 9, 7, hidden=True, abilities=[in_units(on, fire)])
    scene = board(on, others=[witch], walls=[on.wall(10.5)], order=[], fog=fog)
    player = scene.player("ana")
    scene.do("use", model="witch", ability="Fire", at=on.point(16), override=True)
    assert len(scene.view(player)["areas"]) == (not fog)
    scene.do("use", model="witch", ability="Fire", at=on.point(6, 7))
    view = scene.view(player)
    assert [area["name"] for area in view["areas"]] == ["Fire"]
    assert "witch" not in str(view)


@pytest.mark.parametrize(("of", "counted_on"), [(None, "orc"), ("user", "ana"), ("ana", "ana"), ("gone", "orc")])
def test_an_effect_is_counted_on_the_turns_of_the_model_that_it_names(on, of, counted_on):
    scene = board(on, {"name": "Hex", "effect": {"until": "end", "of": of}})
    use(scene, "Hex", targets=["orc"])
    assert scene["orc"].effects[0].duration.of == counted_on
