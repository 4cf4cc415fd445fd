"""The drops, climbs and hazards that a course meets."""

from refrega.model.encounter import Encounter
from refrega.rules.costs.checks import PathCheck
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.course import Course


def checks_on(encounter: Encounter, course: Course) -> tuple[PathCheck, ...]:
    """In order. Nobody climbs against their will, and a model in the air meets only the ground that it lands on."""
    costs = ground_costs_for(encounter, course.model, course.reckless)
    checks = costs.landing_checks(course.path) if course.is_airborne else costs.checks(course.path)
    return tuple(check for check in checks if not (course.is_forced and check.demand.kind == "climb"))
