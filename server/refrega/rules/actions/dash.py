"""The dash: an action that buys the model's rate once more."""

from collections.abc import Iterator

from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.budgets.base import spend
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import running_combat, turn_reasons

RULE = Rule()

NO_DASHING = Phrase("no_action.no_dashing", N_("The house rules allow no dash"), rule="dash")
DASHES = Phrase("dashes", N_("{by:model} dashes"), rule="dash")


@record
class Dash(ModelCommand, tag="dash"):
    """Spends an action for the model's speed once more."""


@RULE.handles(Dash)
def _dash(play: Play, command: Dash) -> None:
    running_combat(play)
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(None if encounter.rules.dash else NO_DASHING(), *turn_reasons(encounter, model))
    play.refuse(budget.halted_refusal(model) or cannot_move(encounter, model))
    budget.take_action(play, model.id, "dash")
    play.put(spend(play.model(model.id), dashes=model.spent.dashes + 1))
    play.tell(DASHES(by=model.id))


@RULE.hooks(OFFERS)
def _offer_dash(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if inquiry.known.combat and inquiry.known.rules.dash:
        yield Offer(Dash(model=model.id), N_("Dash"), icon="advance", group=Group.MOVING)
