from random import Random

import pytest
import shapely

from refrega.geometry.plane import towards
from refrega.rules.paths.judge import judge_path
from refrega.rules.routes.search import find_route
from tests.rules.routes.worlds import random_table

# Offsets of up to 1 cm, the nearest first.
NEARBY = [(length, degrees) for length in (0.25, 0.5, 1) for degrees in range(0, 360, 15)]


def is_legal(scene, point):
    route = find_route(scene.encounter, scene["a"], point)
    return not route.failure and judge_path(scene.encounter, scene["a"], route.path).legal


def tally(seed, samples):
    """How many samples are legal, which of those the reach misses, and which it shows though they are far from it."""
    random = Random(seed)
    scene = random_table(random)
    drawn = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in scene.ask("reach", model="a")["polygons"]])
    legal, missed, wrong = 0, [], []
    for _ in range(samples):
        point = towards(scene["a"].at, random.uniform(0, 360), (scene["a"].speed + 1) * random.random() ** 0.5)
        inside = drawn.intersects(shapely.Point(point))
        if is_legal(scene, point):
            legal += 1
            missed += [] if inside else [point]
        elif inside and not any(is_legal(scene, towards(point, degrees, length)) for length, degrees in NEARBY):
            wrong.append(point)
    return legal, missed, wrong


@pytest.fixture(scope="module")
def tallies():
    return [tally(seed, 110) for seed in range(8)]


def test_every_point_of_the_drawn_reach_is_within_a_centimetre_of_a_legal_one(tallies):
    assert [wrong for _, _, wrong in tallies if wrong] == []


def test_the_drawn_reach_holds_99_in_100_legal_points(tallies):
    legal, missed = sum(count for count, _, _ in tallies), sum(len(missed) for _, missed, _ in tallies)
    assert legal > 200
    assert missed <= legal / 100
