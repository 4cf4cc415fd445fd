"""Who gets an opportunity attack on a mover, and where on its path."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from refrega.geometry.plane import Path, Point, between, distance, measured, path_length
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, models_near
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import are_enemies, enemies_of
from refrega.rules.board.walls import walls_of
from refrega.rules.conditions.refusals import cannot_act, cannot_harm
from refrega.rules.core.turns import has_reaction
from refrega.rules.costs.checks import PathCheck
from refrega.rules.paths.course import Course, split_course
from refrega.rules.paths.facts import Provocation
from refrega.rules.paths.zones import (
    has_zone,
    inner_ring,
    longest_reach,
    outer_ring,
    reach_of,
    zone_reaches,
    zones_apply,
)
from refrega.rules.sight.vision import is_visible

# A point of a path, and the length of the path up to it.
Mark = tuple[Point, float]


def provocations(encounter: Encounter, course: Course, checks: Sequence[PathCheck]) -> tuple[Provocation, ...]:
    """One for each enemy that may strike, in the order of the path. `checks` are those that the path asks for."""
    if encounter.combat is None or course.kind in ("disengage", "hop") or course.model.defeated:
        return ()
    if not is_visible(encounter, course.model):
        return ()
    if course.is_forced:
        marks = _forced_into_zones(encounter, course, checks)
    else:
        drops = [_mark(encounter, course, check.after) for check in checks if check.demand.kind == "drop"]
        marks = _in_zones(encounter, course, drops) | _walking_away(encounter, course)
    found = (Provocation(key, at, after) for key, (at, after) in marks.items() if _alert(encounter, key, course.model))
    return tuple(sorted(found, key=lambda provocation: provocation.after))


def provoked_by_rising(encounter: Encounter, model: Model, there: Model) -> list[str]:
    """The enemies that may strike at a model which leaves them by changing its altitude, to be `there`."""
    if encounter.combat is None or not is_visible(encounter, model):
        return []
    trail, slack = model.trail or Trail(start=model.at), tolerance(encounter)
    kept = {enemy.id for enemy in guards(encounter, there, there.at)}
    left = [enemy.id for enemy in guards(encounter, model, model.at) if enemy.id not in (*kept, *trail.eluded)]
    if encounter.rules.leaving_reach and not trail.disengaged:
        left += [
            enemy.id
            for enemy in enemies_of(encounter, model)
            if gap(encounter, model, enemy) <= reach_of(encounter, enemy) + slack < gap(encounter, there, enemy)
        ]
    return [key for key in dict.fromkeys(left) if _alert(encounter, key, model)]


def _walking_away(encounter: Encounter, course: Course) -> dict[str, Mark]:
    model, path = course.model, course.path
    marks: dict[str, Mark] = dict.fromkeys(course.targets, (path[0], 0.0)) if course.kind == "flight" else {}
    spared = {*course.targets, *(model.trail.eluded if model.trail else ())}
    for enemy in guards(encounter, model, course.origin or path[0]):
        if enemy.id not in spared and (mark := _breaking_away(encounter, course, enemy)):
            marks[enemy.id] = mark
    if encounter.rules.leaving_reach and not (model.trail and model.trail.disengaged):
        for enemy in _enemies_near(encounter, model, path, max(longest_reach(encounter), encounter.map.square)):
            if enemy.id not in course.targets and (mark := _leaving_reach(encounter, model, path, enemy)):
                marks.setdefault(enemy.id, mark)
    return marks


def guards(encounter: Encounter, model: Model, at: Point) -> list[Model]:
    """The enemies that hold a model standing there: it is within their inner ring, and they are free or fight it."""
    if not zones_apply(encounter):
        return []
    inner, centre = inner_ring(encounter), centre_of(encounter, model, at)
    return [
        enemy
        for enemy in _enemies_near(encounter, model, (at,), inner)
        if (has_zone(encounter, enemy) or enemy.id in model.engaged_with)
        and (gap(encounter, model, enemy, at) < inner - tolerance(encounter) or in_contact(encounter, model, enemy, at))
        and zone_reaches(encounter, enemy, centre)
    ]


def _forced_into_zones(encounter: Encounter, course: Course, checks: Sequence[PathCheck]) -> dict[str, Mark]:
    """An enemy strikes where the model may come to rest in its ring, or else where it slides past.

    A push does not put a model into a ring that held it already.
    """
    model, path = course.model, course.path
    rests = [*(_mark(encounter, course, check.after) for check in checks), (path[-1], path_length(path))]
    if course.is_airborne:
        return _in_zones(encounter, course, rests)
    passing = [
        (at, walked + distance(stretch[0], at))
        for walked, stretch in measured(path)
        for enemy in _enemies_near(encounter, model, stretch, outer_ring(encounter))
        for at in [encounter.map.geometry.passing_point(stretch, enemy.at)]
    ]
    held = _in_zones(encounter, course, [(course.origin or path[0], 0.0)])
    return {key: mark for key, mark in _in_zones(encounter, course, rests + passing).items() if key not in held}


def _in_zones(encounter: Encounter, course: Course, marks: Sequence[Mark]) -> dict[str, Mark]:
    """For each enemy but the course's targets, the first of the marks that lies inside its active outer ring."""
    model, outer, found = course.model, outer_ring(encounter), dict[str, Mark]()
    for at, after in marks:
        for enemy in _enemies_near(encounter, model, (at,), outer):
            is_inside = has_zone(encounter, enemy) and gap(encounter, model, enemy, at) < outer - tolerance(encounter)
            if is_inside and zone_reaches(encounter, enemy, centre_of(encounter, model, at)):
                found.setdefault(enemy.id, (at, after))
    return {key: mark for key, mark in found.items() if key not in course.targets}


def _mark(encounter: Encounter, course: Course, after: float) -> Mark:
    return split_course(encounter, course.path, after)[0][-1], after


def _alert(encounter: Encounter, enemy_id: str, mover: Model) -> bool:
    enemy = encounter.models.get(enemy_id)
    if enemy is None or enemy.surprised or enemy.defeated or cannot_act(encounter, enemy):
        return False
    # A captive is dragged along, so its holder never leaves it.
    if enemy_id in mover.holding or cannot_harm(encounter, enemy, mover):
        return False
    # With zones the attack is free; otherwise it takes the reaction.
    return encounter.rules.zones or has_reaction(encounter, enemy)


def _enemies_near(encounter: Encounter, model: Model, path: Path, ring: float) -> Iterator[Model]:
    near = models_near(encounter, path, 2 * base_of(encounter, model).radius + ring)
    return (other for other in near if are_enemies(model, other))


def _breaking_away(encounter: Encounter, course: Course, enemy: Model) -> Mark | None:
    """A stretch is furthest from the enemy at one of its ends, so it is enough to look at those."""
    model, slack = course.model, tolerance(encounter)
    touching = in_contact(encounter, model, enemy, course.origin)
    for walked, (a, b) in measured(course.path):
        if touching and not in_contact(encounter, model, enemy, b):
            return a, walked
        if not touching and gap(encounter, model, enemy, b) >= inner_ring(encounter) - slack:
            return _last_within(encounter, model, enemy, inner_ring(encounter), walked, (a, b))
    return None


def _leaving_reach(encounter: Encounter, model: Model, path: Path, enemy: Model) -> Mark | None:
    reach = reach_of(encounter, enemy)

    def is_within(at: Point) -> bool:
        if not reach:
            return in_contact(encounter, model, enemy, at)
        near = gap(encounter, model, enemy, at) <= reach + tolerance(encounter)
        return near and not walls_of(encounter).crosses(centre_of(encounter, model, at), centre_of(encounter, enemy))

    radius = base_of(encounter, model).radius + base_of(encounter, enemy).radius + reach + tolerance(encounter)
    walked = 0.0
    for a, b in pairwise(path):
        # On the table a stretch may pass through the reach with both of its ends outside.
        span = encounter.map.geometry.passing_through((a, b), enemy.at, radius)
        if is_within(between(a, b, sum(span) / 2) if span and span[0] else a) and not is_within(b):
            return _last_within(encounter, model, enemy, reach, walked, (a, b))
        walked += distance(a, b)
    return None


def _last_within(
    encounter: Encounter, model: Model, enemy: Model, ring: float, walked: float, stretch: tuple[Point, Point]
) -> Mark:
    """Where a stretch leaves a ring round the enemy; on a grid, the square that it steps from."""
    surface = encounter.map.geometry
    radius = base_of(encounter, model).radius + base_of(encounter, enemy).radius + ring
    if span := surface.passing_through(stretch, enemy.at, radius):
        share = span[1]
    else:
        grazed = surface.passing_through(stretch, enemy.at, radius + tolerance(encounter))
        share = sum(grazed) / 2 if grazed and grazed[0] else 0.0
    return between(*stretch, share), walked + share * distance(*stretch)
