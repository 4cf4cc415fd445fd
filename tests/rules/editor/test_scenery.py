"""Floors, rock and furniture."""

import pytest
import shapely

from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.errors import MalformedError
from tests.support.scene import Scene, hero


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def room(*sides):
    return {"points": [*box(*sides), box(*sides)[0]]}


def piece_on(on, along, kind, piece="crate"):
    (x, y), half = on.point(along), on.unit / 2
    return {"piece": piece, "kind": kind, "points": box(x - half, y - half, x + half, y + half)}


def floors(scene, *viewer):
    """How much there is of each kind of terrain."""
    found = {}
    for area in scene.view(*viewer)["map"]["terrain"]:
        found[area["kind"]] = found.get(area["kind"], 0) + shapely.Polygon(area["points"]).area
    return found


def test_rooms_get_floors_however_their_walls_are_drawn():
    scene = Scene()
    scene.do("edit_map", walls=[room(10, 10, 30, 30), room(40, 10, 50, 20)], floor="floor")
    scene.do("edit_map", walls=[{"points": [[30, 12], [40, 12]]}], floor="floor_earth")
    assert floors(scene) == {"floor": 500}
    scene.do("edit_map", walls=[{"points": [[30, 16], [40, 16]]}], floor="floor_earth")
    scene.do("edit_map", walls=[{"points": [[10, 20], [30, 20]]}], floor="floor_tiles")
    assert floors(scene) == {"floor": 500, "floor_earth": 40}
    scene.do("edit_map", walls=[room(10, 10, 15, 15)], floor="floor_wood")
    scene.do("edit_map", walls=[room(0, 0, 60, 40)], floor="floor_tiles")
    assert floors(scene) == {"floor": 475, "floor_earth": 40, "floor_wood": 25, "floor_tiles": 1860}


def test_a_room_is_filled_to_its_walls_and_one_floor_replaces_another():
    scene = Scene(walls=[room(10, 10, 30, 30), {"kind": "door", "points": [[20, 10], [20, 30]]}])
    for kind, x in (("floor", 15), ("floor", 25), ("floor_wood", 25)):
        scene.do("paint", area={"kind": kind}, room=[x, 15])
    assert floors(scene) == {"floor": 200, "floor_wood": 200}
    with pytest.raises(MalformedError, match="No walls close"):
        scene.do("paint", area={"kind": "floor"}, room=[5, 5])


def test_rock_and_furniture_outlast_scaling_other_surfaces_and_an_export():
    scene = Scene(terrain=[{"piece": "bed", "kind": "obstacle", "points": box(10, 10, 15, 12.5)}])
    scene.do("edit_map", backdrop="rock")
    scene.do("scale_map", factor=2)
    scene.do("set_surface", surface="grid")
    ground = load_encounter(dump_encounter(scene.encounter))[0].map
    assert (ground.backdrop, ground.terrain[0].piece) == ("rock", "bed")
    assert ground.terrain[0].points == ((8, 8), (12, 8), (12, 10), (8, 10))


def test_furniture_is_never_merged_or_cut():
    bed = {"piece": "bed", "kind": "obstacle", "points": box(10, 10, 15, 12.5)}
    scene = Scene(terrain=[bed])
    scene.do("paint", area={"kind": "obstacle", "points": box(14, 10, 20, 20)})
    scene.do("erase", area={"points": box(15, 0, 30, 30)})
    assert scene.view()["map"]["terrain"][0]["points"] == bed["points"]
    scene.do("erase", area={"points": box(14, 0, 30, 30)})
    assert not scene.encounter.map.terrain
    with pytest.raises(MalformedError, match="four corners"):
        scene.do("edit_map", terrain=[{**bed, "points": bed["points"][:3]}])


@pytest.mark.parametrize(
    ("kind", "passable", "shot"),
    [("obstacle", True, "covered"), ("impassable_cover", False, "covered"), ("impassable_opaque", False, "barred")],
)
def test_what_furniture_does(on, kind, passable, shot):
    bow = {"name": "Bow", "kind": "ranged", "range": 20 * on.unit, "damage": "1d6"}
    models = on.hero("ana", 2, weapons=[bow]), on.foe("orc", 12)
    scene = on.scene(*models, terrain=[piece_on(on, 4, kind)], preset="locations")
    assert scene.preview("move", model="ana", path=on.path(3, 4, 5)).legal == passable
    ruling = scene.preview("attack", model="ana", target="orc", weapon="Bow")
    assert (ruling.legal, "partial_cover" in ruling.noted) == (shot == "covered",) * 2


def test_a_piece_between_the_centres_of_hexes_still_blocks():
    scene = Scene(hero("ana", (0.5, 0.577)), surface="hex_rows", size=(10, 10))
    scene.do("edit_map", terrain=[{"piece": "well", "kind": "impassable_cover", "points": box(2, 1, 3, 2)}])
    assert not scene.preview("move", model="ana", path=[[1, 1.443], [2, 1.443]]).legal


@pytest.mark.parametrize("wall", [20, 20.7, 21.1])
def test_under_fog_nothing_tells_a_room_behind_a_wall_from_rock(wall):
    def seen(*behind):
        table = {"piece": "table", "kind": "obstacle", "points": box(12, 12, 17, 14.5)}
        terrain = [{"kind": "floor", "points": box(10, 10, wall, 20)}, table, *behind]
        scene = Scene(hero("ana", (15, 17)), walls=[room(10, 10, wall, 20)], terrain=terrain, fog=True)
        scene.do("edit_map", backdrop="rock")
        return scene.view(scene.player("ana"))["map"]

    bookcase = {"piece": "bookcase", "kind": "impassable_opaque", "points": box(wall, 12, wall + 2.5, 17)}
    ground = seen({"kind": "floor_wood", "points": box(wall, 10, 30, 20)}, bookcase)
    assert ground == seen()
    assert (ground["backdrop"], [area["piece"] for area in ground["terrain"]]) == ("rock", [None, "table"])
