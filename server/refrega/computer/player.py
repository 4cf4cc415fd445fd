"""The computer's next commands, for a model whose turn it is or for an open question."""

from collections.abc import Collection, Sequence
from random import Random

from refrega.computer import why
from refrega.computer.plan import Plan
from refrega.computer.sheets import as_its_side_guesses, mean_damage
from refrega.computer.turn import plan_turn
from refrega.computer.umpire import ruling_on
from refrega.model.encounter import Encounter
from refrega.model.requests import GM, Actor, Command
from refrega.model.waiting import Prompt
from refrega.rules.actions.dash import Dash
from refrega.rules.actions.pace import PickPace
from refrega.rules.actions.plain import Act
from refrega.rules.core.prompts import WAITING, Answer
from refrega.rules.core.turns import NO_COMBAT, NOT_YOUR_TURN, PAUSED
from refrega.rules.fight.attacks import Attack
from refrega.rules.fight.reactions import React
from refrega.rules.fight.shots import Nominate
from refrega.rules.order.passing import EndTurn
from refrega.rules.referee import Referee
from refrega.rules.sight.knowledge import known_to

# A suggestion is put together from at most so many plans.
MOST_PARTS = 8
# A suggestion that ends with one of these is explained by what came before.
_AFTERTHOUGHTS = frozenset(phrase.key for phrase in (why.DONE, why.STUCK, why.WATCHES, why.DODGES, why.HOLDS))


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
            return answer_to(encounter, prompt)
    mine = [key for key in combat.active if models is None or key in models]
    return _next_part(referee, encounter, mine[0]) if mine and not encounter.is_waiting else None


def plan_for(referee: Referee, encounter: Encounter, model_id: str) -> Plan:
    """The model's next commands, up to the first that rolls or ends the turn. Each is tried on what its side knows.

    Under fog it also stops after one that may bring something new into sight.
    """
    part = _next_part(referee, encounter, model_id)
    known, reason, commands = known_to(encounter, part.actor), part.why, list[Command]()
    board = as_its_side_guesses(known, known.models[model_id])
    for _ in range(MOST_PARTS):
        reason = reason if part.why.key in _AFTERTHOUGHTS else part.why
        sure, after = _tried_on(referee, board, part)
        commands += sure
        if after is None:
            break
        board, part = after, _next_part(referee, after, model_id)
    return Plan(tuple(commands), reason, part.actor)


def _tried_on(referee: Referee, board: Encounter, part: Plan) -> tuple[Sequence[Command], Encounter | None]:
    """Its commands up to the first that rolls or waits, and the board after them if there is more to plan."""
    for count, command in enumerate(part.commands, 1):
        if isinstance(command, Answer | Attack | EndTurn):
            return part.commands[:count], None
        decision = referee.decide(board, command, part.actor, Random(0))
        if decision.rolled or decision.ruling.outcome != "done":
            return part.commands[:count], None
        board = decision.encounter
    may_see_more = board.rules.fog and not all(
        isinstance(one, Act | Dash | Nominate | PickPace) for one in part.commands
    )
    return part.commands, None if may_see_more or not part.commands else board


def _next_part(referee: Referee, encounter: Encounter, model_id: str) -> Plan:
    """The model's answer to a question that waits for it, or else the next part of its turn."""
    actor, combat = actor_for(encounter, model_id), encounter.combat
    for prompt in encounter.prompts:
        if prompt.model == model_id and prompt.blocking and not prompt.gm_only:
            return answer_to(encounter, prompt)
    if combat is None:
        return Plan((), NO_COMBAT(), actor)
    if combat.paused or encounter.is_waiting:
        return Plan((), PAUSED() if combat.paused else WAITING(), actor)
    if model_id not in combat.active:
        return Plan((), NOT_YOUR_TURN(by=model_id), actor)
    return plan_turn(referee, encounter, model_id, actor)


def answer_to(encounter: Encounter, prompt: Prompt) -> Plan:
    """A question for the GM alone is answered as the GM, by the umpire. A model takes every chance that it gets."""
    if prompt.gm_only:
        ruling = ruling_on(encounter, prompt)
        return Plan((ruling,), (why.ACCEPTS if ruling.accept else why.DECLINES)(by=prompt.model), GM)
    answer = Answer(prompt=prompt.id, accept=True, choice=_hardest_blow(prompt))
    return Plan((answer,), why.ACCEPTS(by=prompt.model), actor_for(encounter, prompt.model) if prompt.model else GM)


def _hardest_blow(prompt: Prompt) -> str | None:
    """Of a reaction's weapons. Any other question takes its first choice."""
    blows = {one.id: one.task.weapon for one in prompt.choices if isinstance(one.task, React) and one.task.weapon}
    return max(blows, key=lambda key: mean_damage(blows[key]), default=None)


def giving_up(encounter: Encounter, model_id: str) -> Plan:
    """Ends the model's turn. For when a plan was refused or has failed, so that the fight goes on."""
    return Plan((EndTurn(model=model_id),), why.STUCK(by=model_id), actor_for(encounter, model_id))
