import re

import pytest

from refrega.formats.importing.reader import read_file
from refrega.model.errors import MalformedError
from refrega.model.map import Door
from tests.support.files import foundry, said


def wall(*ends, **fields):
    return {"c": list(ends or (100, 100, 400, 100)), **fields}


def only_wall(**fields):
    (found,) = read_file(foundry(**fields)).encounter.map.walls
    return found


def test_the_picture_is_asked_for_and_its_place_kept():
    imported = read_file(foundry(width=1050, height=770, background={"src": "worlds/w/old%20cellar.webp"}))
    ground = imported.encounter.map
    assert (imported.encounter.name, imported.needs, ground.width, ground.height) == ("Cellar", "picture", 11, 8)
    assert (ground.missing_picture.y, ground.missing_picture.width, ground.missing_picture.height) == (0.3, 10.5, 7.7)
    assert "“old cellar.webp”" in said(imported.warnings)["no_picture"]


@pytest.mark.parametrize("grid", [{"grid": 100, "gridType": 1}, {"grid": {"size": 100, "type": 1}}])
def test_the_square_is_read_in_either_version(grid):
    assert only_wall(walls=[wall()], **grid).points == ((1, 7), (4, 7))


def test_padding_defaults_to_a_quarter_and_is_rounded_up_to_squares():
    assert only_wall(padding=..., walls=[wall(400, 300, 700, 300)]).points == ((1, 7), (4, 7))


def test_padding_is_multiplied_by_the_reciprocal():
    # 0.25 * 2100 / 75 is 7, but 0.25 * 2100 * (1 / 75) is a hair more, and so the padding is 8 squares.
    found = only_wall(grid=75, padding=0.25, width=2100, height=2100, walls=[wall(600, 600, 675, 600)])
    assert found.points == ((0, 28), (1, 28))


@pytest.mark.parametrize("shift", [{"shiftX": 50, "shiftY": 0}, {"background": {"offsetX": 50}}])
def test_a_shift_is_applied_and_reported(shift):
    assert only_wall(walls=[wall()], **shift).points == ((1.5, 7), (4.5, 7))
    assert "shifted" in said(read_file(foundry(**shift)).warnings)


@pytest.mark.parametrize("kind", [0, 2, 3, 4, 5])
def test_hex_and_gridless_scenes_go_to_the_open_table(kind):
    imported = read_file(foundry(grid={"size": 100, "type": kind}, walls=[wall()]))
    ground = imported.encounter.map
    assert (ground.surface, ground.width, ground.walls[0].points) == ("table", 25, ((2.5, 17.5), (10, 17.5)))
    assert "open_table" in said(imported.warnings)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"move": 20, "sight": 20}, "wall"),
        ({"move": 20, "sight": 0}, "window"),
        ({"move": 0, "sight": 20}, "curtain"),
        ({"move": 20, "sight": 10}, "wall"),
        ({"move": 20, "sight": 30}, "window"),
        ({"move": 20, "sight": 40}, "wall"),
        ({"move": 1, "sense": 0}, "window"),
        ({"move": 1, "sense": 1}, "wall"),
        ({"move": 0, "sense": 2}, "curtain"),
        ({}, "wall"),
    ],
)
def test_movement_and_sight_are_independent(fields, kind):
    assert only_wall(walls=[wall(**fields)]).kind == kind


def test_what_cannot_be_kept_is_reported():
    walls = [wall(move=0, sight=0), wall(sight=10), wall(0, 500, 300, 500, dir=1)]
    told = said(read_file(foundry(walls=walls, tiles=[{}], notes=[{}])).warnings)
    assert {"harmless_walls", "partial_walls", "one_way_walls", "scene_extras"} <= told.keys()


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        ({"door": 1, "ds": 0}, Door()),
        ({"door": 1, "ds": 1}, Door(open=True)),
        ({"door": 2, "ds": 2}, Door(locked=True, secret=True)),
    ],
)
def test_doors_keep_their_state(fields, state):
    assert list(read_file(foundry(walls=[wall(**fields)])).encounter.doors.values()) == [state]


@pytest.mark.parametrize("glow", [{"dim": 20, "tintColor": "#FF9A00"}, {"config": {"dim": 20, "color": "#ff9a00"}}])
def test_a_lights_range_is_in_the_scenes_distance(glow):
    lights = [{"x": 200, "y": 100, **glow}, {"x": 1, "y": 1, "hidden": True, **glow}]
    (light,) = read_file(foundry(grid={"size": 100, "distance": 10}, lights=lights)).encounter.map.lights
    assert (light.at, light.range, light.colour) == ((2, 7), 2, "#ff9a00")


def test_tokens_become_models():
    token = {"name": "Ogre", "x": 200, "y": 100, "width": 2, "height": 2, "rotation": 90, "hidden": True}
    (ogre,) = read_file(foundry(tokens=[token, {"x": 5000, "y": 0}])).encounter.models.values()
    assert (ogre.name, ogre.at, ogre.size, ogre.facing, ogre.side, ogre.hidden) == (
        "Ogre",
        (2, 5),
        "large",
        180,
        "foes",
        True,
    )


def test_the_ids_of_tokens_do_not_count_the_hidden_ones():
    tokens = [{"name": "Rat", "x": 200, "y": 100, "hidden": hidden} for hidden in (False, True, False)]
    ids = list(read_file(foundry(tokens=tokens)).encounter.models)
    assert len(ids) == 3
    assert all(re.fullmatch("[0-9a-f]{12}", each) for each in ids)


def test_a_token_without_a_name_is_not_labelled_with_its_id():
    (model,) = read_file(foundry(tokens=[{"x": 200, "y": 100}])).encounter.models.values()
    assert model.label == "?"


def test_a_scene_in_a_list_of_one_is_read():
    assert read_file(b"[" + foundry() + b"]").kind == "foundry"


def test_a_broken_wall_is_named():
    with pytest.raises(MalformedError, match=r"walls\[1\].c must hold four numbers"):
        read_file(foundry(walls=[wall(), wall(1, 2, 3)]))
