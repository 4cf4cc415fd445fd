"""Where the ground and the budgets meet."""

import pytest

from tests.support.grid import area, grid, strip
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero


@pytest.mark.parametrize(("stacking", "cost"), [("add", 3), ("worst", 2)])
def test_a_climb_adds_to_the_rough_ground_at_its_top(stacking, cost):
    terrain = [area("level", (1, 0), level=1), area("difficult", (1, 0))]
    scene = grid("locations", hero("a", (0, 0)), terrain=terrain, terrain_stacking=stacking)
    assert scene.preview("move", model="a", path=[[1, 0]]).cost == cost


def test_it_does_so_on_the_table_too():
    scene = Scene(hero("a", (10, 30)), terrain=[strip("level", 12, 30, level=1), strip("difficult", 12, 30)])
    assert scene.preview("move", model="a", path=[[14, 30]]).cost == pytest.approx(2 + 2.5 + 2 * 2)


@pytest.mark.parametrize(("terrain", "legal"), [([area("difficult", (1, 1))], True), ([], False)])
@pytest.mark.parametrize("way", [{"path": [[1, 1]]}, {"to": [1, 1]}])
def test_one_square_in_hand_enters_rough_ground_by_a_long_diagonal(way, terrain, legal):
    scene = grid("locations", hero("a", (0, 0), speed=1), terrain=terrain, diagonals="exact")
    assert scene.preview("move", model="a", **way).legal is legal


def test_a_disengage_is_no_way_round_a_failed_climb():
    scene = grid("skirmish", hero("a", (0, 0)), terrain=[area("level", (1, 0), level=1)])
    scene.random = LoadedDice(1)
    scene.do("move", model="a", path=[[1, 0]])
    assert scene.preview("disengage", model="a", to=[1, 0]).why == ["too_far"]


def test_a_model_that_is_stopped_as_it_flees_still_has_its_own_turn():
    snare = strip("snare", 24, 26, hazard={"stop": True})
    scene = Scene(hero("a", (17.5, 30)), foe("e", (20, 30), hp=99), terrain=[snare])
    scene.do("courage", model="e", outcome="fail")
    while scene.encounter.prompts:
        scene.answer(False)
    assert scene["e"].at[0] == pytest.approx(24, abs=0.1)
    scene.do("end_turn")
    assert scene.preview("move", model="e", path=[[30, 30]]).legal


def test_nobody_stands_up_under_the_lowest_ceiling():
    scene = grid("pool", hero("a", (0, 0), prone=True), terrain=[area("ceiling_thigh", (0, 0))])
    assert scene.do("act", model="a", action="stand").legal
    assert (scene["a"].prone, scene["a"].kneeling) == (False, True)
    assert scene.preview("act", model="a", action="stand").why == ["no_action"]


@pytest.mark.parametrize(
    ("preset", "why"), [("skirmish", ["not_your_turn"]), ("locations", ["not_your_turn"]), ("pool", [])]
)
def test_only_a_pool_pays_for_standing_up_out_of_turn(preset, why):
    scene = grid(preset, foe("e", (9, 9)), hero("a", (0, 0), prone=True))
    assert scene.preview("act", model="a", action="stand", reaction=True).why == why


def test_calling_it_a_reaction_does_not_make_standing_up_free():
    scene = grid("locations", hero("a", (0, 0), prone=True))
    assert scene.do("act", model="a", action="stand", reaction=True).left == 3


@pytest.mark.parametrize(
    ("trees", "target", "legal"),
    [
        ([(1, 0), (0, 1), (2, 1), (1, 2)], (3, 3), True),
        ([(1, 1), (2, 0)], (3, 1), True),
        ([(1, 0), (1, 1)], (2, 1), False),
    ],
)
def test_a_line_through_a_corner_passes_inside_neither_square_beside_it(trees, target, legal):
    scene = grid("locations", hero("a", (0, 0)), foe("e", target), terrain=[area("trees", *trees)])
    ruling = scene.preview("attack", model="a", target="e", kind="ranged")
    assert (ruling.legal, "partial_cover" in ruling.noted) == (legal, False)


@pytest.mark.parametrize(
    ("terrain", "legal"),
    [
        ([area("trees", (3, 0), (4, 0))], True),
        ([area("trees", (3, 0), (4, 0), (3, 1), (4, 1))], False),
        ([area("trees", (3, 0), (4, 0)), area("dense_trees", (3, 1), (4, 1))], False),
    ],
)
def test_a_line_along_a_grid_line_counts_what_lies_on_both_sides(terrain, legal):
    scene = grid("locations", hero("a", (0, 0), size="large"), foe("e", (7, 0), size="large"), terrain=terrain)
    ruling = scene.preview("attack", model="a", target="e", kind="ranged")
    assert (ruling.legal, "partial_cover" in ruling.noted) == (legal, False)


def test_a_path_that_enters_a_hazard_twice_lists_two_checks():
    scene = grid("locations", hero("a", (0, 0)), terrain=[area("mud", (1, 0), hazard={"dc": 5})])
    assert scene.preview("move", model="a", path=[[1, 0], [2, 0], [1, 0]]).noted == ["check", "check"]


def test_an_attack_reports_what_it_takes_from_a_pool():
    ruling = grid("pool", hero("a", (0, 0)), foe("e", (1, 0))).preview("attack", model="a", target="e", kind="melee")
    assert (ruling.cost, ruling.left) == (3, 15)


def test_the_tolerance_cannot_be_spent_twice():
    scene = Scene(hero("a", (10, 30)))
    assert scene.do("move", model="a", path=[[25.009, 30]]).legal
    assert scene.preview("move", model="a", path=[[25.018, 30]]).why == ["too_far"]
