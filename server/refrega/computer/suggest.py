"""The query `suggest`: what the computer would do with a model."""

from typing import ClassVar, TypedDict

from refrega.computer.player import plan_for
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.records import record
from refrega.model.requests import AT_THE_TABLE, Actor, Command, Query, Role
from refrega.model.values import ModelId
from refrega.model.words import N_, Remark
from refrega.rules.core.offers import as_sent
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.referee import Referee

RULE = Rule()


@record
class Suggest(Query, tag="suggest"):
    """The next commands for one of the asker's models, up to the first that rolls or ends the turn, and why.

    It uses only what the model's side knows. There are no commands while it is not the model's turn.
    """

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE
    model: ModelId


class Suggestion(TypedDict):
    commands: list[Command]
    why: Remark


def check_may_ask(known: Encounter, model_id: str, actor: Actor) -> None:
    if not known.obeys(model_id, actor):
        raise ForbiddenError(N_("model: only the GM or its player may ask for a suggestion."))
    if not (actor.is_gm or known.rules.hints):
        raise ForbiddenError(N_("The house rules of this table allow no hints."))


@RULE.handles(Suggest)
def _suggest(inquiry: Inquiry, query: Suggest) -> Suggestion:
    check_may_ask(inquiry.known, query.model, inquiry.actor)
    plan = plan_for(Referee(inquiry.ruleset), inquiry.known, query.model)
    return {"commands": [as_sent(command) for command in plan.commands], "why": plan.why}
