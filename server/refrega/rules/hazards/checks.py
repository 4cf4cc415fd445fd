"""Walking a path rolls its checks in order, and a failure has its consequences."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from refrega.model.consequences import Consequence, DiceTest, Suffering
from refrega.model.fighting import SaveName
from refrega.model.mobility import CheckSkill
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.conditions.binding import check_edge
from refrega.rules.consequences.outcomes import Saved
from refrega.rules.consequences.saves import save_test
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import stat
from refrega.rules.core.ruleset import Rule
from refrega.rules.costs.checks import Demand
from refrega.rules.effects.conditions import plain_effect
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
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
IN_CANOPY = Phrase("canopy", N_("{by:model} is up in the canopy"), rule="trees")


@record
class RollChecks(Task, tag="ground_checks"):
    """All that is asked at one spot of a path."""

    model: ModelId
    demands: tuple[Demand, ...]


@record
class RollCheck(Task, tag="ground_check"):
    """`lucky` is the second try that a luck point buys. Only a question stored in format 1 has it set."""

    model: ModelId
    demand: Demand
    lucky: bool = False


@record
class Suffer(Task, tag="ground_failure"):
    """A check that is failed without a roll."""

    model: ModelId
    demand: Demand


def bonus_to(model: Model, demand: Demand) -> int:
    if demand.hazard.stat:
        return stat(model, demand.hazard.stat)
    skills = ("athletics", "acrobatics") if model.check_with == "best" else (model.check_with,)
    return max(stat(model.carrier, skill) for skill in skills)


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
        line = ATTEMPTS[demand.kind](by=model.id, kind=kind_named(rules, demand.terrain).label)
        play.emit(Attempted(model=model.id, kind="ground", heading=line))
    suffering = _suffering(play, model.id, demand)
    if rules.movement_only:
        play.emit(Saved(model=model.id, cause=suffering.cause))
        return
    dc = demand.hazard.dc
    save = None if dc is None else _test(play, model, demand, dc)
    inflict(play, replace(suffering, save=save, luck="spending" if task.lucky else "open"))


def _test(play: Play, model: Model, demand: Demand, dc: int) -> DiceTest:
    """A hazard that names one of the six saves asks for that save. Any other asks for a check."""
    encounter, dice = play.encounter, play.encounter.rules.check_dice
    if demand.hazard.stat.casefold() in get_args(SaveName):
        return replace(save_test(play.ruleset, encounter, model, demand.hazard.stat, dc), dice=dice)
    return DiceTest(dice=dice, bonus=bonus_to(model, demand), edge=check_edge(encounter, model), needs=dc)


@RULE.handles(Suffer)
def _suffer(play: Play, task: Suffer) -> None:
    inflict(play, _suffering(play, task.model, task.demand))


def _suffering(play: Play, model_id: str, demand: Demand) -> Suffering:
    hazard = demand.hazard
    effect = plain_effect(play, model_id, hazard.effect, hazard.condition, hazard.rounds)
    return Suffering(
        model=model_id,
        cause="hazard" if demand.kind == "drop" else demand.kind,
        consequence=Consequence(stop=hazard.stop, prone=hazard.prone, damage=hazard.damage, effect=effect),
        with_mount=True,
    )


@RULE.on(Saved)
def _reach_the_canopy(play: Play, event: Saved) -> None:
    if event.cause == "canopy":
        play.update(event.model, in_canopy=True)
        play.tell(IN_CANOPY(by=event.model))


@record
class CheckWith(ModelCommand, tag="check_with"):
    """Picks the skill that a model uses for drops, climbs and hazards."""

    skill: CheckSkill


@RULE.handles(CheckWith)
def _check_with(play: Play, command: CheckWith) -> None:
    play.update(command.model, check_with=command.skill)
