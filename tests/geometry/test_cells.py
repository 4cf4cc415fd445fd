from random import Random

import numpy as np
import pytest
import shapely

from refrega.geometry import cells
from refrega.geometry.cells import PATCH, painted

CELL, SIZE = 1.25, (119.0, 79.0)


def cells_of(patches):
    found = set()
    for key, bits in patches.items():
        column, row = map(int, key.split(","))
        for at in np.flatnonzero(np.unpackbits(np.frombuffer(bytes.fromhex(bits), np.uint8))).tolist():
            found.add((column * PATCH + at % PATCH, row * PATCH + at // PATCH))
    return found


def cells_within(region):
    columns, rows = np.mgrid[: 3 * PATCH, : 2 * PATCH].reshape(2, -1)
    inside = shapely.contains_xy(region, (columns + 0.5) * CELL, (rows + 0.5) * CELL)
    return set(zip(columns[inside].tolist(), rows[inside].tolist(), strict=True))


def blot(random):
    """Several pieces with a hole, partly off the map."""
    scrawl = shapely.Polygon([(random.uniform(-30, 150), random.uniform(-30, 110)) for _ in range(7)])
    return shapely.make_valid(scrawl, method="structure") - shapely.Point(60, 40).buffer(9)


@pytest.mark.parametrize("seed", range(10))
def test_exactly_the_cells_whose_centres_are_inside_are_set_or_cleared(seed):
    random = Random(seed)
    seen, forgotten = blot(random), blot(random)
    patches = painted({}, seen, CELL, SIZE)
    assert cells_of(patches) == cells_within(seen)
    assert cells_of(painted(patches, forgotten, CELL, SIZE, on=False)) == cells_within(seen) - cells_within(forgotten)


@pytest.mark.parametrize("region", [shapely.Polygon(), shapely.box(5, 5, 9, 9), shapely.box(200, 200, 300, 300)])
def test_patches_that_do_not_change_are_the_same_object(region):
    patches = painted({}, shapely.box(0, 0, 20, 20), CELL, SIZE)
    assert painted(patches, region, CELL, SIZE) is patches


def test_single_cells_are_read_and_written_as_they_are_painted():
    box = painted({}, shapely.box(30, 2, 34, 4), 1, (100, 100))
    centres = cells.centres_missing(box, {}, 1)

    assert sorted(centres.tolist()) == [[x + 0.5, y + 0.5] for x in range(30, 34) for y in (2, 3)]
    assert cells.with_points({}, 1, centres) == box
    assert [cells.holds(box, 1, (x, 2.1)) for x in (29.9, 30, 33.9, 34)] == [False, True, True, False]
    assert [cells.fills(box, 1, (left, 2, 34.4, 4)) for left in (29.6, 29.4)] == [True, False]


def test_the_outline_of_patches_far_apart_needs_no_bitmap_of_what_lies_between():
    full = cells.bitmap_of("f" * 256)
    shape = cells.outline_of(dict.fromkeys([(0, 0), (1, 0), (6000, 6000)], full), 0.5)
    assert sorted(part.bounds for part in shape.geoms) == [(0, 0, 32, 16), (96000, 96000, 96016, 96016)]
