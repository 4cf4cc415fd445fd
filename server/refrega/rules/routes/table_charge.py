"""Charges on the open table: every spot at which a base could meet its targets, and the cheapest way to each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from refrega.geometry.plane import Path, Point, Segment, distance, heading, towards
from refrega.geometry.routing.circles import evenly_round, meetings, nooks
from refrega.geometry.routing.scene import Scope
from refrega.geometry.routing.tree import RouteTree
from refrega.geometry.routing.vectors import Lines, Points, to_complex
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, in_contact
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.routes.cache import AIMED_SEARCHES
from refrega.rules.routes.request import RouteRequest
from refrega.rules.routes.table import cannot_be_bettered, is_unseen_enough, safest, widening
from refrega.rules.routes.table_costs import Pricing
from refrega.rules.routes.table_trees import DECIMALS, narrow_scope, scopes, stored, tree_for


class Landing(NamedTuple):
    """A spot that can be reached, what that costs, and where in which tree the way to it last bends."""

    at: Point
    cost: float
    tree: RouteTree
    corner: int

    def path(self) -> Path:
        return stored(self.tree.path(self.corner, complex(*self.at)))


def charge_route(request: RouteRequest, near: Point | None = None) -> Path | None:
    """The cheapest legal charge, or of those within the budget the one that ends nearest to `near`."""
    centre, radius = ring_round(request, request.targets[0])
    if len(request.targets) == 1:
        straight = straight_at(request, request.targets[0], near)
        is_paid_for = distance(*straight) * request.table_costs.base_rate <= request.left
        if (is_paid_for or not near) and meets_straight(request, request.targets[0], straight):
            return straight

    def search(pricing: Pricing) -> Path | None:
        def within(scope: Scope) -> tuple[Landing, float] | None:
            found = landings(request, request.targets, scope, pricing)
            cheapest = min(found, key=_cost, default=None)
            if near and (paid := [landing for landing in found if landing.cost <= request.left]):
                chosen = min(paid, key=lambda landing: distance(landing.at, near))
                return chosen, chosen.cost
            return cheapest and (cheapest, cheapest.cost)

        ladder = scopes(request, centre, radius, aimed=True)
        landing = widening(request, ladder, narrow_scope(request, centre, radius), within)
        return landing and landing.path()

    return safest(request, search)


def straight_at(request: RouteRequest, other: Model, near: Point | None = None) -> Segment:
    """The straight line into contact with another model: head on, or at the side of its base that `near` is on."""
    centre, radius = ring_round(request, other)
    x, y = towards(centre, heading(centre, near or request.start), radius)
    return request.start, (round(x, DECIMALS), round(y, DECIMALS))


def meets_straight(request: RouteRequest, other: Model, straight: Segment) -> bool:
    """Whether that line is a legal way into contact, and none to its end is cheaper."""
    return cannot_be_bettered(request, straight) and in_contact(request.encounter, request.model, other, straight[1])


def ring_round(request: RouteRequest, other: Model, gap: float = 0) -> tuple[Point, float]:
    """The circle that the mover's centre is on when its base is that far from the other's."""
    base = base_of(request.encounter, other)
    return base.centre, base.radius + base_of(request.encounter, request.model).radius + gap


def landings(
    request: RouteRequest, others: Sequence[Model], scope: Scope, pricing: Pricing = "cost", gap: float = 0
) -> list[Landing]:
    """The spots in contact with all of `others`, or `gap` from the one, that have a legal way within the scope."""

    def find() -> list[Landing]:
        tree = tree_for(request, scope, (), pricing)
        groups: dict[tuple[str, ...], list[Point]] = {}
        for spot in _spots(request, others, tree, gap):
            if (evading := request.must_evade(spot)) is not None:
                groups.setdefault(evading, []).append(spot)
        trees = {evading: tree_for(request, scope, evading, pricing) if evading else tree for evading in groups}
        return [landing for evading, spots in groups.items() for landing in _reach(request, trees[evading], spots)]

    key = request.key, tuple(other.id for other in others), scope, pricing, gap
    return AIMED_SEARCHES.get(request.encounter, key, find) if request.shared else find()


def cheapest_landing(request: RouteRequest, other: Model, scope: Scope, gap: float = 0) -> Landing | None:
    """The cheapest of the `landings` within the budget. Keeping out of sight takes a search of its own and never makes
    a way cheaper, so that is only tried if the cheapest way of all would be seen.
    """
    tree = tree_for(request, scope)
    best = min(_reach(request, tree, _spots(request, [other], tree, gap)), key=_cost, default=None)
    if best and best.cost <= request.left and not is_unseen_enough(request, best.path()):
        best = min(landings(request, [other], scope, gap=gap), key=_cost, default=None)
    return best if best and best.cost <= request.left else None


def _cost(landing: Landing) -> float:
    return landing.cost


def _spots(request: RouteRequest, others: Sequence[Model], tree: RouteTree, gap: float) -> list[Point]:
    encounter, model = request.encounter, request.model
    (centre, radius), *rest = [ring_round(request, other, gap) for other in others]
    if rest:
        centres, radii = to_complex(ring[0] for ring in rest), np.array([ring[1] for ring in rest])
        spots = meetings(complex(*centre), radius, centres, radii, 2 * tolerance(encounter))
    else:
        facing, flank = others[0].facing, encounter.rules.flank_deg
        special = (heading(centre, request.start), facing + flank, facing - flank)
        spots = np.concatenate(
            [
                to_complex(towards(centre, degrees, radius) for degrees in special),
                evenly_round(complex(*centre), radius, facing),
                nooks(tree.obstacles, complex(*centre), radius),
            ]
        )
    spots = spots.round(DECIMALS)
    spots = spots[(tree.scope.length_through(spots) <= tree.scope.length) & tree.obstacles.free(spots)]
    points = [(spot.real, spot.imag) for spot in spots.tolist()]
    if rest:
        return [point for point in points if all(in_contact(encounter, model, other, point) for other in others)]
    return _in_the_clear(request, centre, radius, spots, points)


def _in_the_clear(
    request: RouteRequest, centre: Point, radius: float, spots: Points, points: list[Point]
) -> list[Point]:
    """Those with no wall between them and the centre."""
    if walls_of(request.encounter).crosses(centre, centre):
        return []
    walls = Lines.from_rows(np.array(walls_of(request.encounter).near([centre], radius)).reshape(-1, 4))
    behind = Lines(np.full((len(spots), 1), complex(*centre)), spots[:, None]).crosses(walls)
    return [points[row] for row in np.flatnonzero(~behind.any(axis=1))]


def _reach(request: RouteRequest, tree: RouteTree, spots: list[Point]) -> list[Landing]:
    goals = to_complex(spots)
    goals = goals[tree.obstacles.free(goals)]
    if request.targets and not request.encounter.rules.bent_charges:
        costs, corners = tree.prices(Lines(np.full(len(goals), tree.points[0]), goals)), np.zeros(len(goals), np.intp)
    else:
        costs, corners = tree.arrivals(goals)
    found = zip(goals.tolist(), costs.tolist(), corners.tolist(), strict=True)
    return [Landing((goal.real, goal.imag), cost, tree, corner) for goal, cost, corner in found if math.isfinite(cost)]
