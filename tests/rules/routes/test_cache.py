from concurrent.futures import ThreadPoolExecutor
from random import Random

from refrega.rules.routes.search import find_route
from tests.rules.routes.worlds import random_table


def test_threads_that_share_a_search_get_the_routes_that_one_alone_gets():
    goals = [(x, y) for x in range(5, 60, 12) for y in range(5, 45, 9)]
    alone, shared = random_table(Random(1)), random_table(Random(1))
    with ThreadPoolExecutor(4) as threads:
        routes = list(threads.map(lambda goal: find_route(shared.encounter, shared["a"], goal), goals))
    assert routes == [find_route(alone.encounter, alone["a"], goal) for goal in goals]
