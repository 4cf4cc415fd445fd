"""Under fog, a move is planned as if unexplored ground were open. This finds what it really meets there."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from refrega.geometry.plane import Point, path_length
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.requests import Actor
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import tolerance
from refrega.rules.costs.checks import demands
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.course import Course, Verdict, split_course
from refrega.rules.paths.facts import Breach
from refrega.rules.paths.judge import sweep
from refrega.rules.paths.price import judge_cost
from refrega.rules.sight.explored import cell_of, spots_along
from refrega.rules.sight.unexplored import is_in_fog, unexplored_test

UNEXPLORED = Phrase("unexplored", N_("Goes into unexplored ground, which is taken to be open"), rule="fog")
MEETS_DOOR = Phrase("discovers.door", N_("{by:model} finds the door shut, and stops"), rule="secrets")
MEETS_WALL = Phrase("discovers.wall", N_("{by:model} finds the way blocked, and stops"), rule="fog")
MEETS_DANGER = Phrase("discovers.danger", N_("{by:model} finds dangerous ground ahead, and stops"), rule="fog")
RUNS_OUT = Phrase("discovers.cost", N_("{by:model} finds the ground harder than it looked, and stops"), rule="fog")


class Obstacle(NamedTuple):
    """What stops a walk `after` that length of its path."""

    after: float
    phrase: Phrase


def leaves_the_known(known: Encounter, actor: Actor, course: Course) -> bool:
    if not is_in_fog(known, actor):
        return False
    track = spots_along(known.map, tuple(centre_of(known, course.model, at) for at in course.path))
    return any(map(unexplored_test(known, actor), track))


def as_foreseen(known: Encounter, actor: Actor, course: Course, verdict: Verdict) -> Verdict:
    """The verdict less its checks on unexplored ground: where a ledge fades into the fog, there need be no drop."""
    if not (verdict.checks and is_in_fog(known, actor)):
        return verdict
    is_unexplored = unexplored_test(known, actor)
    checks = (check for check in verdict.checks if not is_unexplored(centre_of(known, course.model, check.at)))
    return replace(verdict, checks=tuple(checks))


def on_true_ground(
    truth: Encounter, known: Encounter, actor: Actor, course: Course, verdict: Verdict
) -> tuple[Verdict, Obstacle | None]:
    """The verdict with the true cost, and the first thing that the ground puts in the way.

    An appeal that the GM allowed goes as far as it likes, and through the walls that its player knew of.
    """
    if not is_in_fog(truth, actor) or len(course.path) == 1:
        return verdict, None
    price = judge_cost(truth, course)
    allowed = _first_barrier(verdict.breaches)
    found = [
        each for each in _barrier(truth, known, course) if allowed is None or each.after < allowed - tolerance(truth)
    ]
    found += _unforeseen_dangers(truth, known, actor, course)
    if verdict.legal and not price.legal:
        found.append(Obstacle(_furthest_paid_for(truth, course), RUNS_OUT))
    return replace(verdict, cost=price.cost), min(found, key=lambda obstacle: obstacle.after, default=None)


def _barrier(truth: Encounter, known: Encounter, course: Course) -> Iterator[Obstacle]:
    """Only a door that the side knows of is called one."""
    if (after := _blocked_after(truth, course)) is not None:
        shut = _blocked_after(replace(known, doors={key: truth.doors[key] for key in known.doors}), course)
        yield Obstacle(after, MEETS_DOOR if shut is not None and shut <= after + tolerance(truth) else MEETS_WALL)


def _blocked_after(encounter: Encounter, course: Course) -> float | None:
    """How far the model gets before a wall or impassable ground stops it."""
    return _first_barrier(sweep(encounter, course).breaches)


def _first_barrier(breaches: Iterable[Breach]) -> float | None:
    return min((breach.after for breach in breaches if breach.obstacle in ("wall", "ground")), default=None)


def _unforeseen_dangers(truth: Encounter, known: Encounter, actor: Actor, course: Course) -> Iterator[Obstacle]:
    """The model stops short of a drop, a climb or a hazard that its preview did not name. From its edge it goes on."""
    if not (dangers := _dangers(truth, course)):
        return
    is_unexplored = unexplored_test(truth, actor)
    named = [after for after, at in _dangers(known, course) if not is_unexplored(centre_of(truth, course.model, at))]
    for after, _ in dangers:
        if after > tolerance(truth) and not any(abs(after - other) < cell_of(truth.map) for other in named):
            yield Obstacle(after, MEETS_DANGER)


def _dangers(encounter: Encounter, course: Course) -> list[tuple[float, Point]]:
    """Each place that asks for a check, after the length of the path that leads up to it."""
    ground = ground_costs_for(encounter, course.model, course.reckless)
    passages = ground.passages(course.path) if ground.asks_for_checks else []
    return [(each.leaves, each.at) for each in passages if demands(encounter.rules, each.before, each.after)]


def _furthest_paid_for(truth: Encounter, course: Course) -> float:
    """Found by bisection, which works for every surface and budget."""
    low, high = 0.0, path_length(course.path)
    while high - low > tolerance(truth) / 2:
        middle = (low + high) / 2
        fits = judge_cost(truth, replace(course, path=split_course(truth, course.path, middle)[0])).legal
        low, high = (middle, high) if fits else (low, middle)
    return low
