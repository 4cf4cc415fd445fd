import math

import pytest

from refrega.rules.routes import table_trees
from tests.support.scene import Scene, foe, hero

FAR_FOE = foe("z", (95, 55))


def wall(*points, **fields):
    return {"points": [list(point) for point in points], **fields}


def area(kind, left, bottom, right, top, **fields):
    return {"kind": kind, "points": [[left, bottom], [right, bottom], [right, top], [left, top]], **fields}


def alone(speed=30, at=(10, 30), **parts):
    return Scene(hero("a", at, speed=speed), FAR_FOE, **parts)


def test_a_route_bends_round_a_wall():
    ruling = alone(walls=[wall((15, 25), (15, 35))]).preview("move", model="a", to=[20, 30])
    tangent, arc = math.sqrt(50 - 1.25**2), 1.25 * (math.pi / 4 + math.asin(1.25 / math.sqrt(50)))
    assert ruling.legal
    assert ruling.cost == pytest.approx(2 * (tangent + arc), rel=0.005)


def test_a_route_finds_a_door_exactly_one_base_wide():
    scene = alone(at=(10, 20), walls=[wall((20, 0), (20, 28.75)), wall((20, 31.25), (20, 60))])
    assert scene.preview("move", model="a", to=[25, 25]).legal


def test_a_route_changes_when_a_door_opens():
    walls = [wall((20, 0), (20, 33)), wall((20, 33), (20, 37), id="gate", kind="door"), wall((20, 37), (20, 60))]
    scene = alone(walls=walls)
    assert scene.preview("move", model="a", to=[25, 30]).why == ["wall", "no_route"]
    scene.do("door", door="gate", open=True, override=True)
    assert scene.preview("move", model="a", to=[25, 30]).legal


def test_a_route_changes_when_a_model_steps_into_it():
    scene = Scene(hero("a", (10, 30), speed=30), hero("b", (50, 50)), FAR_FOE, walls=[wall((15, 20), (15, 32))])
    before = scene.preview("move", model="a", to=[20, 30])
    scene.do("place", model="b", at=[15, 34])
    after = scene.preview("move", model="a", to=[20, 30])
    assert after.legal
    assert after.cost > before.cost + 2


def test_a_long_way_round_is_too_far_and_is_shown():
    ruling = alone(speed=15, walls=[wall((15, 0), (15, 55))]).preview("move", model="a", to=[20, 30])
    assert ruling.why == ["too_far"]
    assert max(y for _, y in ruling.path) > 56


def test_no_route_ends_in_a_zone():
    scene = Scene(hero("a", (10, 30), speed=30), foe("e", (25, 30)))
    assert scene.preview("move", model="a", to=[20, 30]).why == ["zone", "no_route"]


def test_a_route_bends_into_a_squeeze_lane():
    scene = Scene(hero("a", (10, 34), speed=30), foe("p", (20, 34)), foe("q", (20, 26)))
    ruling = scene.preview("move", model="a", to=[30, 26])
    assert ruling.legal
    assert ruling.noted == ["squeeze"]


def test_a_model_inside_a_zone_walks_round_it_no_closer():
    scene = Scene(hero("a", (20, 30), speed=30), foe("e", (25, 30)))
    ruling = scene.preview("move", model="a", to=[30, 30])
    assert ruling.legal
    assert ruling.cost == pytest.approx(5 * math.pi, rel=0.01)


def test_a_model_that_touches_a_ring_as_deeply_as_is_allowed_is_not_trapped():
    scene = Scene(hero("a", (17.51, 30), speed=30), foe("e", (25, 30)))
    assert scene.preview("move", model="a", to=[25, 38]).legal


def test_a_model_put_on_impassable_ground_finds_its_way_off():
    scene = alone(terrain=[area("impassable", 9, 25, 20, 35)])
    assert scene.preview("move", model="a", to=[15, 38]).legal


@pytest.mark.parametrize(("half_height", "goes_round"), [(2, True), (12, False)])
def test_a_route_goes_round_difficult_ground_only_if_that_is_cheaper(half_height, goes_round):
    scene = alone(terrain=[area("difficult", 15, 30 - half_height, 20, 30 + half_height)])
    best = 5 + 2 * math.hypot(5, 2) if goes_round else 20
    assert scene.preview("move", model="a", to=[25, 30]).cost == pytest.approx(best, rel=0.005)


def test_a_route_crosses_difficult_ground_more_squarely_than_the_straight_line():
    ruling = alone(speed=50, terrain=[area("difficult", 20, 0, 100, 60)]).preview("move", model="a", to=[30, 45])
    best = min(math.hypot(10, y / 100) + 2 * math.hypot(10, 15 - y / 100) for y in range(1500))
    assert ruling.cost == pytest.approx(best, rel=0.005)


@pytest.mark.parametrize(("speed", "checks"), [(30, []), (15, ["check"])])
def test_a_safe_way_is_taken_if_it_is_within_reach(speed, checks):
    scene = alone(speed, terrain=[area("grass", 15, 25, 20, 35, hazard={"dc": 12})])
    ruling = scene.preview("move", model="a", to=[25, 30])
    assert ruling.legal
    assert ruling.noted == checks


def test_outside_combat_a_route_may_be_of_any_length():
    scene = alone(speed=5, size=(300, 200), order=[], walls=[wall((15, 0), (15, 190))])
    ruling = scene.preview("move", model="a", to=[20, 30])
    assert ruling.legal
    assert ruling.cost > 320


def test_waypoints_are_kept_as_placed_and_a_blocked_leg_is_searched():
    scene = alone(speed=60, walls=[wall((25, 25), (25, 35))], terrain=[area("difficult", 12, 29, 18, 31)])
    ruling = scene.preview("move", model="a", via=[[20, 30], [30, 30]], to=[30, 40])
    assert ruling.legal
    assert ruling.path[:2] == [[10, 30], [20, 30]]
    assert ruling.path[-2:] == [[30, 30], [30, 40]]


def test_a_search_past_its_cap_asks_for_a_waypoint_and_then_succeeds(monkeypatch):
    monkeypatch.setattr(table_trees, "MOST_CORNERS", 5)
    scene = alone(walls=[wall((15, 24), (15, 35))])
    assert "search_limit" in scene.preview("move", model="a", to=[20, 30]).why
    assert scene.preview("move", model="a", via=[[15, 38]], to=[20, 30]).legal


def test_a_route_ignores_a_hidden_enemy():
    scene = Scene(hero("a", (10, 30), speed=30), foe("e", (20, 31), hidden=True))
    assert scene.preview("move", by=scene.player("a"), model="a", to=[30, 30]).path == [[10, 30], [30, 30]]
