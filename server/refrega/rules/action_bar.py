"""The action bar: what a model might do now, and why not."""

from typing import ClassVar, Literal, TypedDict

from refrega.model.records import record
from refrega.model.requests import AT_THE_TABLE, Command, Query, Role
from refrega.model.values import ModelId
from refrega.model.words import Phrase, Remark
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


class OfferView(TypedDict):
    command: Command
    label: Remark
    detail: str
    icon: str
    pick: Literal["point", "model"] | None
    field: str | None
    minor: bool
    legal: bool
    can_override: bool
    reasons: tuple[Remark, ...]


@RULE.handles(Offers)
def _offers(inquiry: Inquiry, query: Offers) -> list[OfferView]:
    known, actor = inquiry.known, inquiry.actor
    if not known.obeys(query.model, actor):
        return []
    offers = inquiry.ruleset.gather(OFFERS, inquiry, known.models[query.model])
    offers.sort(key=lambda offer: offer.group)
    return [_judged(inquiry, offer) for offer in offers if actor.role in offer.command.roles]


def _judged(inquiry: Inquiry, offer: Offer) -> OfferView:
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
