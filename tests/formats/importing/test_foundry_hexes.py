"""Pixels here are worked out by hand, for hexes that are 100 from side to side: their rows are 86.6 apart."""

import pytest

from refrega.formats.importing.reader import read_file
from refrega.formats.importing.sketch import HEXES
from tests.support.files import foundry, said

ROW = 86.6025
CORNER = 57.735


def imported(grid_type, *, across, along, wall, token, **more):
    """Sizes and pixels are given as for rows, and mirrored for columns."""
    turned = (lambda pair: pair) if grid_type in (2, 3) else (lambda pair: pair[::-1])
    width, height = turned((along, across))
    fields = {"grid": {"size": 100, "type": grid_type}, "width": width, "height": height, "padding": 0.25}
    walls, tokens = [{"c": [*turned(wall[:2]), *turned(wall[2:])]}], [dict(zip("xy", turned(token), strict=True))]
    return read_file(foundry(**fields | more, walls=walls, tokens=tokens)), turned


def on_the_picture(ground, point):
    """In hundredths of a hex from the picture's top left corner."""
    frame = ground.missing_picture
    return (point[0] - frame.x) * 100, (frame.y + frame.height - point[1]) * 100


@pytest.mark.parametrize("grid_type", [2, 3, 4, 5])
@pytest.mark.parametrize(("across", "corner"), [(1200, (300, 4 * ROW)), (1000, (350, 3 * ROW))])
def test_walls_and_tokens_keep_their_place_on_the_picture(grid_type, across, corner):
    # The picture's first row begins with a whole hex on even grids, and with half of one on odd grids.
    middle = (250 if grid_type % 2 else 200, CORNER + 2 * ROW)
    wall = (corner[0] + 100, corner[1] + 200, corner[0] + 700, corner[1] + 500)
    token = (corner[0] + middle[0] - 50, corner[1] + middle[1] - CORNER)
    found, turned = imported(grid_type, along=1100, across=across, wall=wall, token=token)
    ground, (model,) = found.encounter.map, found.encounter.models.values()
    assert ground.surface == ("hex_rows" if grid_type < 4 else "hex_columns")
    ends = sorted(turned(on_the_picture(ground, end)) for end in ground.walls[0].points)
    assert [*ends[0], *ends[1]] == pytest.approx([100, 200, 700, 500], abs=0.1)
    assert turned(on_the_picture(ground, model.at)) == pytest.approx(middle, abs=0.1)
    assert model.at == pytest.approx(HEXES[ground.surface].cell_at(model.at), abs=0.001)
    assert max(ground.missing_picture.x, ground.missing_picture.y) < 1
    assert "open_table" not in said(found.warnings)
    assert "hexes" in said(found.found)["size"]


@pytest.mark.parametrize("age", [{"grid": 100, "gridType": 3}, {"flags": {"core": {"legacyHex": True}}}])
def test_before_version_10_a_hex_is_measured_from_point_to_point_and_padded_as_a_square(age):
    # The canvas's hex in column 5 of row 6 has its middle at 476.3, 500.
    found, _ = imported(3, along=1100, across=1000, wall=(300, 500, 1166, 500), token=(433, 450), **age)
    ground, (model,) = found.encounter.map, found.encounter.models.values()
    assert ground.missing_picture.width == pytest.approx(1100 / ROW, abs=0.001)
    assert on_the_picture(ground, min(ground.walls[0].points)) == pytest.approx((0, 200 / 0.866), abs=0.1)
    assert on_the_picture(ground, model.at) == pytest.approx((176.3 / 0.866, 200 / 0.866), abs=0.1)


def test_a_shifted_picture_leaves_the_tokens_on_their_hexes():
    shift = {"offsetX": 30, "offsetY": -20}
    found, _ = imported(3, along=1100, across=1200, wall=(400, 500, 900, 500), token=(500, 6 * ROW), background=shift)
    (model,) = found.encounter.models.values()
    assert on_the_picture(found.encounter.map, model.at) == pytest.approx((280, CORNER + 2 * ROW - 20), abs=0.1)


@pytest.mark.parametrize("grid_type", [2, 3, 4, 5])
def test_a_wall_across_the_whole_picture_also_shuts_the_margin(grid_type):
    found, turned = imported(grid_type, along=1100, across=1200, wall=(300, 800, 1400, 800), token=(500, 6 * ROW))
    ground = found.encounter.map
    along = [turned(point)[0] for wall in ground.walls for point in wall.points]
    assert (min(along), max(along)) == pytest.approx((0, turned((ground.width, ground.height))[0]), abs=0.001)
