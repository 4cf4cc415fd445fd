from refrega.geometry.bases import Base
from refrega.geometry.plane import heading, split_path, turn_between
from refrega.geometry.segment_index import SegmentIndex
from refrega.geometry.squares import SQUARES

CORNER = ((0, 0), (4, 0), (4, 3))


def test_a_path_splits_inside_a_stretch_or_at_a_corner():
    assert split_path(CORNER, 1) == (((0, 0), (1, 0)), ((1, 0), (4, 0), (4, 3)))
    assert split_path(CORNER, 4) == (((0, 0), (4, 0)), ((4, 0), (4, 3)))


def test_a_path_splits_at_its_ends():
    assert split_path(CORNER, 0) == (((0, 0),), CORNER)
    assert split_path(CORNER, 99) == (CORNER, ((4, 3),))


def test_angles_wrap_in_the_west_and_the_east():
    assert heading((0, 0), (1, -1e-18)) == 0
    assert turn_between(179, -179) == 2
    assert turn_between(350, 10) == 20


def test_squares_that_meet_at_a_corner_have_no_gap():
    assert SQUARES.base((0, 0), 1).gap(SQUARES.base((1, 1), 2)) == 0
    assert Base((0, 0), 1).gap(Base((3, 4), 1)) == 3


def test_the_index_measures_true_distances():
    index = SegmentIndex([((0, 0), (10, 10)), ((20, 0), (20, 10))])
    assert index.near([(10, 0)], 7) == []
    assert index.near([(10, 0), (10, 0)], 7.1) == [0]
    assert index.near([(0, 5), (25, 5)], 0) == [0, 1]
    assert index.in_box(15, 0, 30, 1).tolist() == [1]


def test_an_empty_index_finds_nothing():
    assert SegmentIndex([]).near([(0, 0)], 5) == []
    assert SegmentIndex([]).in_box(0, 0, 1, 1).tolist() == []
