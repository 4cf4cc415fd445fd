from dataclasses import replace
from itertools import product
from random import Random

import pytest

from refrega.rules.board.bases import in_contact
from refrega.rules.sight.looking import first_look
from refrega.rules.sight.vision import sees
from tests.support.scene import Scene, foe, hero

WALL = {"points": [[30, 0], [30, 40]]}


def foggy_lane(on, *models, **rules):
    scene = on.scene(*models, fog=True, order=[], **rules)
    return scene, scene.player("ana")


def foggy(*models, **rules):
    scene = Scene(*models, **{"fog": True, "order": [], **rules})
    return scene, scene.player("ana")


def seen(scene, player):
    return sorted(scene.view(player)["models"].keys() - {"ana"})


def test_a_side_sees_ahead_and_not_behind(on):
    scene, ana = foggy_lane(on, on.hero("ana", 12), on.foe("ahead", 20), on.foe("behind", 4))
    assert seen(scene, ana) == ["ahead"]
    scene.do("face", model="ana", facing=on.back)
    assert seen(scene, ana) == ["behind"]


def test_a_preset_without_facing_sees_all_round(on):
    scene, ana = foggy_lane(on, on.hero("ana", 10), on.foe("behind", 2), preset="pool")
    assert seen(scene, ana) == ["behind"]


def test_allies_are_always_known_and_share_their_sight(on):
    scene, ana = foggy_lane(on, on.hero("ana", 4), on.hero("bo", 16, pc=False), on.foe("orc", 20), walls=[on.wall(12)])
    assert seen(scene, ana) == ["bo", "orc"]


@pytest.mark.parametrize(("x", "is_seen"), [(71.1, True), (71.4, False)])
def test_any_part_of_a_base_in_range_shows_it(x, is_seen):
    scene, ana = foggy(hero("ana", (10, 30)), foe("orc", (x, 30)))
    assert seen(scene, ana) == ["orc"] * is_seen


@pytest.mark.parametrize(("y", "is_seen"), [(39, True), (38.5, False)])
def test_the_edge_of_a_base_shows_round_a_corner(y, is_seen):
    scene, ana = foggy(hero("ana", (10, 40)), foe("orc", (40, y)), walls=[WALL])
    assert seen(scene, ana) == ["orc"] * is_seen


@pytest.mark.parametrize("x", [31.25, 30.5])
def test_a_base_that_touches_or_pokes_through_a_wall_stays_unseen(x):
    scene, ana = foggy(hero("ana", (10, 20)), foe("orc", (x, 20)), walls=[WALL])
    assert seen(scene, ana) == []


def test_an_enemy_in_contact_is_known_even_from_behind(on):
    scene, ana = foggy_lane(on, on.hero("ana", 12), on.foe("orc", 11))
    assert seen(scene, ana) == ["orc"]


@pytest.mark.parametrize(("kind", "is_seen"), [("window", True), ("low", True), ("curtain", False), ("door", False)])
def test_what_cuts_sight(on, kind, is_seen):
    scene, ana = foggy_lane(on, on.hero("ana", 4), on.foe("orc", 16), walls=[on.wall(12, kind=kind)])
    assert seen(scene, ana) == ["orc"] * is_seen


@pytest.mark.parametrize(("trees", "is_seen"), [([3], True), ([3, 8], True), ([3, 5], False)])
def test_two_squares_of_trees_between_hide(on, trees, is_seen):
    wood = [on.area("trees", *trees)]
    scene, ana = foggy_lane(on, on.hero("ana", 1), on.foe("orc", 8), preset="locations", terrain=wood)
    assert seen(scene, ana) == ["orc"] * is_seen


def test_in_the_dark_only_what_is_lit_is_seen(on):
    lamp = {"at": on.point(20), "range": 2 * on.unit}
    models = on.hero("ana", 4), on.foe("near", 8), on.foe("lit", 21), on.foe("torch", 16, 8, light=on.unit)
    scene, ana = foggy_lane(on, *models, ambient_light="dark", lights=[lamp])
    assert seen(scene, ana) == ["lit", "torch"]
    scene.do("edit_model", model="ana", fields={"darkvision": 5 * on.unit})
    assert seen(scene, ana) == ["lit", "near", "torch"]


def test_an_enemy_that_slips_away_shows_that_stretch_and_leaves_a_mark():
    scene, ana = foggy(hero("ana", (10, 40)), foe("orc", (40, 50), speed=80), walls=[WALL], order=["orc", "ana"])
    scene.do("move", model="orc", path=[[40, 10]])
    [entry] = scene.entries(ana)
    assert seen(scene, ana) == []
    assert entry["moves"] == [{"model": "orc", "path": [[40, 50], [40, 40]]}]
    assert [line["code"] for line in entry["lines"]] == ["glimpsed"]
    assert scene.view(ana)["fog"]["last_seen"] == {"orc": {"name": "orc", "at": [40, 40], "width": 2.5}}
    scene.do("move", model="orc", path=[[40, 50]])
    assert scene.view(ana)["fog"]["last_seen"] == {}


def test_explored_ground_is_remembered():
    scene, ana = foggy(hero("ana", (50, 30)))
    east = scene.view(ana)["fog"]["explored"]["heroes"]
    scene.do("face", model="ana", facing=180)
    both = scene.view(ana)["fog"]["explored"]["heroes"]
    assert "0,0" in both.keys() - east.keys()
    assert all(int(both[key], 16) & int(bits, 16) == int(bits, 16) for key, bits in east.items())


def test_the_gm_reveals_and_covers_by_hand(on):
    scene, ana = foggy_lane(on, on.hero("ana", 4), on.foe("near", 8), on.foe("far", 16), walls=[on.wall(12)])
    near, far = ([on.point(along + x, y) for x, y in ((-2, -4), (2, -4), (2, 4), (-2, 4))] for along in (8, 16))
    scene.do("paint_fog", points=far)
    assert seen(scene, ana) == ["far", "near"]
    scene.do("paint_fog", points=near, cover=True)
    assert seen(scene, ana) == ["far"]
    scene.do("reset_fog")
    assert seen(scene, ana) == ["near"]


def test_a_door_that_opens_out_of_sight_stays_closed_for_the_players(on):
    door = on.wall(12, id="gate", kind="door")
    scene, ana = foggy_lane(on, on.hero("ana", 20, facing=on.back), walls=[door])
    scene.do("face", model="ana", facing=on.ahead)
    scene.do("door", door="gate", open=True)
    assert scene.view(ana)["map"]["walls"][0]["open"] is False
    scene.do("face", model="ana", facing=on.back)
    assert scene.view(ana)["map"]["walls"][0]["open"] is True


@pytest.mark.parametrize("light", ["bright", "dark"])
def test_looking_only_at_what_changed_equals_looking_afresh(light):
    random = Random(light)

    def spot():
        return [round(random.uniform(2, 98), 1), round(random.uniform(2, 58), 1)]

    models = [hero(name, spot(), darkvision=15) for name in ("ana", "bo", "cy")]
    models += [foe(f"orc{n}", spot(), light=8 * (n == 0)) for n in range(8)]
    scene, _ = foggy(*models, walls=[{"points": [spot(), spot()]} for _ in range(4)], ambient_light=light)
    for _ in range(60):
        model = random.choice(models)["id"]
        fields = random.choice([{"at": spot()}, {"facing": random.randrange(360)}, {"defeated": random.random() < 0.3}])
        scene.do("edit_model", model=model, fields=fields)
        afresh = first_look(replace(scene.encounter, memories={}))
        assert scene.encounter.memories["heroes"].known == afresh.memories["heroes"].known


@pytest.mark.parametrize("light", ["bright", "dark"])
def test_a_side_knows_those_that_any_of_its_models_sees_or_touches(on, light):
    random = Random(light + on.name)
    sizes = ["small", "medium", "large", "huge"]

    def place():
        return random.randrange(2, 26), random.randrange(-4, 10)

    models = [on.hero(name, *place(), size=size, darkvision=8) for name, size in (("ana", "medium"), ("bo", "huge"))]
    models += [
        on.foe(f"orc{n}", *place(), size=sizes[n % 4], light=4 * (n == 0), defeated=n % 5 == 1) for n in range(20)
    ]
    wall = {"points": [on.point(14, -3), on.point(15, 4)]}
    trees = on.area("trees", 6, 7, 8)
    scene, _ = foggy_lane(on, *models, walls=[wall], terrain=[trees], ambient_light=light, vision_cm=15)
    for _ in range(15):
        fields = {"at": list(on.at(*place())), "facing": random.randrange(360)}
        scene.do("edit_model", model=random.choice(["ana", "bo"]), fields=fields)
        now = scene.encounter
        pairs = product(now.models_of("heroes"), now.models_of("foes"))
        plainly = {other.id for own, other in pairs if sees(now, own, other) or in_contact(now, other, own)}
        assert now.memories["heroes"].known == plainly


def test_a_refused_move_is_worded_as_its_preview_is():
    scene, ana = foggy(hero("ana", (10, 30), facing=180, speed=10), foe("orc", (25, 30)), order=["ana", "orc"])
    move = {"by": ana, "model": "ana", "path": [[40, 30]]}
    refusal = scene.do("move", **move)
    assert (refusal.why, refusal.noted) == (["too_far"], ["unexplored"])
    assert refusal == scene.preview("move", **move)


def test_an_enemy_that_comes_back_into_sight_is_shown_as_it_now_is():
    scene, ana = foggy(hero("ana", (10, 30)), foe("orc", (30, 25)), foe("imp", (30, 35)))
    before = scene.view(ana)["models"]
    scene.do("face", model="ana", facing=180)
    assert seen(scene, ana) == []
    scene.do("face", model="imp", facing=90)
    scene.do("face", model="ana", facing=0)
    after = scene.view(ana)["models"]
    assert after["orc"] is before["orc"]
    assert after["imp"] == before["imp"] | {"facing": 90}
