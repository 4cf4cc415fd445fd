"""Whether a model can get at an enemy this turn: by a charge, or where there are no charges by walking up to it."""

from typing import Literal

from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of, gap
from refrega.rules.board.heights import headroom
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import enemies_of
from refrega.rules.paths.charge import approach, charge_refusals, was_seen
from refrega.rules.paths.judge import pinned_refusal
from refrega.rules.paths.zones import zones_apply
from refrega.rules.routes.request import Contact, RouteRequest
from refrega.rules.routes.router import router_of

Kind = Approach | Literal["contact"]


def within_range(request: RouteRequest) -> list[Model]:
    """The enemies that it could touch if nothing were in the way, the nearest first."""
    encounter, model, most = request.encounter, request.model, request.widest_gap
    gaps = ((gap(encounter, model, enemy), enemy.id, enemy) for enemy in enemies_of(encounter, model))
    return [enemy for _, _, enemy in sorted(entry for entry in gaps if entry[0] <= most)]


def engaging(request: RouteRequest, enemy: Model) -> RouteRequest | None:
    """The request of getting into contact with the enemy, unless the rules bar that whatever the path."""
    if request.encounter.combat is None or pinned_refusal(request.model):
        return None
    if headroom(request.encounter, request.model, enemy) > tolerance(request.encounter):
        return None
    if not zones_apply(request.encounter):
        return request
    return (
        None if any(charge_refusals(request.encounter, request.model, [enemy])) else replace(request, targets=(enemy,))
    )


def contacts(request: RouteRequest, enemy: Model, apart: float = 0) -> list[Contact]:
    """Every spot within the budget where the model touches the enemy, or stands `apart` from it."""
    return router_of(request.encounter).contacts(request, enemy, apart)


def cheapest_contact(request: RouteRequest, enemy: Model, apart: float = 0) -> Contact | None:
    return router_of(request.encounter).cheapest_contact(request, enemy, apart)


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
