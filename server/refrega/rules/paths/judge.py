"""The one judge of paths. Preview, commit, override, routes and reach all ask it, on the table and on a grid.

It does not ask whose turn it is, so it also tells what a model could do later.
"""

from collections.abc import Sequence

from refrega.geometry.plane import Point, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets import budget
from refrega.rules.core.memo import remembers_last
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.charge import implied_targets, judge_arrival
from refrega.rules.paths.checks import checks_on
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.price import judge_cost
from refrega.rules.paths.provokes import provocations
from refrega.rules.paths.refusals import reason_for
from refrega.rules.paths.sweeping import sweep_for

PINNED = Phrase("engaged", N_("{by:model} is locked in melee for the rest of this round"), rule="engagement")
RECKLESS = Phrase("reckless", N_("Reckless: notices no trap or enemy here, and may trip"), rule="reckless")


def judge_path(
    encounter: Encounter, model: Model, path: Sequence[Point], *, targets: Sequence[str] = (), reckless: bool = False
) -> Verdict:
    """Judges a move, or with `targets` a charge. The path includes its start, and on a grid every square."""
    return judge(
        encounter, Course(model, without_repeats(path), "charge" if targets else "move", (*targets,), reckless)
    )


@remembers_last
def judge(encounter: Encounter, course: Course) -> Verdict:
    """A forced course has been cut to what is possible already, so it breaks no rule."""
    model, path, checks = course.model, course.path, checks_on(encounter, course)
    if course.is_forced:
        left = budget.allowance(encounter, model).left
        return Verdict((), 0.0, left, provocations=provocations(encounter, course, checks), checks=checks)
    targets = _charged(encounter, course)
    if targets:
        course = replace(course, kind="charge", targets=tuple(target.id for target in targets))
    found = sweep(encounter, course, targets)
    in_the_way = [reason_for(encounter, course, targets, breach) for breach in found.breaches]
    broken, approaches = judge_arrival(encounter, model, targets, path) if targets else ([], {})
    price = judge_cost(encounter, course)
    pinned = pinned_refusal(model) if course.kind != "flight" else None
    is_blind = ground_costs_for(encounter, model, course.reckless).is_blind_rush(path)
    return replace(
        price,
        reasons=(*([pinned] if pinned else []), *in_the_way, *broken, *price.reasons),
        end=path[-1],
        targets=course.targets if targets else (),
        breaches=found.breaches,
        approaches=approaches,
        provocations=provocations(encounter, course, checks),
        squeezes=found.squeezes,
        checks=checks,
        other_notes=(*([RECKLESS()] if is_blind else []), *price.other_notes),
    )


def pinned_refusal(model: Model) -> Remark | None:
    """Neither side of a charge moves again in that round, unless its melee has ended."""
    return PINNED(by=model.id) if model.pinned and model.engaged_with else None


def _charged(encounter: Encounter, course: Course) -> list[Model]:
    if course.kind == "charge":
        return [encounter.models[target] for target in course.targets]
    is_a_move = course.kind == "move" and len(course.path) > 1
    return implied_targets(encounter, course.model, course.path[-1]) if is_a_move else []


def sweep(encounter: Encounter, course: Course, targets: Sequence[Model] = ()) -> Findings:
    """All that the model's base runs into along the course."""
    sweeping = sweep_for(encounter, course.model, targets, course.origin, forced=course.is_forced)
    return sweeping.along(course.path, airborne=course.is_airborne)
