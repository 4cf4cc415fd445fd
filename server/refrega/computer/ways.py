"""The ways that one model could take now: guessed on the chart, and then put to the judge of paths."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from refrega.computer.chart import Chart, Flags, Indices, chart_for
from refrega.computer.guesswork import guesswork_on
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import EPSILON, Path, Point, distance, distance_to_segment, path_length, without_repeats
from refrega.lazy import cached_property
from refrega.model.encounter import Encounter
from refrega.model.map import Door
from refrega.model.model import Model
from refrega.model.requests import Actor
from refrega.model.values import MAX_WAYPOINTS
from refrega.rules.board.bases import base_of, centre_of
from refrega.rules.board.walls import walls_of
from refrega.rules.budgets import budget
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.course import Verdict, straight_path
from refrega.rules.paths.judge import judge_path, pinned_refusal
from refrega.rules.paths.sweeping import Sweep, sweep_for
from refrega.rules.paths.zones import outer_ring, zones_apply
from refrega.rules.routes.search import furthest_legal
from refrega.rules.sight.unexplored import is_in_fog, unexplored_test

# In squares: what opening a door seems to cost.
_DOOR_DETOUR = 2
# How many times dearer a step seems that a model is in the way of, when the goal is more than a turn away.
_CROWDED = 4
# In squares: a path that the judge cuts down to less is not walked, or a model would shuffle on the spot.
_LEAST_MOVE = 0.4


class Way(NamedTuple):
    """A legal path with its start, and the judge's verdict on it."""

    path: Path
    verdict: Verdict

    @property
    def may_roll(self) -> bool:
        return bool(self.verdict.provocations or self.verdict.checks)


class _Taken(NamedTuple):
    """The points that a model cannot pass for other models and their zones, and those where it cannot stop."""

    no_way: Flags
    no_stop: Flags


class _Spread(NamedTuple):
    """For each point within the budget: what the way there seems to cost, what it costs, and the point before."""

    seeming: Floats
    costs: Floats
    before: NDArray[np.int32]


class Ways:
    """Each part is worked out when it is first asked for, since most turns need none or few."""

    def __init__(self, encounter: Encounter, model: Model, actor: Actor) -> None:
        self._actor = actor
        self.encounter, self.model, self.surface = encounter, model, encounter.map.geometry
        self.base = base_of(encounter, model)
        allowance = budget.allowance(encounter, model)
        self.is_stuck = bool(allowance.barred or pinned_refusal(model))
        self.left = 0.0 if self.is_stuck else allowance.left
        self.has_free_step = allowance.free_step and not self.is_stuck
        self.guesswork = guesswork_on(self.surface)

    @cached_property
    def chart(self) -> Chart:
        return chart_for(self.encounter, self.model)

    def spot(self, point: int) -> Point:
        """The model's `at` when its centre is on that point of the chart."""
        x, y = self.chart.centres[point].tolist()
        return self.surface.spot((x, y), 2 * self.base.radius)

    def has_footing(self, at: Point) -> bool:
        """Whether the point of the chart under a spot is free, which is quicker than asking the rules."""
        centre = centre_of(self.encounter, self.model, at)
        return self.chart.is_free_near(centre)

    def within(self, left: float) -> tuple[Indices, Floats]:
        """The points where it seems able to stop for so much, and what each costs."""
        costs = self._spread.costs
        points = np.flatnonzero((costs <= left * self.guesswork.zigzag + 0.01) & ~self._taken.no_stop)
        return points, costs[points] / self.guesswork.zigzag

    def to_point(self, point: int, left: float) -> Way | None:
        """The way to a point of the chart, or as much of it as `left` pays for."""
        path = self._traced(point, sweep_for(self.encounter, self.model))
        return self.as_far_as_legal(path, left)

    def as_far_as_legal(self, path: Path, left: float) -> Way | None:
        verdict = judge_path(self.encounter, self.model, path)
        if not verdict.legal or verdict.targets:
            path = furthest_legal(self.encounter, self.model, path, False, verdict) or path[:1]
        is_worth_it = distance(path[0], path[-1]) >= _LEAST_MOVE * self.encounter.map.square
        return self._judged(path, (), left) if is_worth_it else None

    def to_spot(self, at: Point, left: float, target: Model | None = None) -> Way | None:
        """The way to a spot beside another model, which is a charge if that is its `target`."""
        targets = (target,) if target and zones_apply(self.encounter) else ()
        way = self._judged(straight_path(self.encounter, self.model.at, at), targets, left)
        if (way and not way.verdict.checks) or (point := self._last_point(at, left, bool(targets))) is None:
            return way
        sweep = sweep_for(self.encounter, self.model, targets)
        return self._judged(self._traced(point, sweep, at), targets, left) or way

    def nearest(self, centre: Point) -> int:
        return int(np.argmin(np.where(self.chart.is_free, self.chart.distances(centre), np.inf)))

    def costs_to(self, goals: Sequence[int]) -> tuple[Floats, NDArray[np.int32]]:
        """What it seems to cost from each point to the nearest of those, through doors; and the next point there."""
        chart = self.chart
        weights = (chart.costs + chart.detours) * np.where(self._taken.no_way[chart.ends], _CROWDED, 1)
        for key, door in self._shut_doors:
            weights[chart.doorways[key]] += np.inf if door.locked else _DOOR_DETOUR * self.encounter.map.square
        return self._search(weights, goals)

    def door_on(self, points: Sequence[int]) -> str | None:
        """The first shut door on a way through those points."""
        chart, found = self.chart, []
        for key, _ in self._shut_doors:
            doorway = chart.doorways[key]
            steps = set(zip(chart.starts[doorway].tolist(), chart.ends[doorway].tolist(), strict=True))
            found += [(count, key) for count, step in enumerate(pairwise(points)) if step in steps]
        return min(found)[1] if found else None

    @cached_property
    def home(self) -> int:
        """The free point that is nearest to the model, with no wall between."""
        away = np.where(self.chart.is_free & ~self._taken.no_stop, self.chart.distances(self.base.centre), np.inf)
        nearest = np.flatnonzero(away <= 2 * self.chart.pitch)
        walls = walls_of(self.encounter)
        for point in nearest[np.argsort(away[nearest], kind="stable")].tolist():
            if not walls.crosses(self.base.centre, tuple(self.chart.centres[point].tolist())):
                return int(point)
        return int(np.argmin(self.chart.distances(self.base.centre)))

    @cached_property
    def _shut_doors(self) -> list[tuple[str, Door]]:
        doors = ((key, self.encounter.doors.get(key, Door())) for key in self.chart.doorways)
        return [(key, door) for key, door in doors if not door.open]

    @cached_property
    def _taken(self) -> _Taken:
        chart, rules = self.chart, self.encounter.rules
        no_way, no_stop = (np.zeros(len(chart.centres), dtype=np.bool_) for _ in range(2))
        near = np.flatnonzero(chart.distances(self.base.centre) <= 1.5 * self.left + 4 * self.encounter.map.square)
        centres = chart.centres[near]
        for barrier in Barriers(self.encounter, self.model).around([self.base.centre], self.left + 2 * chart.pitch):
            inside = near[
                barrier.base.separations(centres, self.base.skew) < barrier.radius - EPSILON - 0.4 * self.surface.grain
            ]
            no_stop[inside] = True
            is_ally = barrier.kind == "base" and barrier.model.side == self.model.side
            no_way[inside] |= not (is_ally and rules.pass_allies and self.guesswork.passes_allies)
        return _Taken(no_way, no_stop)

    @cached_property
    def _uncharted(self) -> Indices:
        """Under fog it keeps to explored ground, but for one step, by which it feels its way in the dark."""
        if not is_in_fog(self.encounter, self._actor):
            return np.zeros(0, dtype=np.intp)
        away, is_unexplored = self.base.separations(self.chart.centres), unexplored_test(self.encounter, self._actor)
        near = np.flatnonzero((away > 1.1 * self.encounter.map.square) & (away <= self.left * self.guesswork.zigzag))
        return near[np.array([is_unexplored((x, y)) for x, y in self.chart.centres[near].tolist()], dtype=np.bool_)]

    @cached_property
    def _spread(self) -> _Spread:
        chart = self.chart
        is_barred = self._taken.no_way.copy()
        is_barred[self._uncharted] = True
        weights = np.where(is_barred[chart.ends], np.inf, chart.costs)
        for key, _ in self._shut_doors:
            weights[chart.doorways[key]] = np.inf
        lead = distance(self.base.centre, tuple(chart.centres[self.home].tolist()))
        limit = max(self.left * self.guesswork.zigzag, chart.pitch) + 0.01
        costs, before = self._search(weights, [self.home], limit)
        seeming = costs
        if chart.detours[np.isfinite(costs)[chart.starts]].any():
            seeming, before = self._search(weights + chart.detours, [self.home], 3 * limit)
            costs = np.where(np.isfinite(seeming), costs, np.inf)
        return _Spread(seeming + lead / 2, costs + lead / 2, before)

    def detours(self, points: Indices) -> Floats:
        """How much worse the ways to those points are than their cost says."""
        seeming, costs, _ = self._spread
        return seeming[points] - costs[points]

    def _search(
        self, weights: Floats, sources: Sequence[int], limit: float = np.inf
    ) -> tuple[Floats, NDArray[np.int32]]:
        from scipy.sparse import csr_array  # Slow to import, so not at start-up.
        from scipy.sparse.csgraph import dijkstra

        count = len(self.chart.centres)
        graph = csr_array((weights, self.chart.ends, self.chart.first_steps), shape=(count, count))
        costs, before, _ = dijkstra(graph, indices=sources, limit=limit, min_only=True, return_predecessors=True)
        return costs, before

    def _last_point(self, at: Point, left: float, is_charge: bool) -> int | None:
        """The point from which the last, straight stretch to a spot is best taken."""
        costs, centre = self._spread.costs, centre_of(self.encounter, self.model, at)
        reached = np.flatnonzero(np.isfinite(costs))
        rest = self.base._replace(centre=centre).separations(self.chart.centres[reached], self.base.skew)
        longest = (outer_ring(self.encounter) if is_charge else 0) + self.surface.step_or(2 * self.chart.pitch)
        is_near = (rest <= longest + 0.01) & (costs[reached] + rest <= left * self.guesswork.zigzag + 0.01)
        if not is_near.any():
            return None
        # Of the points on one line, the nearest to the spot is the least likely to have a wall in between.
        return int(reached[is_near][np.argmin((self._spread.seeming[reached] + 2 * rest)[is_near])])

    def _traced(self, point: int, sweep: Sweep, end: Point | None = None) -> Path:
        before, spots = self._spread.before, []
        while point >= 0:
            spots.append(self.spot(point))
            point = int(before[point])
        tighten = partial(self._pulled_tight, sweep=sweep)
        return self.guesswork.path(self.model.at, tuple(reversed(spots)), end, self.encounter.rules.diagonals, tighten)

    def _pulled_tight(self, path: Path, sweep: Sweep) -> Path:
        """A zigzag with straight lines in its place, wherever those are no worse."""
        if len(path) <= 2:
            return path
        line, ground = (path[0], path[-1]), ground_costs_for(self.encounter, self.model)
        aside = [distance_to_segment(at, line) for at in path[1:-1]]
        if sweep.is_passable(line) and (
            max(aside) < self.chart.pitch
            or (sum(ground.path_costs(line)) <= path_length(path) * ground.base_rate and not ground.checks(line))
        ):
            return line
        corner = 1 + (aside.index(max(aside)) if max(aside) > EPSILON else len(aside) // 2)
        return (*self._pulled_tight(path[: corner + 1], sweep)[:-1], *self._pulled_tight(path[corner:], sweep))

    def _judged(self, path: Path, targets: Sequence[Model], left: float) -> Way | None:
        if len(path := without_repeats(self.guesswork.as_sent(path))) < 2 or len(path) > MAX_WAYPOINTS:
            return None
        verdict = judge_path(self.encounter, self.model, path, targets=[target.id for target in targets])
        is_paid_for = left >= self.left or verdict.cost <= left
        return Way(path, verdict) if verdict.legal and is_paid_for and (targets or not verdict.targets) else None
