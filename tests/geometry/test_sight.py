import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest
import shapely

from refrega.geometry.cells import painted
from refrega.geometry.sight import field_of_view

NO_WALLS = np.zeros((0, 4))


@pytest.mark.parametrize("facing", [0, 90, 180, -180, 270, 359])
def test_an_open_cone_is_half_a_disc_whichever_way_it_faces(facing):
    cone = field_of_view(NO_WALLS, (5, 5), 60, facing, 180)
    ahead = (5 + 30 * math.cos(math.radians(facing)), 5 + 30 * math.sin(math.radians(facing)))
    assert cone.area == pytest.approx(math.pi * 60**2 / 2, rel=0.001)
    assert cone.contains(shapely.Point(ahead))


def test_a_wall_casts_a_shadow_and_no_more():
    field = field_of_view(np.array([[10.0, -5, 10, 5]]), (0, 0), 60)
    assert not field.intersects(shapely.Point(20, 9.9))
    assert field.contains(shapely.Point(20, 10.1))
    assert field.contains(shapely.Point(9.99, 0))


@pytest.mark.parametrize("seed", range(40))
def test_sight_never_leaks_out_of_a_turned_room(seed):
    random = Random(seed)
    turn, shift = random.uniform(0, math.tau), np.array([random.uniform(-99, 99), random.uniform(-99, 99)])
    matrix = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    # Walls meet end to end, in a T, and past each other; turning and rounding opens hairline gaps in the T.
    lines = [[(0, 0), (7, 0), (20, 0)], [(20, -3), (20, 15)], [(20, 10), (9, 10), (0, 10)], [(0, 0), (0, 10)]]
    walls = np.array(
        [np.round(np.array(piece) @ matrix + shift, 3).ravel() for line in lines for piece in pairwise(line)]
    )
    room = shapely.Polygon(np.array([(0, 0), (20, 0), (20, 10), (0, 10)]) @ matrix + shift)
    eye = np.array(random.choice([(10, 5), (7, 5), (random.uniform(1, 19), random.uniform(1, 9))])) @ matrix + shift

    field = field_of_view(walls, tuple(eye), 60)

    assert room.buffer(0.01).contains(field)
    assert field.area == pytest.approx(200, rel=0.02)


@pytest.mark.parametrize("seed", range(10))
def test_the_field_agrees_with_lines_of_sight_among_crossing_walls(seed):
    random = np.random.default_rng(seed)
    starts = random.uniform(-50, 50, (60, 2))
    walls = np.hstack([starts, starts + random.uniform(-12, 12, (60, 2))])
    points = random.uniform(-28, 28, (400, 2))
    lines = shapely.linestrings(np.stack([np.zeros_like(points), points], axis=1))
    is_clear = ~shapely.intersects(lines, shapely.multilinestrings(walls.reshape(-1, 2, 2)))

    is_inside = shapely.contains_xy(field_of_view(walls, (0, 0), 40), *points.T)

    assert not (is_inside & ~is_clear).any()
    assert is_inside[is_clear].mean() > 0.98


def test_painting_cells_sets_and_clears_them():
    first_cell = shapely.box(0, 0, 1, 1)
    patches = painted({}, first_cell, 1, (100, 100))
    assert patches == {"0,0": "8" + "0" * 255}
    assert painted(patches, first_cell, 1, (100, 100)) is patches
    assert painted(patches, first_cell, 1, (100, 100), on=False) == {}


def test_nothing_is_painted_beyond_the_map():
    assert list(painted({}, shapely.box(-500, -500, 500, 500), 1, (40, 20))) == ["0,0", "1,0"]
