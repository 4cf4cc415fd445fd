"""Reactions: a trigger becomes a prompt at once, or is kept for the reactor's next turn."""

from dataclasses import replace
from typing import ClassVar, Literal

from refrega.model.encounter import Encounter
from refrega.model.fighting import Bonus, Points, ReactionKind, Trigger
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Choice, Prompt, Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.sides import are_enemies
from refrega.rules.budgets import budget
from refrega.rules.fight.blows import Manner, resolve_strike
from refrega.rules.fight.modifiers import Strike, improvised, modifiers_of, net_edge, range_reasons, strikes_at
from refrega.rules.hooks import handles
from refrega.rules.moments import SETTLE
from refrega.rules.order.events import COMBAT_ENDED, TURN_MISSED, TURN_STARTED
from refrega.rules.order.turns import NO_REACTION, turn_reasons, use_reaction
from refrega.rules.play import Play
from refrega.rules.sight.reveal import reveal_model


def _phrases(key: str, rule: str, question: str, deed: str) -> tuple[Phrase, Phrase]:
    return Phrase(key, question, rule=rule), Phrase(f"{key}.made", deed, rule=rule, told=Told.ANY_WITNESS)


PHRASES: dict[ReactionKind, tuple[Phrase, Phrase]] = {
    "opportunity": _phrases(
        "opportunity_attack",
        "opportunity",
        N_("{by:model} may make an opportunity attack on {target:model}. Strike?"),
        N_("{by:model} gets an opportunity attack on {target:model}"),
    ),
    "counter": _phrases(
        "counter_attack",
        "counter",
        N_("{by:model} may counter-attack {target:model}. Strike?"),
        N_("{by:model} counter-attacks {target:model}"),
    ),
    "shot": _phrases(
        "reaction_shot",
        "reaction-shot",
        N_("{target:model} is charging. Does {by:model} shoot?"),
        N_("{by:model} gets a reaction shot at {target:model}"),
    ),
}
KEPT = Phrase("reaction_kept", N_("{by:model} may react when its turn starts"), rule="reactions", told=Told.SIDE)
AT_RIDER = Phrase("strike_rider", N_("Strike the rider"))
AT_MOUNT = Phrase("strike_mount", N_("Strike the mount"))

# Two models that always counter, at no cost and to no effect, are asked once they have traded this many blows.
MAX_AUTOMATIC = 12


@record
class React(Task, tag="react"):
    """Makes a reaction's attack. A kept one brings the `edge` that it had when it was triggered."""

    kind: ReactionKind
    model: ModelId
    target: ModelId
    edge: Bonus | None = None
    mount: bool = False
    automatic: Points = 0


@record
class RegainReaction(Task, tag="regain_reaction"):
    model: ModelId


@record
class StandingAnswer(ModelCommand, tag="standing_answer"):
    """Has a model `always` or `never` take one kind of reaction, or `ask` each time."""

    while_waiting: ClassVar[bool] = True
    kind: ReactionKind
    answer: Literal["ask", "always", "never"]


def can_react(encounter: Encounter, reaction: React) -> bool:
    model, target = encounter.models.get(reaction.model), encounter.models.get(reaction.target)
    if encounter.combat is None or model is None or target is None or target.defeated:
        return False
    # A pause holds up new commands, but not the answer to a question that is already open.
    reasons = [reason for reason in turn_reasons(encounter, model, reaction=True) if reason.code != "paused"]
    if _is_free(encounter, reaction):
        return are_enemies(model, target) and reasons in ([], [NO_REACTION(by=model.id)])
    return are_enemies(model, target) and not (reasons or budget.action_refusal(encounter, model, "attack", True))


def trigger(play: Play, reaction: React) -> None:
    """Something has happened that a model may react to."""
    encounter = play.encounter
    if not can_react(encounter, reaction):
        return
    model, strike = play.model(reaction.model), _strike_of(encounter, reaction)
    modifiers = modifiers_of(encounter, strike)
    if model.standing_answers.get(reaction.kind) == "never" or any(modifier.refuses for modifier in modifiers):
        return
    if encounter.rules.reactions == "immediate" or reaction.kind == "shot":
        _offer(play, reaction)
    elif not any((kept.kind, kept.target) == (reaction.kind, reaction.target) for kept in model.triggers):
        edge = net_edge(modifier.edge for modifier in modifiers)
        play.update(
            model.id, triggers=(*model.triggers, Trigger(kind=reaction.kind, target=reaction.target, edge=edge))
        )
        play.tell(KEPT(by=model.id))


def _is_free(encounter: Encounter, reaction: React) -> bool:
    return reaction.kind == "opportunity" and encounter.rules.zones


def _offer(play: Play, reaction: React) -> None:
    model, target = play.model(reaction.model), play.model(reaction.target)
    answer = model.standing_answers.get(reaction.kind)
    if answer == "never":
        return
    # Where the table rolls its own dice there is nothing to wait for.
    if play.encounter.rules.movement_only or (answer == "always" and reaction.automatic < MAX_AUTOMATIC):
        play.then(reaction)
        return
    asked = replace(reaction, automatic=0)
    aims = (
        Choice(id="rider", label=AT_RIDER(), task=asked),
        Choice(id="mount", label=AT_MOUNT(), task=replace(asked, mount=True)),
    )
    question = PHRASES[reaction.kind][0](by=model.id, target=target.id)
    play.ask(question, model=model.id, accept=asked, choices=aims if target.mount else (), rolls=True)


def _strike_of(encounter: Encounter, reaction: React) -> Strike:
    """With the first weapon that reaches. An opportunity attack needs no contact, nor even a weapon."""
    model, target = encounter.models[reaction.model], encounter.models[reaction.target]
    is_shot = reaction.kind == "shot"
    strikes = strikes_at(encounter, model, target, *(("ranged",) if is_shot else ("melee", "reach")))
    strikes = strikes or [Strike(model, target, "melee", improvised(encounter, "melee"))]
    if reaction.kind == "opportunity" and not model.weapons:
        return strikes[0]
    return next((strike for strike in strikes if not any(range_reasons(encounter, strike))), strikes[0])


@handles(React)
def _react(play: Play, reaction: React) -> None:
    encounter = play.encounter
    if not can_react(encounter, reaction):
        return
    strike = _strike_of(encounter, reaction)
    if not _is_free(encounter, reaction):
        budget.pay_action(play, reaction.model, "attack", reaction=True)
        use_reaction(play, reaction.model)
    if reaction.kind == "shot":
        play.update(reaction.model, has_shot=True)
    reveal_model(play, reaction.model, to=strike.target.side)
    play.tell(PHRASES[reaction.kind][1](by=reaction.model, target=reaction.target))
    manner = Manner(against_reflexes=reaction.kind != "counter", at_mount=reaction.mount, edge=reaction.edge or 0)
    modifiers = modifiers_of(encounter, strike) if reaction.edge is None else []
    if resolve_strike(play, strike, modifiers, manner) == 0:
        provoke_counter(play, strike, reaction.automatic + 1)


def provoke_counter(play: Play, strike: Strike, automatic: int = 0) -> None:
    """A melee attack did no damage, and a target with the technique may strike back."""
    defender, attacker = play.model(strike.target.id), play.model(strike.attacker.id)
    if strike.kind == "ranged" or not defender.counter:
        return
    counter = React(kind="counter", model=defender.id, target=attacker.id, automatic=automatic)
    if not any(range_reasons(play.encounter, _strike_of(play.encounter, counter))):
        trigger(play, counter)


@handles(StandingAnswer)
def _set_standing_answer(play: Play, command: StandingAnswer) -> None:
    answers = {
        kind: answer for kind, answer in play.model(command.model).standing_answers.items() if kind != command.kind
    }
    if command.answer != "ask":
        answers[command.kind] = command.answer
    play.update(command.model, standing_answers=answers)


@TURN_STARTED.listen(order=-100)
def _offer_kept_reactions(play: Play, model_id: str) -> None:
    kept = play.model(model_id).triggers
    if not kept:
        play.update(model_id, reacted=False)
        return
    play.update(model_id, triggers=())
    for cause in kept:
        reaction = React(kind=cause.kind, model=model_id, target=cause.target, edge=cause.edge)
        if can_react(play.encounter, reaction):
            _offer(play, reaction)
    # A kept reaction belongs to the time before this turn, so the next one comes only after it.
    play.then(RegainReaction(model=model_id))


@handles(RegainReaction)
def _regain_reaction(play: Play, task: RegainReaction) -> None:
    play.update(task.model, reacted=False)


@TURN_MISSED.listen()
def _forget(play: Play, model_id: str) -> None:
    if model_id in play.encounter.models:
        play.update(model_id, reacted=False, triggers=())


@COMBAT_ENDED.listen()
def _forget_all(play: Play) -> None:
    for model_id in play.encounter.models:
        _forget(play, model_id)


@SETTLE.listen()
def _withdraw_stale_questions(play: Play) -> None:
    """Nobody is left to decide on a blow at the fallen, or on a second reaction."""

    def is_stale(prompt: Prompt) -> bool:
        return isinstance(prompt.accept, React) and not can_react(play.encounter, prompt.accept)

    play.drop_prompts(is_stale)
