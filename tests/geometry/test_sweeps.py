from random import Random

import pytest
import shapely

from refrega.geometry.plane import between, distance, distance_to_segment, heading, towards, turn_between
from refrega.geometry.spans import WHOLE, subtract
from refrega.geometry.sweeps import in_capsule, in_disc, in_shadow, in_wedge


def point(random):
    return random.uniform(-10, 10), random.uniform(-10, 10)


def samples(random, spans, stretch):
    """Points of the stretch, each with whether the spans hold it."""
    for share in (random.random() for _ in range(12)):
        yield between(*stretch, share), any(span and span[0] <= share <= span[1] for span in spans)


def test_a_chord_is_found_and_a_tangent_is_not():
    assert in_disc(((0, 0), (10, 0)), (5, 3), 5) == pytest.approx((0.1, 0.9))
    assert in_disc(((0, 0), (10, 0)), (5, 5), 5) is None


def test_a_stretch_of_no_length_is_wholly_in_or_out():
    assert in_disc(((1, 1), (1, 1)), (0, 0), 2) == WHOLE
    assert in_capsule(((1, 3), (1, 3)), ((0, 0), (5, 0)), 2) is None


def test_spans_agree_with_their_shapes_point_by_point():
    random = Random(1)
    for _ in range(150):
        stretch, wall, eye = (point(random), point(random)), (point(random), point(random)), point(random)
        radius, facing, degrees = random.uniform(0, 6), random.uniform(0, 360), random.uniform(10, 350)
        for at, inside in samples(random, [in_disc(stretch, eye, radius)], stretch):
            assert inside == (distance(at, eye) < radius)
        for at, inside in samples(random, [in_capsule(stretch, wall, radius)], stretch):
            assert inside == (distance_to_segment(at, wall) < radius)
        for at, inside in samples(random, [in_shadow(stretch, eye, wall)], stretch):
            assert inside == shapely.LineString([eye, at]).intersects(shapely.LineString(wall))
        for at, inside in samples(random, in_wedge(stretch, eye, facing, degrees, 0), stretch):
            assert inside == (turn_between(facing, heading(eye, at)) < degrees / 2)


def test_no_light_leaks_at_a_joint_however_it_is_turned():
    random = Random(2)
    for _ in range(200):
        eye, turn = point(random), random.uniform(0, 360)
        left, joint, right = (towards(eye, turn + angle, 5) for angle in (40, 0, -40))
        across = towards(eye, turn + 20, 9), towards(eye, turn - 20, 9)
        along = towards(eye, turn, 6), towards(eye, turn, 9)
        for stretch in (across, along):
            assert subtract([WHOLE], [in_shadow(stretch, eye, wall) for wall in ((left, joint), (joint, right))]) == []


def test_a_wall_seen_end_on_hides_only_its_own_line():
    wall = (2, 0), (4, 0)
    assert in_shadow(((0, 0), (10, 0)), (0, 0), wall) == pytest.approx((0.2, 1))
    assert in_shadow(((5, 1), (9, 1)), (0, 0), wall) is None
