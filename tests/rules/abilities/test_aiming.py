import pytest

from refrega.rules.abilities.aiming import short_of_walls
from tests.support.scene import Scene, hero

WALLS = [[[20, 0], [20, 10]], [[15, 0], [15, 6]], [[12, 20], [18, 20]]]


@pytest.mark.parametrize(
    ("start", "at", "reached"),
    [
        ((5, 5), (14, 5), (14, 5)),
        ((5, 5), (30, 5), (14.99, 5)),
        ((5, 5), (15, 5), (14.99, 5)),
        ((5, 10), (90_000, 10), (19.99, 10)),
        ((5, 20), (30, 20), (11.99, 20)),
        ((15, 5), (15, 5), (15, 5)),
    ],
)
def test_a_point_stops_just_short_of_the_first_wall_that_its_line_touches(start, at, reached):
    scene = Scene(hero("a", (5, 5)), surface="table", walls=[{"points": points} for points in WALLS])
    assert short_of_walls(scene.encounter, start, at) == pytest.approx(reached, abs=0.002)
