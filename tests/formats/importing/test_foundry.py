import re

import pytest

from refrega.formats.importing.reader import read_file
from refrega.model.errors import MalformedError
from refrega.model.map import Door
from refrega.rules.board.walls import clear_line, walls_of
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
def test_a_shift_moves_the_picture_and_leaves_walls_and_tokens_on_the_grid(shift):
    imported = read_file(foundry(walls=[wall()], tokens=[{"x": 100, "y": 100}], **shift))
    ground, (model,) = imported.encounter.map, imported.encounter.models.values()
    assert (ground.walls[0].points, model.at) == (((2, 7), (5, 7)), (2, 6))
    assert (ground.missing_picture.x, ground.missing_picture.width, ground.width) == (0.5, 10, 11)
    assert "shifted" in said(imported.warnings)


def test_a_picture_that_is_shifted_down_leaves_a_margin_at_the_top():
    ground = read_file(foundry(background={"offsetY": -30}, walls=[wall()])).encounter.map
    assert (ground.height, ground.missing_picture.y, ground.walls[0].points[0]) == (9, 0.7, (1, 8))


@pytest.mark.parametrize(("units", "square"), [("ft.", (10, "ft")), ("Metros", (10, "m")), ("km", (1, "squares"))])
def test_the_scenes_scale_becomes_the_tables(units, square):
    imported = read_file(foundry(grid={"size": 100, "distance": 10, "units": units}))
    assert (imported.encounter.rules.square.length, imported.encounter.rules.square.unit) == square
    assert ("odd_scale" in said(imported.warnings)) == (units == "km")


@pytest.mark.parametrize(("door", "sight", "is_seen"), [(1, 0, True), (1, 20, False), (2, 0, False)])
def test_a_barred_door_stops_movement_but_not_sight_unless_it_is_secret(door, sight, is_seen):
    encounter = read_file(foundry(walls=[wall(500, 0, 500, 800, door=door, sight=sight)])).encounter
    assert clear_line(encounter, (3, 4), (7, 4)) == is_seen
    assert walls_of(encounter).crosses((3, 4), (7, 4))


@pytest.mark.parametrize(("darkness", "light"), [(0.2, "bright"), (0.8, "dark")])
def test_the_light_over_the_scene_goes_out_past_its_threshold(darkness, light):
    scene = foundry(globalLight=True, globalLightThreshold=0.5, darkness=darkness, lights=[{"x": 1, "y": 1, "dim": 5}])
    assert read_file(scene).encounter.rules.ambient_light == light


def test_levels_beams_and_oblong_tokens_are_reported():
    beam, horse = {"x": 1, "y": 1, "config": {"dim": 5, "angle": 60}}, {"x": 1, "y": 1, "width": 1, "height": 2}
    told = said(read_file(foundry(levels=[{}, {}], lights=[beam], tokens=[horse])).warnings)
    assert {"levels", "angled_lights", "oblong_tokens"} <= told.keys()


@pytest.mark.parametrize("kind", [0, 9])
def test_scenes_without_a_known_grid_go_to_the_open_table(kind):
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


def test_notes_become_pins_that_only_the_gm_sees():
    long = "A very long label. " * 10
    notes = [{"x": 150, "y": 250, "text": "Well"}, {"x": 50, "y": 50}, {"x": 50, "y": 50, "text": long}]
    imported = read_file(foundry(notes=[*notes, {"x": -500, "y": 0}]))
    well, nameless, wordy = imported.encounter.pins
    assert (well.at, well.title, well.shown, nameless.title) == ((1.5, 5.5), "Well", False, "2")
    assert (wordy.title, wordy.text) == (long[:120], long.strip())
    assert said(imported.warnings)["scene_extras"].endswith(": 1.")
