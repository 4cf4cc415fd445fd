import pytest

from refrega.model.errors import ForbiddenError, MalformedError, TooMuchError, UnknownError
from refrega.model.map import Door
from refrega.rules.editor import edit_map
from tests.support.scene import Scene, hero

LONG_WALL = {"id": "long", "points": [[20, 0], [20, 60]]}


def lines(scene, kind="wall"):
    return sorted(wall.points for wall in scene.encounter.map.walls if wall.kind == kind)


def test_a_wall_drawn_in_mid_fight_blocks_at_once():
    scene = Scene(hero("ana", (15, 30)))
    assert scene.preview("move", model="ana", path=[[25, 30]]).legal
    scene.do("edit_map", walls=[{"points": [[20, 0], [20, 60]]}])
    assert scene.preview("move", model="ana", path=[[25, 30]]).why == ["wall"]


def test_parts_are_added_replaced_and_removed_by_id():
    scene = Scene()
    saved = scene.do("edit_map", walls=[{"points": [[1, 1], [9, 1]]}], lights=[{"at": [5, 5], "range": 9}]).saved
    scene.do("edit_map", walls=[{"id": saved["walls"][0], "kind": "door", "locked": True, "points": [[1, 2], [9, 2]]}])
    assert (lines(scene, "door"), list(scene.encounter.doors.values())) == ([((1, 2), (9, 2))], [Door(locked=True)])
    scene.do("edit_map", remove=saved)
    assert (scene.encounter.map.walls, scene.encounter.map.lights, scene.encounter.doors) == ((), (), {})


def test_an_end_snaps_to_a_corner_a_tenth_of_a_square_away_and_no_further():
    scene = Scene(walls=[{"points": [[10, 10], [20, 10]]}])
    scene.do("edit_map", walls=[{"points": [[20.24, 10], [30, 10]]}, {"points": [[0, 10], [9.74, 10]]}])
    assert lines(scene) == [((0, 10), (9.74, 10)), ((10, 10), (20, 10)), ((20, 10), (30, 10))]


def test_a_door_cuts_the_wall_that_it_is_drawn_on():
    scene = Scene(hero("ana", (15, 30)), walls=[LONG_WALL])
    scene.do("edit_map", walls=[{"kind": "door", "open": True, "points": [[20, 28], [20, 32]]}])
    assert lines(scene) == [((20, 0), (20, 28)), ((20, 32), (20, 60))]
    assert scene.do("move", model="ana", path=[[25, 30]]).legal


def test_a_wall_drawn_over_a_door_leaves_the_doorway():
    scene = Scene(walls=[{"kind": "door", "points": [[20, 28], [20, 32]]}])
    scene.do("edit_map", walls=[LONG_WALL])
    assert lines(scene) == [((20, 0), (20, 28)), ((20, 32), (20, 60))]


DOOR = {"id": "door", "kind": "door", "points": [[20, 28], [20, 32]]}
MOVED_DOOR = {**DOOR, "points": [[40, 28], [40, 32]]}
LOW_WALL = {"id": "low", "kind": "low", "points": [[20, 0], [20, 28]]}


def test_a_door_that_is_moved_away_is_closed_behind_with_the_kind_of_wall_that_it_was_set_in():
    scene = Scene(walls=[DOOR, LOW_WALL])
    scene.do("edit_map", walls=[MOVED_DOOR], close_behind=True)
    assert lines(scene, "low") == [((20, 0), (20, 28)), ((20, 28), (20, 32))]


def test_a_door_that_is_moved_along_its_wall_cuts_it_anew():
    scene = Scene(walls=[DOOR, LOW_WALL])
    scene.do("edit_map", walls=[{**DOOR, "points": [[20, 26], [20, 30]]}], close_behind=True)
    assert lines(scene, "low") == [((20, 0), (20, 26)), ((20, 30), (20, 32))]


def test_a_door_across_a_corridor_leaves_it_open():
    scene = Scene(walls=[DOOR, *({"points": [[10, y], [30, y]]} for y in (28, 32))])
    scene.do("edit_map", walls=[MOVED_DOOR], close_behind=True)
    assert lines(scene) == [((10, 28), (30, 28)), ((10, 32), (30, 32))]


def test_a_door_that_moves_with_its_wall_leaves_nothing():
    scene = Scene(walls=[DOOR, LOW_WALL])
    scene.do("edit_map", walls=[MOVED_DOOR, {**LOW_WALL, "points": [[40, 0], [40, 28]]}], close_behind=True)
    assert lines(scene, "low") == [((40, 0), (40, 28))]


def test_editing_terrain_leaves_the_walls_index_in_place():
    scene = Scene(walls=[LONG_WALL])
    walls = scene.encounter.map.walls
    scene.do("edit_map", terrain=[{"points": [[0, 0], [9, 0], [9, 9]]}])
    assert scene.encounter.map.walls is walls


def test_players_neither_edit_nor_hear_of_edits():
    scene = Scene(hero("ana", (5, 5)))
    ana = scene.player("ana")
    scene.do("edit_map", terrain=[{"points": [[0, 0], [9, 0], [9, 9]], "hidden": True}])
    assert (scene.log(ana), scene.view(ana)["map"]["terrain"]) == ([], [])
    with pytest.raises(ForbiddenError):
        scene.do("edit_map", by=ana)


def test_senseless_edits_are_errors(monkeypatch):
    scene = Scene(walls=[LONG_WALL])
    with pytest.raises(MalformedError, match="two different points"):
        scene.do("edit_map", walls=[{"points": [[1, 1], [1, 1]]}])
    with pytest.raises(UnknownError, match="“short”"):
        scene.do("edit_map", remove={"walls": ["short"]})
    monkeypatch.setattr(edit_map, "MAX_WALLS", 1)
    with pytest.raises(TooMuchError):
        scene.do("edit_map", walls=[{"points": [[1, 1], [5, 1]]}])
