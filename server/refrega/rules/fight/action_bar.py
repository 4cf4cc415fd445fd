"""The action bar: what a model might do now, and why not."""

from dataclasses import fields
from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.records import Json, record
from refrega.model.requests import AT_THE_TABLE, Actor, Command, Query, Role
from refrega.model.values import ModelId
from refrega.model.words import Phrase
from refrega.rules import referee
from refrega.rules.fight.offers import OFFERS, Offer
from refrega.rules.hooks import handles

LABEL = Phrase("offer", "{label:term}")


@record
class Offers(Query, tag="offers"):
    """The commands that one of the asker's models might be given, each with the ruling that it would get."""

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE
    model: ModelId


@handles(Offers)
def _offers(known: Encounter, actor: Actor, query: Offers) -> Json:
    if not known.obeys(query.model, actor):
        return []
    offers = [offer for found in OFFERS(known, known.models[query.model]) for offer in found]
    offers.sort(key=lambda offer: offer.order)
    return [_judged(known, actor, offer) for offer in offers if actor.role in offer.command.roles]


def _judged(known: Encounter, actor: Actor, offer: Offer) -> Json:
    ruling = referee.preview(known, offer.command, actor)
    return {
        "command": _as_sent(offer.command),
        "label": LABEL(label=offer.label),
        "detail": offer.detail,
        "icon": offer.icon,
        "pick": offer.pick,
        "field": offer.field,
        "minor": offer.minor,
        "legal": ruling.legal,
        "can_override": ruling.can_override,
        "reasons": ruling.reasons,
    }


def _as_sent(command: Command) -> Json:
    given = {field.name: value for field in fields(command) if (value := getattr(command, field.name)) != field.default}
    return {"type": command.tag, **given}
