"""Walking a path rolls its checks in order, and a failure has its consequences."""

from collections.abc import Iterator
from itertools import groupby

from refrega.model.effects import Effect
from refrega.model.mobility import CheckSkill
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.budgets import budget
from refrega.rules.consequences.damage import deal_damage
from refrega.rules.consequences.luck import offer_luck, spend_luck
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import roll_check, stat
from refrega.rules.core.ruleset import Rule
from refrega.rules.costs.checks import Demand
from refrega.rules.effects.applying import apply_effect
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.movement.walk import halt_walk
from refrega.rules.paths.checks import checks_on
from refrega.rules.paths.course import Course
from refrega.rules.terrain.kinds import kind_named

RULE = Rule()

ATTEMPTS = {
    "drop": Phrase("drops", N_("{by:model} drops down"), rule="drop"),
    "climb": Phrase("climbs", N_("{by:model} tries the climb"), rule="climb"),
    "canopy": Phrase("climbs.tree", N_("{by:model} tries to climb a tree"), rule="trees"),
    "hazard": Phrase("braves", N_("{by:model} enters a hazard: {kind:term}"), rule="hazards"),
}
FAILS_CLIMB = Phrase("fails_climb", N_("{by:model} fails the climb"), rule="climb")
STOPPED = Phrase("halted", N_("{by:model} is brought to a stop"), rule="hazards")
FALLS_PRONE = Phrase("prone", N_("{by:model} falls prone"), rule="standing")
IN_CANOPY = Phrase("canopy", N_("{by:model} is up in the canopy"), rule="trees")
HARM_ROLLED = Phrase("harm_rolled", N_("Harm from the ground: {roll}"), rule="checks", told=Told.SIDE)


@record
class RollChecks(Task, tag="ground_checks"):
    """All that is asked at one spot of a path."""

    model: ModelId
    demands: tuple[Demand, ...]


@record
class RollCheck(Task, tag="ground_check"):
    """`lucky` is the second try that a luck point buys."""

    model: ModelId
    demand: Demand
    lucky: bool = False


@record
class Suffer(Task, tag="ground_failure"):
    model: ModelId
    demand: Demand


def bonus_to(model: Model, demand: Demand) -> int:
    if demand.hazard.stat:
        return stat(model, demand.hazard.stat)
    skills = ("athletics", "acrobatics") if model.check_with == "best" else (model.check_with,)
    return max(stat(model, skill) for skill in skills)


def fall_prone(play: Play, model_id: str) -> None:
    play.update(model_id, prone=True, kneeling=False)
    play.tell(FALLS_PRONE(by=model_id))


@RULE.hooks(INTERRUPTIONS)
def _checks_on_the_way(play: Play, course: Course) -> Iterator[Interruption]:
    checks = checks_on(play.encounter, course)
    to_come = len(checks)
    for after, group in groupby(checks, lambda check: check.after):
        demands = tuple(check.demand for check in group)
        # Counted from the end, the key stays the same as the model walks, and tells two visits to a spot apart.
        to_come -= len(demands)
        yield Interruption(after, f"ground {to_come}", RollChecks(model=course.model.id, demands=demands))


@RULE.handles(RollChecks)
def _roll_in_turn(play: Play, task: RollChecks) -> None:
    play.then(*(RollCheck(model=task.model, demand=demand) for demand in task.demands))


@RULE.handles(RollCheck)
def _roll(play: Play, task: RollCheck) -> None:
    model, demand, rules = play.model(task.model), task.demand, play.encounter.rules
    if model.defeated:
        return
    if not task.lucky:
        play.tell(ATTEMPTS[demand.kind](by=model.id, kind=kind_named(rules, demand.terrain).label))
    failure = Suffer(model=model.id, demand=demand)
    if rules.movement_only:
        _pass(play, task)
    elif demand.hazard.dc is None:
        play.then(failure)
    else:
        check = roll_check(play, model.id, bonus_to(model, demand), demand.hazard.dc, dice=rules.check_dice)
        if task.lucky:
            spend_luck(play, model.id, check.total)
        if check.passed:
            _pass(play, task)
        elif task.lucky or not offer_luck(play, model.id, replace(task, lucky=True), failure):
            play.then(failure)


def _pass(play: Play, task: RollCheck) -> None:
    if task.demand.kind == "canopy":
        play.update(task.model, in_canopy=True)
        play.tell(IN_CANOPY(by=task.model))


@RULE.handles(Suffer)
def _suffer(play: Play, task: Suffer) -> None:
    hazard, is_climb = task.demand.hazard, task.demand.kind in ("climb", "canopy")
    if hazard.stop or hazard.prone:
        halt_walk(play, task.model)
    if hazard.stop:
        stops = (FAILS_CLIMB if is_climb else STOPPED)(by=task.model)
        play.tell(stops)
        play.note(stops)
        if play.encounter.rules.failed_climb_stops or not is_climb:
            budget.halt(play, task.model)
    if hazard.prone:
        fall_prone(play, task.model)
    if hazard.effect:
        apply_effect(play, task.model, Effect(id=play.new_id(), name=hazard.effect))
    if hazard.damage:
        throw = play.roll(hazard.damage)
        play.tell(HARM_ROLLED(by=task.model, roll=throw.text))
        deal_damage(play, task.model, throw.total)


@record
class CheckWith(ModelCommand, tag="check_with"):
    """Picks the skill that a model uses for drops, climbs and hazards."""

    skill: CheckSkill


@RULE.handles(CheckWith)
def _check_with(play: Play, command: CheckWith) -> None:
    play.update(command.model, check_with=command.skill)
