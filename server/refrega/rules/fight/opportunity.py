"""Opportunity attacks. The rules of movement say who is provoked, and where; here the move stops for them."""

from collections.abc import Iterator
from itertools import takewhile

from refrega.model.records import record
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Task
from refrega.rules.fight.reactions import React, trigger
from refrega.rules.hooks import handles
from refrega.rules.movement.course import Course
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.movement.provokes import PROVOKED
from refrega.rules.play import Play


@record
class Provoke(Task, tag="provoke"):
    mover: ModelId
    enemy: Id


@INTERRUPTIONS.listen()
def _stop_where_provoked(_: Play, course: Course) -> Iterator[Interruption]:
    for note in course.notes:
        if note.code == "provokes" and note.by:
            task = Provoke(mover=course.model.id, enemy=note.by)
            yield Interruption(note.params["after"], f"opportunity:{note.by}", task)


@handles(Provoke)
def _provoke(play: Play, first: Provoke) -> None:
    """All who are provoked at one spot are asked together, so that nobody waits for another's answer."""
    agenda = play.encounter.agenda
    others = [task for task in takewhile(lambda task: isinstance(task, Provoke), agenda) if isinstance(task, Provoke)]
    play.change(agenda=agenda[len(others) :])
    for task in (first, *others):
        _strike_at(play, task.mover, task.enemy)


@PROVOKED.listen()
def _strike_at(play: Play, mover_id: str, enemy_id: str) -> None:
    trigger(play, React(kind="opportunity", model=enemy_id, target=mover_id))
