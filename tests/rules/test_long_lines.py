"""A long line over a grid skips its bare stretches, and finds the same terrain."""

import math
from random import Random

import pytest

from refrega.geometry.bases import Base
from refrega.rules.terrain import lines
from tests.support.scene import Scene, hero


@pytest.mark.parametrize("surface", ["grid", "hex_rows", "hex_columns"])
def test_a_long_line_crosses_the_same_cells_as_when_it_is_followed_all_the_way(surface, monkeypatch):
    woods = [{"kind": "difficult", "points": [[x, 0], [x + 70, 0], [x + 50, 60], [x, 60]]} for x in (10, 370, 720)]
    board = Scene(hero("a", (5, 5)), surface=surface, size=(800, 60), terrain=woods).encounter.map
    random, geometry = Random(0), board.geometry
    for _ in range(10):
        ends = [Base(geometry.middle(geometry.snap((x, random.randrange(5, 55)))), 0.0) for x in (-200, 790)]
        skipping = lines._over_cells(board, *ends)
        with monkeypatch.context() as patch:
            patch.setattr(lines, "_LONG_LINE", math.inf)
            whole = lines._over_cells(board, *ends)
        assert len(skipping) == len(whole) > 100
        assert all(math.dist(one.middle, other.middle) < 1e-6 for one, other in zip(skipping, whole, strict=True))
