"""Whom a model can charge, and which parts of an enemy's base it can reach."""

from refrega.geometry.plane import heading
from refrega.geometry.routing.circles import DEGREES_APART
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, record
from refrega.model.requests import Actor
from refrega.model.values import ModelId
from refrega.rules.board.scale import on_grid
from refrega.rules.hooks import handles
from refrega.rules.routes.errand import Errand
from refrega.rules.routes.shelf import ANSWERS
from refrega.rules.tactics.asking import ModelQuery, about, errand_for
from refrega.rules.tactics.contact import Contact, Kind, cheapest_contact, contacts, engaging, kind_of, within_range

# No more enemies than this, the nearest, are searched for one answer.
MOST_ENEMIES = 30
# The unseen approach that is offered: to the rear if it can be reached.
_UNSEEN: tuple[Kind, ...] = ("rear", "flank")


@record
class Chargeable(ModelQuery, tag="chargeable"):
    """The `enemies` that the model can charge now, or without charges can reach: `id`, `cost` and `kind`.

    The kind is that of the cheapest way: `direct`, `flank`, `rear`, or without charges `contact`.
    """


@record
class Approaches(ModelQuery, tag="approaches"):
    """Where the model can meet the target's base.

    On the open table: `arcs` of a `kind`, anticlockwise `from` one direction `to` another in degrees. On a grid:
    `squares` with `at`, `cost` and `kind`. `unseen` is the cheapest charge on the rear, else the flank, or null.
    """

    target: ModelId


@handles(Chargeable)
def chargeable(known: Encounter, actor: Actor, query: Chargeable) -> Json:
    errand = errand_for(known, actor, query)
    return about(errand) | {"enemies": ANSWERS.get(("chargeable", errand.key), lambda: _chargeable(errand))}


@handles(Approaches)
def approaches(known: Encounter, actor: Actor, query: Approaches) -> Json:
    asked, enemy = errand_for(known, actor, query), known.models[query.target]
    errand = engaging(asked, enemy) if enemy in within_range(asked) else None
    found = [(kind_of(errand, enemy, contact), contact) for contact in contacts(errand, enemy)] if errand else []
    answer = about(asked) | {"target": enemy.id, "unseen": _unseen(found)}
    if on_grid(known):
        squares = [{"at": list(contact.at), "cost": round(contact.cost, 6), "kind": kind} for kind, contact in found]
        return answer | {"squares": squares}
    return answer | {"arcs": _arcs(enemy, found)}


def _chargeable(asked: Errand) -> Json:
    found = []
    for enemy in within_range(asked)[:MOST_ENEMIES]:
        if (errand := engaging(asked, enemy)) and (contact := cheapest_contact(errand, enemy)):
            found.append({"id": enemy.id, "cost": round(contact.cost, 6), "kind": kind_of(errand, enemy, contact)})
    return found


def _unseen(found: list[tuple[Kind, Contact]]) -> Json:
    for wanted in _UNSEEN:
        if fitting := [contact for kind, contact in found if kind == wanted]:
            best = min(fitting, key=lambda contact: contact.cost)
            return {"kind": wanted, "cost": round(best.cost, 6), "path": [list(point) for point in best.path()]}
    return None


def _arcs(enemy: Model, found: list[tuple[Kind, Contact]]) -> Json:
    """Joins neighbouring spots of one kind. An arc that passes 0 degrees ends above 360."""
    arcs: list[dict[str, Json]] = []
    for degrees, kind in sorted((round(heading(enemy.at, contact.at), 1), kind) for kind, contact in found):
        if arcs and _continues(arcs[-1], kind, degrees):
            arcs[-1]["to"] = degrees
        else:
            arcs.append({"kind": kind, "from": degrees, "to": degrees})
    if arcs and _continues(arcs[-1], arcs[0]["kind"], arcs[0]["from"] + 360):
        first = arcs.pop(0) if len(arcs) > 1 else {"to": arcs[0]["from"]}
        arcs[-1]["to"] = first["to"] + 360
    return arcs


def _continues(arc: dict[str, Json], kind: Kind, degrees: float) -> bool:
    return bool(arc["kind"] == kind and degrees - arc["to"] <= 1.25 * DEGREES_APART)
