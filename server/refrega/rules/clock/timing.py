"""How much time a player has left. Time comes in as a command, so the rules never read a clock of their own."""

from typing import Annotated, Any, ClassVar

from refrega.model.clock import Plan, Seconds
from refrega.model.encounter import Encounter
from refrega.model.records import Between, record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.rules.core.events import CombatEnded, RoundStarted, TurnEnded, TurnStarted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

A_YEAR = 365 * 24 * 3_600
Lapse = Annotated[float, Between(0, A_YEAR)]


@record
class PassTime(Command, tag="pass_time"):
    """Runs the clock on by `seconds`. The server sends it to itself, so that the time that remains is saved.

    A round or a turn that opened in that time is run on by `of_round` or `of_turn` only.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False

    seconds: Lapse
    of_round: Lapse = 0.0
    of_turn: Lapse = 0.0


def change_clock(play: Play, **fields: Any) -> None:
    if (clock := replace(play.encounter.clock, **fields)) != play.encounter.clock:
        play.change(clock=clock)


def plan_of(encounter: Encounter, model_id: str) -> Plan | None:
    """The declared turn that a model has yet to play."""
    plan, model = encounter.clock.plans.get(model_id), encounter.models.get(model_id)
    return plan if plan and model and model.played_plan != plan.id else None


def allowed_seconds(encounter: Encounter) -> Seconds:
    return encounter.rules.clock_minutes * 60


def on_the_clock(encounter: Encounter) -> list[str]:
    """The players' models whose turn is open, and could be lost."""
    combat, clock = encounter.combat, encounter.clock
    if combat is None or encounter.rules.clock == "off":
        return []
    spared = {*clock.absent, *clock.excused}
    return [model for model in combat.active if model in encounter.claims and model not in spared]


def round_seconds_left(encounter: Encounter) -> Seconds | None:
    if encounter.combat is None or encounter.rules.clock != "round":
        return None
    return max(allowed_seconds(encounter) - (encounter.clock.elapsed or 0.0), 0.0)


def seconds_left(encounter: Encounter, model_id: str) -> Seconds:
    """Until an open turn may be skipped."""
    open_for, of_the_round = encounter.clock.open_for.get(model_id, 0.0), round_seconds_left(encounter)
    allowed = allowed_seconds(encounter) - open_for if of_the_round is None else of_the_round
    return max(allowed, encounter.rules.grace_minutes * 60 - open_for, 0.0)


def is_running(encounter: Encounter) -> bool:
    """Whether the passing of time could change anything."""
    combat = encounter.combat
    if combat is None or combat.paused or not encounter.claims:
        return False
    return bool(round_seconds_left(encounter) or on_the_clock(encounter))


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
    elapsed = time.of_round if clock.elapsed is None else min(clock.elapsed + time.seconds, A_YEAR)
    return replace(encounter, clock=replace(clock, elapsed=elapsed, open_for=open_for))


@RULE.handles(PassTime)
def _pass_time(play: Play, command: PassTime) -> None:
    play.change(clock=after(play.encounter, command).clock)


@RULE.on(RoundStarted)
def _wind_up(play: Play, _: RoundStarted) -> None:
    change_clock(play, elapsed=None, excused=())


@RULE.on(TurnStarted, TurnEnded)
def _reset_turn(play: Play, event: TurnStarted | TurnEnded) -> None:
    clock = play.encounter.clock
    change_clock(
        play,
        open_for={model: seconds for model, seconds in clock.open_for.items() if model != event.model},
        overdue=tuple(model for model in clock.overdue if model != event.model),
    )


@RULE.on(CombatEnded)
def _stop(play: Play, _: CombatEnded) -> None:
    change_clock(play, elapsed=None, open_for={}, plans={}, excused=(), overdue=())
