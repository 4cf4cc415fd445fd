"""How much time a player has left. Time comes in as a command, so the rules never read a clock of their own."""

from typing import Annotated, Any, ClassVar, Literal

from refrega.model.clock import Plan, Seconds
from refrega.model.declarations import Between
from refrega.model.encounter import Encounter
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import ModelId
from refrega.model.waiting import Prompt, Task
from refrega.rules.core.events import CombatEnded, RoundStarted, TurnEnded, TurnStarted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

A_YEAR = 365 * 24 * 3_600
Lapse = Annotated[float, Between(0, A_YEAR)]
Fate = Literal["computer", "play", "end", "delay", "skip"]


@record
class SettleTurn(Task, tag="settle_turn"):
    """An answer about an open turn. To `play` it is to let it go on, off the clock."""

    model: ModelId
    fate: Fate


@record
class PassTime(Command, tag="pass_time"):
    """Runs the clock on by `seconds`. The server sends it to itself, so that the time that remains is saved.

    A round, a turn or a question that opened in that time is run on by `of_round`, `of_turn` or `of_question` only.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False

    seconds: Lapse
    of_round: Lapse = 0.0
    of_turn: Lapse = 0.0
    of_question: Lapse = 0.0


def change_clock(play: Play, **fields: Any) -> None:
    if (clock := replace(play.encounter.clock, **fields)) != play.encounter.clock:
        play.change(clock=clock)


def plans_of(encounter: Encounter, model_id: str) -> tuple[tuple[Plan, ...], tuple[Plan, ...]]:
    """The declared turns that a model has played, and those that it has yet to play, each oldest first."""
    clock, model = encounter.clock, encounter.models.get(model_id)
    latest = clock.plans.get(model_id)
    plans = (*clock.earlier_plans.get(model_id, ()), *([latest] if latest else [])) if model else ()
    played = next((number for number, plan in enumerate(plans, 1) if model and plan.id == model.played_plan), 0)
    return plans[:played], plans[played:]


def plan_of(encounter: Encounter, model_id: str) -> Plan | None:
    """The declared turn that a model is to play next."""
    return next(iter(plans_of(encounter, model_id)[1]), None)


def allowed_seconds(encounter: Encounter) -> Seconds:
    return encounter.rules.clock_minutes * 60


def is_played_out(encounter: Encounter, model_id: str) -> bool:
    """Whether the model has played its declared turn, and nobody has said yet whether that ends it."""
    return any(prompt.accept == SettleTurn(model=model_id, fate="end") for prompt in encounter.prompts)


def on_the_clock(encounter: Encounter) -> list[str]:
    """The models whose turn is open, and would end if time ran out."""
    combat, clock = encounter.combat, encounter.clock
    if combat is None or encounter.rules.clock == "off":
        return []
    return [
        model
        for model in combat.active
        if not (model in clock.excused or encounter.is_auto(model))
        and ((model in encounter.claims and model not in clock.absent) or is_played_out(encounter, model))
    ]


def timed_questions(encounter: Encounter) -> list[Prompt]:
    """The questions to players that hold up the fight."""
    if encounter.combat is None or encounter.rules.clock == "off":
        return []
    asked = (prompt for prompt in encounter.prompts if prompt.blocking and not prompt.gm_only)
    return [one for one in asked if one.model in encounter.claims and one.model not in encounter.clock.excused]


def round_seconds_left(encounter: Encounter) -> Seconds | None:
    if encounter.combat is None or encounter.rules.clock != "round":
        return None
    return max(allowed_seconds(encounter) - (encounter.clock.elapsed or 0.0), 0.0)


def seconds_left(encounter: Encounter, model_id: str) -> Seconds:
    """Until the clock ends an open turn. One that was declared and played has only the grace."""
    open_for = encounter.clock.open_for.get(model_id, 0.0)
    return _grace_left(encounter, open_for) if is_played_out(encounter, model_id) else _time_left(encounter, open_for)


def seconds_to_answer(encounter: Encounter, prompt: Prompt) -> Seconds:
    """Until the clock declines a question: a player has as long for it as for a turn."""
    return _time_left(encounter, encounter.clock.asked_for.get(prompt.id, 0.0))


def _time_left(encounter: Encounter, open_for: Seconds) -> Seconds:
    of_the_round = round_seconds_left(encounter)
    allowed = allowed_seconds(encounter) - open_for if of_the_round is None else of_the_round
    return max(allowed, _grace_left(encounter, open_for))


def _grace_left(encounter: Encounter, open_for: Seconds) -> Seconds:
    return max(encounter.rules.grace_minutes * 60 - open_for, 0.0)


def is_running(encounter: Encounter) -> bool:
    """Whether the passing of time could change anything."""
    combat = encounter.combat
    if combat is None or combat.paused:
        return False
    return bool(
        (encounter.claims and round_seconds_left(encounter)) or on_the_clock(encounter) or timed_questions(encounter)
    )


def after(encounter: Encounter, time: PassTime) -> Encounter:
    """The encounter with its clock run on."""
    if not is_running(encounter):
        return encounter
    clock = encounter.clock
    # Nobody can use their turn while a question holds up play.
    usable, of_turn = (0.0, 0.0) if encounter.is_waiting else (time.seconds, time.of_turn)
    open_for = {
        model: min(clock.open_for[model] + usable, A_YEAR) if model in clock.open_for else of_turn
        for model in on_the_clock(encounter)
    }
    asked_for = {
        prompt.id: min(clock.asked_for[prompt.id] + time.seconds, A_YEAR)
        if prompt.id in clock.asked_for
        else time.of_question
        for prompt in timed_questions(encounter)
    }
    elapsed = time.of_round if clock.elapsed is None else min(clock.elapsed + time.seconds, A_YEAR)
    return replace(encounter, clock=replace(clock, elapsed=elapsed, open_for=open_for, asked_for=asked_for))


@RULE.handles(PassTime)
def _pass_time(play: Play, command: PassTime) -> None:
    play.change(clock=after(play.encounter, command).clock)


@RULE.on(RoundStarted)
def _start_the_round(play: Play, _: RoundStarted) -> None:
    change_clock(play, elapsed=None, excused=())


@RULE.on(TurnStarted, TurnEnded)
def _reset_turn(play: Play, event: TurnStarted | TurnEnded) -> None:
    restart_timer(play, event.model)


def restart_timer(play: Play, model_id: str) -> None:
    clock = play.encounter.clock
    change_clock(
        play,
        open_for={model: seconds for model, seconds in clock.open_for.items() if model != model_id},
        overdue=excluding(clock.overdue, [model_id]),
    )


@RULE.on(CombatEnded)
def _stop(play: Play, _: CombatEnded) -> None:
    change_clock(play, elapsed=None, open_for={}, asked_for={}, plans={}, earlier_plans={}, excused=(), overdue=())
