import math

import numpy as np
import pytest
import shapely

from refrega.geometry.areas import without_holes
from refrega.geometry.plane import distance_to_segment, path_length, stretches
from refrega.geometry.routing.outline import OVERSHOOT, reach_of
from refrega.geometry.routing.scene import Disc, Scene, Scope, Strip, TooMuchWorkError
from refrega.geometry.routing.tree import RouteTree

RADIUS = 1.25


def tree(start=(10, 30), walls=(), length=math.inf, most_corners=5000, **parts):
    rows = np.array(walls, dtype=float).reshape(-1, 4)
    scene = Scene(start, RADIUS, (0, 0, 100, 60), 0.009, rows, rows, **parts)
    return RouteTree(scene, Scope(start, length), most_corners)


def turned(points, degrees):
    spin = np.exp(1j * math.radians(degrees))
    spots = [(complex(*point) - (50 + 30j)) * spin + (50 + 30j) for point in points]
    return [(spot.real, spot.imag) for spot in spots]


def nearest(path, point):
    return min(distance_to_segment(point, stretch) for stretch in stretches(path))


def round_a_circle(away, radius):
    """The shortest way between two points on opposite sides of a circle, each `away` from its centre."""
    return 2 * math.sqrt(away**2 - radius**2) + 2 * radius * math.asin(radius / away)


def test_an_open_way_is_the_straight_line():
    assert tree().route(40 + 35j) == (((10, 30), (40, 35)), pytest.approx(math.hypot(30, 5)))


@pytest.mark.parametrize("radius", [1, 2.5, 7.5, 9.99, 10])
def test_a_route_round_a_disc_never_undercuts_it_and_is_within_a_hundredth_of_the_best(radius):
    path, _ = tree(discs=[Disc((20, 30), radius)]).route(30 + 30j)
    assert nearest(path, (20, 30)) >= radius - 0.01
    assert path_length(path) == pytest.approx(round_a_circle(10, radius), rel=0.01)


@pytest.mark.parametrize("degrees", [0, 17, 45, 90, 133, 180, 251])
@pytest.mark.parametrize(("width", "passes"), [(2.5, True), (2.49, True), (2.52, True), (2.47, False)])
def test_a_corridor_of_exactly_one_base_is_passed_at_any_angle(degrees, width, passes):
    low, high = 30 - width / 2, 30 + width / 2
    room = turned([(55, high), (50, high), (50, 40), (35, 40), (35, 20), (50, 20), (50, low), (55, low)], degrees)
    start, goal = turned([(40, 36), (60, 22)], degrees)
    path = tree(start, [(*a, *b) for a, b in stretches(room)]).route(complex(*goal))
    assert (path is not None) == passes


def test_an_exact_fit_between_a_disc_and_the_border_is_passed():
    wall = (20, 5, 20, 60)
    assert tree(walls=[wall], discs=[Disc((20, 4.25), 3)]).route(30 + 30j) is not None
    assert tree(walls=[wall], discs=[Disc((20, 4.2), 3)]).route(30 + 30j) is None


@pytest.mark.parametrize("x", [18.75, 19.5])
def test_a_start_that_touches_or_overlaps_a_wall_gets_round_it_without_going_deeper(x):
    path, _ = tree((x, 30), [(20, 25, 20, 35)]).route(25 + 30j)
    assert shapely.LineString(path).distance(shapely.LineString([(20, 25), (20, 35)])) >= 20 - x - 0.01


def test_a_lane_may_be_passed_through_but_not_stopped_in():
    lane = (Strip((20, 26), (0, 1), 3.75, 4.25),)
    routes = tree((10, 34), discs=[Disc((20, 34), 7.5, lane), Disc((20, 26), 7.5, lane)])
    path, _ = routes.route(30 + 26j)
    assert nearest(path, (20, 30)) < 0.25
    assert routes.obstacles.free(np.array([20 + 30j]), passing=True).all()
    assert not routes.obstacles.free(np.array([20 + 30j])).any()


def test_a_route_turns_from_one_lane_into_another_inside_a_disc():
    lanes = Strip((30, 30), (0, 1), 2, 3), Strip((30, 30), (1, 0), 2, 3)
    _, cost = tree((15, 32), [(0, 0, 24, 24)], discs=[Disc((30, 30), 12, lanes)]).route(32 + 15j)
    assert cost == pytest.approx(34, abs=0.02)


def test_a_route_turns_from_a_lane_into_a_shadow_inside_a_disc():
    disc = Disc((50, 30), 10, (Strip((0, 24), (0, 1), 0, 1),), stops_at_walls=True)
    path, cost = tree((35, 24.5), [(49, 28, 51, 28)], discs=[disc]).route(50 + 26.5j)
    assert path[1] == pytest.approx((47.5, 25), abs=0.01)
    assert cost == pytest.approx(math.hypot(12.5, 0.5) + math.hypot(2.5, 1.5), abs=0.01)


def test_a_disc_that_stops_at_walls_leaves_the_way_behind_a_wall_open():
    walls = [(12, 33, 28, 33), (12, 37, 28, 37), (20, 37, 20, 60), (20, 0, 20, 25)]
    assert tree(walls=walls, discs=[Disc((20, 30), 7.5)]).route(30 + 30j) is None
    assert tree(walls=walls, discs=[Disc((20, 30), 7.5, stops_at_walls=True)]).route(30 + 30j) is not None


def test_a_goal_in_the_shadow_of_a_short_wall_is_reached_along_that_shadow():
    routes = tree(walls=[(23, 28.5, 23, 31.5)], discs=[Disc((20, 30), 7.5, stops_at_walls=True)])
    path, _ = routes.route(25 + 30j)
    assert path[-2][0] > 26


def test_the_whole_mover_keeps_off_a_solid_but_only_its_centre_out_of_a_forbidden_area():
    block = shapely.box(18, 25, 22, 35)
    for parts, margin in (({"solids": [block]}, RADIUS), ({"forbidden": [block]}, 0)):
        path, _ = tree(**parts).route(30 + 30j)
        assert shapely.LineString(path).distance(block) == pytest.approx(margin, abs=0.04)
        assert not tree(**parts).obstacles.free(np.array([20 + 30j])).any()


def test_the_work_is_capped():
    with pytest.raises(TooMuchWorkError):
        tree(discs=[Disc((20, 30), 5)], most_corners=10)


def test_the_reach_in_the_open_is_a_disc():
    area = reach_of(tree((50, 30), length=15 + OVERSHOOT), 15)
    assert area.area == pytest.approx(math.pi * 15**2, rel=0.01)


def test_cutting_through_holes_keeps_the_area():
    holed = shapely.box(0, 0, 10, 10) - shapely.box(1, 1, 2, 2) - shapely.box(1, 5, 2, 6) - shapely.box(6, 6, 8, 8)
    pieces = list(without_holes(holed))
    assert not any(piece.interiors for piece in pieces)
    assert sum(piece.area for piece in pieces) == pytest.approx(holed.area)
