import pytest

from refrega.model.errors import MalformedError
from tests.support.positions import box, end_turns, table, tries, walks, wall
from tests.support.scene import foe, hero

A = hero("a", (20, 20), speed=30)
NORTH_SOUTH = wall((30, 0), (30, 60))


def test_a_base_may_touch_a_wall_and_pass_it_by_a_hundredth():
    scene = table(A, walls=[NORTH_SOUTH])
    assert tries(scene, (28.76, 20), (28.76, 30)).legal
    assert tries(scene, (28.77, 20)).why == ["wall"]


def test_a_refusal_says_where_and_keeps_its_path_and_cost():
    ruling = tries(table(A, walls=[NORTH_SOUTH]), (40, 20))
    assert ruling.reasons[0]["at"] == pytest.approx([28.75, 20])
    assert (ruling.path, ruling.cost, ruling.left) == ([[20, 20], [40, 20]], 20, 30)


def test_the_rim_of_a_base_catches_the_end_of_a_wall():
    assert tries(table(A, walls=[wall((30, 21.2), (30, 60))]), (40, 20)).why == ["wall"]


def test_an_exact_fit_passes():
    assert tries(table(A, walls=[wall((30, 21.25), (30, 60)), wall((30, 0), (30, 18.75))]), (40, 20)).legal


@pytest.mark.parametrize(("kind", "legal"), [("window", False), ("door", False), ("curtain", True), ("low", True)])
def test_kinds_of_wall(kind, legal):
    assert tries(table(A, walls=[NORTH_SOUTH | {"kind": kind}]), (35, 20)).legal is legal


def test_a_secret_door_blocks_a_player_who_does_not_know_of_it():
    scene = table(A, walls=[NORTH_SOUTH | {"kind": "door", "secret": True}])
    assert walks(scene, (35, 20), by=scene.player("a")).why == ["wall"]


@pytest.mark.parametrize(("edge", "beyond"), [((1.25, 5), (1.2, 5)), ((5, 1.25), (5, 1.2)), ((8.75, 8.75), (8.8, 5))])
def test_the_whole_base_stays_on_the_map(edge, beyond):
    scene = table(hero("a", (5, 5)), size=(10, 10))
    assert tries(scene, edge).legal
    assert tries(scene, beyond, (5, 5)).why == ["off_map"]


def test_bases_block_unless_they_are_down():
    assert tries(table(A, hero("b", (30, 22.5))), (40, 20)).legal
    assert tries(table(A, hero("b", (30, 22.4))), (40, 20)).why == ["base"]
    assert tries(table(A, foe("e", (30, 20), defeated=True)), (30, 20)).legal


def test_what_overlaps_may_move_clear_but_no_deeper():
    in_a_wall = table(hero("a", (29.5, 20)), walls=[NORTH_SOUTH])
    in_a_friend = table(hero("a", (29.5, 20)), hero("b", (31, 20)))
    off_the_edge = table(hero("a", (29.5, 20)), size=(30, 60))
    for scene, reason in ((in_a_wall, "wall"), (in_a_friend, "base"), (off_the_edge, "off_map")):
        assert tries(scene, (29.2, 20)).legal
        assert tries(scene, (29.5, 25)).legal
        assert tries(scene, (29.6, 20)).why == [reason]


def test_many_small_moves_do_not_creep_through_a_wall():
    scene = table(A, walls=[NORTH_SOUTH])
    assert walks(scene, (28.758, 20)).legal
    assert walks(scene, (28.766, 20)).why == ["wall"]


def test_impassable_ground_stops_the_whole_base():
    scene = table(A, terrain=[box("impassable", 30, 10, 40, 30)])
    assert tries(scene, (28.75, 20)).legal
    assert tries(scene, (28.8, 20)).why == ["wall"]


def test_a_model_put_on_impassable_ground_may_walk_off_it():
    scene = table(hero("a", (32, 20)), terrain=[box("impassable", 30, 10, 40, 30)])
    assert tries(scene, (25, 20)).legal
    assert tries(scene, (34, 20)).why == ["wall"]


def test_every_broken_rule_is_given_in_the_order_of_the_path():
    scene = table(hero("a", (20, 20), speed=5), hero("b", (36, 20)), walls=[NORTH_SOUTH], size=(45, 60))
    assert tries(scene, (50, 20)).why == ["wall", "base", "off_map", "too_far"]


def test_too_far_shows_where_the_movement_runs_out():
    scene = table(hero("a", (20, 20), speed=10), terrain=[box("difficult", 24, 0, 60, 60)])
    (reason,) = tries(scene, (40, 20)).reasons
    assert reason["at"] == pytest.approx([27, 20], abs=0.02)
    assert tries(scene, *reason["furthest"][1:]).legal


def test_a_move_faces_along_its_last_stretch_unless_told():
    scene = table(A)
    walks(scene, (25, 20), (25, 15), (25, 15))
    assert scene["a"].facing == 270
    walks(scene, (26, 15), facing=-45)
    assert scene["a"].facing == 315


def test_turning_is_free_but_only_in_turn():
    scene = table(A, foe("e", (80, 20)))
    assert scene.do("face", model="a", facing=100).left == 30
    end_turns(scene)
    assert scene.do("face", model="a", facing=10).why == ["not_your_turn"]
    assert scene["a"].facing == 100


def test_outside_combat_only_walls_and_bases_count():
    scene = table(hero("a", (5, 20), speed=1), foe("e", (40, 23)), order=[])
    assert tries(scene, (40, 21)).why == ["base"]
    assert walks(scene, (40, 20.5)).left is None
    assert scene["a"].engaged_with == ()


def test_an_override_goes_through_and_is_paid_for():
    scene = table(A, walls=[NORTH_SOUTH])
    ruling = walks(scene, (40, 20), override=True)
    assert (ruling.overridden, ruling.why, ruling.left, scene["a"].at) == (True, ["wall"], 10, (40, 20))


@pytest.mark.parametrize("way", [{}, {"path": [[21, 20]], "to": [22, 20]}])
def test_a_move_needs_one_way(way):
    with pytest.raises(MalformedError, match="path"):
        table(A).do("move", model="a", **way)


def test_a_model_put_on_a_wall_may_slide_along_it_however_many_pieces_it_has():
    scene = table(A, walls=[wall((20.5, 0), (20.5, 21), (20.5, 25), (20.5, 40), (10, 40))])
    assert tries(scene, (20, 38.75)).legal
    assert tries(scene, (20.1, 30)).why == tries(scene, (20, 39)).why == ["wall"]
