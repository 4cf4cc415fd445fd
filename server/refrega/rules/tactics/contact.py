"""Whether a model can get at an enemy this turn: by a charge, or where there are no charges by walking up to it."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from refrega.geometry.plane import Path, Point, distance
from refrega.geometry.routing.scene import Scope
from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of, gap
from refrega.rules.board.scale import on_grid
from refrega.rules.board.sides import enemies_of
from refrega.rules.paths.charge import approach, charge_refusals, was_seen
from refrega.rules.paths.judge import pinned_refusal
from refrega.rules.paths.zones import zones_apply
from refrega.rules.routes import grid, table_charge
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.routes.table_trees import home_length

Kind = Approach | Literal["contact"]


class Contact(NamedTuple):
    """A spot that the model can pay its way to. `path` gives that way."""

    at: Point
    cost: float
    path: Callable[[], Path]


def within_range(request: RouteRequest, margin: float = 0) -> list[Model]:
    """The enemies that it could come within `margin` of if nothing were in the way, the nearest first."""
    encounter, model = request.encounter, request.model
    most = max(
        request.left / request.ground_costs.base_rate, encounter.map.square if request.allowance.free_step else 0
    )
    most += margin + (1 if on_grid(encounter) else 0)
    gaps = ((gap(encounter, model, enemy), enemy.id, enemy) for enemy in enemies_of(encounter, model))
    return [enemy for _, _, enemy in sorted(entry for entry in gaps if entry[0] <= most)]


def engaging(request: RouteRequest, enemy: Model) -> RouteRequest | None:
    """The request of getting into contact with the enemy, unless the rules bar that whatever the path."""
    if request.encounter.combat is None or pinned_refusal(request.model):
        return None
    if not zones_apply(request.encounter):
        return request
    return (
        None if any(charge_refusals(request.encounter, request.model, [enemy])) else replace(request, targets=(enemy,))
    )


def contacts(request: RouteRequest, enemy: Model, apart: float = 0) -> list[Contact]:
    """Every spot within the budget where the model touches the enemy, or stands `apart` from it."""
    if on_grid(request.encounter):
        return [
            Contact(way.square, way.cost, partial(grid.path_of, way)) for way in grid.landings(request, [enemy], apart)
        ]
    try:
        landings = table_charge.landings(request, [enemy], _scope(request, enemy, apart), gap=apart)
    except SearchLimitError:
        return []
    return [Contact(landing.at, landing.cost, landing.path) for landing in landings if landing.cost <= request.left]


def cheapest_contact(request: RouteRequest, enemy: Model, apart: float = 0) -> Contact | None:
    if on_grid(request.encounter):
        return min(contacts(request, enemy, apart), key=lambda contact: contact.cost, default=None)
    straight = table_charge.straight_at(request, enemy)
    if not apart and table_charge.meets_straight(request, enemy, straight):
        cost = distance(*straight) * request.ground_costs.base_rate
        return Contact(straight[1], cost, lambda: straight) if cost <= request.left else None
    try:
        landing = table_charge.cheapest_landing(request, enemy, _scope(request, enemy, apart), apart)
    except SearchLimitError:
        return None
    return landing and Contact(landing.at, landing.cost, landing.path)


def _scope(request: RouteRequest, enemy: Model, apart: float) -> Scope:
    return Scope(request.start, home_length(request), *table_charge.ring_round(request, enemy, apart))


def kind_of(request: RouteRequest, enemy: Model, contact: Contact) -> Kind:
    """How a charge that ends there hits. Without charges it is a mere `contact`."""
    if not request.targets:
        return "contact"
    encounter, model = request.encounter, request.model
    centre = centre_of(encounter, model, contact.at)
    unseen, seen = approach(encounter, enemy, centre), approach(encounter, enemy, centre, seen=True)
    # Only on the very line between front and flank does the answer hang on the path.
    if seen and seen != unseen and was_seen(encounter, model, enemy, contact.path()):
        return seen
    return unseen or "direct"
