"""The start of a reactor's turn: its kept triggers are offered or lost, and its reaction comes back."""

from typing import Literal

from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Prompt, Task
from refrega.rules.core.events import LeftCombat, ModelEvent, TurnMissed, TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import has_reaction, set_under_way
from refrega.rules.fight.reactions import React, offer_reaction

RULE = Rule()


@record
class RegainReaction(Task, tag="regain_reaction"):
    model: ModelId


@record
class TriggerDue(ModelEvent):
    """The model may now answer an attack with one of its abilities."""

    attacker: str
    cause: Literal["attacked", "hit"]


@RULE.on(TurnStarted)
def _offer_kept_reactions(play: Play, event: TurnStarted) -> None:
    model_id = event.model
    triggers = play.model(model_id).triggers
    if not triggers:
        _regain_reaction(play, RegainReaction(model=model_id))
        return
    play.update(model_id, triggers=())
    for kept in triggers:
        if kept.kind == "attacked" or kept.kind == "hit":
            play.emit(TriggerDue(model=model_id, attacker=kept.target, cause=kept.kind))
        else:
            offer_reaction(play, React(kind=kept.kind, model=model_id, target=kept.target, kept=kept))
    # A kept reaction belongs to the time before this turn, so the next one comes only after it.
    play.then(RegainReaction(model=model_id))


@RULE.handles(RegainReaction)
def _regain_reaction(play: Play, task: RegainReaction) -> None:
    set_under_way(play, task.model, not has_reaction(play.encounter, play.model(task.model)))
    play.update(task.model, reacted=False)


@RULE.hooks(SETTLE)
def _close_the_chance_to_react(play: Play) -> None:
    before, now = play.settled, play.encounter
    for model in play.changed_models() if now.rules.reactions == "deferred" else ():
        if now.is_turn_of(model.id) and before.is_turn_of(model.id) and before.models[model.id].spent != model.spent:
            set_under_way(play, model.id)


@RULE.hooks(SETTLE)
def _lose_once_the_turn_is_under_way(play: Play) -> None:
    """Kept reactions come first in a turn. If the GM moves or acts with the model instead, they are declined."""
    command = play.command
    if not (isinstance(command, ModelCommand) and play.encounter.prompts and command.model in play.encounter.models):
        return

    def is_passed_up(prompt: Prompt) -> bool:
        is_kept = isinstance(prompt.accept, React) and prompt.accept.kept is not None
        return is_kept and prompt.model == command.model and prompt in play.before.prompts

    if play.model(command.model).spent != play.before.models[command.model].spent:
        play.drop_prompts(is_passed_up)


@RULE.on(TurnMissed, LeftCombat)
def _forget_unused(play: Play, event: ModelEvent) -> None:
    if event.model in play.encounter.models:
        play.update(event.model, reacted=False, triggers=())
