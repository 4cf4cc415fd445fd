"""Hidden areas. A walk stops where it meets one, reveals it, and springs its hazard."""

from collections.abc import Iterator
from functools import partial

import shapely

from refrega.geometry.plane import Path, path_length, point_along
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.costs.checks import hazard_demand
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.costs.on_table import CLEARANCE_CM
from refrega.rules.costs.poor_visibility import rushed_area
from refrega.rules.hazards.checks import RollCheck, Suffer
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.movement.walk import halt_walk
from refrega.rules.paths.course import Course
from refrega.rules.sight.reveal import reveal_area
from refrega.rules.terrain.index import Feature, traps_of
from refrega.rules.terrain.kinds import kind_named
from refrega.rules.terrain.underfoot import features_under

RULE = Rule()

FINDS = Phrase("discovers.terrain", N_("{by:model} comes upon something hidden: {kind:term}"), rule="secrets")


@record
class Spring(Task, tag="spring_trap"):
    """A model that came `blindly` was reckless in poor visibility there, and fails a check of Perception."""

    model: ModelId
    areas: tuple[Id, ...]
    blindly: bool = False


@RULE.hooks(INTERRUPTIONS)
def _traps_on_the_way(play: Play, course: Course) -> Iterator[Interruption]:
    encounter = play.encounter
    if not traps_of(encounter.map).features or len(course.path) < 2 or course.model.altitude:
        return
    meet = _on_landing if course.is_airborne else _on_foot
    meetings = meet(encounter, course.model, course.path)
    if meetings:
        after = min(meetings.values())
        areas = tuple(sorted(area for area, at in meetings.items() if at <= after + tolerance(encounter)))
        blindly = _comes_blindly(encounter, course, after)
        yield Interruption(after, f"trap {areas[0]}", Spring(model=course.model.id, areas=areas, blindly=blindly))


def spring_traps_under(play: Play, model: Model) -> None:
    """For a model that has come straight down from the air."""
    if areas := _on_landing(play.encounter, model, (model.at,)):
        play.then(Spring(model=model.id, areas=tuple(sorted(areas))))


def _comes_blindly(encounter: Encounter, course: Course, after: float) -> bool:
    model = course.model
    centres = tuple(centre_of(encounter, model, at) for at in course.path)
    paths = (*model.spent.rushed, centres) if course.reckless else model.spent.rushed
    return bool(paths and rushed_area(encounter, model, paths).intersects(shapely.Point(point_along(centres, after))))


def _is_solid(encounter: Encounter, model: Model, feature: Feature) -> bool:
    return ground_costs_for(encounter, model).ground(frozenset({feature})).blocked


def _on_landing(encounter: Encounter, model: Model, path: Path) -> dict[str, float]:
    under = features_under(encounter, traps_of(encounter.map), model, path[-1])
    return {feature.area: path_length(path) for feature in under}


def _on_foot(encounter: Encounter, model: Model, path: Path) -> dict[str, float]:
    is_solid = partial(_is_solid, encounter, model)
    return traps_of(encounter.map).met_along(path, width_of(encounter, model), is_solid, CLEARANCE_CM)


@RULE.handles(Spring)
def _spring(play: Play, task: Spring) -> None:
    halt_walk(play, task.model)
    rules = play.encounter.rules
    for area in (area for area in play.encounter.map.terrain if area.hidden and area.id in task.areas):
        kind = kind_named(rules, area.kind)
        reveal_area(play, area.id)
        finds = FINDS(by=task.model, at=play.model(task.model).at, kind=kind.label)
        play.tell(finds)
        play.note(finds)
        if (hazard := area.hazard or kind.hazard) and not kind.impassable:
            demand = hazard_demand(rules, hazard, area.kind, area.id)
            is_certain = task.blindly and hazard.stat.casefold() == "perception" and not rules.movement_only
            play.then((Suffer if is_certain else RollCheck)(model=task.model, demand=demand))
