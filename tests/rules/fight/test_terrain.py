import pytest

from refrega.rules.consequences.saves import save_test
from refrega.rules.standard import RULESET
from tests.support.grid import area, grid, strip
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


def duel(*terrain, at=(5, 0), walls=(), mine=None, **theirs):
    return grid("locations", hero("a", (0, 0), **mine or {}), foe("e", at, **theirs), terrain=terrain, walls=walls)


def said(scene, kind="ranged"):
    ruling = scene.preview("attack", model="a", target="e", kind=kind)
    return ruling.why + [code for code in ruling.noted if code in ("partial_cover", "full_cover", "disadvantage")]


@pytest.mark.parametrize(
    ("trees", "result"),
    [
        ([(0, 0)], []),
        ([(3, 0)], ["partial_cover"]),
        ([(5, 0)], ["partial_cover"]),
        ([(0, 0), (3, 0), (5, 0)], ["partial_cover"]),
        ([(1, 0), (4, 0)], ["no_sight"]),
    ],
)
def test_one_tree_covers_and_two_between_block_sight(trees, result):
    assert said(duel(area("trees", *trees))) == result


def test_a_line_through_a_corner_passes_neither_square():
    assert said(duel(area("dense_trees", (1, 0), (0, 1), (2, 1)), at=(3, 3))) == []


def test_cover_adds_two_to_the_defence():
    notes = duel(area("obstacle", (2, 0)), stats={"ac": 13}).preview("attack", model="a", target="e").notes
    assert [note["needs"] for note in notes if note["code"] == "needs"] == [15]


def test_full_cover_is_for_the_prone_however_far_behind_and_works_both_ways():
    assert said(duel(area("obstacle", (4, 0)), prone=True)) == ["no_sight", "full_cover"]
    assert said(duel(area("obstacle", (2, 0)), prone=True)) == ["no_sight", "full_cover"]
    assert said(duel(area("obstacle", (1, 0)), mine={"prone": True})) == ["no_sight", "full_cover"]
    assert said(duel(area("obstacle", (1, 0)), at=(2, 0), prone=True), "reach") == ["partial_cover", "disadvantage"]


def test_a_reach_attack_over_an_obstacle_is_at_disadvantage_and_one_past_it_is_not():
    assert said(duel(area("obstacle", (1, 0)), at=(2, 0)), "reach") == ["partial_cover", "disadvantage"]
    assert said(duel(area("obstacle", (1, 1)), at=(2, 0)), "reach") == []


@pytest.mark.parametrize(("prone", "result"), [(True, ["no_sight", "full_cover"]), (False, ["partial_cover"])])
def test_a_low_wall_covers_like_an_obstacle(prone, result):
    assert said(duel(walls=[{"kind": "low", "points": [[3, 0], [3, 3]]}], prone=prone)) == result


@pytest.mark.parametrize(
    ("terrain", "melee", "reach"),
    [
        ([area("level", (1, 0), level=1)], ["disadvantage"], []),
        ([area("level", (0, 0), level=1)], [], []),
        ([area("level", (0, 0), level=2)], ["out_of_range"], ["out_of_range"]),
        ([area("ledge", (0, 0), (1, 0))], [], []),
        ([area("ledge", (0, 0)), area("level", (1, 0), level=1)], ["disadvantage"], []),
        ([area("obstacle", (0, 0))], ["disadvantage"], ["disadvantage"]),
        ([area("stairs", (0, 0)), area("level", (1, 0), level=1)], [], []),
    ],
)
def test_height_and_obstacles_in_melee(terrain, melee, reach):
    scene = duel(*terrain, at=(1, 0))
    assert (said(scene, "melee"), said(scene, "reach")) == (melee, reach)


def test_the_canopy_is_a_minor_rise_until_the_model_leaves_the_trees():
    scene = grid("locations", foe("e", (1, 0)), hero("a", (0, 0)), terrain=[area("dense_trees", (1, 0))])
    scene.random = LoadedDice(10)
    scene.do("canopy", model="e")
    scene.do("end_turn")
    assert "disadvantage" in said(scene, "melee")
    assert scene.preview("canopy", model="a").why == ["no_tree"]
    scene.do("place", model="e", at=[1, 1])
    assert not scene["e"].in_canopy


@pytest.mark.parametrize(("depth", "result"), [(4.9, ["partial_cover"]), (5, ["no_sight"])])
def test_on_the_open_table_two_squares_of_trees_are_five_cm(depth, result):
    assert said(Scene(hero("a", (10, 30)), foe("e", (40, 30)), terrain=[strip("trees", 20, 20 + depth)])) == result


def test_a_kind_of_the_gms_own_may_block_sight():
    smoke = [{"id": "smoke", "blocks_sight": True}]
    scene = grid("pool", hero("a", (0, 0)), foe("e", (5, 0)), terrain=[area("smoke", (2, 0))], terrain_kinds=smoke)
    assert said(scene) == ["no_sight"]


def test_pointing_at_a_target_gives_the_line_and_what_lies_on_it():
    scene = duel(area("obstacle", (2, 0)))
    line = scene.ask("line_of_attack", model="a", target="e")
    assert (line["from"], line["to"], line["kind"]) == ([0.5, 0.5], [5.5, 0.5], "ranged")
    assert [(note["code"], note["at"]) for note in line["notes"]] == [("partial_cover", [2.5, 0.5])]
    assert scene.ask("line_of_attack", by=scene.player("a"), model="e", target="a") is None


@pytest.mark.parametrize(
    ("origin", "stat", "edge"), [((1, 0.5), "Dexterity", 1), ((1, 0.5), "constitution", 0), ((9, 0.5), "dexterity", 0)]
)
def test_cover_gives_advantage_on_dexterity_saves(origin, stat, edge):
    scene = duel(area("obstacle", (4, 0)))
    assert save_test(RULESET, scene.encounter, scene["e"], stat, 10, origin).edge == edge
