import math

import pytest
import shapely

from refrega.model.errors import ForbiddenError
from refrega.rules.tactics import reach
from tests.support.scene import Scene, foe, hero


def drawn(scene, **fields):
    return shapely.union_all([shapely.Polygon(ring) for ring in scene.ask("reach", model="a", **fields)["polygons"]])


def holds(area, *points):
    return [area.intersects(shapely.Point(point)) for point in points]


def test_the_faint_band_is_the_best_advance_until_one_is_rolled():
    scene = Scene(hero("a", (50, 50)), size=(100, 100))
    assert drawn(scene).area == pytest.approx(math.pi * 15**2, rel=0.01)
    assert drawn(scene, further=True).area == pytest.approx(math.pi * 30**2, rel=0.01)
    scene.do("advance", model="a", rolled=2)
    assert drawn(scene).area == pytest.approx(math.pi * 20**2, rel=0.01)
    assert not scene.ask("reach", model="a")["can_go_further"]


def test_the_faint_band_is_the_fastest_pace():
    scene = Scene(hero("a", (0, 0), speed=4), preset="pace", size=(30, 1))
    assert [len(scene.ask("reach", model="a", further=further)["squares"]) for further in (False, True)] == [5, 21]


def test_it_goes_on_beyond_a_lane_but_not_in_it():
    scene = Scene(hero("a", (10, 30), speed=20), foe("p", (20, 34)), foe("q", (20, 26)))
    assert holds(drawn(scene), (20, 30), (29, 30)) == [False, True]


def test_a_corridor_exactly_one_base_wide_shows():
    walls = [{"points": [[0, y], [60, y]]} for y in (28.75, 31.25)]
    assert holds(drawn(Scene(hero("a", (10, 30)), walls=walls)), (24.5, 30), (26, 30), (12, 33)) == [True, False, False]


def test_a_hidden_enemy_leaves_no_hole():
    empty, ambush = Scene(hero("a", (30, 30))), Scene(hero("a", (30, 30)), foe("e", (40, 30), hidden=True))
    for query in ("reach", "chargeable", "threats"):
        assert ambush.ask(query, by=ambush.player("a"), model="a") == empty.ask(query, by=empty.player("a"), model="a")
    assert holds(drawn(ambush), (40, 30)) == [False]


def test_a_model_locked_in_melee_goes_nowhere():
    scene = Scene(hero("a", (10, 30)), foe("e", (20, 30)))
    scene.do("charge", model="a", targets=["e"])
    assert scene.ask("reach", model="a")["polygons"] == []


def test_a_model_put_onto_an_enemy_must_get_clear_of_it():
    assert holds(drawn(Scene(hero("a", (30, 30)), foe("e", (30.5, 30)))), (29, 30), (27, 30)) == [False, True]


def test_the_minimum_move_shows_on_the_open_table():
    scene = Scene(hero("a", (30, 30), speed=2.5, load="full"), preset="pool", surface="table")
    assert holds(drawn(scene), (32.3, 30), (32.8, 30)) == [True, False]


def test_outside_combat_it_is_the_whole_room():
    scene = Scene(hero("a", (10, 30)), order=[], walls=[{"points": [[70, 0], [70, 60]]}])
    assert holds(drawn(scene), (68, 58), (80, 30)) == [True, False]


def test_on_a_vast_table_it_says_that_it_stopped_short():
    assert Scene(hero("a", (5, 5)), order=[], size=(5000, 5000)).ask("reach", model="a")["partial"]


def test_only_the_gm_and_the_owner_may_ask():
    scene = Scene(hero("a", (10, 30)), foe("e", (50, 30)))
    with pytest.raises(ForbiddenError):
        scene.ask("reach", by=scene.player("a"), model="e")


def test_it_ends_in_a_straight_line_along_a_low_wall_that_is_too_dear_to_cross():
    wall = [[30, 62.5], [70, 65.5]]
    scene = Scene(hero("a", (50, 50)), size=(100, 100), walls=[{"kind": "low", "points": wall}])
    edge = drawn(scene).boundary & shapely.box(45, 60, 53, 70)
    assert edge.length == pytest.approx(8, abs=0.1)
    assert shapely.LineString(wall).buffer(0.05).contains(edge)


def test_on_a_grid_a_fast_rider_is_shown_the_charges_on_each_of_a_dozen_enemies():
    spots = [(x, y) for x in (4, 14, 34, 44) for y in (4, 20, 36)]
    enemies = [foe(f"e{x}-{y}", (x, y), facing=0 if x > 24 else 180) for x, y in spots]
    scene = Scene(hero("a", (24, 20), speed=28), *enemies, surface="grid", size=(50, 40), diagonals="alternate")
    answer = scene.ask("reach", model="a")
    assert not answer["partial"]
    assert all(any(math.dist(spot, square) < 2 for square in answer["charging"]) for spot in spots)


def test_on_a_grid_it_leaves_out_the_further_charges_when_they_take_too_much_work(monkeypatch):
    monkeypatch.setattr(reach, "_MOST_CHARGE_WAYS", 10)
    enemies = foe("far", (20, 5), facing=180), foe("near", (8, 5), facing=180)
    answer = Scene(hero("a", (2, 5), speed=30), *enemies, surface="grid", size=(24, 12)).ask("reach", model="a")
    assert answer["partial"]
    assert [7, 5] in answer["charging"]
    assert [19, 5] not in [square[:2] for square in answer["squares"]]
