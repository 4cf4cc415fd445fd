"""How far a model gets when it is pushed or thrown."""

from collections.abc import Iterator

from refrega.geometry.plane import Path, Point, path_length, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.course import Course, split_course
from refrega.rules.paths.judge import sweep
from refrega.rules.spots.standing import can_stand

# A throw that cannot land at its end falls short, by this share of its length at a time.
_SHORTER = 1 / 200


def pushed_along(encounter: Encounter, model: Model, path: Path) -> Path:
    """The path up to the first wall, base, rise, or ground that the model may not enter."""
    path = _up_to_obstacle(encounter, Course(model, path, "push"))
    rises = [check.after for check in ground_costs_for(encounter, model).checks(path) if check.demand.kind == "climb"]
    return split_course(encounter, path, rises[0])[0] if rises else path


def landing_of(encounter: Encounter, model: Model, path: Path) -> Point:
    """Where a throw comes down: short of walls and bases, on the last spot of its line where the model can stand."""
    path = _up_to_obstacle(encounter, Course(model, path, "leap"))
    return next((at for at in _backwards(encounter, path) if can_stand(encounter, model, at)), model.at)


def _up_to_obstacle(encounter: Encounter, course: Course) -> Path:
    breaches = sweep(encounter, course).breaches if len(course.path) > 1 else ()
    return without_repeats(split_course(encounter, course.path, breaches[0].after)[0]) if breaches else course.path


def _backwards(encounter: Encounter, path: Path) -> Iterator[Point]:
    yield path[-1]
    for step in range(1, round(1 / _SHORTER) if len(path) > 1 else 0):
        yield split_course(encounter, path, path_length(path) * (1 - step * _SHORTER))[0][-1]
