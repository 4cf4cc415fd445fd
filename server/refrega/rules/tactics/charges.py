"""Whom a model can charge, and which parts of an enemy's base it can reach."""

from typing import TypedDict

from refrega.geometry.plane import Path, Point, heading
from refrega.geometry.routing.circles import DEGREES_APART
from refrega.model.model import Model
from refrega.model.records import Json, record
from refrega.model.values import ModelId
from refrega.rules.budgets import budget
from refrega.rules.budgets.base import spend
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.routes.cache import ANSWERS
from refrega.rules.routes.request import Contact, RouteRequest
from refrega.rules.tactics.asking import About, ModelQuery, about, request_for
from refrega.rules.tactics.contact import Kind, cheapest_contact, contacts, engaging, kind_of, within_range

RULE = Rule()

# No more enemies than this, the nearest, are searched for one answer.
MOST_ENEMIES = 30
# The unseen approach that is offered: to the rear if it can be reached.
_UNSEEN: tuple[Kind, ...] = ("rear", "flank")


@record
class Chargeable(ModelQuery, tag="chargeable"):
    """The `enemies` that the model can charge now, or without charges can reach: `id`, `cost` and `kind`.

    The kind is that of the cheapest way: `direct`, `flank`, `rear`, or without charges `contact`. `can_attack` is
    false for a mere contact that leaves the model nothing to pay an attack with.
    """


@record
class Approaches(ModelQuery, tag="approaches"):
    """Where the model can meet the target's base.

    On the open table: `arcs` of a `kind`, anticlockwise `from` one direction `to` another in degrees. On a grid:
    `squares` with `at`, `cost` and `kind`. `unseen` is the cheapest charge on the rear, else the flank, or null.
    """

    target: ModelId


class ChargeableEnemy(TypedDict):
    id: str
    cost: float
    kind: Kind
    can_attack: bool


class ChargeableAnswer(About):
    enemies: list[ChargeableEnemy]


class UnseenApproach(TypedDict):
    kind: Kind
    cost: float
    path: Path


class ApproachSquare(TypedDict):
    at: Point
    cost: float
    kind: Kind


ApproachArc = TypedDict("ApproachArc", {"kind": Kind, "from": float, "to": float})


class ApproachSpots(TypedDict, total=False):
    squares: list[ApproachSquare]
    arcs: list[ApproachArc]


class ApproachesAnswer(About, ApproachSpots):
    target: str
    unseen: UnseenApproach | None


@RULE.handles(Chargeable)
def chargeable(inquiry: Inquiry, query: Chargeable) -> ChargeableAnswer:
    request = request_for(inquiry.known, inquiry.actor, query)
    return {
        **about(request),
        "enemies": ANSWERS.get(request.encounter, ("chargeable", request.key), lambda: _chargeable(request)),
    }


@RULE.handles(Approaches)
def approaches(inquiry: Inquiry, query: Approaches) -> ApproachesAnswer:
    known = inquiry.known
    asked, enemy = request_for(known, inquiry.actor, query), known.models[query.target]
    request = engaging(asked, enemy) if enemy in within_range(asked) else None
    found = [(kind_of(request, enemy, contact), contact) for contact in contacts(request, enemy)] if request else []
    spots = known.map.geometry.pick(table=_as_arcs, grid=_as_squares)(enemy, found)
    return {**about(asked), **spots, "target": enemy.id, "unseen": _unseen(found)}


def _chargeable(asked: RouteRequest) -> list[ChargeableEnemy]:
    found: list[ChargeableEnemy] = []
    for enemy in within_range(asked)[:MOST_ENEMIES]:
        if (request := engaging(asked, enemy)) and (contact := cheapest_contact(request, enemy)):
            kind = kind_of(request, enemy, contact)
            can_attack = kind != "contact" or _can_attack_after(request, contact.cost)
            found.append({"id": enemy.id, "cost": round(contact.cost, 6), "kind": kind, "can_attack": can_attack})
    return found


def _can_attack_after(request: RouteRequest, cost: float) -> bool:
    arrived = spend(request.model, movement=request.model.spent.movement + cost)
    return budget.action_refusal(request.encounter, arrived, "attack") is None


def _unseen(found: list[tuple[Kind, Contact]]) -> UnseenApproach | None:
    for wanted in _UNSEEN:
        if fitting := [contact for kind, contact in found if kind == wanted]:
            best = min(fitting, key=lambda contact: contact.cost)
            return {"kind": wanted, "cost": round(best.cost, 6), "path": tuple(best.path())}
    return None


def _as_squares(enemy: Model, found: list[tuple[Kind, Contact]]) -> ApproachSpots:
    return {"squares": [{"at": contact.at, "cost": round(contact.cost, 6), "kind": kind} for kind, contact in found]}


def _as_arcs(enemy: Model, found: list[tuple[Kind, Contact]]) -> ApproachSpots:
    return {"arcs": _arcs(enemy, found)}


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
