"""The start of a reactor's turn: its kept triggers are offered or lost, and its reaction comes back."""

from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Prompt, Task
from refrega.rules.fight.reactions import React, offer_reaction
from refrega.rules.hooks import handles
from refrega.rules.moments import SETTLE
from refrega.rules.order.events import COMBAT_ENDED, TURN_MISSED, TURN_STARTED
from refrega.rules.play import Play


@record
class RegainReaction(Task, tag="regain_reaction"):
    model: ModelId


@TURN_STARTED.listen(order=-100)
def _offer_kept_reactions(play: Play, model_id: str) -> None:
    triggers = play.model(model_id).triggers
    if not triggers:
        play.update(model_id, reacted=False)
        return
    play.update(model_id, triggers=())
    for kept in triggers:
        offer_reaction(play, React(kind=kept.kind, model=model_id, target=kept.target, kept=kept))
    # A kept reaction belongs to the time before this turn, so the next one comes only after it.
    play.then(RegainReaction(model=model_id))


@handles(RegainReaction)
def _regain_reaction(play: Play, task: RegainReaction) -> None:
    play.update(task.model, reacted=False)


@SETTLE.listen()
def _lose_once_the_turn_is_under_way(play: Play) -> None:
    """They come before anything else. The GM need not answer first, so moving or acting declines them."""
    command = play.command
    if not (isinstance(command, ModelCommand) and play.encounter.prompts and command.model in play.encounter.models):
        return

    def is_passed_up(prompt: Prompt) -> bool:
        is_kept = isinstance(prompt.accept, React) and prompt.accept.kept is not None
        return is_kept and prompt.model == command.model and prompt in play.before.prompts

    if play.model(command.model).spent != play.before.models[command.model].spent:
        play.drop_prompts(is_passed_up)


@TURN_MISSED.listen()
def _forget(play: Play, model_id: str) -> None:
    if model_id in play.encounter.models:
        play.update(model_id, reacted=False, triggers=())


@COMBAT_ENDED.listen()
def _forget_all(play: Play) -> None:
    for model_id in play.encounter.models:
        _forget(play, model_id)
