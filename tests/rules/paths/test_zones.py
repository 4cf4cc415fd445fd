import pytest

from tests.support.positions import charges, grid, provokers, steps, table, tries, walks, wall
from tests.support.scene import foe, hero

A = hero("a", (20, 20), speed=40)


def gate(apart, first=foe, second=foe, mover=A, **setup):
    """Two models across the mover's way at x = 35, with that gap between them."""
    offset = apart / 2 + 1.25
    return table(mover, first("p", (35, 20 + offset)), second("q", (35, 20 - offset)), **setup)


def test_the_outer_ring_may_be_passed_by_a_hundredth():
    scene = table(A, foe("e", (40, 20)))
    assert tries(scene, (32.51, 20)).legal
    (reason,) = tries(scene, (32.52, 20)).reasons
    assert (reason["code"], reason["by"], reason["after"]) == ("zone", "e", 12.5)


def test_friends_neutrals_and_the_fallen_have_no_zone_against_it(on):
    for other in (on.hero("b", 4, 1), on.foe("n", 4, 1, side="neutral"), on.foe("e", 4, 1, defeated=True)):
        assert tries(on.scene(on.hero("a", 1), other), *on.path(*range(2, 8))).legal


def test_a_model_inside_may_circle_but_not_close_in():
    scene = table(A, foe("e", (26, 20)))
    assert tries(scene, (20, 26), (26, 26)).legal
    assert tries(scene, (26, 26)).why == ["zone"]


def test_a_zone_binds_from_the_spot_where_the_wall_stops_sheltering():
    scene = table(A, foe("e", (24, 30)), walls=[wall((22, 0), (22, 31))])
    assert tries(scene, (20, 32)).legal
    (reason,) = tries(scene, (20, 40)).reasons
    assert (reason["code"], reason["at"]) == ("zone", pytest.approx([20, 32]))


@pytest.mark.parametrize(("door", "legal"), [({}, True), ({"open": True}, False)])
def test_a_zone_reaches_through_an_open_door_only(on, door, legal):
    scene = on.scene(on.hero("a", 2), on.foe("e", 6), walls=[on.wall(5.5, kind="door", **door)])
    assert tries(scene, *on.path(3, 4)).legal is legal


@pytest.mark.parametrize(("apart", "why", "noted"), [(5.01, ["zone"] * 2, []), (5.02, [], ["squeeze"]), (12.5, [], [])])
def test_a_lane_opens_when_the_inner_rings_part_and_is_needless_once_the_outer_ones_do(apart, why, noted):
    ruling = tries(gate(apart), (50, 20))
    assert (ruling.why, ruling.noted, ruling.cost) == (why, noted, 30)


def test_the_centre_must_keep_to_the_lane():
    scene = gate(7)
    assert tries(scene, (20, 21), (50, 21)).legal
    assert tries(scene, (20, 21.1), (50, 21.1)).why == ["zone", "zone"]


def test_nobody_stops_in_a_lane():
    assert set(tries(gate(7), (35, 20)).why) == {"zone"}


def test_a_friend_makes_a_lane_with_an_enemy():
    assert tries(gate(6, second=hero), (50, 20)).noted == ["squeeze"]


def test_a_big_base_squeezes_between_two_friends():
    scene = gate(6, hero, hero, mover=hero("a", (20, 20), speed=40, size="huge"))
    assert tries(scene, (50, 20)).noted == ["squeeze"]
    assert set(tries(scene, (35, 20)).why) == {"base"}


def test_everything_else_still_blocks_a_lane():
    assert tries(gate(7, walls=[wall((35, 19), (35, 21))]), (50, 20)).why == ["wall"]
    scene = table(A, foe("p", (35, 24.5)), foe("q", (35, 15.5)), hero("b", (38, 20)))
    assert tries(scene, (50, 20)).why == ["base"]


def test_a_charge_neither_uses_a_lane_nor_follows_a_squeeze():
    scene = table(A, foe("p", (30, 24.5)), foe("q", (30, 15.5)), foe("e", (55, 20)))
    assert charges(scene, "e", (52.5, 20)).why == ["zone", "zone"]
    assert provokers(walks(scene, (40, 20))) == []
    assert charges(scene, "e", (52.5, 20)).why == ["zone"]


def test_house_rules_close_lanes_and_open_walls():
    assert not tries(gate(7, squeeze=False), (50, 20)).legal
    scene = table(A, foe("e", (32, 20)), walls=[wall((30, 0), (30, 60))], zones_cross_walls=True)
    assert tries(scene, (28, 20)).why == ["zone"]


def test_on_a_grid_the_ring_is_two_squares_deep_at_its_corners_too():
    scene = grid(hero("a", (2, 2)), foe("e", (8, 8)))
    assert tries(scene, *steps((2, 2), (5, 5))).legal
    assert tries(scene, *steps((2, 2), (6, 6))).why == ["zone"]


@pytest.mark.parametrize(("top", "noted"), [(7, []), (8, ["squeeze"])])
def test_on_a_grid_a_lane_needs_a_square_between_the_inner_rings(top, noted):
    scene = grid(hero("a", (1, 6), speed=9), foe("p", (5, top)), foe("q", (5, 4)))
    ruling = tries(scene, *steps((1, 6), (9, 6)))
    assert (ruling.noted, ruling.legal) == (noted, bool(noted))


def test_on_a_grid_a_lane_may_run_on_the_diagonal():
    scene = grid(hero("a", (3, 11), speed=9), foe("p", (5, 5)), foe("q", (9, 9)))
    ruling = tries(scene, *steps((3, 11), (11, 3)))
    assert (ruling.why, ruling.noted) == ([], ["squeeze"])
