"""Carries out a judged move, a piece at a time. Each piece is paid for once, as it is walked."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import Annotated

from refrega.geometry.plane import Path, heading, measured, path_length, split_path
from refrega.model.encounter import Encounter
from refrega.model.records import Size, record
from refrega.model.requests import Actor
from refrega.model.ruling import Stride
from refrega.model.values import MAX_WAYPOINTS, Degrees, Id, ModelId, Spot
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.board.placing import last_free
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.budgets import budget
from refrega.rules.hooks import handles
from refrega.rules.movement.arrival import arrive, tell_piece
from refrega.rules.movement.charge import APPROACHES
from refrega.rules.movement.course import Course, Kind, Verdict
from refrega.rules.movement.grid import is_diagonal
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.movement.judge import judge
from refrega.rules.movement.tolls import costs_of
from refrega.rules.movement.trail import trail_of, with_leg
from refrega.rules.movement.unseen import Discovery, discoveries
from refrega.rules.movement.zones import zones_apply
from refrega.rules.order.events import TURN_ENDED
from refrega.rules.play import Play
from refrega.rules.sight.knowledge import known_to
from refrega.rules.sight.reveal import reveal_model

MEETS_MODEL = Phrase("discovers", N_("{mover:model} comes upon {by:model}, and stops"), rule="secrets")
MEETS_DOOR = Phrase("discovers.door", N_("{by:model} finds the door shut, and stops"), rule="secrets")
CUT_SHORT = Phrase("cut_short", N_("{by:model} cannot go on, and stops"), rule="reactions")


@record
class Walk(Task, tag="walk"):
    """The rest of an interrupted move, from where the model stands.

    `met` has the keys of the interruptions that were dealt with. `footing` is the last spot where no other base
    stood, and `cut` says that the path starts in the middle of a stretch. A `forced` walk was overridden.
    """

    model: ModelId
    path: Annotated[tuple[Spot, ...], Size(1, 100 * MAX_WAYPOINTS)]
    origin: Spot
    footing: Spot
    actor: Actor
    kind: Kind = "move"
    targets: tuple[Id, ...] = ()
    reckless: bool = False
    facing: Degrees | None = None
    forced: bool = False
    cut: bool = False
    met: tuple[str, ...] = ()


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
    _go(play, walk, verdict, known)


def halt_walk(play: Play, model_id: str) -> None:
    """Ends a model's interrupted move where it stands."""
    halted: list[Walk] = []

    def is_its_walk(task: Task) -> bool:
        if isinstance(task, Walk) and task.model == model_id:
            halted.append(task)
            return True
        return False

    play.drop_tasks(is_its_walk)
    for walk in halted:
        _stop(play, walk)


@TURN_ENDED.listen()
def _end_with_the_turn(play: Play, model_id: str) -> None:
    halt_walk(play, model_id)


@handles(Walk)
def _go_on(play: Play, walk: Walk) -> None:
    known = known_to(play.encounter, walk.actor)
    model = known.models.get(walk.model)
    if model is None or model.defeated or model.at != walk.path[0]:
        _stop(play, walk)
        return
    targets = tuple(key for key in walk.targets if key in known.models)
    verdict = judge(known, Course(model, walk.path, walk.kind, targets, walk.reckless, walk.origin))
    if (verdict.reasons and not walk.forced) or (walk.kind == "charge" and not targets):
        play.tell(CUT_SHORT(by=walk.model), *verdict.reasons[:1])
        _stop(play, walk)
    else:
        _go(play, replace(walk, targets=targets), verdict, known)


def _go(play: Play, walk: Walk, verdict: Verdict, known: Encounter) -> None:
    if verdict.targets:
        walk = replace(walk, kind="charge", targets=verdict.targets)
    truth, mover, slack = play.encounter, play.model(walk.model), tolerance(play.encounter)
    course = Course(mover, walk.path, walk.kind, walk.targets, walk.reckless, walk.origin, verdict.notes)
    ahead = [one for answer in INTERRUPTIONS(play, course) for one in answer if one.key not in walk.met]
    first = min((one.after for one in ahead), default=math.inf)
    found = discoveries(truth, known, mover, walk.path)
    if found and found[0].after <= first + slack:
        _discover(play, walk, verdict, found)
    elif ahead:
        _pause(play, walk, verdict, [one for one in ahead if one.after <= first + slack])
    else:
        _travel(play, walk, verdict, walk.path)
        arrive(play, walk.model, verdict, walk.facing)


def _discover(play: Play, walk: Walk, verdict: Verdict, found: list[Discovery]) -> None:
    piece, rest = _split(play.encounter, walk.path, found[0].after)
    free = last_free(play.encounter, play.model(walk.model), piece)
    _travel(play, walk, verdict, free)
    has_arrived = len(rest) == 1 and free == piece
    if has_arrived:
        arrive(play, walk.model, verdict, walk.facing)
    else:
        # What lay further along the path did not come about.
        reached = path_length(free)
        play.notes = [n for n in play.notes if n not in verdict.notes or n.params.get("after", reached) < reached]
        play.stopped = True
    for discovery in found:
        if discovery.model:
            reveal_model(play, discovery.model, to=play.model(walk.model).side)
        meets = MEETS_MODEL(by=discovery.model, mover=walk.model) if discovery.model else MEETS_DOOR(by=walk.model)
        play.note(replace(meets, at=free[-1]))
        play.tell(meets)
    play.revealed = True


def _pause(play: Play, walk: Walk, verdict: Verdict, together: list[Interruption]) -> None:
    piece, rest = _split(play.encounter, walk.path, min(one.after for one in together))
    free = last_free(play.encounter, play.model(walk.model), piece)
    _travel(play, walk, verdict, piece)
    rest_of_walk = replace(
        walk,
        path=rest,
        footing=free[-1] if len(free) > 1 else walk.footing,
        cut=walk.cut if len(piece) == 1 else rest[0] not in walk.path,
        met=(*walk.met, *(one.key for one in together)),
    )
    play.then(*(one.task for one in together), rest_of_walk)


def _stop(play: Play, walk: Walk) -> None:
    """A model that is stopped on its way through an ally falls back to the last free spot."""
    play.stopped = True
    play.notes = [note for note in play.notes if note.code not in APPROACHES]
    model = play.encounter.models.get(walk.model)
    if model and model.at == walk.path[0] != walk.footing and not model.defeated:
        play.update(walk.model, at=last_free(play.encounter, model, (walk.footing, model.at))[-1])


def _split(encounter: Encounter, path: Path, after: float) -> tuple[Path, Path]:
    """On a grid, nobody stands between two squares."""
    if on_grid(encounter):
        steps = sum(walked + path_length(step) <= after + tolerance(encounter) for walked, step in measured(path))
        steps = min(steps, len(path) - 1)
        return path[: steps + 1], path[steps:]
    return split_path(path, after)


def _travel(play: Play, walk: Walk, verdict: Verdict, piece: Path) -> None:
    encounter, model = play.encounter, play.model(walk.model)
    cost = verdict.cost
    if piece != walk.path and walk.kind != "disengage":
        cost = sum(costs_of(encounter, model, piece, walk.reckless))
    if play.subject == walk.model:
        play.path = (*play.path[:-1], *piece[1 if walk.cut and play.path and len(piece) > 1 else 0 :])
        play.cost += cost
    if len(piece) == 1:
        return
    if encounter.combat is not None and walk.kind != "flight":
        trail, length = trail_of(encounter, model), path_length(piece)
        trail = replace(
            with_leg(encounter, model, trail, piece) if zones_apply(encounter) else trail,
            diagonals=trail.diagonals + sum(is_diagonal(*step) for step in pairwise(piece))
            if on_grid(encounter) and walk.kind != "disengage"
            else trail.diagonals,
            squeezed=trail.squeezed or any(n.code == "squeeze" and n.params["after"] < length for n in verdict.notes),
        )
        play.update(walk.model, trail=trail)
        budget.pay_move(play, walk.model, cost)
    play.update(walk.model, at=piece[-1], facing=model.facing if walk.kind == "disengage" else heading(*piece[-2:]))
    play.strides.append(Stride(model=walk.model, path=piece))
    tell_piece(play, walk.model, walk.kind, cost)
