from random import Random

import numpy as np
import pytest
import shapely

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
