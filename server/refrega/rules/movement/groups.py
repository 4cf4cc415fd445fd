"""Several models move as one, outside combat."""

from typing import Annotated

from refrega.geometry.plane import without_repeats
from refrega.model.declarations import Size
from refrega.model.records import record, replace
from refrega.model.requests import Command
from refrega.model.values import ModelId, Spot
from refrega.model.words import N_, Phrase
from refrega.rules.board.placing import spot_meant
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.movement.making_room import MakeRoom
from refrega.rules.movement.unknown_ground import UNEXPLORED, leaves_the_known
from refrega.rules.movement.walk import set_out
from refrega.rules.paths.course import Course
from refrega.rules.paths.judge import judge
from refrega.rules.routes.search import find_route

RULE = Rule()

MAX_GROUP = 50

IN_COMBAT = Phrase("in_combat.group", N_("In a fight, models move one at a time"), rule="free-movement")
NOT_ALL_YOURS = Phrase("not_yours.group", N_("{by:model} is not yours to command"), rule="turns")


@record
class MoveGroup(Command, tag="move_group"):
    """Outside combat, shifts `models` by one `offset`. Each takes its own route; the ruling's `paths` has them all."""

    models: Annotated[tuple[ModelId, ...], Size(1, MAX_GROUP)]
    offset: Spot


@RULE.handles(MoveGroup)
def move_group(play: Play, command: MoveGroup) -> None:
    known, group = play.known, dict.fromkeys(command.models)
    spot_meant(known, "offset", command.offset)
    if stranger := next((key for key in group if not known.obeys(key, play.actor)), None):
        raise Impossible(NOT_ALL_YOURS(by=stranger))
    if known.combat is not None:
        raise Impossible(IN_COMBAT())
    # They keep their formation, so they never stand in each other's way.
    board = replace(known, models={key: model for key, model in known.models.items() if key not in group})
    judged = []
    for model in (known.models[key] for key in group):
        route = find_route(board, model, known.map.geometry.shift(model.at, command.offset))
        course = Course(model, without_repeats(route.path))
        verdict = judge(board, course)
        play.refuse(*turn_reasons(known, model, moving=True), *verdict.reasons, route.failure)
        judged.append((course, verdict))
    play.subject = command.models[0]
    play.details["paths"] = [{"model": course.model.id, "path": course.path} for course, _ in judged]
    if play.previewing or play.refused:
        play.path, play.cost = judged[0][0].path, judged[0][1].cost
        if any(leaves_the_known(known, play.actor, course) for course, _ in judged):
            play.note(UNEXPLORED())
        return
    for course, verdict in judged:
        set_out(play, course, verdict, play.actor, known)
    # One that is stopped on the way may stand where another arrives.
    if not play.reasons:
        play.then(*(MakeRoom(model=key) for key in group))
