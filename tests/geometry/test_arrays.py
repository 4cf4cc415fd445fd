import numpy as np
import pytest
import shapely

from refrega.geometry.arrays import shapes_of


@pytest.mark.parametrize("count", [0, 1, 4_001])
def test_each_segment_becomes_a_line_in_its_place(count):
    rows = np.random.default_rng(1).uniform(0, 9, (count, 4))
    for segments in (rows, rows.reshape(-1, 2, 2).tolist()):
        assert shapely.get_coordinates(shapes_of(segments)).reshape(-1, 4).tolist() == rows.tolist()
