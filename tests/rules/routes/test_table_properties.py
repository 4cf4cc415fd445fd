from random import Random

import pytest

from refrega.geometry.plane import towards
from refrega.rules.board.bases import width_of
from refrega.rules.board.sides import enemies_of
from refrega.rules.paths.judge import judge_path
from refrega.rules.routes.search import find_charge, find_route
from tests.rules.routes.worlds import random_table, random_walk

SEEDS = range(10)


def broken_rules(scene, route, targets=()):
    verdict = judge_path(scene.encounter, scene["a"], route.path, targets=targets)
    return {reason.key for reason in verdict.reasons} - {"too_far"}


def no_dearer(route_cost, walk_cost):
    return route_cost <= walk_cost * 1.02 + 0.05


@pytest.mark.parametrize("seed", SEEDS)
def test_every_offered_route_passes_the_referee(seed):
    random = Random(seed)
    scene = random_table(random)
    goals = [(round(random.uniform(0, 60), 2), round(random.uniform(0, 45), 2)) for _ in range(25)]
    offered = [route for goal in goals if not (route := find_route(scene.encounter, scene["a"], goal)).failure]
    assert [broken_rules(scene, route) for route in offered] == [set()] * len(offered)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_legal_path_drawn_at_random_beats_the_route(seed):
    random = Random(seed)
    scene = random_table(random)
    encounter, mover = scene.encounter, scene["a"]
    for walk in (random_walk(random, mover.at, mover.speed) for _ in range(25)):
        if (drawn := judge_path(encounter, mover, walk)).legal:
            route = find_route(encounter, mover, walk[-1])
            assert route.failure is None, walk
            assert no_dearer(judge_path(encounter, mover, route.path).cost, drawn.cost), walk


@pytest.mark.parametrize("seed", SEEDS)
def test_every_offered_charge_passes_the_referee_and_none_drawn_at_random_beats_it(seed):
    random = Random(seed)
    scene = random_table(random)
    encounter, mover = scene.encounter, scene["a"]
    for enemy in enemies_of(encounter, mover):
        touching = (width_of(encounter, mover) + width_of(encounter, enemy)) / 2
        spots = [towards(enemy.at, random.uniform(0, 360), touching) for _ in range(4)]
        cheapest = find_charge(encounter, mover, [enemy])
        for route in (cheapest, find_charge(encounter, mover, [enemy], near=spots[0])):
            assert route.failure or broken_rules(scene, route, [enemy.id]) <= {"engaged.touched"}
        cost = judge_path(encounter, mover, cheapest.path, targets=[enemy.id]).cost
        for walk in ([*random_walk(random, mover.at, 6), spot] for spot in spots):
            if (drawn := judge_path(encounter, mover, walk, targets=[enemy.id])).legal:
                assert cheapest.failure is None, walk
                assert no_dearer(cost, drawn.cost), walk
