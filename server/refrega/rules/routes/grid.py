"""Routes and charges on a grid. Every step is put to the judge's own rules."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from refrega.geometry.grid import as_grid, diagonal_length
from refrega.geometry.plane import Path, Point, box_around, distance
from refrega.geometry.routing.steps import StepTree, Way
from refrega.geometry.surface import Cell
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, width_of
from refrega.rules.board.walls import walls_of
from refrega.rules.costs.on_grid import on_the_grid
from refrega.rules.paths.grid import GridSteps
from refrega.rules.routes.cache import SEARCHES
from refrega.rules.routes.request import Contact, RouteRequest, SearchLimitError
from refrega.rules.sight.vision import sees_walk

# The caps on one search's work: for the one that spreads all round, and for the one that then heads for a far goal.
MOST_WAYS = 12_000
MOST_AIMED_WAYS = 8_000
# Up to this many squares away, or as far as the budget goes, the search spreads all round.
_NEARBY = 15
# On open ground, that is as far as it gets before it gives up.
_WIDEST_SPREAD = math.isqrt(MOST_WAYS) // 2
# Of the very many equally cheap ways, the search for a far goal follows the one that heads straight for it.
_HOMING = 1e-7


class GridRules:
    """What a step costs the request's model, if it may take it unseen by the targets in `evading`.

    With `goals`, a step is barred if none of them could be paid for after it, which keeps the search small.
    """

    def __init__(self, request: RouteRequest, evading: tuple[str, ...] = (), goals: Sequence[Cell] = ()) -> None:
        encounter, model = request.encounter, request.model
        self.grid, self._rule = as_grid(encounter.map.geometry), encounter.rules.diagonals
        self._request, self.origin = request, self.grid.cell(request.start)
        self.steps, self._ground_costs = GridSteps(request.barriers), on_the_grid(request.ground_costs)
        self._watchers = [target for target in request.targets if target.id in evading]
        self._goal_box = box_around(goals) if goals else None
        self._sightings: dict[tuple[Cell, ...], bool] = {}
        self._must_be_straight = bool(request.targets) and not encounter.rules.bent_charges
        self._diagonals = (model.trail.diagonals if model.trail else 0) + self.grid.diagonals(request.walked)
        lengths = [diagonal_length(self._rule, so_far) if any(self.grid.slants) else 1.0 for so_far in (0, 1)]
        self.period = len(set(lengths))  # 2 where diagonals alternate, else 1.
        self._diagonal_lengths = [2.0, 2.0] if encounter.rules.diagonals == "none" else lengths

    def step(self, way: Way, square: Cell) -> tuple[float, float, bool] | None:
        request, here = self._request, way.square
        if self._strays(way, square):
            return None
        if self.steps.blocked(here, square) or (self._must_be_straight and self._apart(square) <= self._apart(here)):
            return None
        if self._watchers and (self._is_seen(square) or self._is_seen(*sorted((here, square)))):
            return None
        length, ground = (
            self.grid.step_length(here, square, self._rule, self._diagonals + way.diagonals),
            self._ground_costs.step(here, square),
        )
        is_first = way.before is None and len(request.walked) == 1
        cost = length + ground.extra
        return cost, ground.risk, request.allowance.allows(request.spent + way.cost, cost, is_first, length)

    def least_cost(self, a: Cell, b: Cell) -> float:
        """What the way from one square to another would cost on an empty board, at best."""
        long, short = self.grid.fewest_steps(a, b)
        pairs, odd = divmod(short, 2)
        diagonals = pairs * sum(self._diagonal_lengths) + odd * min(self._diagonal_lengths)
        return long - short + diagonals + long * (self._request.ground_costs.base_rate - 1)

    def can_enter(self, square: Cell) -> bool:
        """A quick look, which saves searching the whole map for a square that no step leads onto."""
        around = self.grid.neighbours(square)
        return square == self.origin or not all(self.steps.blocked(other, square) for other in around)

    def ends_among(self, squares: Iterable[Cell]) -> list[Cell]:
        return [square for square in squares if self.steps.may_stop(square) and self.can_enter(square)]

    def _strays(self, way: Way, square: Cell) -> bool:
        """Whether the budget could not pay for this step and then reach the goals, even at one a square."""
        if self._goal_box is None:
            return False
        (x, y), (left, bottom, right, top) = square, self._goal_box
        steps_left = max(left - x, x - right, bottom - y, y - top)
        return steps_left > 0 and way.cost + 1 + steps_left > self._request.left

    def _is_seen(self, *path: Cell) -> bool:
        if path not in self._sightings:
            encounter, model = self._request.encounter, self._request.model
            self._sightings[path] = any(sees_walk(encounter, watcher, model, path) for watcher in self._watchers)
        return self._sightings[path]

    def _apart(self, square: Cell) -> int:
        """The fewest steps from the start."""
        return self.grid.steps_apart(self.origin, square, self._rule)


def search_for(
    request: RouteRequest, evading: tuple[str, ...] = (), goals: tuple[Cell, ...] = ()
) -> tuple[StepTree, GridRules]:
    def make() -> tuple[StepTree, GridRules]:
        rules = GridRules(request, evading, goals)
        return StepTree(rules.origin, rules, MOST_WAYS), rules

    return SEARCHES.get(request.encounter, (request.key, evading, goals), make) if request.shared else make()


def route_to(request: RouteRequest, goal: Point, *, passing: bool = False) -> Path | None:
    """The best legal way from the start. With `passing` the goal is a waypoint, and may be in a lane."""
    evading = request.must_evade(centre_of(request.encounter, request.model, goal))
    way = None if evading is None else _best_way(request, evading, [goal], passing=passing)
    return way and path_of(way)


def charge_route(request: RouteRequest, near: Point | None = None) -> Path | None:
    """The best legal charge, or of those within the budget the one that ends nearest to `near`."""
    encounter, model = request.encounter, request.model
    if near and (paid := landings(request, request.targets)):
        return path_of(
            min(paid, key=lambda way: (round(distance(centre_of(encounter, model, way.square), near), 6), way.rank))
        )
    groups = _grouped(request, _round_all(request, request.targets))
    ways = (_best_way(request, evading, squares) for evading, squares in groups.items())
    best = min((way for way in ways if way), key=lambda way: way.rank, default=None)
    return best and path_of(best)


def landings(request: RouteRequest, others: Sequence[Model], within: float = 0) -> list[Way]:
    """The ways within the budget that end in contact with all of `others`, or `within` some squares of them."""
    return [
        way for tree, goals in searches_to(request, _round_all(request, others, within)) for way in tree.ways_to(goals)
    ]


def searches_to(request: RouteRequest, squares: Iterable[Cell]) -> Iterator[tuple[StepTree, list[Cell]]]:
    """Each search that it takes to end a move on those squares, with the ones that it serves."""
    for evading, group in _grouped(request, squares).items():
        tree, rules = _search_to(request, evading, group)
        yield tree, rules.ends_among(group)


def _search_to(request: RouteRequest, evading: tuple[str, ...], goals: Sequence[Cell]) -> tuple[StepTree, GridRules]:
    """Plain moves share one tree; a charge needs its own, since other zones bar it."""
    return search_for(request, evading, tuple(goals) if request.targets else ())


def contacts(request: RouteRequest, enemy: Model, apart: float) -> list[Contact]:
    return list(map(_contact, landings(request, [enemy], apart)))


def cheapest_contact(request: RouteRequest, enemy: Model, apart: float) -> Contact | None:
    squares = _round_all(request, [enemy], apart)
    if gap(request.encounter, request.model, enemy) > _WIDEST_SPREAD:
        return _far_contact(request, squares)
    groups, dearest = _grouped(request, squares), math.inf
    found: dict[tuple[str, ...], list[Way]] = {}
    openly, open_rules = _search_to(request, (), squares)
    for evading in sorted(groups):
        ways = openly.ways_to(open_rules.ends_among(groups[evading]), cheapest_under=dearest)
        # Where no way leads at all, or none as cheap as the best so far, the slow search for an unseen one is spared.
        if evading and ways:
            tree, rules = _search_to(request, evading, groups[evading])
            ways = tree.ways_to(rules.ends_among(groups[evading]), cheapest_under=dearest)
        found[evading], dearest = ways, min([dearest, *(way.cost for way in ways)])
    best = min((way for evading in groups for way in found[evading]), key=lambda way: way.cost, default=None)
    return best and _contact(best)


def _far_contact(request: RouteRequest, squares: Sequence[Cell]) -> Contact | None:
    """A search that spreads all round would give up first, so this one heads for the enemy."""

    def way_to(ends: Sequence[Cell], evading: tuple[str, ...]) -> Way | None:
        rules = search_for(request, evading)[1]
        goals = frozenset(rules.ends_among(ends))
        if all(rules.least_cost(rules.origin, goal) > min(request.left + 1, MOST_AIMED_WAYS) for goal in goals):
            return None
        way = _aimed_at(goals, rules).best_way(goals)
        return None if way is None or way.over_budget else way

    groups = _grouped(request, squares)
    # The best way of all may well be allowed. If there is none, there is no unseen one either.
    best = way_to(squares, ())
    if best and best.square not in groups.get((), ()):
        ways = filter(None, (way_to(group, evading) for evading, group in groups.items()))
        best = min(ways, key=lambda way: way.cost, default=None)
    return best and _contact(best)


def _contact(way: Way) -> Contact:
    return Contact(way.square, way.cost, partial(path_of, way))


def stops(request: RouteRequest, dearest: float = math.inf) -> tuple[list[Way], bool]:
    """The best way to each square where the model can end a plain move, and whether the search ran to its end."""
    tree, rules = search_for(request)
    ways = tree.within_budget(dearest).values()
    return [way for way in ways if not way.before or rules.steps.may_stop(way.square)], not tree.gave_up


def squares_round(
    request: RouteRequest, other: Model, within: float = 0, unless: Collection[Cell] = ()
) -> Iterator[Cell]:
    """Where the model would touch another, or have at most `within` squares between them and no wall."""
    encounter, model = request.encounter, request.model
    base, margin, walls = base_of(encounter, other), math.floor(within), walls_of(encounter)
    near, middle = as_grid(encounter.map.geometry).spots_near(base, width_of(encounter, model), margin), base.centre
    for square in (square for square in near if square not in unless):
        if in_contact(encounter, model, other, square) or (
            margin and not walls.crosses(centre_of(encounter, model, square), middle)
        ):
            yield square


def path_of(way: Way) -> Path:
    return tuple((float(x), float(y)) for x, y in way.squares())


def _round_all(request: RouteRequest, others: Sequence[Model], within: float = 0) -> list[Cell]:
    return sorted(set.intersection(*(set(squares_round(request, other, within)) for other in others)))


def _grouped(request: RouteRequest, squares: Iterable[Cell]) -> dict[tuple[str, ...], list[Cell]]:
    """By the targets that must not see a charge which ends there."""
    groups: dict[tuple[str, ...], list[Cell]] = {}
    for square in squares:
        if (evading := request.must_evade(centre_of(request.encounter, request.model, square))) is not None:
            groups.setdefault(evading, []).append(square)
    return groups


def _best_way(
    request: RouteRequest, evading: tuple[str, ...], squares: Collection[Cell], passing: bool = False
) -> Way | None:
    tree, rules = search_for(request, evading)
    goals = frozenset(filter(rules.can_enter, squares) if passing else rules.ends_among(squares))
    if not goals:
        return None
    if all(rules.grid.fewest_steps(rules.origin, goal)[0] > MOST_WAYS for goal in goals):
        raise SearchLimitError
    # A tree that spreads all round serves the whole drag, but would take too long to get far.
    reach = max(_NEARBY, request.left if math.isfinite(request.left) else 0)
    least, aimed = _cost_left(goals, rules, rules.origin), _aimed_at(goals, rules)
    searches = [aimed]
    if least <= reach + 1:
        searches = [tree, aimed] if least <= _WIDEST_SPREAD else [aimed, tree]
    for search in searches:
        if (way := search.best_way(goals)) or not search.gave_up:
            return way
    raise SearchLimitError


def _aimed_at(goals: Collection[Cell], rules: GridRules) -> StepTree:
    return StepTree(rules.origin, rules, MOST_AIMED_WAYS, partial(_cost_left, goals, rules))


def _cost_left(goals: Collection[Cell], rules: GridRules, square: Cell) -> float:
    return min(rules.least_cost(square, goal) + _HOMING * math.dist(square, goal) for goal in goals)
