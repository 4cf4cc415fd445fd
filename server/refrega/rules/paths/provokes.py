"""Who gets an opportunity attack on a mover, and where on its path."""

from collections.abc import Iterator
from itertools import pairwise

from refrega.geometry.plane import Path, Point, between, distance, measured
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, models_near
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import walls_of
from refrega.rules.core.events import Provoked
from refrega.rules.core.play import Play
from refrega.rules.paths.course import Course
from refrega.rules.paths.zones import (
    has_zone,
    inner_ring,
    outer_ring,
    reach_of,
    weapon_reach,
    zone_reaches,
    zones_apply,
)

PROVOKES = Phrase("provokes", N_("{by:model} gets an opportunity attack"), rule="opportunity")


# A point of a path, and the length of the path up to it.
Mark = tuple[Point, float]


def provocations(encounter: Encounter, course: Course) -> list[Remark]:
    """One note for each enemy that may strike, in the order of the path. `after` is the length walked by then."""
    model, path = course.model, course.path
    if encounter.combat is None or course.kind == "disengage" or model.hidden:
        return []
    marks: dict[str, Mark] = dict.fromkeys(course.targets, (path[0], 0.0)) if course.kind == "flight" else {}
    spared = {*course.targets, *(model.trail.eluded if model.trail else ())}
    for enemy in guards(encounter, model, course.origin or path[0]):
        if enemy.id not in spared and (mark := _breaking_away(encounter, course, enemy)):
            marks[enemy.id] = mark
    if encounter.rules.leaving_reach and not (model.trail and model.trail.disengaged):
        for enemy in _enemies_near(encounter, model, path, max(weapon_reach(encounter), encounter.map.square)):
            if enemy.id not in course.targets and (mark := _leaving_reach(encounter, model, path, enemy)):
                marks.setdefault(enemy.id, mark)
    notes = [PROVOKES(by=key, at=at, after=after) for key, (at, after) in marks.items() if _alert(encounter, key)]
    return sorted(notes, key=lambda note: note.params["after"])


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


def provoke_forced(play: Play, model_id: str) -> None:
    """A model was thrown, or fell, to where it now stands: each enemy whose active outer ring holds it may strike."""
    encounter, model = play.encounter, play.model(model_id)
    outer, centre = outer_ring(encounter), centre_of(encounter, model)
    for enemy in () if model.defeated or model.hidden else _enemies_near(encounter, model, (model.at,), outer):
        is_inside = has_zone(encounter, enemy) and gap(encounter, model, enemy) < outer - tolerance(encounter)
        if is_inside and zone_reaches(encounter, enemy, centre) and _alert(encounter, enemy.id):
            play.note(PROVOKES(by=enemy.id, at=model.at, after=0.0))
            play.emit(Provoked(model=model_id, enemy=enemy.id))


def _alert(encounter: Encounter, enemy_id: str) -> bool:
    enemy = encounter.models.get(enemy_id)
    if enemy is None or enemy.surprised or enemy.defeated:
        return False
    # With zones the attack is free; otherwise it takes the reaction.
    return encounter.rules.zones or not (enemy.reacted and encounter.rules.one_reaction)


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
        span = None if on_grid(encounter) else in_disc((a, b), enemy.at, radius)
        if is_within(between(a, b, sum(span) / 2) if span and span[0] else a) and not is_within(b):
            return _last_within(encounter, model, enemy, reach, walked, (a, b))
        walked += distance(a, b)
    return None


def _last_within(
    encounter: Encounter, model: Model, enemy: Model, ring: float, walked: float, stretch: tuple[Point, Point]
) -> Mark:
    """Where a stretch leaves a ring round the enemy; on a grid, the square that it steps from."""
    if on_grid(encounter):
        return stretch[0], walked
    radius = base_of(encounter, model).radius + base_of(encounter, enemy).radius + ring
    if span := in_disc(stretch, enemy.at, radius):
        share = span[1]
    else:
        grazed = in_disc(stretch, enemy.at, radius + tolerance(encounter))
        share = sum(grazed) / 2 if grazed and grazed[0] else 0.0
    return between(*stretch, share), walked + share * distance(*stretch)
