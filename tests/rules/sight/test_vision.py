"""Charges, their routes, hiding and the fog agree on who sees whom."""

import gc
import weakref
from random import Random

import pytest
import shapely

from refrega.rules.board.bases import base_of
from refrega.rules.sight.outlook import outlook
from refrega.rules.sight.vision import seen_ground
from refrega.rules.terrain.lines import ground_blocks_sight
from refrega.rules.terrain.thickets import open_ground
from tests.support.grid import area, grid
from tests.support.scene import Scene, foe, hero

SMOKE = {"id": "smoke", "blocks_sight": True}
DARK = {"ambient_light": "dark"}
# From in front of the enemy at 50;30, round its left and onto its back.
ROUND_THE_BACK = [[42, 40], [52.5, 40], [52.5, 30]]


def box(kind, left, bottom, right, top):
    return {"kind": kind, "points": [[left, bottom], [right, bottom], [right, top], [left, top]]}


def ambush(mine=None, theirs=None, **options):
    return Scene(hero("a", (40, 40), speed=60, **mine or {}), foe("e", (50, 30), **theirs or {}), **options)


@pytest.mark.parametrize(
    ("options", "is_seen"),
    [
        ({}, True),
        ({"mine": {"hidden": True}}, False),
        ({"terrain": [box("trees", 30, 32, 51, 38)]}, False),
        ({"terrain": [box("trees", 30, 34, 51, 36)]}, True),
        ({"terrain": [box("smoke", 30, 34, 51, 35)], "terrain_kinds": [SMOKE]}, False),
        (DARK, False),
        (DARK | {"theirs": {"darkvision": 20}}, True),
        (DARK | {"mine": {"light": 1}}, True),
        (DARK | {"lights": [{"at": [40, 42], "range": 5}]}, True),
        ({"ambient_light": "dim"}, True),
    ],
)
def test_a_charge_its_route_hiding_and_the_fog_agree(options, is_seen):
    scene = ambush(**options, fog=True)
    ruling = scene.preview("charge", model="a", targets=["e"], path=ROUND_THE_BACK)
    assert (ruling.why, "rear" in ruling.noted) == (["seen"] if is_seen else [], not is_seen)
    unseen = scene.ask("approaches", model="a", target="e")["unseen"]
    assert (unseen is None) is is_seen
    if unseen:
        assert "rear" in scene.preview("charge", model="a", targets=["e"], path=unseen["path"][1:]).noted
    assert scene["a"].hidden or scene.preview("hide", model="a").why == (["seen"] if is_seen else [])
    enemy, _ = scene.player("e"), scene.player("a")
    scene.do("face", model="a", facing=90)
    assert ("a" in scene.view(enemy)["models"]) is is_seen


def test_a_route_to_the_rear_goes_round_the_torchlight():
    scene = ambush(**DARK, lights=[{"at": [46, 39], "range": 3}])
    assert scene.preview("charge", model="a", targets=["e"], path=ROUND_THE_BACK).why == ["seen"]
    path = scene.ask("approaches", model="a", target="e")["unseen"]["path"]
    assert "rear" in scene.preview("charge", model="a", targets=["e"], path=path[1:]).noted


@pytest.mark.parametrize(("rows", "why"), [((3, 4), []), ((4,), ["seen"])])
def test_on_a_grid_two_squares_of_trees_hide_a_charger(rows, why):
    wood = area("trees", *[(x, y) for x in range(6) for y in rows])
    scene = grid("skirmish", hero("a", (3, 5), speed=12), foe("e", (5, 2)), terrain=[wood])
    path = [[4, 5], [5, 5], [6, 4], [6, 3]]
    assert scene.preview("charge", model="a", targets=["e"], path=path).why == why


def test_a_charge_from_hiding_stays_unseen_when_a_check_holds_it_up():
    bog = box("mud", 44, 38, 46, 42) | {"hazard": {"dc": 200, "damage": "1"}}
    scene = ambush(mine={"luck": 1, "hp": 9}, terrain=[bog, box("trees", 40, 32, 46, 38)])
    scene.do("hide", model="a", rolled=12)
    scene.do("charge", model="a", targets=["e"], path=[[42, 40], [44, 42], [45, 41], [49, 36], [52.5, 36], [52.5, 30]])
    assert scene.encounter.is_waiting
    scene.answer(False)
    assert (scene["a"].trail.charged, scene["a"].hidden) == ({"e": "rear"}, False)


@pytest.mark.parametrize(("hidden_at_first", "why"), [(True, []), (False, ["seen"])])
def test_earlier_drags_count_as_they_were_walked(hidden_at_first, why):
    scene = ambush(mine={"hidden": hidden_at_first})
    scene.do("move", model="a", path=[[58, 40]])
    scene.do("edit_model", model="a", fields={"hidden": not hidden_at_first})
    assert scene.preview("charge", model="a", targets=["e"], path=[[58, 30], [52.5, 30]]).why == why


@pytest.mark.parametrize(("rules", "why"), [({}, ["seen"]), ({"engaged_watch": False}, [])])
def test_an_engaged_target_still_watches(rules, why):
    scene = Scene(hero("b", (40, 30)), hero("a", (40, 40), speed=60), foe("e", (50, 30)), **rules)
    scene.do("charge", model="b", targets=["e"])
    scene.do("end_turn")
    assert scene.preview("charge", model="a", targets=["e"], path=ROUND_THE_BACK).why == why


def test_the_shape_of_open_ground_agrees_with_each_line_of_sight():
    random = Random(1)
    corners = [(random.uniform(20, 75), random.uniform(0, 55)) for _ in range(14)]
    terrain = [box("trees", x, y, x + 4, y + 7) for x, y in corners[:12]]
    terrain += [box("smoke", x, y, x + 3, y + 3) for x, y in corners[12:]]
    scene = ambush(terrain=terrain, terrain_kinds=[SMOKE])
    encounter, eye = scene.encounter, base_of(scene.encounter, scene["e"])
    shape = open_ground(encounter, eye, 60, 1.25)
    spots = [(random.uniform(10, 90), random.uniform(0, 60)) for _ in range(400)]
    spots = [spot for spot in spots if shape.boundary.distance(shapely.Point(spot)) > 0.5]
    blocked = [ground_blocks_sight(encounter, eye, base_of(encounter, scene["a"], spot)) for spot in spots]
    assert len(spots) / 10 < sum(blocked) < len(spots) / 2
    assert blocked == [not shape.contains(shapely.Point(spot)) for spot in spots]


def test_what_was_worked_out_is_kept_and_is_freed_with_its_encounter():
    scene = ambush(**DARK, terrain=[box("trees", 30, 32, 51, 38)], walls=[{"points": [[0, 5], [9, 5]]}])
    seen = outlook(scene.encounter, scene["e"])
    assert seen is seen_ground(scene.encounter, scene["e"])
    kept = weakref.ref(seen)
    del scene, seen
    gc.collect()
    assert kept() is None


@pytest.mark.parametrize(("light", "is_shot_at"), [(0, False), (1, True)])
def test_no_reaction_shot_meets_an_unlit_charger_in_the_dark(light, is_shot_at):
    scene = Scene(foe("e", (40, 30), light=light), hero("a", (28, 30)), hero("archer", (10, 40)), **DARK)
    scene.do("nominate", model="archer", target="e")
    scene.do("charge", model="e", targets=["a"])
    assert scene.encounter.is_waiting is is_shot_at
