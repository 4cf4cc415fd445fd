import numpy as np
import pytest
import shapely

from refrega.geometry.routing.tariff import Tariff

RING = shapely.Point(10, 10).buffer(8) - shapely.Point(10, 10).buffer(3)
BAR = shapely.box(5, -50, 12, 50)


def rates(points):
    return (
        2 + 1.0 * shapely.intersects(RING, shapely.points(points)) + 3 * shapely.intersects(BAR, shapely.points(points))
    )


def test_it_prices_overlapping_areas_with_holes_as_their_own_lengths_do():
    starts, ends = np.random.default_rng(1).uniform(0, 20, (2, 200, 2))
    lines = shapely.linestrings(np.stack([starts, ends], axis=1))
    expected = 2 * shapely.length(lines) + shapely.length(RING & lines) + 3 * shapely.length(BAR & lines)
    tariff = Tariff.of([RING, BAR], (0, 0, 20, 20), 2, rates)
    assert tariff.stretch_costs(starts, ends) == pytest.approx(expected)
    assert tariff.rates(starts) == pytest.approx(rates(starts))


def test_narrowed_to_a_box_it_keeps_the_prices_there_with_fewer_vertices():
    starts, ends = np.random.default_rng(1).uniform((0, 0), (6, 20), (2, 50, 2))
    tariff = Tariff.of([RING, BAR], (0, 0, 20, 20), 2, rates)
    narrow = tariff.within((0, 0, 6, 20))
    assert narrow.stretch_costs(starts, ends) == pytest.approx(tariff.stretch_costs(starts, ends))
    assert narrow.size < tariff.size


def test_a_line_through_a_vertex_and_one_of_no_length_are_priced_rightly():
    tariff = Tariff.of([shapely.box(5, 5, 10, 10)], (0, 0, 20, 20), 1, lambda points: np.full(len(points), 2.0))
    costs = tariff.stretch_costs(np.array([[0.0, 0], [7, 7]]), np.array([[15.0, 15], [7, 7]]))
    assert costs == pytest.approx([20 * 2**0.5, 0])
