from random import Random

import shapely

from refrega.geometry.joints import join_ends
from refrega.geometry.plane import towards


def test_of_two_loose_ends_the_earlier_moves():
    assert join_ends([[(0, 0), (4.95, 0)], [(5, 0), (9, 0)]], 0.1) == [[(0, 0), (5, 0)], [(5, 0), (9, 0)]]


def test_a_loop_closes_on_itself_but_a_short_line_does_not():
    assert join_ends([[(0, 0.05), (0, 3), (3, 0), (0, 0)]], 0.1)[0][0] == (0, 0)
    assert join_ends([[(0, 0), (0.03, 0), (0.06, 0.01)]], 0.1) == [[(0, 0), (0.03, 0), (0.06, 0.01)]]


def test_an_end_short_of_a_side_reaches_it_at_any_angle_and_then_stays():
    random = Random(0)
    for _ in range(100):
        angle = random.uniform(0, 360)
        side = [towards((5, 5), angle, 4), towards((5, 5), angle, -4)]
        stem = [towards((5, 5), angle + 70, 3), towards((5, 5), angle + 70, random.uniform(0.0001, 0.09))]
        (joined,) = join_ends([stem], 0.1, [side])
        assert shapely.LineString(joined).intersects(shapely.LineString(side))
        assert join_ends([joined], 0.1, [side]) == [joined]


def test_a_heap_of_lines_is_given_up_on():
    heap = [[(number * 1e-6, 0), (5, number * 1e-6)] for number in range(20_000)]
    assert join_ends(heap, 0.1) == heap
