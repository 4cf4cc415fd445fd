"""How much dearer the routes are than the best that a far slower search of another kind can find.

The yardstick is Dijkstra's search over a fine lattice, whose paths are then pulled taut. The route itself is pulled
taut as well, and the cheaper of the two stands for the best, if the judge of paths allows it. Run alone, it measures
the seeded positions of the property tests:

    python -m tests.bench.route_quality
"""

import math
from random import Random

import numpy as np
from scipy.sparse import csgraph, csr_array

from refrega.geometry.plane import towards
from refrega.geometry.routing.raster import Lattice
from refrega.geometry.routing.scene import Scope
from refrega.geometry.routing.vectors import Lines, to_complex
from refrega.rules.paths.judge import judge_path
from refrega.rules.routes.request import RouteRequest
from refrega.rules.routes.search import find_route
from refrega.rules.routes.table_trees import home_length, tree_for

STEP_CM = 0.5
# With their opposites these are 32 directions.
MOVES = [complex(x, y) for x in range(4) for y in range(-3, 4) if math.gcd(x, y) == 1 and (x or y > 0)]
# Each bend is tried at a ring of spots round it, this far off, again and again.
NUDGES_CM = (0.8, 0.4, 0.4, 0.2, 0.1, 0.1, 0.05, 0.02, 0.01)
RING = np.append(0, np.exp(2j * np.pi * np.arange(8) / 8))


def route_excess(encounter, model_ids, seed, routes_each=12):
    """For routes to random spots within reach that are not a plain straight line: the share by which each is dearer."""
    random, found = Random(seed), []
    for model in (encounter.models[model_id] for model_id in model_ids):
        request = RouteRequest(encounter, model, (model.at,))
        yardstick, measured = Yardstick(request), 0
        for _ in range(15 * routes_each):
            goal = towards(model.at, random.uniform(0, 360), request.left * math.sqrt(random.random()))
            route = find_route(encounter, model, goal)
            verdict = judge_path(encounter, model, route.path)
            if route.failure or not verdict.legal or verdict.cost <= math.dist(model.at, goal) + 1e-6:
                continue
            found.append(verdict.cost / min(verdict.cost, yardstick.best_cost(route.path)) - 1)
            if (measured := measured + 1) == routes_each:
                break
    return found


class Yardstick:
    """It borrows the search's test of a single stretch, but none of its corners."""

    def __init__(self, request):
        self._request = request
        self._tree = tree = tree_for(request, Scope(request.start, home_length(request)))
        lattice = Lattice(tree.obstacles.box, STEP_CM)
        self._points = points = np.append(lattice.points, tree.points[0])
        self._free = free = self._is_free(points)
        here = np.flatnonzero(free[:-1])
        first = [here] * len(MOVES) + [np.full(len(here), len(points) - 1)]
        second = [lattice.nearest(points[here] + move * STEP_CM) for move in MOVES] + [here]
        first, second = np.concatenate(first), np.concatenate(second)
        first, second = np.unique(np.stack([first, second])[:, free[second] & (first != second)], axis=1)
        prices = tree.prices(Lines(points[first], points[second]))
        clear = np.isfinite(prices)
        graph = csr_array((prices[clear], (first[clear], second[clear])), shape=(len(points),) * 2)
        self._costs, self._parents = csgraph.dijkstra(graph, False, len(points) - 1, return_predecessors=True)

    def best_cost(self, route):
        request, path = self._request, to_complex(route)
        tries = [self._taut(rough) for rough in (path, self._on_lattice(path[-1])) if rough is not None]
        verdicts = [request.judge([(spot.real, spot.imag) for spot in taut.tolist()]) for taut in tries]
        return min((verdict.cost for verdict in verdicts if verdict.legal), default=math.inf)

    def _is_free(self, points):
        scope = self._tree.scope
        return self._tree.obstacles.free(points, passing=True) & (scope.length_through(points) <= scope.length)

    def _on_lattice(self, goal):
        near = np.flatnonzero(np.isfinite(self._costs) & (np.abs(self._points - goal) < 4 * STEP_CM))
        totals = self._costs[near] + self._tree.prices(Lines(self._points[near], np.full(len(near), goal)))
        if not np.isfinite(totals).any():
            return None
        chain = [near[np.argmin(totals)]]
        while self._parents[chain[-1]] >= 0:
            chain.append(self._parents[chain[-1]])
        return np.append(self._points[chain[::-1]], goal)

    def _taut(self, path):
        for nudge in NUDGES_CM:
            pieces, _ = Lines(path[:-1], path[1:]).pieces(max(3 * nudge, 1.0))
            spots = (pieces.a[1:, None] + RING * nudge).ravel()
            path = self._cheapest_through(np.concatenate([path[:1], spots[self._is_free(spots)], path[-1:]]), path)
        return path

    def _cheapest_through(self, spots, path):
        """The cheapest way from the first spot to the last, with the path so far as one of the choices."""
        spots = np.concatenate([spots[:1], path[1:-1], spots[1:]])
        first, second = np.triu_indices(len(spots), 1)
        wanted = (second - first < 4 * len(RING)) | (first < len(path) - 1) | (second == len(spots) - 1)
        first, second = first[wanted], second[wanted]
        prices = self._tree.prices(Lines(spots[first], spots[second])) + 1e-9
        clear = np.isfinite(prices)
        graph = csr_array((prices[clear], (first[clear], second[clear])), shape=(len(spots),) * 2)
        _, parents = csgraph.dijkstra(graph, False, 0, return_predecessors=True)
        chain = [len(spots) - 1]
        while parents[chain[-1]] >= 0:
            chain.append(parents[chain[-1]])
        return spots[chain[::-1]] if chain[-1] == 0 else path


def summary(excess):
    p50, p95, worst = (100 * np.percentile(excess, share) for share in (50, 95, 100))
    return f"{len(excess)} routes, over the best: p50 {p50:.2f}%, p95 {p95:.2f}%, worst {worst:.2f}%"


if __name__ == "__main__":
    from tests.rules.routes.worlds import random_table

    print(
        summary(
            [share for seed in range(40) for share in route_excess(random_table(Random(seed)).encounter, "a", seed)]
        )
    )
