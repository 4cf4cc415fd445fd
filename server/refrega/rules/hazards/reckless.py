"""Reckless movement pays nothing for poor visibility, but notices nothing there. The GM says whether it trips."""

from collections.abc import Iterator

from refrega.model.consequences import Consequence, Suffering
from refrega.model.records import record
from refrega.model.values import ModelId, Spot
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of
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
    """`path` is that of the model's centre."""

    model: ModelId
    path: tuple[Spot, ...] = ()


@record
class Trip(Task, tag="trip"):
    model: ModelId


@RULE.hooks(INTERRUPTIONS)
def _on_a_blind_rush(play: Play, course: Course) -> Iterator[Interruption]:
    """It comes where the poor visibility begins, since a trap in there may end the walk."""
    if not course.reckless:
        return
    encounter, model = play.encounter, course.model
    costs = ground_costs_for(encounter, model, reckless=True)
    if costs.is_blind_rush(course.path):
        passages = costs.passages(course.path)
        entries = (0.0 if one.before.murky else one.arrives for one in passages if one.before.murky or one.after.murky)
        centres = tuple(centre_of(encounter, model, at) for at in course.path)
        yield Interruption(next(entries, 0.0), "reckless", Rush(model=model.id, path=centres))


@RULE.handles(Rush)
def _rush(play: Play, task: Rush) -> None:
    model = play.model(task.model)
    if play.encounter.combat is not None:
        rushed = tuple(path for path in (*model.spent.rushed, task.path) if path)
        play.put(spend(model, reckless=True, rushed=rushed))
    play.drop_prompts(lambda prompt: prompt.accept == Trip(model=task.model))
    play.ask(TRIPS(by=task.model), model=task.model, accept=Trip(model=task.model), gm_only=True, blocking=False)


@RULE.handles(Trip)
def _trip(play: Play, task: Trip) -> None:
    inflict(play, Suffering(model=task.model, cause="hazard", consequence=Consequence(prone=True)))
