"""The action bar: what a model might do now, and why not."""

from typing import ClassVar

from refrega.model.records import Json, record
from refrega.model.requests import AT_THE_TABLE, Query, Role
from refrega.model.values import ModelId
from refrega.model.words import Phrase
from refrega.rules.core.offers import OFFERS, Offer, as_sent
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.referee import Referee

RULE = Rule()

LABEL = Phrase("offer", "{label:term}")


@record
class Offers(Query, tag="offers"):
    """The commands that one of the asker's models might be given, each with the ruling that it would get."""

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE
    model: ModelId


@RULE.handles(Offers)
def _offers(inquiry: Inquiry, query: Offers) -> Json:
    known, actor = inquiry.known, inquiry.actor
    if not known.obeys(query.model, actor):
        return []
    offers = inquiry.ruleset.gather(OFFERS, inquiry, known.models[query.model])
    offers.sort(key=lambda offer: offer.group)
    return [_judged(inquiry, offer) for offer in offers if actor.role in offer.command.roles]


def _judged(inquiry: Inquiry, offer: Offer) -> Json:
    ruling = Referee(inquiry.ruleset).preview(inquiry.known, offer.command, inquiry.actor)
    return {
        "command": as_sent(offer.command),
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
