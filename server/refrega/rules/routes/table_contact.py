"""Where a model can get at an enemy on the open table."""

from refrega.geometry.plane import distance
from refrega.geometry.routing.scene import Scope
from refrega.model.model import Model
from refrega.rules.routes import table_charge
from refrega.rules.routes.request import Contact, RouteRequest, SearchLimitError
from refrega.rules.routes.table_trees import home_length


def contacts(request: RouteRequest, enemy: Model, apart: float) -> list[Contact]:
    try:
        landings = table_charge.landings(request, [enemy], _scope(request, enemy, apart), gap=apart)
    except SearchLimitError:
        return []
    return [Contact(landing.at, landing.cost, landing.path) for landing in landings if landing.cost <= request.left]


def cheapest_contact(request: RouteRequest, enemy: Model, apart: float) -> Contact | None:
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
