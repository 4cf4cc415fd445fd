import math
from random import Random

import numpy as np

from refrega.geometry.occupancy import Occupancy


def test_a_box_that_touches_another_is_never_called_clear():
    random = Random(0)

    def box():
        x, y = random.randint(-50, 50) / 2, random.randint(-50, 50) / 2
        return x, y, x + random.choice([0, 0.5, 7]), y + random.choice([0, 0.5, 7])

    for count in (1, 2, 30, 900):
        boxes = [box() for _ in range(count)]
        occupancy = Occupancy(np.array(boxes))
        for asked in (*boxes, *(box() for _ in range(500))):
            left, bottom, right, top = asked
            if any(a <= right and left <= c and b <= top and bottom <= d for a, b, c, d in boxes):
                assert occupancy.may_meet(asked)


def test_the_room_between_boxes_and_beyond_them_is_clear_however_often_it_is_asked():
    occupancy = Occupancy(np.array([[0.0, 0, 10, 10], [90, 90, 100, 100]]))
    for _ in range(50):
        assert not any(map(occupancy.may_meet, [(11, 0, 89, 100), (-9, 0, -1, 100), (101, 0, 1e9, 100)]))
        assert occupancy.may_meet((-math.inf, -math.inf, math.inf, math.inf))


def test_nothing_meets_no_boxes():
    occupancy = Occupancy(np.empty((0, 4)))
    assert not any(occupancy.may_meet((-1, -1, 1, 1)) for _ in range(50))
