"""Ending a turn, and the GM's ways to skip, delay, give back or pause one."""

from typing import ClassVar

from refrega.model.declarations import named_models
from refrega.model.order import excluding
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.core.events import BudgetRenewed, TurnDelayed, TurnEnded
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import NOT_YOUR_TURN, PAUSED, change_combat, running_combat
from refrega.rules.movement.walk import halt_walk
from refrega.rules.order.next_turn import close_turn, skip_turn

RULE = Rule()

NOT_NOW = Phrase("not_your_turn.any", N_("It is not your turn"), rule="turns")
NOT_SKIPPED = Phrase("not_skipped", N_("{by:model} was not skipped"), rule="turns")
NOT_FIGHTING = Phrase("not_fighting", N_("{by:model} is not in the fight"), rule="initiative")
GIVEN_BACK = Phrase("given_back", N_("{by:model} gets a turn back, after this one"), rule="turns")
RESUMED = Phrase("resumed", N_("The fight goes on"))


@record
class EndTurn(Command, tag="end_turn"):
    """Ends the turn. In a shared turn it ends that of every model that the sender commands, or of `model` alone."""

    model: ModelId | None = None


@record
class SkipTurn(Command, tag="skip_turn"):
    """Ends the open turn unplayed, so that it can be given back."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    model: ModelId | None = None


@record
class DelayTurn(Command, tag="delay_turn"):
    """Puts off the rest of the open turn until the end of the round."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    model: ModelId | None = None


@record
class GiveTurn(ModelCommand, tag="give_turn"):
    """Gives a skipped turn back. It is played next."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class Pause(Command, tag="pause"):
    """Stops all moves, actions and the clock, or lets them go on."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    paused: bool = True


@RULE.handles(EndTurn)
def _end_turn(play: Play, command: EndTurn) -> None:
    if running_combat(play).paused:
        play.refuse(PAUSED())
    close_turn(play, _leave_turn(play, command.model))


@RULE.handles(SkipTurn)
def _skip_turn(play: Play, command: SkipTurn) -> None:
    skip_turn(play, _leave_turn(play, command.model))


@RULE.handles(DelayTurn)
def _delay_turn(play: Play, command: DelayTurn) -> None:
    leaving = _leave_turn(play, command.model)
    combat = running_combat(play)
    change_combat(play, active=excluding(combat.active, leaving), delayed=(*combat.delayed, *leaving))
    for model_id in leaving:
        play.emit(TurnDelayed(model=model_id))


def _leave_turn(play: Play, named: str | None) -> list[str]:
    """The active models that the command is about. Whatever held up play is declined, and their walks end."""
    encounter = play.encounter
    active = running_combat(play).active
    leaving = [model for model in active if encounter.obeys(model, play.actor) and named in (None, model)]
    if not leaving and (named or not encounter.is_waiting):
        raise Impossible(NOT_YOUR_TURN(by=named) if named else NOT_NOW())
    for model in leaving:
        halt_walk(play, model)
    play.then(*(prompt.decline for prompt in encounter.prompts if prompt.blocking and prompt.decline))
    play.drop_prompts(lambda prompt: prompt.blocking)
    return leaving


@RULE.handles(GiveTurn)
def _give_turn(play: Play, command: GiveTurn) -> None:
    combat, model = running_combat(play), command.model
    if model not in combat.order:
        raise Impossible(NOT_FIGHTING(by=model))
    if model not in combat.skipped:
        play.refuse(NOT_SKIPPED(by=model))
        # Overridden, it is a whole extra turn.
        play.put(budget.refill(play.model(model)))
    change_combat(play, skipped=excluding(combat.skipped, [model]), owed=(*excluding(combat.owed, [model]), model))
    play.tell(GIVEN_BACK(by=model))


@RULE.on(TurnEnded)
def _keep_this_rounds_budget(play: Play, event: TurnEnded) -> None:
    """A turn that was owed from the round before must not use up the one that is still to come."""
    combat = play.encounter.combat
    if combat and event.model in combat.order and event.model not in combat.done:
        play.put(budget.refill(play.model(event.model)))
        play.emit(BudgetRenewed(model=event.model))


@RULE.handles(Pause)
def _pause(play: Play, command: Pause) -> None:
    combat = running_combat(play)
    if combat.paused != command.paused:
        change_combat(play, paused=command.paused, after_pause=())
        play.tell(PAUSED() if command.paused else RESUMED())
        play.change(agenda=(*play.encounter.agenda, *combat.after_pause))


@RULE.on(TurnEnded)
def _drop_what_waited(play: Play, event: TurnEnded) -> None:
    if (combat := play.encounter.combat) and combat.after_pause:
        kept = tuple(task for task in combat.after_pause if event.model not in named_models(task))
        change_combat(play, after_pause=kept)
