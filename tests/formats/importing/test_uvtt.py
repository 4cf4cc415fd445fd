import base64
import json

import pytest

from refrega.formats.importing.reader import read_file
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.values import MAX_WALLS
from tests.support.files import line, picture, portal, said, uvtt


def walls(data, kind="wall"):
    return [wall.points for wall in read_file(data).encounter.map.walls if wall.kind == kind]


def test_it_lands_on_a_grid_with_y_up_and_its_picture_under_it():
    imported = read_file(uvtt(line_of_sight=[line((1, 1), (4, 1), (4, 3))]), "old_crypt.dd2vtt")
    ground = imported.encounter.map
    assert (imported.encounter.name, ground.surface, ground.width, ground.height) == ("Old crypt", "grid", 10, 8)
    assert [wall.points for wall in ground.walls] == [((1, 7), (4, 7), (4, 5))]
    assert (ground.picture.x, ground.picture.y, ground.picture.width, ground.picture.height) == (0, 0, 10, 8)
    assert list(imported.pictures) == [ground.picture.hash]
    assert (imported.warnings, imported.needs) == ((), None)


@pytest.mark.parametrize("version", [0.2, 0.3, 1.0, "1", None])
@pytest.mark.parametrize("name", ["map.df2vtt", "map.png", ""])
def test_the_content_tells_the_format(version, name):
    assert read_file(uvtt(format=version), name).kind == "uvtt"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_read(encoding):
    data = uvtt(line_of_sight=[line((1, 1), (4, 1))])
    assert walls(data.decode().encode(encoding)) == walls(data)


def test_the_origin_is_taken_from_walls_portals_and_lights():
    lights = [{"position": {"x": 23, "y": 32}, "range": 4}]
    data = uvtt(
        origin=(20, 30), line_of_sight=[line((21, 31), (24, 31))], portals=[portal((25, 32), (25, 33))], lights=lights
    )
    assert walls(data) == [((1, 7), (4, 7))]
    assert walls(data, "door") == [((5, 6), (5, 5))]
    assert read_file(data).encounter.map.lights[0].at == (3, 6)


def test_a_part_of_a_square_keeps_the_pictures_grid_on_ours():
    ground = read_file(uvtt(size=(9.5, 7.6), line_of_sight=[line((1, 1), (4, 1))])).encounter.map
    assert (ground.width, ground.height, ground.walls[0].points) == (10, 8, ((1, 7), (4, 7)))
    assert (ground.picture.y, ground.picture.width, ground.picture.height) == (0.4, 9.5, 7.6)


def test_objects_may_be_the_only_walls_and_a_loop_stays_closed():
    data = uvtt(line_of_sight=None, objects_line_of_sight=[line((1, 1), (2, 1), (2, 2), (1, 1))])
    assert walls(data) == [((1, 7), (2, 7), (2, 6), (1, 7))]


def test_a_closed_portal_is_a_door_and_an_open_one_a_window_even_standing_free():
    data = uvtt(portals=[portal((1, 1), (2, 1)), portal((4, 1), (5, 1), closed=False, freestanding=True)])
    assert walls(data, "door") == [((1, 7), (2, 7))]
    assert walls(data, "window") == [((4, 7), (5, 7))]
    assert "open_portals" in said(read_file(data).warnings)


def test_a_cropped_export_is_clipped_to_its_picture():
    data = uvtt(line_of_sight=[line((20, 1), (30, 1)), line((5, 4), (15, 4), (15, 6), (8, 6)), line((0, 0), (10, 0))])
    assert walls(data) == [((5, 4), (10, 4)), ((10, 2), (8, 2)), ((0, 8), (10, 8))]
    assert said(read_file(data).warnings)["outside_walls"].endswith(": 1.")


def test_segments_of_no_length_are_dropped():
    data = uvtt(line_of_sight=[line((3, 3), (3, 3)), line((1, 1), (1, 1), (2, 1)), []])
    assert walls(data) == [((1, 7), (2, 7))]
    assert said(read_file(data).warnings)["empty_walls"].endswith(": 2.")


@pytest.mark.parametrize("aside", [0, 0.04])
def test_a_wall_through_its_own_door_is_cut(aside):
    data = uvtt(line_of_sight=[line((1, 2), (9, 2))], portals=[portal((4, 2 + aside), (5, 2 + aside))])
    assert walls(data) == [((1, 6), (4, 6)), ((5, 6), (9, 6))]
    assert walls(data, "door") == [((4, 6), (5, 6))]


def test_a_wall_that_only_runs_into_a_door_is_not_cut():
    data = uvtt(line_of_sight=[line((4.5, 0), (4.5, 2))], portals=[portal((4, 2), (5, 2))])
    assert walls(data) == [((4.5, 8), (4.5, 6))]


def test_a_door_that_misses_its_walls_stretches_to_them():
    data = uvtt(line_of_sight=[line((1, 2), (4, 2)), line((5, 2), (9, 2))], portals=[portal((4.04, 2), (4.96, 2))])
    assert walls(data, "door") == [((4, 6), (5, 6))]
    assert walls(data) == [((1, 6), (4, 6)), ((5, 6), (9, 6))]


def test_a_lights_colour_drops_its_alpha():
    light = {"position": {"x": 1, "y": 1}, "range": 4.5, "intensity": 3, "color": "80FF8800"}
    (read,) = read_file(uvtt(lights=[light])).encounter.map.lights
    assert (read.range, read.intensity, read.colour) == (4.5, 3, "#ff8800")


def test_a_map_is_dark_only_if_it_has_lights():
    night, light = {"ambient_light": "ff101018"}, {"position": {"x": 1, "y": 1}, "range": 4}
    assert read_file(uvtt(environment=night)).encounter.rules.ambient_light == "bright"
    assert read_file(uvtt(environment=night, lights=[light])).encounter.rules.ambient_light == "dark"
    assert read_file(uvtt(lights=[light])).encounter.rules.ambient_light == "bright"


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("prefix", ["", "data:image/png;base64,"])
def test_each_kind_of_picture_is_encoded_afresh(kind, prefix):
    imported = read_file(uvtt(image=prefix + base64.b64encode(picture(kind=kind)).decode().rstrip("=")))
    assert [data[8:12] for data in imported.pictures.values()] == [b"WEBP"]


@pytest.mark.parametrize("image", ["", None, base64.b64encode(picture()[:60]).decode()])
def test_a_map_without_a_usable_picture_asks_for_one(image):
    imported = read_file(uvtt(image=image))
    assert (imported.needs, imported.pictures, imported.encounter.map.missing_picture.width) == ("picture", {}, 10)
    assert "no_picture" in said(imported.warnings)


def test_a_path_to_a_picture_is_named_and_never_opened(tmp_path):
    (path := tmp_path / "crypt.png").write_bytes(picture())
    imported = read_file(uvtt(image=str(path)))
    assert imported.pictures == {}
    assert "“crypt.png”" in said(imported.warnings)["no_picture"]


def test_a_picture_of_another_shape_is_reported():
    assert "stretched" in said(read_file(uvtt(size=(10, 10))).warnings)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"resolution": {}}, "resolution.map_size.x must be a number"),
        ({"size": (0, 8)}, "resolution.map_size.x must be between"),
        ({"line_of_sight": [[{"x": 1, "y": 1}, {"x": "far", "y": 1}]]}, r"line_of_sight\[0\]\[1\].x must be a number"),
        ({"portals": {"a": 1}}, "portals must be a list"),
    ],
)
def test_a_fault_is_named_by_its_path(fields, cause):
    with pytest.raises(MalformedError, match=cause):
        read_file(uvtt(**fields))


def test_too_many_walls_are_refused():
    with pytest.raises(TooMuchError, match="20001 walls"):
        read_file(json.dumps(json.loads(uvtt()) | {"line_of_sight": [[]] * (MAX_WALLS + 1)}).encode())
