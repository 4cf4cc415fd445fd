"""The hexes' arithmetic against what can be counted and drawn."""

from itertools import pairwise, product
from random import Random

import pytest
import shapely

from refrega.geometry.hexes import HEX_COLUMNS, HEX_ROWS
from refrega.geometry.plane import between, distance

pytestmark = pytest.mark.parametrize("grid", [HEX_ROWS, HEX_COLUMNS], ids=["rows", "columns"])


def test_the_first_hex_lies_in_the_corner(grid):
    assert grid.turned(grid.numbered(0, 0)) == pytest.approx((0.5, 0.57735), abs=1e-5)
    assert grid.turned(grid.numbered(1, 1)) == pytest.approx((2, 1.44338), abs=1e-5)


def test_a_point_stands_for_the_hex_that_holds_it(grid):
    random = Random(0)
    for _ in range(300):
        point = random.uniform(-9, 9), random.uniform(-9, 9)
        cell = grid.cell_at(point)
        assert shapely.Polygon(grid.outline(cell)).intersects(shapely.Point(point))
        assert [distance(cell, other) for other in grid.neighbours(cell)] == pytest.approx([1] * 6)
        assert all(cell in grid.neighbours(other) for other in grid.neighbours(cell))


@pytest.mark.parametrize(("width", "count"), [(1, 1), (2, 3), (3, 7), (4, 12), (5, 19)])
def test_larger_pieces_cover_more_hexes_round_their_centre(grid, width, count):
    at = grid.numbered(3, 4)
    cells, centre = grid.cells(at, width), grid.base(at, width).centre
    assert len(set(cells)) == count
    assert at in cells
    assert shapely.MultiPoint(cells).centroid.coords[0] == pytest.approx(centre)
    assert grid.spot(centre, width) == at


@pytest.mark.parametrize(("own", "theirs"), list(product((1, 2, 3, 4), repeat=2)))
def test_a_gap_is_the_hexes_between_the_nearest_two(grid, own, theirs):
    home = grid.numbered(0, 0)
    other, near = grid.base(home, theirs), set()
    for at in grid.cells_in_box((-7, -7, 7, 7)):
        steps = min(grid.fewest_steps(a, b)[0] for a in grid.cells(at, own) for b in grid.cells(home, theirs))
        gap = grid.base(at, own).gap(other)
        assert gap == steps - 1 if steps else gap < 0
        near |= {at} if steps <= 2 else set()
    assert set(grid.spots_near(other, own, 1)) == near


def test_a_straight_path_skips_no_hex_and_a_line_crosses_those_that_it_is_in(grid):
    random = Random(1)
    for _ in range(60):
        a, b = (grid.numbered(random.randrange(8), random.randrange(8)) for _ in "ab")
        path = tuple(grid.straight(a, b))
        assert (path[0], path[-1], grid.first_jump(path), grid.bends(path, "none", 0)) == (a, b, None, False)
        crossings = grid.crossings(a, b)
        assert all(one.high == pytest.approx(other.low) for one, other in pairwise(crossings))
        for low, high, *cells in crossings:
            piece = shapely.MultiPoint([between(a, b, low), between(a, b, high)])
            assert all(shapely.Polygon(grid.outline(cell)).buffer(1e-6).contains(piece) for cell in cells)
