"""The advance: an action that adds a roll to the mobility rate, once a turn."""

from collections.abc import Iterator

from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import NO_ACTION, spend
from refrega.rules.budgets.budget import halted_refusal
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.budgets.mobility import MobilityRate, advance_length
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import running_combat, turn_reasons
from refrega.rules.paths.judge import pinned_refusal

RULE = Rule()

NO_ADVANCING = Phrase("no_action.no_advancing", N_("Only a mobility rate allows an advance"), rule="advance")
ADVANCED = Phrase("no_action.advanced", N_("{by:model} has already advanced this turn"), rule="advance")
PINNED = Phrase("engaged.advance", N_("{by:model} is in a melee, and cannot move again this round"), rule="engagement")
ADVANCES = Phrase("advance", N_("{by:model} advances {length:length} ({roll})"), rule="advance")


@record
class Advance(ModelCommand, tag="advance"):
    """Takes an action to roll, and adds that many squares to the model's rate."""


@RULE.handles(Advance)
def _advance(play: Play, command: Advance) -> None:
    encounter, model = play.encounter, play.model(command.model)
    running_combat(play)
    if not isinstance(budget_in_use(encounter.rules), MobilityRate):
        raise Impossible(NO_ADVANCING())
    play.refuse(*turn_reasons(encounter, model))
    play.refuse(halted_refusal(model) or cannot_move(encounter, model))
    play.refuse(PINNED(by=model.id) if pinned_refusal(model) else None)
    if model.spent.advance is not None:
        play.refuse(ADVANCED(by=model.id))
    elif model.spent.actions >= encounter.rules.actions:
        play.refuse(NO_ACTION(by=model.id))
    throw = play.roll(encounter.rules.advance_dice)
    length = advance_length(encounter, throw.total)
    play.put(spend(model, actions=model.spent.actions + 1, advance=(model.spent.advance or 0.0) + length))
    play.details["total"] = throw.total
    advances = ADVANCES(by=model.id, length=length, roll=throw.text).showing(throw)
    play.tell(advances)
    play.note(advances)


@RULE.hooks(OFFERS)
def _offer_advance(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if encounter.combat is not None and isinstance(budget_in_use(encounter.rules), MobilityRate):
        yield Offer(Advance(model=model.id), N_("Advance"), icon="advance", group=Group.MOVING)
