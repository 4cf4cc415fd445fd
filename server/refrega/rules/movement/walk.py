"""Carries out a judged move: up to each interruption, on from there, and no further than what it comes upon."""

import math

from refrega.geometry.plane import path_length
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.requests import Actor
from refrega.model.words import N_, Phrase
from refrega.rules.board.placing import last_free, occupants
from refrega.rules.board.scale import tolerance
from refrega.rules.core.events import TurnEnded
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.movement.arrival import arrive
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.movement.making_room import make_room
from refrega.rules.movement.travel import Walk, travel
from refrega.rules.movement.unknown_ground import on_true_ground
from refrega.rules.movement.unseen import Discovery, discoveries
from refrega.rules.paths.course import Course, Verdict, split_course
from refrega.rules.paths.facts import APPROACHES
from refrega.rules.paths.forced import pushed_along
from refrega.rules.paths.judge import judge
from refrega.rules.sight.knowledge import known_on_the_way
from refrega.rules.sight.reveal import reveal_model

RULE = Rule()

CUT_SHORT = Phrase("cut_short", N_("{by:model} cannot go on, and stops"), rule="reactions")


def set_out(
    play: Play, course: Course, verdict: Verdict, actor: Actor, known: Encounter, facing: float | None = None
) -> None:
    """Walks a course that was judged on what the actor knows, as far as it goes without interruption."""
    start = course.path[0]
    walk = Walk(
        model=course.model.id,
        path=course.path,
        origin=start,
        footing=start,
        actor=actor,
        kind=course.kind,
        targets=course.targets,
        reckless=course.reckless,
        facing=facing,
        forced=bool(verdict.reasons),
    )
    if course.is_forced or not _replace_interrupted(play, walk):
        _go(play, walk, verdict, known)


def _replace_interrupted(play: Play, walk: Walk) -> bool:
    """A model that is sent elsewhere in the middle of a move waits for the same answers, and meets nothing twice."""
    agenda = play.encounter.agenda
    for index, old in enumerate(agenda):
        if isinstance(old, Walk) and old.model == walk.model:
            new = replace(walk, met=old.met, footing=old.footing if old.path[0] == walk.origin else walk.footing)
            play.change(agenda=(*agenda[:index], new, *agenda[index + 1 :]))
            play.postponed = True
            if play.subject == walk.model:
                play.path = walk.path[:1]
            return True
    return False


def halt_walk(play: Play, model_id: str) -> None:
    """Ends a model's interrupted move where it stands."""
    halted = [task for task in play.tasks_to_come() if isinstance(task, Walk) and task.model == model_id]
    play.drop_tasks(lambda task: task in halted)
    for walk in halted:
        _stop(play, walk)


@RULE.on(TurnEnded)
def _end_with_the_turn(play: Play, event: TurnEnded) -> None:
    halt_walk(play, event.model)


@RULE.handles(Walk)
def _go_on(play: Play, walk: Walk) -> None:
    known = known_on_the_way(play.encounter, walk.actor, play.model(walk.model).side, walk.in_mind)
    model = known.models.get(walk.model)
    if model is None or model.defeated or model.at != walk.path[0]:
        _stop(play, walk)
        return
    walk = replace(walk, targets=tuple(key for key in walk.targets if key in known.models))
    if walk.kind == "push":
        walk = replace(walk, path=pushed_along(known, model, walk.path))
    verdict = judge(known, walk.course(model))
    if (verdict.reasons and not walk.forced) or (walk.kind == "charge" and not walk.targets):
        # Every line names a model, or those who cannot see this one would be told what it ran into.
        play.tell(CUT_SHORT(by=walk.model), *(replace(why, by=why.by or walk.model) for why in verdict.reasons[:1]))
        _stop(play, walk)
    else:
        _go(play, walk, verdict, known)


def _go(play: Play, walk: Walk, verdict: Verdict, known: Encounter) -> None:
    if verdict.targets:
        walk = replace(walk, kind="charge", targets=verdict.targets)
    truth, mover, slack = play.encounter, play.model(walk.model), tolerance(play.encounter)
    course = walk.course(mover, verdict.provocations)
    ahead = [one for one in play.ruleset.gather(INTERRUPTIONS, play, course) if one.key not in walk.met]
    first = min((one.after for one in ahead), default=math.inf)
    verdict, obstacle = on_true_ground(truth, known, walk.actor, course, verdict)
    found = discoveries(truth, known, mover, walk.path, obstacle)
    if found and found[0].after <= first + slack:
        _discover(play, walk, verdict, found)
    elif ahead:
        _pause(play, _with_enemies_in_mind(walk, known), verdict, [one for one in ahead if one.after <= first + slack])
    else:
        travel(play, walk, verdict, walk.path)
        arrive(play, walk.model, verdict, walk.facing)


def _with_enemies_in_mind(walk: Walk, known: Encounter) -> Walk:
    if walk.actor.is_gm or not known.rules.fog:
        return walk
    side = known.models[walk.model].side
    return replace(walk, in_mind={key: model.at for key, model in known.models.items() if model.side != side})


def _discover(play: Play, walk: Walk, verdict: Verdict, found: list[Discovery]) -> None:
    piece, rest = split_course(play.encounter, walk.path, found[0].after)
    free = last_free(play.encounter, play.model(walk.model), piece)
    travel(play, walk, verdict, free)
    has_arrived = len(rest) == 1 and free == piece
    if has_arrived:
        arrive(play, walk.model, verdict, walk.facing)
    else:
        # What lay further along the path did not come about.
        play.withdraw(*verdict.notes_beyond(path_length(free)))
        _stop(play, walk)
    for discovery in found:
        if discovery.model:
            reveal_model(play, discovery.model, to=play.model(walk.model).side)
        play.note(replace(discovery.remark, at=free[-1]))
        play.tell(discovery.remark)
    play.revealed = True


def _pause(play: Play, walk: Walk, verdict: Verdict, together: list[Interruption]) -> None:
    piece, rest = split_course(play.encounter, walk.path, min(one.after for one in together))
    free = last_free(play.encounter, play.model(walk.model), piece)
    travel(play, walk, verdict, piece)
    rest_of_walk = replace(
        walk,
        path=rest,
        footing=free[-1] if len(free) > 1 else walk.footing,
        cut=walk.cut if len(piece) == 1 else rest[0] not in walk.path,
        met=(*walk.met, *(one.key for one in together)),
    )
    play.then(*(one.task for one in together), rest_of_walk)


def _stop(play: Play, walk: Walk) -> None:
    """A model that is stopped on its way through an ally, or between two, falls back to the last free spot."""
    # A declared turn is walked during somebody else's command, whose ruling must not tell how it went.
    play.stopped = play.stopped or play.subject == walk.model or play.before.is_waiting
    play.withdraw(*(told(by=target, at=walk.path[-1]) for target in walk.targets for told in APPROACHES.values()))
    model = play.encounter.models.get(walk.model)
    if model is None or model.defeated or model.at != walk.path[0] or model.at == walk.footing:
        return
    if occupants(play.encounter, model, model.at):
        play.update(walk.model, at=walk.footing)
        make_room(play, walk.model)
