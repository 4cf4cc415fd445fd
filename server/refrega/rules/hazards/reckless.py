"""Reckless movement pays nothing for poor visibility. The model notices nothing, and the GM says whether it trips."""

from collections.abc import Iterator

from refrega.geometry.plane import path_length
from refrega.model.consequences import Consequence, Suffering
from refrega.model.records import record
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import spend
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.paths.course import Course

RULE = Rule()

TRIPS = Phrase("trip", N_("{by:model} runs blindly. Does it trip?"), rule="reckless")


@record
class Rush(Task, tag="rush"):
    model: ModelId


@record
class Trip(Task, tag="trip"):
    model: ModelId


@RULE.hooks(INTERRUPTIONS)
def _after_a_blind_rush(play: Play, course: Course) -> Iterator[Interruption]:
    if course.reckless and ground_costs_for(play.encounter, course.model, reckless=True).is_blind_rush(course.path):
        yield Interruption(path_length(course.path), "reckless", Rush(model=course.model.id))


@RULE.handles(Rush)
def _rush(play: Play, task: Rush) -> None:
    if play.encounter.combat is not None:
        play.put(spend(play.model(task.model), reckless=True))
    play.drop_prompts(lambda prompt: prompt.accept == Trip(model=task.model))
    play.ask(TRIPS(by=task.model), model=task.model, accept=Trip(model=task.model), gm_only=True, blocking=False)


@RULE.handles(Trip)
def _trip(play: Play, task: Trip) -> None:
    inflict(play, Suffering(model=task.model, cause="hazard", consequence=Consequence(prone=True)))
