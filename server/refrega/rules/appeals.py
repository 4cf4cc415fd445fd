"""A refused player asks the GM to allow the command all the same."""

from refrega.model.errors import MalformedError
from refrega.model.records import named_models, record, replace
from refrega.model.requests import Command, ModelCommand
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.movement.moves import Move
from refrega.rules.referee import Referee

RULE = Rule()

APPEAL = Phrase("appeal", N_("{by:model} appeals against the referee"), rule="appeals")
APPEAL_BECAUSE = Phrase("appeal.because", N_("{by:model} appeals against the referee: {because}"), rule="appeals")
ALLOWED = Phrase("appeal_allowed", N_("The GM allows the appeal of {by:model}"), rule="appeals")
DENIED = Phrase("appeal_denied", N_("The appeal of {by:model} is denied"), rule="appeals")
WITHDRAWN = Phrase("appeal_withdrawn", N_("The appeal of {by:model} is withdrawn"), rule="appeals")
NOT_REFUSED = Phrase("not_refused", N_("That is legal, and needs no appeal"), rule="appeals")


@record
class Appeal(Command, tag="appeal"):
    """Asks the GM to override the refusal of `command`. It lapses when the model moves or the turn ends."""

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
    ruling = Referee(play.ruleset).preview(play.before, command, play.actor)
    if ruling.legal:
        raise Impossible(NOT_REFUSED())
    if not ruling.can_override:
        raise Impossible(ruling.reasons[-1])
    if isinstance(command, Move) and command.to and len(ruling.path) > 1:
        # The GM allows the very path that they are shown, not another that a later search might find.
        command = replace(command, path=ruling.path[1:], to=None, via=())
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
        path=ruling.path,
        reasons=ruling.reasons,
    )
    play.tell(question)


@RULE.handles(Allow)
def allow(play: Play, task: Allow) -> None:
    play.tell(ALLOWED(by=task.model))
    play.overriding = True
    play.carry_out(task.command)


@RULE.handles(Deny)
def deny(play: Play, task: Deny) -> None:
    play.tell((DENIED if play.actor.is_gm else WITHDRAWN)(by=task.model))


@RULE.hooks(SETTLE)
def lapse(play: Play) -> None:
    """An appeal is about one model on one spot in one turn."""

    def is_outdated(task: Allow) -> bool:
        models, was = play.encounter.models, play.before.models.get(task.model)
        if task.turn_id != _turn_id(play) or any(named not in models for named in named_models(task.command)):
            return True
        return was is not None and was.at != models[task.model].at

    play.drop_prompts(lambda prompt: isinstance(prompt.accept, Allow) and is_outdated(prompt.accept))


def _turn_id(play: Play) -> str | None:
    return play.encounter.combat.turn_id if play.encounter.combat else None
