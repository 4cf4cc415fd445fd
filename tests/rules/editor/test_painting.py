import pytest
import shapely

from refrega.model.errors import MalformedError
from tests.support.scene import Scene, hero


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def painted(scene):
    return {(area.kind, area.level): set(area.squares) for area in scene.encounter.map.terrain}


def test_a_brush_on_a_grid_paints_whole_squares_and_strokes_that_touch_merge():
    scene = Scene(surface="grid")
    scene.do("paint", area={"kind": "mud"}, stroke=[[0.5, 0.5], [2.5, 0.5]])
    scene.do("paint", area={"kind": "mud"}, stroke=[[2.5, 1.5]])
    assert len(scene.encounter.map.terrain) == 1
    assert painted(scene) == {("mud", 0): {(0, 0), (1, 0), (2, 0), (2, 1)}}


def test_a_stroke_on_the_table_costs_its_width_to_cross():
    scene = Scene(hero("ana", (15, 30)))
    scene.do("paint", stroke=[[20, 10], [20, 50]], width=4)
    assert scene.preview("move", model="ana", path=[[25, 30]]).cost == pytest.approx(14, abs=0.05)


def test_a_level_replaces_another_and_level_zero_is_the_ground():
    scene = Scene(surface="grid")
    scene.do("paint", area={"kind": "level", "level": 1, "squares": [[0, 0], [1, 0], [2, 0]]})
    scene.do("paint", area={"kind": "level", "level": 2, "squares": [[1, 0]]})
    scene.do("paint", area={"kind": "level", "level": 0, "squares": [[2, 0]]})
    assert painted(scene) == {("level", 1): {(0, 0)}, ("level", 2): {(1, 0)}}


def test_erasing_may_be_kept_to_one_kind():
    scene = Scene(surface="grid", terrain=[{"kind": kind, "squares": [[0, 0], [1, 0]]} for kind in ("mud", "trees")])
    scene.do("erase", stroke=[[0.5, 0.5]], only="mud")
    assert painted(scene) == {("mud", 0): {(1, 0)}, ("trees", 0): {(0, 0), (1, 0)}}
    scene.do("erase", area={"points": box(1, 0, 2, 1)})
    assert painted(scene) == {("trees", 0): {(0, 0)}}


def test_a_hole_can_be_erased_in_an_area():
    scene = Scene(terrain=[{"points": box(10, 10, 40, 40)}])
    scene.do("erase", area={"points": box(20, 20, 30, 30)})
    left = shapely.union_all([shapely.Polygon(area.points) for area in scene.encounter.map.terrain])
    assert left.equals(shapely.box(10, 10, 40, 40) - shapely.box(20, 20, 30, 30))
    assert len({area.id for area in scene.encounter.map.terrain}) == 2


def test_paint_stays_on_the_map():
    scene = Scene(size=(20, 20))
    scene.do("paint", area={"points": box(10, 10, 40, 40)})
    assert shapely.Polygon(scene.encounter.map.terrain[0].points).bounds == (10, 10, 20, 20)
    with pytest.raises(MalformedError, match="no part of the map"):
        scene.do("paint", area={"points": box(30, 30, 40, 40)})
