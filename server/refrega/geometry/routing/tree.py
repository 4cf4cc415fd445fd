"""The cheapest routes from one start to everywhere in a scope: built once, then asked many times."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from refrega.geometry.arrays import rows_and_columns
from refrega.geometry.plane import Path, without_repeats
from refrega.geometry.routing.borders import along_borders
from refrega.geometry.routing.corners import LONGEST_SIDE, Corners, round_obstacles
from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.openings import at_openings
from refrega.geometry.routing.raster import Sieve
from refrega.geometry.routing.scene import Scene, Scope, TooMuchWorkError
from refrega.geometry.routing.vectors import Indices, Lines, Mask, Numbers, Points, to_pairs, unit
from refrega.lazy import cached_property

_Floats = NDArray[np.floating]

# How far from tangent a stretch may stray, which lets polygons that just touch be passed between.
_STRAY = 0.012
# Points are paired with corners in batches of about so many pairs, and at least so many points, from strips this wide.
_PAIRS, _LEAST_BATCH, _STRIP = 40_000, 64, 10.0
# No more stretches than this are priced at once, which bounds the memory that it takes.
_STRETCHES = 6_000
# With fewer stretches or obstacles than these, all are tried exactly at once, since sifting them would take longer.
_FEW, _FEW_OBSTACLES = 48, 80
# Fewer stretches between corners than this are all priced, for the same reason.
_MANY_EDGES = 1_500
# They grow with the square of the corners, and take about 100 bytes each. A dense map needs a tenth of this.
_MOST_EDGES = 1_000_000
# More goals than this first try the straight way from the start, which settles about half of them.
_MANY_GOALS = 100
# A goal tries the corners in rounds, by how much dearer than its most hopeful corner each could be at best.
_DETOURS = (0.02, 0.3, 1.0, 2.5, 6.0, 15.0, math.inf)
# A round has a price of its own, so it waits for this many candidates, and so many more for each goal up to a limit.
_LEAST_ROUND, _MORE_A_GOAL, _ENOUGH_FOR_A_ROUND = 24, 3, 2_000
# Ways into a goal that touches something, for when no corner sees it.
_APPROACHES = (np.array([[0.5], [1.5]]) * np.exp(2j * np.pi * np.arange(24) / 24)).ravel()


class Arrivals(NamedTuple):
    """For each goal its least cost, or infinity, and the corner that the route to it last bends at."""

    costs: Numbers
    corners: Indices


class RouteTree:
    """The cheapest ways over the corners that see each other. Once built it never changes, so threads may share it."""

    def __init__(self, scene: Scene, scope: Scope, most_corners: int) -> None:
        self.scope, self.ground = scope, scene.ground
        self.obstacles = Obstacles(scene, scope)
        corners = _find_corners(self.obstacles, scene.ground.borders, scope, scene.fineness)
        if len(corners.points) > most_corners:
            raise TooMuchWorkError
        self.points = corners.points
        self.costs, self._parents = self._grow(corners)
        self._reached = np.flatnonzero(np.isfinite(self.costs))
        reached = corners.take(self._reached)
        headings = unit(reached.points - self.points[self._parents[self._reached]])
        self._onward = np.where(reached.sharp, 0, headings).astype(np.complex64)
        self._reached_corners = _Single(reached, self.points[0])

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self.obstacles)

    def prices(self, stretches: Lines, ceilings: Numbers | None = None) -> Numbers:
        """The cost of each stretch between free points; infinity where it is blocked, or not under its ceiling."""
        count = len(stretches.a)
        prices = np.full(count, np.inf)
        for first in range(0, count, _STRETCHES):
            places = np.arange(first, min(first + _STRETCHES, count))
            if len(places) > _FEW and len(self.obstacles.capsule_radii) > _FEW_OBSTACLES:
                places = places[self._sieve.may_be_clear(stretches.take(places))]
            # From the quickest test to the slowest, each on what the one before has left.
            costs = self.ground.least_costs(*map(to_pairs, stretches.take(places)))
            kept = np.arange(len(places)) if ceilings is None else np.flatnonzero(costs < ceilings[places])
            kept = kept[self.obstacles.clear(stretches.take(places[kept]))]
            starts, ends = map(to_pairs, stretches.take(places[kept]))
            prices[places[kept]] = self.ground.with_tolls(starts, ends, costs[kept])
        if ceilings is not None:
            prices[prices >= ceilings] = np.inf
        return prices

    def arrivals(self, goals: Points, limit: float = math.inf, slack: float = 1e-6, enough: float = 0) -> Arrivals:
        """The cheapest way to each free goal in the scope, to within `slack`. One dearer than `limit` may be missed.

        A way that costs less than `enough` is not improved on.
        """
        costs, corners = np.full(len(goals), np.inf), np.zeros(len(goals), dtype=np.intp)
        if not len(goals):
            return Arrivals(costs, corners)
        doubtful = np.arange(len(goals))
        if len(goals) > _MANY_GOALS:
            costs = self.prices(Lines(np.full(len(goals), self.points[0]), goals), np.full(len(goals), limit))
            least = np.abs(goals - self.points[0]) * self.ground.base_rate
            doubtful = np.flatnonzero((costs >= enough) & (costs - slack > least))
        if not len(doubtful):
            return Arrivals(costs, corners)
        found = self._candidates(goals[doubtful], np.minimum(costs[doubtful] - slack, limit))
        places, tried, bounds, detours = map(np.concatenate, zip(*found, strict=True))
        places = doubtful[places]
        for now in _rounds(detours, min(_LEAST_ROUND + _MORE_A_GOAL * len(doubtful), _ENOUGH_FOR_A_ROUND)):
            so_far = costs[places[now]]
            hopeful = now[(bounds[now] < so_far - slack) & (so_far >= enough)]
            if not len(hopeful):
                continue
            goal, corner = places[hopeful], tried[hopeful]
            ceilings = np.minimum(costs[goal] - slack, limit) - self.costs[corner]
            totals = self.costs[corner] + self.prices(Lines(self.points[corner], goals[goal]), ceilings)
            np.minimum.at(costs, goal, totals)
            best = np.flatnonzero(totals == costs[goal])[::-1]
            corners[goal[best]] = corner[best]
        return Arrivals(costs, corners)

    def route(self, goal: complex) -> tuple[Path, float] | None:
        """The cheapest route to a free goal in the scope, and its cost."""
        costs, corners = self.arrivals(np.array([goal]))
        if math.isfinite(costs[0]):
            return self.path(corners[0], goal), float(costs[0])
        if self.obstacles.free(goal + _APPROACHES[:24] / 10).all():
            return None
        ways = goal + _APPROACHES
        ways = ways[self.obstacles.free(ways, passing=True) & (self.scope.length_through(ways) <= self.scope.length)]
        last = self.prices(Lines(ways, np.full(len(ways), goal)))
        ways, last = ways[np.isfinite(last)], last[np.isfinite(last)]
        costs, corners = self.arrivals(ways)
        if not np.isfinite(costs).any():
            return None
        best = int(np.argmin(costs + last))
        return (*self.path(corners[best], ways[best]), (goal.real, goal.imag)), float(costs[best] + last[best])

    def path(self, corner: int, goal: complex) -> Path:
        """The route that last bends at a corner, the start included."""
        chain = [corner]
        while chain[-1]:
            chain.append(self._parents[chain[-1]])
        points = [*self.points[chain[::-1]].tolist(), complex(goal)]
        if len(points) > 2 and abs(points[-1] - points[-2]) < LONGEST_SIDE:
            points[-2] = self._earlier_bend(*points[-3:])
        return without_repeats([(point.real, point.imag) for point in points])

    def _earlier_bend(self, before: complex, bend: complex, goal: complex) -> complex:
        """A goal between an arc and its polygon is reached sooner by bending short of the corner."""
        length = abs(bend - before)
        bends = bend + (before - bend) * np.linspace(0, min(LONGEST_SIDE / length, 1) if length else 0, 13)
        count = len(bends)
        prices = self.prices(Lines(np.append(np.full(count, before), bends), np.append(bends, np.full(count, goal))))
        return complex(bends[np.argmin(prices[:count] + prices[count:])])

    def _grow(self, corners: Corners) -> tuple[Numbers, Indices]:
        pairs, count = [], 0
        for some in _tangent_pairs(corners, self.scope):
            if (count := count + len(some[0])) > _MOST_EDGES:
                raise TooMuchWorkError
            pairs.append(some)
        first, second = map(np.concatenate, zip(*pairs, strict=True))
        prices = self._edge_prices(first, second)
        clear = np.isfinite(prices)
        first, second, prices = first[clear], second[clear], prices[clear]
        back = prices
        if not self.ground.is_reversible:
            starts, ends = to_pairs(self.points[second]), to_pairs(self.points[first])
            back = self.ground.with_tolls(starts, ends, self.ground.least_costs(starts, ends))
        # A toll on each bend breaks ties for the straighter route, and rules out loops that cost nothing.
        tolled = np.append(prices, back) + 1e-7
        return _cheapest_ways(len(self.points), np.append(first, second), np.append(second, first), tolled)

    def _edge_prices(self, first: Indices, second: Indices) -> Numbers:
        """Infinity also for a stretch that cannot beat the straight way from the start to either of its ends."""
        edges = Lines(self.points[first], self.points[second])
        if len(first) < _MANY_EDGES or not self.ground.is_reversible:
            return self.prices(edges)
        prices, straight = np.full(len(first), np.inf), np.full(len(self.points), np.inf)
        rays = np.flatnonzero(first == 0)
        prices[rays] = straight[second[rays]] = self.prices(edges.take(rays))
        least = np.abs(self.points - self.points[0]) * self.ground.base_rate
        ceilings = np.maximum(straight[second] - least[first], straight[first] - least[second])
        hopeful = np.flatnonzero((first > 0) & (np.abs(edges.b - edges.a) * self.ground.base_rate < ceilings))
        prices[hopeful] = self.prices(edges.take(hopeful), ceilings[hopeful])
        return prices

    def _candidates(self, goals: Points, limits: Numbers) -> Iterator[tuple[Indices, Indices, _Floats, _Floats]]:
        """Each goal with each corner that a route to it could last bend at, and the least that this could cost."""
        corners, onward = self._reached_corners, self._onward
        costs, rate = self.costs[self._reached].astype(np.float32), np.float32(self.ground.base_rate)
        spots = (goals - self.points[0]).astype(np.complex64)
        for places in _neighbourhoods(spots.real, spots.imag, len(costs)):
            x, y, limit = spots.real[places, None], spots.imag[places, None], limits[places, None].astype(np.float32)
            near = np.flatnonzero(costs + corners.least_from(x, y) * rate <= limit.max())
            dx, dy = x - corners.x[near], y - corners.y[near]
            lengths = np.sqrt(dx * dx + dy * dy)
            bounds = costs[near] + lengths * rate
            usable = corners.tangent(near, dx, dy, lengths) & (dx * onward.real[near] + dy * onward.imag[near] >= 0)
            usable = (usable | (lengths < LONGEST_SIDE)) & (bounds <= limit)
            found = np.flatnonzero(usable)
            rows, columns = rows_and_columns(found, len(near))
            hopes = bounds.ravel()[found]
            least = np.full(len(places), np.inf, dtype=np.float32)
            np.minimum.at(least, rows, hopes)
            yield places[rows], self._reached[near[columns]], hopes, hopes - least[rows]


def _cheapest_ways(count: int, starts: Indices, ends: Indices, prices: Numbers) -> tuple[Numbers, Indices]:
    """Each point's least cost from the first, and the point before it. Each round follows all ways by one more bend.

    SciPy's search is a millisecond quicker, but every server would pay for it with 30 MB and a slow first drag.
    """
    costs, parents = np.full(count, np.inf), np.zeros(count, dtype=np.intp)
    costs[0] = 0
    is_cheaper = costs == 0
    while len(onward := np.flatnonzero(is_cheaper[starts])):
        before = costs.copy()
        np.minimum.at(costs, ends[onward], before[starts[onward]] + prices[onward])
        is_cheaper = costs < before
    is_taken = np.isfinite(costs[ends]) & (costs[starts] + prices == costs[ends])
    parents[ends[is_taken]] = starts[is_taken]
    return costs, parents


def _neighbourhoods(x: _Floats, y: _Floats, corners: int) -> list[Indices]:
    """The points in batches that each lie close together, so that most corners are too far from a whole batch."""
    order, batch = np.lexsort((y, x // _STRIP)), max(_PAIRS // corners, _LEAST_BATCH)
    return [order[first : first + batch] for first in range(0, len(order), batch)]


def _rounds(detours: _Floats, least: int) -> Iterator[Indices]:
    """The candidates, the most hopeful first. A round of fewer than the `least` waits for the next."""
    low = -math.inf
    for high in _DETOURS:
        now = np.flatnonzero((detours > low) & (detours <= high))
        if len(now) >= least or math.isinf(high):
            yield now
            low = high


def _find_corners(obstacles: Obstacles, borders: Lines, scope: Scope, fineness: float) -> Corners:
    """The start, then every corner that is free and within the scope."""
    start = complex(*scope.start)
    on_borders = along_borders(borders, obstacles, start, fineness)
    corners = Corners.joined([round_obstacles(obstacles, start), at_openings(obstacles.discs), on_borders])
    corners = corners.take(scope.length_through(corners.points) <= scope.length)
    corners = corners.take(obstacles.free(corners.points, passing=True))
    return Corners.joined([Corners.any_way(np.array([start]), sharp=True), corners])


class _Single:
    """Corners in single precision, measured from the start: twice as quick to pair off, and exact enough for that."""

    def __init__(self, corners: Corners, start: complex) -> None:
        points = corners.points - start
        columns = points.real, points.imag, corners.normals.real, corners.normals.imag, corners.leeways
        self.x, self.y, self._nx, self._ny, self._leeways = (column.astype(np.float32) for column in columns)

    def least_from(self, x: _Floats, y: _Floats) -> _Floats:
        """No corner is nearer than this to any of those points."""
        dx = np.maximum(np.maximum(x.min() - self.x, self.x - x.max()), 0)
        dy = np.maximum(np.maximum(y.min() - self.y, self.y - y.max()), 0)
        return np.asarray(np.sqrt(dx * dx + dy * dy) - 2 * _STRAY)

    def tangent(self, which: Indices, dx: _Floats, dy: _Floats, lengths: _Floats) -> Mask:
        return np.abs(dx * self._nx[which] + dy * self._ny[which]) <= self._leeways[which] * lengths + _STRAY


def _tangent_pairs(corners: Corners, scope: Scope) -> Iterator[tuple[Indices, Indices]]:
    """The pairs whose stretch is tangent at both ends, and could be part of a route within the scope."""
    single = _Single(corners, corners.points[0])
    before = np.abs(corners.points - corners.points[0]).astype(np.float32)
    after = scope.length_left(corners.points).astype(np.float32)
    # Each pair is found from the one of its corners that is nearer to the start.
    ranks = np.argsort(np.argsort(before, kind="stable"))
    for some in _neighbourhoods(single.x, single.y, len(ranks)):
        within = before[some].min() + single.least_from(single.x[some], single.y[some]) <= scope.length
        near = np.flatnonzero(within & (ranks > ranks[some].min()))
        rows = some[:, None]
        dx, dy = single.x[near] - single.x[rows], single.y[near] - single.y[rows]
        lengths = np.sqrt(dx * dx + dy * dy)
        found = np.flatnonzero(single.tangent(rows, dx, dy, lengths) & single.tangent(near, dx, dy, lengths))
        row, column = rows_and_columns(found, len(near))
        a, b = some[row], near[column]
        least = lengths.ravel()[found] + np.minimum(before[a] + after[b], before[b] + after[a])
        kept = (ranks[a] < ranks[b]) & (least <= scope.length + _STRAY)
        yield a[kept], b[kept]
