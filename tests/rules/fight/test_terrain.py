import pytest

from refrega.rules.consequences.saves import save_test
from refrega.rules.standard import RULESET
from tests.support.grid import area, grid, strip
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def duel(on, *terrain, at=5, walls=(), mine=None, **theirs):
    models = on.hero("a", 0, **mine or {}), on.foe("e", at, **theirs)
    return on.scene(*models, preset="locations", terrain=terrain, walls=walls)


def said(scene, kind="ranged"):
    ruling = scene.preview("attack", model="a", target="e", kind=kind)
    return ruling.why + [code for code in ruling.noted if code in ("partial_cover", "full_cover", "disadvantage")]


@pytest.mark.parametrize(
    ("trees", "result"),
    [
        ([0], []),
        ([3], ["partial_cover"]),
        ([5], ["partial_cover"]),
        ([0, 3, 5], ["partial_cover"]),
        ([1, 4], ["no_sight"]),
    ],
)
def test_one_tree_covers_and_two_between_block_sight(on, trees, result):
    assert said(duel(on, on.area("trees", *trees))) == result


def test_a_line_through_a_corner_passes_neither_square():
    trees = area("dense_trees", (1, 0), (0, 1), (2, 1))
    assert said(grid("locations", hero("a", (0, 0)), foe("e", (3, 3)), terrain=[trees])) == []


def test_cover_adds_two_to_the_defence(on):
    notes = duel(on, on.area("obstacle", 2), stats={"ac": 13}).preview("attack", model="a", target="e").notes
    assert [note["needs"] for note in notes if note["code"] == "needs"] == [15]


def test_full_cover_is_for_the_prone_however_far_behind_and_works_both_ways(on):
    assert said(duel(on, on.area("obstacle", 4), prone=True)) == ["no_sight", "full_cover"]
    assert said(duel(on, on.area("obstacle", 2), prone=True)) == ["no_sight", "full_cover"]
    assert said(duel(on, on.area("obstacle", 1), mine={"prone": True})) == ["no_sight", "full_cover"]
    assert said(duel(on, on.area("obstacle", 1), at=2, prone=True), "reach") == ["partial_cover", "disadvantage"]


def test_a_reach_attack_over_an_obstacle_is_at_disadvantage_and_one_past_it_is_not(on):
    assert said(duel(on, on.area("obstacle", 1), at=2), "reach") == ["partial_cover", "disadvantage"]
    beside = {"kind": "obstacle", "squares": [on.surface.cell_at(on.point(1.2, 1))]}
    assert said(duel(on, beside, at=2), "reach") == []


@pytest.mark.parametrize(("prone", "result"), [(True, ["no_sight", "full_cover"]), (False, ["partial_cover"])])
def test_a_low_wall_covers_like_an_obstacle(on, prone, result):
    assert said(duel(on, walls=[on.wall(2.5, kind="low")], prone=prone)) == result


@pytest.mark.parametrize(
    ("terrain", "melee", "reach"),
    [
        ([("level", 1, 1)], ["disadvantage"], []),
        ([("level", 0, 1)], [], []),
        ([("level", 0, 2)], ["out_of_range"], ["out_of_range"]),
        ([("ledge", 0), ("ledge", 1)], [], []),
        ([("ledge", 0), ("level", 1, 1)], ["disadvantage"], []),
        ([("obstacle", 0)], ["disadvantage"], ["disadvantage"]),
        ([("stairs", 0), ("level", 1, 1)], [], []),
    ],
)
def test_height_and_obstacles_in_melee(on, terrain, melee, reach):
    areas = [on.area(kind, along, **({"level": level[0]} if level else {})) for kind, along, *level in terrain]
    scene = duel(on, *areas, at=1)
    assert (said(scene, "melee"), said(scene, "reach")) == (melee, reach)


def test_the_canopy_is_a_minor_rise_until_the_model_leaves_the_trees(on):
    scene = on.scene(on.foe("e", 1), on.hero("a", 0), preset="locations", terrain=[on.area("dense_trees", 1)])
    scene.random = LoadedDice(10)
    scene.do("canopy", model="e")
    scene.do("end_turn")
    assert "disadvantage" in said(scene, "melee")
    assert scene.preview("canopy", model="a").why == ["no_tree"]
    scene.do("place", model="e", at=on.at(1, 1))
    assert not scene["e"].in_canopy


@pytest.mark.parametrize(("depth", "result"), [(4.9, ["partial_cover"]), (5, ["no_sight"])])
def test_on_the_open_table_two_squares_of_trees_are_five_cm(depth, result):
    assert said(Scene(hero("a", (10, 30)), foe("e", (40, 30)), terrain=[strip("trees", 20, 20 + depth)])) == result


def test_a_kind_of_the_gms_own_may_block_sight(on):
    smoke = [{"id": "smoke", "blocks_sight": True}]
    scene = on.scene(on.hero("a", 0), on.foe("e", 5), preset="pool", terrain=[on.area("smoke", 2)], terrain_kinds=smoke)
    assert said(scene) == ["no_sight"]


def test_pointing_at_a_target_gives_the_line_and_what_lies_on_it(on):
    scene = duel(on, on.area("obstacle", 2))
    line = scene.ask("line_of_attack", model="a", target="e")
    assert (*line["from"], *line["to"], line["kind"]) == pytest.approx((*on.point(0), *on.point(5), "ranged"))
    assert [(note["code"], note["at"]) for note in line["notes"]] == [("partial_cover", pytest.approx(on.point(2)))]
    assert scene.ask("line_of_attack", by=scene.player("a"), model="e", target="a") is None


@pytest.mark.parametrize(
    ("origin", "stat", "edge"), [(0.5, "Dexterity", 1), (0.5, "constitution", 0), (8.5, "dexterity", 0)]
)
def test_cover_gives_advantage_on_dexterity_saves(on, origin, stat, edge):
    scene = duel(on, on.area("obstacle", 4))
    assert save_test(RULESET, scene.encounter, scene["e"], stat, 10, on.point(origin)).edge == edge
