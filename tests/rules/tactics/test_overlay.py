import pytest
import shapely

from tests.support.positions import grid, table, wall
from tests.support.scene import foe, hero

A = hero("a", (20, 20))


def test_a_cone_is_cut_by_walls():
    scene = table(A, foe("e", (50, 20)), walls=[wall((40, 15), (40, 25))])
    cones = scene.ask("overlay", cones=["e"])["cones"]
    cone = shapely.Polygon(cones.pop("e"))
    assert [cone.contains(shapely.Point(at)) for at in ((45, 20), (30, 20), (30, 40), (55, 20))] == [
        True,
        False,
        True,
        False,
    ]
    assert cones == {}


def test_a_zone_is_drawn_only_as_far_as_a_wall():
    scene = table(A, foe("e", (43, 20)), walls=[wall((40, 10), (40, 30))])
    zones = scene.ask("overlay", cones=[], zones=["a", "e", "gone"])["zones"]
    area = shapely.Polygon(zones.pop("e"))
    assert [area.contains(shapely.Point(at)) for at in ((49, 20), (40.1, 20), (39.9, 20))] == [True, True, False]
    assert zones == {}


def test_a_lane_is_drawn_as_far_as_its_two_zones_reach():
    scene = table(A, foe("p", (35, 24.75)), foe("q", (35, 15.25)))
    (lane,) = scene.ask("overlay", model="a", cones=[])["lanes"]
    assert shapely.Polygon(lane).bounds == pytest.approx((27.5, 19, 42.5, 21))


def test_a_hidden_model_has_no_cone_and_makes_no_lane_for_a_player():
    scene = table(A, foe("p", (35, 24.75)), foe("q", (35, 15.25), hidden=True))
    answer = scene.ask("overlay", by=scene.player("a"), model="a", cones=["p", "q"])
    assert (list(answer["cones"]), answer["lanes"]) == (["p"], [])


def test_the_ruler_runs_from_base_to_base():
    scene = table(A, foe("e", (30, 20), size="large"), walls=[wall((25, 0), (25, 60))])
    answer = scene.ask("measure", from_model="a", to_model="e")
    assert answer == {"gap": 6.25, "from": [21.25, 20], "to": [27.5, 20], "contact": False, "clear": False}
    assert scene.ask("measure", from_point=[0, 0], to_point=[3, 4])["gap"] == 5


def test_on_a_grid_it_counts_squares():
    scene = grid(hero("a", (2, 2)), foe("e", (6, 4)))
    assert scene.ask("measure", from_model="a", to_model="e")["gap"] == 3
    assert scene.ask("measure", from_model="a", to_point=[6.9, 4.2])["gap"] == 4
