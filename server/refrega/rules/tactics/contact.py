"""Whether a model can get at an enemy this turn: by a charge, or where there are no charges by walking up to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from refrega.geometry.plane import Path, Point, distance
from refrega.geometry.routing.scene import Scope
from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.rules.board.bases import centre_of, gap
from refrega.rules.board.scale import on_grid
from refrega.rules.board.sides import enemies_of
from refrega.rules.movement.charge import approach, charge_refusals, was_seen
from refrega.rules.movement.judge import pinned_refusal
from refrega.rules.movement.zones import zones_apply
from refrega.rules.routes import grid, table_charge
from refrega.rules.routes.errand import Errand, SearchLimitError
from refrega.rules.routes.table_trees import home_length

Kind = Approach | Literal["contact"]


class Contact(NamedTuple):
    """A spot that the model can pay its way to. `path` gives that way."""

    at: Point
    cost: float
    path: Callable[[], Path]


def within_range(errand: Errand, margin: float = 0) -> list[Model]:
    """The enemies that it could come within `margin` of if nothing were in the way, the nearest first."""
    encounter, model = errand.encounter, errand.model
    most = max(errand.left / errand.going.base_rate, encounter.map.square if errand.allowance.free_step else 0)
    most += margin + (1 if on_grid(encounter) else 0)
    gaps = ((gap(encounter, model, enemy), enemy.id, enemy) for enemy in enemies_of(encounter, model))
    return [enemy for _, _, enemy in sorted(entry for entry in gaps if entry[0] <= most)]


def engaging(errand: Errand, enemy: Model) -> Errand | None:
    """The errand of getting into contact with the enemy, unless the rules bar that whatever the path."""
    if errand.encounter.combat is None or pinned_refusal(errand.model):
        return None
    if not zones_apply(errand.encounter):
        return errand
    return None if any(charge_refusals(errand.encounter, errand.model, [enemy])) else replace(errand, targets=(enemy,))


def contacts(errand: Errand, enemy: Model, apart: float = 0) -> list[Contact]:
    """Every spot within the budget where the model touches the enemy, or stands `apart` from it."""
    if on_grid(errand.encounter):
        return [
            Contact(way.square, way.cost, partial(grid.path_of, way)) for way in grid.landings(errand, [enemy], apart)
        ]
    try:
        landings = table_charge.landings(errand, [enemy], _scope(errand, enemy, apart), gap=apart)
    except SearchLimitError:
        return []
    return [Contact(landing.at, landing.cost, landing.path) for landing in landings if landing.cost <= errand.left]


def cheapest_contact(errand: Errand, enemy: Model, apart: float = 0) -> Contact | None:
    if on_grid(errand.encounter):
        return min(contacts(errand, enemy, apart), key=lambda contact: contact.cost, default=None)
    straight = table_charge.straight_at(errand, enemy)
    if not apart and table_charge.meets_straight(errand, enemy, straight):
        cost = distance(*straight) * errand.going.base_rate
        return Contact(straight[1], cost, lambda: straight) if cost <= errand.left else None
    try:
        landing = table_charge.cheapest_landing(errand, enemy, _scope(errand, enemy, apart), apart)
    except SearchLimitError:
        return None
    return landing and Contact(landing.at, landing.cost, landing.path)


def _scope(errand: Errand, enemy: Model, apart: float) -> Scope:
    return Scope(errand.start, home_length(errand), *table_charge.ring_round(errand, enemy, apart))


def kind_of(errand: Errand, enemy: Model, contact: Contact) -> Kind:
    """How a charge that ends there hits. Without charges it is a mere `contact`."""
    if not errand.targets:
        return "contact"
    encounter, model = errand.encounter, errand.model
    centre = centre_of(encounter, model, contact.at)
    unseen, seen = approach(encounter, enemy, centre), approach(encounter, enemy, centre, seen=True)
    # Only on the very line between front and flank does the answer hang on the path.
    if seen and seen != unseen and was_seen(encounter, model, enemy, contact.path()):
        return seen
    return unseen or "direct"
