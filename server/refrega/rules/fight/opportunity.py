"""Opportunity attacks. The rules of movement say who is provoked, and where; here the move stops for them."""

from collections.abc import Iterator
from itertools import takewhile

from refrega.model.records import record
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Task
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.fight.reactions import React, trigger
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.paths.course import Course

RULE = Rule()


@record
class Provoke(Task, tag="provoke"):
    mover: ModelId
    enemy: Id


@RULE.hooks(INTERRUPTIONS)
def _stop_where_provoked(_: Play, course: Course) -> Iterator[Interruption]:
    for provocation in course.provocations:
        task = Provoke(mover=course.model.id, enemy=provocation.enemy)
        yield Interruption(provocation.after, f"opportunity:{provocation.enemy}", task)


@RULE.handles(Provoke)
def _provoke(play: Play, first: Provoke) -> None:
    """All who are provoked at one spot are asked together, so that nobody waits for another's answer."""
    agenda = play.encounter.agenda
    others = [task for task in takewhile(lambda task: isinstance(task, Provoke), agenda) if isinstance(task, Provoke)]
    play.change(agenda=agenda[len(others) :])
    for task in (first, *others):
        trigger(play, React(kind="opportunity", model=task.enemy, target=task.mover))
