"""Plain actions, which cost what the budget says and roll nothing; and lying, kneeling and standing up."""

from collections.abc import Iterator
from typing import Literal

from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.conditions.refusals import cannot_rise
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import may_react_late, running_combat, set_under_way, turn_reasons, use_reaction
from refrega.rules.terrain.underfoot import must_kneel

RULE = Rule()

PlainAction = Literal["attack", "spell", "skill", "defend", "stand", "bonus", "interaction"]

DOES = {
    "attack": Phrase("act.attack", N_("{by:model} makes an attack"), rule="turns"),
    "spell": Phrase("act.spell", N_("{by:model} works a spell"), rule="turns"),
    "skill": Phrase("act.skill", N_("{by:model} uses a skill"), rule="turns"),
    "defend": Phrase("act.defend", N_("{by:model} defends"), rule="turns"),
    "stand": Phrase("act.stand", N_("{by:model} stands up"), rule="standing"),
    "bonus": Phrase("act.bonus", N_("{by:model} takes a bonus action"), rule="turns"),
    "interaction": Phrase("act.interaction", N_("{by:model} has a brief interaction"), rule="turns"),
}
REACTS = Phrase("act.reaction", N_("{by:model} spends a reaction"), rule="reactions")
TOO_LATE = Phrase("no_action.late", N_("{by:model} has no reaction to spend before this turn"), rule="reactions")
STANDING = Phrase("no_action.standing", N_("{by:model} is already standing"), rule="standing")
NO_COUNTER = Phrase("no_action.counter", N_("{by:model} has no technique to counter-attack"), rule="counter")
STILL_PRONE = Phrase("no_action.prone", N_("{by:model} has to stand up first"), rule="standing")
NO_HEADROOM = Phrase("no_action.ceiling", N_("The ceiling is too low for {by:model} to stand"), rule="penalties")
LOWERS = {
    "prone": Phrase("lies_down", N_("{by:model} drops prone"), rule="standing"),
    "kneeling": Phrase("kneels", N_("{by:model} kneels"), rule="standing"),
}


@record
class Act(ModelCommand, tag="act"):
    """Spends the cost of an action. `stand` also ends prone or kneeling.

    `reaction` counts out of turn and, where reactions are deferred, before anything else in the model's own turn.
    """

    action: PlainAction
    reaction: bool = False


@record
class SpendReaction(ModelCommand, tag="react"):
    """Spends a reaction on what the referee does not know: out of turn or, if deferred, as the turn starts."""


@record
class Crouch(ModelCommand, tag="crouch"):
    """Drops prone or kneels, which is free."""

    posture: Literal["prone", "kneeling"]


@RULE.handles(Act)
def _act(play: Play, command: Act) -> None:
    encounter, model = play.encounter, play.model(command.model)
    if command.action == "stand" and not (model.prone or model.kneeling):
        raise Impossible(STANDING(by=model.id))
    is_pool = budget_in_use(encounter.rules).pays_out_of_turn
    # Only a pool has a price for standing up out of turn. Elsewhere it would be free.
    can_be_one = not encounter.is_turn_of(model.id) or may_react_late(encounter, model)
    reaction = command.reaction and can_be_one and (is_pool or command.action != "stand")
    play.refuse(*turn_reasons(encounter, model, reaction=reaction, moving=command.action == "stand"))
    play.refuse(cannot_rise(encounter, model) if command.action == "stand" else None)
    is_cramped = command.action == "stand" and model.kneeling and must_kneel(encounter, model)
    play.refuse(NO_HEADROOM(by=model.id) if is_cramped else None)
    is_counter = reaction and command.action == "attack" and is_pool
    play.refuse(NO_COUNTER(by=model.id) if is_counter and encounter.combat and not model.counter else None)
    budget.take_action(play, model.id, command.action, reaction)
    if reaction:
        _use_reaction(play, model.id)
    if command.action == "stand":
        play.update(model.id, prone=False, kneeling=False)
    play.tell(DOES[command.action](by=model.id))


@RULE.handles(SpendReaction)
def _spend_reaction(play: Play, command: SpendReaction) -> None:
    running_combat(play)
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model, reaction=True))
    if encounter.is_turn_of(model.id) and not may_react_late(encounter, model):
        play.refuse(TOO_LATE(by=model.id))
    _use_reaction(play, model.id)
    play.tell(REACTS(by=model.id))


def _use_reaction(play: Play, model_id: str) -> None:
    """One that is spent as the turn starts is the last round's, so the model still has the next."""
    if play.encounter.is_turn_of(model_id):
        set_under_way(play, model_id)
    else:
        use_reaction(play, model_id)


@RULE.handles(Crouch)
def _crouch(play: Play, command: Crouch) -> None:
    model = play.model(command.model)
    play.refuse(*turn_reasons(play.encounter, model, moving=True))
    # Otherwise kneeling would be a cheap way up from the ground.
    play.refuse(STILL_PRONE(by=model.id) if model.prone and command.posture == "kneeling" else None)
    play.update(model.id, prone=command.posture == "prone", kneeling=command.posture == "kneeling")
    play.tell(LOWERS[command.posture](by=model.id))


@RULE.hooks(OFFERS)
def _offer_actions(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if model.prone or model.kneeling:
        yield Offer(Act(model=model.id, action="stand"), N_("Stand up"), icon="stand", group=Group.URGENT)
    if not model.prone:
        yield Offer(
            Crouch(model=model.id, posture="prone"), N_("Drop prone"), icon="prone", group=Group.POSTURE, minor=True
        )
    if not (model.prone or model.kneeling):
        yield Offer(
            Crouch(model=model.id, posture="kneeling"), N_("Kneel"), icon="kneel", group=Group.POSTURE, minor=True
        )
    if encounter.combat is None:
        return
    is_pool = budget_in_use(encounter.rules).pays_out_of_turn
    reaction = is_pool and not encounter.is_turn_of(model.id)
    yield Offer(Act(model=model.id, action="spell"), N_("Spell"), icon="spell", minor=not is_pool)
    yield Offer(Act(model=model.id, action="skill"), N_("Skill"), icon="skill", minor=not is_pool)
    defend = Act(model=model.id, action="defend", reaction=reaction)
    yield Offer(defend, N_("Defend"), icon="shield", minor=not is_pool)
    if may_react_late(encounter, model):
        yield Offer(SpendReaction(model=model.id), N_("Spend the reaction"), icon="bolt", minor=True)
    slots = budget.actions_left(encounter, model)
    if slots["bonus"] is not None:
        yield Offer(Act(model=model.id, action="bonus"), N_("Bonus action"), icon="plus")
    if slots["interaction"] is not None:
        yield Offer(Act(model=model.id, action="interaction"), N_("Interact"), icon="hand", minor=True)
