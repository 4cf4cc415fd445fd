"""Answering prompts."""

from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.errors import UnknownError
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Actor, Command, Role
from refrega.model.values import Id
from refrega.model.waiting import Prompt, Task
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

NOT_YOUR_PROMPT = Phrase("not_yours.prompt", N_("That question is for somebody else"), rule="reactions")
WAITING = Phrase("waiting", N_("Play is waiting for an answer"), rule="reactions")
NOTHING_ASKED = Phrase("no_prompt", N_("No question is open"), rule="reactions")


@record
class Answer(Command, tag="answer"):
    """Accepts or declines a prompt. Where it has choices, `choice` picks one."""

    while_waiting: ClassVar[bool] = True

    prompt: Id
    accept: bool
    choice: Id | None = None


@record
class AnswerAll(Command, tag="answer_all"):
    """Answers every prompt that holds up play, all in the same way."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    accept: bool


@record
class Resolve(Task, tag="resolve"):
    """Answers one prompt, if an earlier answer has not closed it."""

    prompt: Id
    accept: bool


def open_prompt(encounter: Encounter, prompt_id: str) -> Prompt | None:
    return next((prompt for prompt in encounter.prompts if prompt.id == prompt_id), None)


def may_answer(encounter: Encounter, prompt: Prompt, actor: Actor) -> bool:
    if actor.is_gm or actor.seat in prompt.put_to:
        return True
    return not prompt.gm_only and prompt.model is not None and encounter.obeys(prompt.model, actor)


def has_asked(prompt: Prompt, actor: Actor) -> bool:
    return actor.seat is not None and prompt.asked == actor.seat


def is_shown(known: Encounter, prompt: Prompt, actor: Actor) -> bool:
    """Others at the table see whom play is waiting for."""
    is_open = not prompt.gm_only and prompt.model in known.models
    return actor.is_gm or is_open or has_asked(prompt, actor) or actor.seat in prompt.put_to


@RULE.handles(Answer)
def answer(play: Play, command: Answer) -> None:
    prompt = open_prompt(play.encounter, command.prompt)
    if prompt is None or not is_shown(play.known, prompt, play.actor):
        raise UnknownError(N_("prompt: that question is no longer open."))
    withdraws = has_asked(prompt, play.actor) and not command.accept
    if not (withdraws or may_answer(play.encounter, prompt, play.actor)):
        raise Impossible(NOT_YOUR_PROMPT())
    play.subject = prompt.model
    _close(play, prompt, command.accept, command.choice)


@RULE.handles(AnswerAll)
def answer_all(play: Play, command: AnswerAll) -> None:
    prompts = [prompt for prompt in play.encounter.prompts if prompt.blocking]
    if not prompts:
        raise Impossible(NOTHING_ASKED())
    play.then(*(Resolve(prompt=prompt.id, accept=command.accept) for prompt in prompts))


@RULE.handles(Resolve)
def resolve(play: Play, task: Resolve) -> None:
    if prompt := open_prompt(play.encounter, task.prompt):
        _close(play, prompt, task.accept, None)


def _close(play: Play, prompt: Prompt, accept: bool, choice: str | None) -> None:
    task = _accepted(prompt, choice) if accept else prompt.decline
    play.drop_prompts(lambda other: other.id == prompt.id)
    if task:
        play.then(task)


def _accepted(prompt: Prompt, choice: str | None) -> Task | None:
    tasks = {option.id: option.task for option in prompt.choices}
    if choice is None:
        return prompt.accept or next(iter(tasks.values()), None)
    if choice not in tasks:
        raise UnknownError(N_("choice: that question offers no “{choice}”."), choice=choice)
    return tasks[choice]
