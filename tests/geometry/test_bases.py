"""Bases of every shape."""

from itertools import product

import numpy as np
import pytest

from refrega.geometry.hexes import HEX_COLUMNS, HEX_ROWS
from refrega.geometry.open_table import OPEN_TABLE
from refrega.geometry.squares import SQUARES


@pytest.mark.parametrize("surface", [HEX_ROWS, HEX_COLUMNS, SQUARES, OPEN_TABLE])
@pytest.mark.parametrize(("own", "theirs"), list(product((1, 2, 3), repeat=2)))
def test_many_points_are_measured_as_one_is(surface, own, theirs):
    base = surface.base(surface.snap((5, 5)), own)
    others = [surface.base(surface.snap(at), theirs) for at in product(range(11), repeat=2)]
    apart = base.separations(np.array([other.centre for other in others]), others[0].skew)
    assert apart - base.radius - theirs / 2 == pytest.approx([base.gap(other) for other in others])
