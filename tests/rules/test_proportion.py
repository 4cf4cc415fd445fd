"""Input that once took time or memory out of all proportion is answered rightly, or refused for a stated limit."""

import math

import pytest
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry import cells, sharing
from refrega.geometry.tangles import cross_too_often, swept
from refrega.model.errors import TooMuchError
from refrega.model.values import MAX_WAYPOINTS
from refrega.rules.sight.explored import explored_by, is_explored
from tests.support.scene import Scene, foe, hero

VAST = (100_000, 100_000)


def star(points, radius=25):
    turns = [step * (math.pi - math.tau / points * 0.9) for step in range(points)]
    return [[30 + radius * math.cos(turn), 30 + radius * math.sin(turn)] for turn in turns]


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def vast(*others, **rules):
    return Scene(hero("a", (5, 5)), *others, size=VAST, surface="grid", fog=True, **rules)


def knows(scene, point):
    return is_explored(explored_by(scene.encounter, ["heroes"]), scene.encounter.map, point)


def test_disengaging_to_a_far_spot_is_judged_on_the_start_of_the_way():
    scene = Scene(hero("a", (5, 5)), foe("e", (6, 5)), surface="grid")
    ruling = scene.preview("disengage", model="a", to=[100_000, 100_000])
    assert not ruling.legal
    assert len(ruling.path) == MAX_WAYPOINTS


def test_a_way_too_long_to_store_cannot_be_appealed():
    scene = Scene(hero("a", (5, 5)), surface="grid")
    move = {"type": "move", "model": "a", "path": [[6 - step % 2, 5] for step in range(MAX_WAYPOINTS)]}
    with pytest.raises(TooMuchError, match="appealed"):
        scene.do("appeal", by=scene.player("a"), command=move)


def test_a_model_is_put_across_a_vast_map_under_fog():
    scene = vast()
    assert scene.do("place", model="a", at=[99_000, 99_000]).legal
    assert knows(scene, (98_999.9, 99_000.5))


def test_of_a_view_without_end_what_is_near_is_remembered():
    scene = vast(unlimited_sight=True)
    assert (knows(scene, (150, 6)), knows(scene, (300, 6))) == (True, False)


def test_a_vast_map_is_revealed_in_parts_and_covered_whole():
    scene = vast()
    with pytest.raises(TooMuchError, match="switch the fog off"):
        scene.do("paint_fog", points=box(0, 0, *VAST))
    scene.do("paint_fog", points=[[1_000, 1_000], [1_010, 1_000], [9_010, 9_000], [9_000, 9_000]])
    assert (knows(scene, (8_005, 8_000)), knows(scene, (8_050, 8_000))) == (True, False)
    scene.do("paint_fog", points=box(0, 0, *VAST), cover=True)
    assert not explored_by(scene.encounter, ["heroes"])


def test_a_region_is_painted_alike_in_blocks_and_at_once(monkeypatch):
    ring = shapely.Point(200, 150).buffer(140) - shapely.Point(200, 150).buffer(90)
    at_once = cells.painted({}, ring, 1.0, (330, 400))
    monkeypatch.setattr(cells, "_BLOCK", 2)
    assert cells.painted({}, ring, 1.0, (330, 400)) == at_once
    assert cells.painted(at_once, ring, 1.0, (330, 400), on=False) == {}


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("paint", {"area": {"points": star(300)}}),
        ("paint_fog", {"points": star(300)}),
        ("edit_map", {"terrain": [{"points": star(300)}]}),
        ("edit_map", {"walls": [{"points": star(1_000)}]}),
        ("replace_map", {"map": {"width": 60, "height": 60, "terrain": [{"id": "t", "points": star(300)}]}}),
    ],
)
def test_a_tangle_is_refused(type, fields):
    with pytest.raises(TooMuchError, match="too tangled"):
        Scene(hero("a", (5, 5))).do(type, **fields)


def test_a_file_with_a_tangle_is_refused_and_one_with_a_few_loops_is_not():
    with pytest.raises(TooMuchError, match="too tangled"):
        Scene(terrain=[{"points": star(300)}])
    assert Scene(terrain=[{"points": star(30)}]).encounter.map.terrain


def test_only_lines_that_cross_count_as_crossings():
    lattice = [line for at in range(1, 11) for line in ([(at, 0), (at, 11)], [(0, at), (11, at)])]
    assert (cross_too_often(lattice, 99), cross_too_often(lattice, 100)) == (True, False)
    assert not cross_too_often([[(step, step % 2) for step in range(100)]], 1)


def test_a_scribble_covers_what_its_brush_does_unless_it_is_too_intricate():
    scribble = star(60)
    whole = shapely.LineString(scribble).buffer(1, quad_segs=5)
    assert swept(scribble, 1, 20_000).symmetric_difference(whole).area < 0.001 * whole.area
    with pytest.raises(OverflowError):
        swept(scribble, 0.05, 1_000)


def test_shapes_answer_alike_once_their_methods_let_other_threads_run(monkeypatch):
    def answers():
        one, other = shapely.Polygon(box(0, 0, 2, 2)), shapely.Polygon(box(1, 1, 3, 3))
        tangle = shapely.Polygon(star(5))
        return one | other, one & other, one - other, one ^ other, one.simplify(0.1), tangle.is_valid is False

    before = answers()
    for name in (*sharing._METHODS, *sharing._TESTS):
        monkeypatch.setattr(BaseGeometry, name, getattr(BaseGeometry, name))
    sharing.let_others_run()
    assert answers() == before
    assert BaseGeometry.union is shapely.union
