"""The computer's next commands, for a model whose turn it is or for an open question."""

from collections.abc import Collection

from refrega.computer import why
from refrega.computer.plan import Plan
from refrega.computer.sheets import mean_damage
from refrega.computer.turn import plan_turn
from refrega.model.encounter import Encounter
from refrega.model.requests import GM, Actor
from refrega.model.waiting import Prompt
from refrega.rules.core.prompts import WAITING, Answer
from refrega.rules.core.turns import NO_COMBAT, NOT_YOUR_TURN, PAUSED
from refrega.rules.fight.reactions import React
from refrega.rules.order.passing import EndTurn
from refrega.rules.referee import Referee


def actor_for(encounter: Encounter, model_id: str) -> Actor:
    """The computer as the player of that model's side. The referee judges its commands on what the side knows."""
    return Actor(role="player", side=encounter.models[encounter.figure_of(model_id)].side)


def next_plan(referee: Referee, encounter: Encounter, models: Collection[str] | None = None) -> Plan | None:
    """What the computer does next if it plays those models, or else everybody and the GM too.

    None if it has to wait for somebody else.
    """
    combat = encounter.combat
    if combat is None or combat.paused:
        return None
    for prompt in encounter.prompts:
        if models is None or (prompt.model in models and not prompt.gm_only):
            return answer_to(referee, encounter, prompt)
    mine = [key for key in combat.active if models is None or key in models]
    return plan_for(referee, encounter, mine[0]) if mine and not encounter.is_waiting else None


def plan_for(referee: Referee, encounter: Encounter, model_id: str) -> Plan:
    """The model's answer to a question that waits for it, or else the next part of its turn."""
    actor, combat = actor_for(encounter, model_id), encounter.combat
    for prompt in encounter.prompts:
        if prompt.model == model_id and prompt.blocking and not prompt.gm_only:
            return answer_to(referee, encounter, prompt)
    if combat is None:
        return Plan((), NO_COMBAT(), actor)
    if combat.paused or encounter.is_waiting:
        return Plan((), PAUSED() if combat.paused else WAITING(), actor)
    if model_id not in combat.active:
        return Plan((), NOT_YOUR_TURN(by=model_id), actor)
    return plan_turn(referee, encounter, model_id, actor)


def answer_to(referee: Referee, encounter: Encounter, prompt: Prompt) -> Plan:
    """A question for the GM alone is answered as the GM."""
    actor = GM if prompt.gm_only or prompt.model is None else actor_for(encounter, prompt.model)
    accept = not prompt.gm_only
    reason = why.ACCEPTS if accept else why.DECLINES
    return Plan(
        (Answer(prompt=prompt.id, accept=accept, choice=_hardest_blow(prompt)),), reason(by=prompt.model), actor
    )


def _hardest_blow(prompt: Prompt) -> str | None:
    """Of a reaction's weapons. Any other question takes its first choice."""
    blows = {one.id: one.task.weapon for one in prompt.choices if isinstance(one.task, React) and one.task.weapon}
    return max(blows, key=lambda key: mean_damage(blows[key]), default=None)


def giving_up(encounter: Encounter, model_id: str) -> Plan:
    """Ends the model's turn. For when a plan was refused or has failed, so that the fight goes on."""
    return Plan((EndTurn(model=model_id),), why.STUCK(by=model_id), actor_for(encounter, model_id))
