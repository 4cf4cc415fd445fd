"""What becomes of a turn that its player does not take: time runs out, or they gave notice of absence."""

from typing import ClassVar

from refrega.model.order import excluding
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import Id
from refrega.model.waiting import Choice, Prompt
from refrega.model.words import N_, Phrase
from refrega.rules.clock.timing import Fate, SettleTurn, change_clock, is_played_out, plan_of
from refrega.rules.core.events import TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.prompts import Answer
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import NOT_YOUR_TURN, change_autoplay, running_combat
from refrega.rules.order.passing import DelayTurn, EndTurn, SkipTurn

RULE = Rule()

OUT_OF_TIME = Phrase("out_of_time", N_("Time has run out for {by:model}"), rule="clock")
NO_ANSWER = Phrase("out_of_time.answer", N_("No answer came for {by:model}, so the clock declines"), rule="clock")
SKIP_THEM = Phrase("turn_overdue", N_("Time has run out for {by:model}. Skip the turn?"), rule="clock")
IS_AWAY = Phrase("turn_absent", N_("The player of {by:model} is away. What about the turn?"), rule="clock")
NOTICE = {
    True: Phrase("absence.away", N_("The player of {by:model} gives notice of absence"), rule="clock"),
    False: Phrase("absence.back", N_("The player of {by:model} is back"), rule="clock"),
}
EXCUSED = {
    True: Phrase("excused", N_("The GM stops the clock for {by:model} in this round"), rule="clock"),
    False: Phrase("excused.no_more", N_("The clock runs for {by:model} again"), rule="clock"),
}
FATES: dict[Fate, Phrase] = {
    "play": Phrase("turn_absent.play", N_("I will play it"), rule="clock"),
    "computer": Phrase("turn_absent.computer", N_("The computer stands in"), rule="clock"),
    "delay": Phrase("turn_absent.delay", N_("Delay it"), rule="clock"),
    "skip": Phrase("turn_absent.skip", N_("Skip it"), rule="clock"),
}


@record
class Absence(ModelCommand, tag="absence"):
    """Gives notice that a model's player is away, or back. The GM then decides its turns, and the clock skips none.

    Once the player is back, the computer no longer stands in.
    """

    is_game: ClassVar[bool] = False

    absent: bool = True


@record
class Excuse(ModelCommand, tag="excuse"):
    """The GM's exception: the clock does not run for that model in this round."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False

    excused: bool = True


@record
class TimeOut(ModelCommand, tag="time_out"):
    """Skips a turn whose time has run out or, with `ask`, puts that to the GM. The server sends it to itself.

    A declared turn that has been played is ended instead. With `prompt`, it declines that question, and no more.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    ask: bool = False
    prompt: Id | None = None


@RULE.handles(Absence)
def _absence(play: Play, command: Absence) -> None:
    absent, combat = play.encounter.clock.absent, play.encounter.combat
    if (command.model in absent) == command.absent:
        return
    change_clock(play, absent=_marked(absent, command.model, command.absent))
    play.tell(NOTICE[command.absent](by=command.model))
    withdraw_questions_about(play, command.model)
    if not command.absent:
        change_autoplay(play, models=_marked(play.encounter.autoplay.models, command.model, False))
    if combat and command.model in combat.active:
        _ask_about_absence(play, command.model)


def withdraw_questions_about(play: Play, model_id: str) -> None:
    """The GM is no longer asked what becomes of its turn."""
    play.drop_prompts(lambda prompt: _is_about_a_turn(prompt) and prompt.model == model_id and prompt.gm_only)


@RULE.handles(Excuse)
def _excuse(play: Play, command: Excuse) -> None:
    running_combat(play)
    excuse(play, command.model, command.excused)
    play.tell(EXCUSED[command.excused](by=command.model))


def excuse(play: Play, model_id: str, excused: bool = True) -> None:
    clock = play.encounter.clock
    change_clock(
        play, excused=_marked(clock.excused, model_id, excused), overdue=_marked(clock.overdue, model_id, False)
    )
    play.drop_prompts(lambda prompt: prompt.accept == SettleTurn(model=model_id, fate="skip"))


@RULE.handles(TimeOut)
def _time_out(play: Play, command: TimeOut) -> None:
    model = command.model
    if command.prompt:
        play.tell(NO_ANSWER(by=model))
        play.carry_out(Answer(prompt=command.prompt, accept=False))
        return
    if model not in running_combat(play).active:
        raise Impossible(NOT_YOUR_TURN(by=model))
    if is_played_out(play.encounter, model):
        play.then(SettleTurn(model=model, fate="end"))
        return
    if model not in play.encounter.clock.overdue:
        play.tell(OUT_OF_TIME(by=model))
    if not command.ask:
        play.then(SettleTurn(model=model, fate="skip"))
    elif model not in play.encounter.clock.overdue:
        change_clock(play, overdue=(*play.encounter.clock.overdue, model))
        skip, wait = SettleTurn(model=model, fate="skip"), SettleTurn(model=model, fate="play")
        play.ask(SKIP_THEM(by=model), model=model, accept=skip, decline=wait, blocking=False, gm_only=True)


@RULE.on(TurnStarted)
def _ask_at_the_start(play: Play, event: TurnStarted) -> None:
    _ask_about_absence(play, event.model)


def _ask_about_absence(play: Play, model_id: str) -> None:
    encounter = play.encounter
    if model_id in encounter.clock.absent and not (plan_of(encounter, model_id) or encounter.is_auto(model_id)):
        choices = tuple(
            Choice(id=fate, label=label(), task=SettleTurn(model=model_id, fate=fate)) for fate, label in FATES.items()
        )
        stay = choices[0].task
        play.ask(IS_AWAY(by=model_id), model=model_id, choices=choices, decline=stay, blocking=False, gm_only=True)


@RULE.handles(SettleTurn)
def _settle_turn(play: Play, task: SettleTurn) -> None:
    if not play.encounter.is_turn_of(task.model):
        return
    if task.fate == "play":
        excuse(play, task.model)
        return
    if task.fate == "computer":
        change_autoplay(play, models=_marked(play.encounter.autoplay.models, task.model, True))
        return
    commands: dict[Fate, Command] = {
        "end": EndTurn(model=task.model),
        "delay": DelayTurn(model=task.model),
        "skip": SkipTurn(model=task.model),
    }
    play.carry_out(commands[task.fate])


@RULE.hooks(SETTLE)
def _drop_stale_questions(play: Play) -> None:
    active = play.encounter.combat.active if play.encounter.combat else ()
    play.drop_prompts(lambda prompt: _is_about_a_turn(prompt) and prompt.model not in active)


def _is_about_a_turn(prompt: Prompt) -> bool:
    return isinstance(prompt.decline, SettleTurn)


def _marked(models: tuple[str, ...], model_id: str, is_in: bool) -> tuple[str, ...]:
    others = excluding(models, [model_id])
    return (*others, model_id) if is_in else others
