import math

import pytest

from refrega.model.errors import MalformedError
from tests.support.positions import box, end_turns, grid, steps, tries, walks, wall
from tests.support.scene import Scene, foe, hero

A = hero("a", (4, 4))
OGRE = hero("a", (4, 4), size="large")


@pytest.mark.parametrize(
    ("rule", "running"),
    [("equal", [1, 2, 3]), ("alternate", [1, 3, 4]), ("exact", [n * math.sqrt(2) for n in (1, 2, 3)])],
)
def test_the_cost_of_diagonals_is_written_on_each_square(rule, running):
    assert tries(grid(A, diagonals=rule), *steps((4, 4), (7, 7))).steps == pytest.approx(running)


def test_diagonals_may_be_barred():
    assert tries(grid(A, diagonals="none"), (5, 5)).why == ["no_diagonal"]


def test_the_parity_of_diagonals_lasts_the_turn():
    scene = grid(A, diagonals="alternate")
    assert [walks(scene, square).cost for square in ((5, 5), (6, 5), (7, 6), (8, 7))] == [1, 1, 2, 1]
    end_turns(scene)
    assert walks(scene, (9, 8)).cost == 1


def test_a_diagonal_may_not_touch_a_corner():
    scene = grid(A, walls=[wall((5, 5), (5, 9))])
    assert tries(scene, (5, 5)).why == ["wall"]
    assert tries(scene, (5, 4), (5, 5)).legal


def test_walls_need_not_follow_the_lines():
    scene = grid(A, walls=[wall((5.6, 0), (5.7, 16))])
    assert tries(scene, (5, 4)).legal
    assert tries(scene, (5, 4), (6, 4)).why == ["wall"]


def test_every_square_of_a_large_model_makes_the_step():
    assert tries(grid(OGRE, walls=[wall((6, 5), (6, 6))]), (5, 4)).why == ["wall"]
    assert tries(grid(OGRE, terrain=[box("impassable", 6, 5, 7, 6)]), (5, 4)).why == ["wall"]
    assert tries(grid(OGRE, size=(6, 16)), (5, 4)).why == ["off_map"]


def test_a_large_model_does_not_block_itself():
    assert tries(grid(OGRE), (5, 4), (5, 5)).cost == 2


def test_only_allies_are_passed_through():
    through = (5, 4), (6, 4)
    assert tries(grid(A, hero("b", (5, 4))), *through).legal
    assert tries(grid(A, hero("b", (5, 4)), pass_allies=False), *through).why == ["base"]
    assert tries(grid(A, foe("n", (5, 4), side="neutral")), *through).why == ["base"]
    assert tries(grid(A, foe("e", (5, 4)), zones=False), *through).why == ["base"]


def test_too_far_points_at_the_last_square_in_reach():
    (reason,) = tries(grid(A | {"speed": 3}), *steps((4, 4), (9, 4))).reasons
    assert reason["at"] == [7, 4]


def test_a_path_neither_jumps_nor_leaves_the_squares():
    assert walks(grid(A), (6, 4), override=True).why == ["no_route"]
    with pytest.raises(MalformedError, match="whole numbers"):
        tries(grid(A), (4.5, 4))


def test_a_large_model_does_not_straddle_a_wall_that_it_meets_end_on():
    scene = grid(OGRE, walls=[wall((5, 7), (5, 12))])
    assert tries(scene, (4, 5)).legal
    assert tries(scene, (4, 5), (4, 6)).why == ["wall"]


@pytest.mark.parametrize(("model", "x"), [(OGRE, 5), (A, 4.5)])
def test_a_model_put_across_a_wall_may_walk_clear_but_not_back_or_through_another(model, x):
    scene = grid(model, walls=[wall((x, 0), (x, 16)), wall((0, 4), (24, 4))])
    assert tries(scene, (5, 4)).legal
    assert tries(scene, (3, 4)).legal
    assert tries(scene, (5, 4), (4, 4), (3, 4)).why == ["wall"]
    assert tries(scene, (5, 3)).why == ["wall"]


def test_a_long_path_meets_each_base_on_it_and_is_remembered_by_those_who_watched_any_part():
    watchers = foe("late", (230, 8), facing=270), foe("early", (20, 8), facing=270), foe("away", (120, 9), facing=90)
    friends = [hero(f"friend{x}", (x, 4)) for x in (12, 13, 100, 249)]
    scene = Scene(A, *watchers, *friends, surface="grid", size=(260, 12), pass_allies=False, squeeze=False)
    ruling = scene.do("move", model="a", path=[[x, 4] for x in range(5, 251)], override=True)
    assert [reason["by"] for reason in ruling.reasons if reason["code"] == "base"] == [each["id"] for each in friends]
    assert scene["a"].trail.seen_by == ("late", "early")
