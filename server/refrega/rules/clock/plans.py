"""Declared turns: a path, an action and a note, given ahead and judged again when the turn comes."""

from contextlib import suppress
from typing import Annotated, ClassVar

from refrega.model.clock import Plan, PlanNote
from refrega.model.declarations import Size, named_models
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import Command, ModelCommand
from refrega.model.values import Degrees, ModelId, Spot, Waypoints
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.budgets import budget
from refrega.rules.clock.timing import SettleTurn, change_clock, plan_of, plans_of, restart_timer
from refrega.rules.core.events import BudgetRenewed, TurnStarted
from refrega.rules.core.play import Impossible, NoDice, Play
from refrega.rules.core.proxy import acting_for, broken_rules, commander_of, off_the_ruling
from refrega.rules.core.roster import require_models
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import loses_turn, running_combat, turn_reasons, wait_out_pause
from refrega.rules.movement.exits import TakeExit
from refrega.rules.movement.moves import Charge, Move
from refrega.rules.movement.plotting import Aim, plot
from refrega.rules.movement.walk import set_out
from refrega.rules.order.passing import NOT_FIGHTING
from refrega.rules.paths.course import Course, Kind
from refrega.rules.paths.judge import judge
from refrega.rules.sight.knowledge import known_to

RULE = Rule()

# How many of a model's played turns an undo can make due again.
MAX_EARLIER_PLANS = 10

ITS_TURN = Phrase("turn_open", N_("It is the turn of {by:model} now, so there is nothing to declare"), rule="clock")
DECLARES = Phrase("declares", N_("{by:model} declares a turn ahead"), rule="clock", told=Told.SIDE)
WITHDRAWS = Phrase("declares.no_more", N_("{by:model} withdraws the declared turn"), rule="clock", told=Told.SIDE)
PLAYS = Phrase("plan_played", N_("{by:model} plays the declared turn"), rule="clock", told=Told.SIDE)
NOTE = Phrase("plan_played.note", N_("{by:model} declared: “{note}”"), rule="clock", told=Told.SIDE)
FAILS = Phrase("plan_failed", N_("The declared move of {by:model} is no longer possible"), rule="clock", told=Told.SIDE)
MOVED = Phrase("plan_failed.moved", N_("{by:model} has been moved since then"), rule="clock", told=Told.SIDE)
TARGET_GONE = Phrase("plan_failed.target", N_("The target of {by:model} is gone"), rule="clock", told=Told.SIDE)
ACTION_FAILS = Phrase(
    "plan_failed.action", N_("The declared action of {by:model} is no longer possible"), rule="clock", told=Told.SIDE
)
END_IT = Phrase("turn_declared", N_("{by:model} has played the declared turn. End it?"), rule="clock")
END_AFTER = Phrase("turn_declared.note", N_("{by:model} declared: “{note}”. End the turn?"), rule="clock")
END_ANYWAY = Phrase("turn_declared.failed", N_("The declared move of {by:model} failed. End the turn?"), rule="clock")


@record
class Declare(ModelCommand, tag="declare"):
    """Declares a model's next turn ahead, in place of any earlier plan: a move or a charge, an `action`, and a `note`.

    The move is given as to `move` or `charge`. The action is another command for that model, such as `attack`, which
    follows the move. Both are judged as if the turn were starting now.
    """

    is_game: ClassVar[bool] = False

    path: Waypoints | None = None
    to: Spot | None = None
    via: Waypoints = ()
    targets: Annotated[tuple[ModelId, ...], Size(0, 8)] = ()
    near: Spot | None = None
    facing: Degrees | None = None
    reckless: bool = False
    action: Command | None = None
    note: PlanNote = ""


@record
class Withdraw(ModelCommand, tag="withdraw"):
    """Takes a declared turn back."""

    is_game: ClassVar[bool] = False


@record
class PlayPlan(Task, tag="play_plan"):
    model: ModelId


@record
class PlayAction(Task, tag="play_declared_action"):
    model: ModelId
    action: Command


@record
class AskToEnd(Task, tag="ask_to_end"):
    model: ModelId
    question: Remark
    reasons: tuple[Remark, ...] = ()


@RULE.handles(Declare)
def _declare(play: Play, command: Declare) -> None:
    combat = running_combat(play)
    if command.model not in combat.order:
        raise Impossible(NOT_FIGHTING(by=command.model))
    if command.model in combat.active:
        raise Impossible(ITS_TURN(by=command.model))
    later, model = _at_its_turn(play, command.model)
    aim = Aim(command.path, command.to or command.near, command.via, command.targets, command.reckless)
    course, failure = plot(later, model, aim)
    verdict = judge(later, course)
    if len(course.path) > 1 or course.targets or failure:
        play.refuse(*verdict.reasons, failure)
    if command.action:
        _judge_action(play, command.action, _after_moving(play, later, course, verdict.cost), model.id)
    play.note(*verdict.notes)
    play.subject, play.path, play.cost = None, course.path, verdict.cost
    plan = Plan(
        id=play.new_id(),
        start=model.at,
        path=course.path[1:],
        targets=verdict.targets,
        facing=command.facing,
        reckless=command.reckless,
        action=command.action,
        note=command.note.strip(),
    )
    _set_plan(play, model.id, plan)
    play.tell(DECLARES(by=model.id))


def _set_plan(play: Play, model_id: str, plan: Plan | None) -> None:
    clock, played = play.encounter.clock, plans_of(play.encounter, model_id)[0][-MAX_EARLIER_PLANS:]
    plans = {key: other for key, other in clock.plans.items() if key != model_id}
    earlier = {key: others for key, others in clock.earlier_plans.items() if key != model_id}
    change_clock(
        play,
        plans=plans | ({model_id: plan} if plan else {}),
        earlier_plans=earlier | ({model_id: played} if played else {}),
    )


def _after_moving(play: Play, later: Encounter, course: Course, cost: float) -> Play:
    """A trial of the model's turn, in which it has come to the end of the course."""
    trial = Play(play.ruleset, later, later, play.command, commander_of(later, course.model.id), None)
    trial.change(prompts=(), combat=replace(running_combat(trial), active=(course.model.id,), paused=False))
    budget.pay_move(trial, course.model.id, cost)
    trial.update(course.model.id, at=course.path[-1], surprised=False)
    trial.known = trial.encounter
    return trial


def _judge_action(play: Play, action: Command, trial: Play, model_id: str) -> None:
    is_its_own = isinstance(action, ModelCommand) and action.model == model_id
    is_moving = isinstance(action, Move | Charge | TakeExit)
    if not is_its_own or not action.is_game or "player" not in action.roles or is_moving:
        raise MalformedError(N_("action: that is not an action that this model can declare."))
    if action.rolled is not None or action.override:
        raise MalformedError(N_("action: a declared action is rolled and judged when the turn comes."))
    require_models(trial.encounter, named_models(action))
    with suppress(NoDice):
        trial.carry_out(action)
    play.refuse(*trial.reasons)


def _at_its_turn(play: Play, model_id: str) -> tuple[Encounter, Model]:
    """What the sender knows, and the model with the budget that it will have when its next turn starts."""
    trial = Play(play.ruleset, play.known, play.known, play.command, play.actor, None)
    if model_id in running_combat(trial).done:
        trial.put(replace(budget.refill(trial.model(model_id)), pinned=False))
        trial.emit(BudgetRenewed(model=model_id))
    model = trial.update(model_id, trail=None)
    return trial.encounter, model


@RULE.handles(Withdraw)
def _withdraw(play: Play, command: Withdraw) -> None:
    if plan_of(play.encounter, command.model):
        _set_plan(play, command.model, None)
        play.tell(WITHDRAWS(by=command.model))


@RULE.on(TurnStarted)
def _queue_plan(play: Play, event: TurnStarted) -> None:
    """A surprised model keeps its plan for the first turn in which it can move."""
    if plan_of(play.encounter, event.model) and not loses_turn(play.encounter, play.model(event.model)):
        play.then(PlayPlan(model=event.model))


@RULE.handles(PlayPlan)
def _play_plan(play: Play, task: PlayPlan) -> None:
    """The turn stays open for the grace afterwards, since the note may ask for more."""
    plan = plan_of(play.encounter, task.model)
    if not plan or not play.encounter.is_turn_of(task.model) or wait_out_pause(play, task):
        return
    play.update(task.model, played_plan=plan.id)
    play.tell(PLAYS(by=task.model), *([NOTE(by=task.model, note=plan.note)] if plan.note else []))
    if reasons := _walk(play, task.model, plan):
        play.tell(FAILS(by=task.model))
        question = END_ANYWAY(by=task.model)
    else:
        question = END_AFTER(by=task.model, note=plan.note) if plan.note else END_IT(by=task.model)
    if plan.action:
        play.then(PlayAction(model=task.model, action=plan.action))
    play.then(AskToEnd(model=task.model, question=question, reasons=tuple(reasons)))


def _walk(play: Play, model_id: str, plan: Plan) -> list[Remark]:
    """Starts the move, judged on what the model's player knows. Returns the reasons if it cannot be made."""
    actor = commander_of(play.encounter, model_id)
    known, model = known_to(play.encounter, actor), play.model(model_id)
    if not (plan.path or plan.targets):
        play.update(model_id, facing=model.facing if plan.facing is None else plan.facing % 360)
        return []
    if model.at != plan.start:
        return [MOVED(by=model_id)]
    if any(target not in known.models for target in plan.targets):
        return [TARGET_GONE(by=model_id)]
    kind: Kind = "charge" if plan.targets else "move"
    course = Course(known.models[model_id], (model.at, *plan.path), kind, plan.targets, plan.reckless)
    verdict = judge(known, course)
    reasons = [*turn_reasons(known, model, moving=True), *verdict.reasons]
    if not reasons:
        set_out(play, course, verdict, actor, known, plan.facing)
    return reasons


@RULE.handles(PlayAction)
def _play_action(play: Play, task: PlayAction) -> None:
    """It is judged from wherever the move has ended."""
    encounter, actor = play.encounter, commander_of(play.encounter, task.model)
    if not encounter.is_turn_of(task.model) or wait_out_pause(play, task):
        return
    known = known_to(encounter, actor)
    reasons = broken_rules(play.ruleset, known, task.action, actor)
    if reasons == [] and broken_rules(play.ruleset, encounter, task.action, actor) == []:
        with acting_for(play, actor, known), off_the_ruling(play):
            play.carry_out(task.action)
    else:
        failure = ACTION_FAILS(by=task.model)
        play.tell(failure)
        play.change(agenda=tuple(_with_reasons(one, task.model, failure, *reasons or ()) for one in encounter.agenda))


def _with_reasons(task: Task, model_id: str, *reasons: Remark) -> Task:
    """The question that ends a declared turn says what went wrong in it."""
    if isinstance(task, AskToEnd) and task.model == model_id:
        return replace(task, reasons=(*task.reasons, *reasons))
    return task


@RULE.handles(AskToEnd)
def _ask_to_end(play: Play, task: AskToEnd) -> None:
    if not play.encounter.is_turn_of(task.model) or wait_out_pause(play, task):
        return
    restart_timer(play, task.model)
    end, go_on = SettleTurn(model=task.model, fate="end"), SettleTurn(model=task.model, fate="play")
    play.ask(task.question, model=task.model, accept=end, decline=go_on, reasons=task.reasons, blocking=False)
