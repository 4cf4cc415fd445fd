"""A refused player asks the GM to allow the command all the same. Without a GM, they ask their opponents."""

from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import record, replace
from refrega.model.requests import Command, ModelCommand
from refrega.model.values import MAX_WAYPOINTS, Id, ModelId
from refrega.model.waiting import Prompt, Task
from refrega.model.words import N_, Phrase
from refrega.rules.board.sides import are_enemies
from refrega.rules.core.hooks import AFTERMATH, SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.proxy import acting_for, broken_rules, commander_of
from refrega.rules.core.ruleset import Rule
from refrega.rules.movement.moves import Charge, Move
from refrega.rules.referee import Referee
from refrega.rules.sight.knowledge import known_to

RULE = Rule()

APPEAL = Phrase("appeal", N_("{by:model} appeals against the referee"), rule="appeals")
APPEAL_BECAUSE = Phrase("appeal.because", N_("{by:model} appeals against the referee: {because}"), rule="appeals")
ALLOWED = Phrase("appeal_allowed", N_("The GM allows the appeal of {by:model}"), rule="appeals")
GRANTED = Phrase("appeal_allowed.player", N_("{player} allows the appeal of {by:model}"), rule="appeals")
DENIED = Phrase("appeal_denied", N_("The appeal of {by:model} is denied"), rule="appeals")
WITHDRAWN = Phrase("appeal_withdrawn", N_("The appeal of {by:model} is withdrawn"), rule="appeals")
OUTDATED = Phrase("appeal_lapsed", N_("The appeal of {by:model} lapses, as the board has changed"), rule="appeals")
NOT_REFUSED = Phrase("not_refused", N_("That is legal, and needs no appeal"), rule="appeals")


@record
class Appeal(Command, tag="appeal"):
    """Asks the GM to override the refusal of `command`.

    It lapses when the model moves, the turn ends, or the command comes to break a rule that the GM was not shown.
    """

    command: Command


@record
class Allow(Task, tag="allow_appeal"):
    model: ModelId
    command: Command
    turn_id: Id | None = None


@record
class Deny(Task, tag="deny_appeal"):
    model: ModelId


@RULE.handles(Appeal)
def appeal(play: Play, request: Appeal) -> None:
    command = request.command
    if not isinstance(command, ModelCommand) or not command.is_game:
        raise MalformedError(N_("command: only what a model does can be appealed."))
    ruling = Referee(play.ruleset).preview_known(play.known, command, play.actor)
    if isinstance(command, Charge) and ruling.details.get("unrouted"):
        # A waypoint, even where it stands, has the way searched however far it is.
        command = replace(command, via=ruling.path[:1])
        ruling = Referee(play.ruleset).preview_known(play.known, command, play.actor)
    if ruling.legal:
        raise Impossible(NOT_REFUSED())
    if not ruling.can_override:
        raise Impossible(ruling.reasons[-1])
    if len(ruling.path) > MAX_WAYPOINTS:
        raise TooMuchError(N_("A way with more than {most} points cannot be appealed."), most=MAX_WAYPOINTS)
    # The GM allows the very path that they are shown, not another that a later search might find.
    if isinstance(command, Move) and command.to and len(ruling.path) > 1:
        command = replace(command, path=ruling.path[1:], to=None, via=())
    elif isinstance(command, Charge) and command.path is None and len(ruling.path) > 1:
        command = replace(command, path=ruling.path[1:], near=None, via=())
    because, model = request.because.strip(), command.model
    question = APPEAL_BECAUSE(by=model, because=because) if because else APPEAL(by=model)
    play.drop_prompts(lambda prompt: isinstance(prompt.accept, Allow) and prompt.model == model)
    play.ask(
        question,
        model=model,
        accept=Allow(model=model, command=command, turn_id=_turn_id(play)),
        decline=Deny(model=model),
        blocking=False,
        gm_only=True,
        asked=play.actor.seat,
        put_to=_opponents(play.encounter, model) if play.encounter.autoplay.solo else (),
        path=ruling.path,
        reasons=ruling.reasons,
    )
    play.tell(question)


def _opponents(encounter: Encounter, model_id: str) -> tuple[str, ...]:
    enemies = (other.id for other in encounter.models.values() if are_enemies(encounter.models[model_id], other))
    return tuple(sorted({encounter.claims[enemy] for enemy in enemies if enemy in encounter.claims}))


@RULE.handles(Allow)
def allow(play: Play, task: Allow) -> None:
    play.tell(ALLOWED(by=task.model) if play.actor.is_gm else GRANTED(by=task.model, player=play.actor.name))
    play.overriding = True
    # On the player's knowledge, so that a move still stops at what they could not see.
    actor = commander_of(play.encounter, task.model)
    with acting_for(play, actor, known_to(play.encounter, actor)):
        play.carry_out(task.command)


@RULE.handles(Deny)
def deny(play: Play, task: Deny) -> None:
    is_own = not play.actor.is_gm and play.encounter.obeys(task.model, play.actor)
    play.tell((WITHDRAWN if is_own else DENIED)(by=task.model))


@RULE.hooks(SETTLE)
def lapse(play: Play) -> None:
    """An appeal is about one model on one spot in one turn."""

    def is_outdated(task: Allow) -> bool:
        models, was = play.encounter.models, play.before.models.get(task.model)
        if task.turn_id != _turn_id(play) or task.model not in models:
            return True
        return was is not None and was.at != models[task.model].at

    play.drop_prompts(lambda prompt: isinstance(prompt.accept, Allow) and is_outdated(prompt.accept))


@RULE.hooks(AFTERMATH)
def judge_again(play: Play) -> None:
    """The reasons beside an appeal are always those that allowing it would set aside."""
    for prompt in play.encounter.prompts:
        if isinstance(prompt.accept, Allow) and _has_board_changed(play.before, play.encounter):
            _review(play, prompt, prompt.accept)


def _has_board_changed(before: Encounter, now: Encounter) -> bool:
    return any(getattr(before, part) is not getattr(now, part) for part in ("models", "map", "doors", "rules"))


def _review(play: Play, prompt: Prompt, task: Allow) -> None:
    actor = commander_of(play.encounter, task.model)
    known = known_to(play.encounter, actor)
    # A pause or another question passes, and changes nothing about the appeal.
    known = replace(known, prompts=(), combat=known.combat and replace(known.combat, paused=False))
    reasons = broken_rules(play.ruleset, known, task.command, actor)
    shown = {(reason.key, reason.by) for reason in prompt.reasons}
    if reasons is None or any((reason.key, reason.by) not in shown for reason in reasons):
        play.drop_prompts(lambda other: other is prompt)
        play.tell(OUTDATED(by=task.model))
    elif tuple(reasons) != prompt.reasons:
        fresh = replace(prompt, reasons=tuple(reasons))
        play.change(prompts=tuple(fresh if other is prompt else other for other in play.encounter.prompts))


def _turn_id(play: Play) -> str | None:
    return play.encounter.combat.turn_id if play.encounter.combat else None
