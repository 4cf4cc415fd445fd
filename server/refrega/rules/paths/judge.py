"""The one judge of paths. Preview, commit, override, routes and reach all ask it, on the table and on a grid.

It does not ask whose turn it is, so it also tells what a model could do later.
"""

from collections.abc import Sequence

from refrega.geometry.plane import Point, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.scale import on_grid
from refrega.rules.core.memo import remembers_last
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.charge import APPROACHES, implied_targets, judge_arrival
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.open_table import sweep_table
from refrega.rules.paths.price import judge_cost
from refrega.rules.paths.provokes import provocations

PINNED = Phrase("engaged", N_("{by:model} is locked in melee for the rest of this round"), rule="engagement")


def judge_path(
    encounter: Encounter, model: Model, path: Sequence[Point], *, targets: Sequence[str] = (), reckless: bool = False
) -> Verdict:
    """Judges a move, or with `targets` a charge. The path includes its start, and on a grid every square."""
    return judge(
        encounter, Course(model, without_repeats(path), "charge" if targets else "move", (*targets,), reckless)
    )


@remembers_last
def judge(encounter: Encounter, course: Course) -> Verdict:
    model, path = course.model, course.path
    targets = _charged(encounter, course)
    if targets:
        course = replace(course, kind="charge", targets=tuple(target.id for target in targets))
    found = _sweep(encounter, course, targets)
    broken, hits = judge_arrival(encounter, model, targets, path) if targets else ([], {})
    price = judge_cost(encounter, course)
    pinned = pinned_refusal(model) if course.kind != "flight" else None
    return replace(
        price,
        reasons=(*([pinned] if pinned else []), *found.reasons, *broken, *price.reasons),
        notes=(
            *(APPROACHES[hit](by=target, at=path[-1]) for target, hit in hits.items()),
            *provocations(encounter, course),
            *found.notes,
            *ground_costs_for(encounter, model, course.reckless).notes(path),
            *price.notes,
        ),
        targets=course.targets if targets else (),
        hits=hits,
    )


def pinned_refusal(model: Model) -> Remark | None:
    """Neither side of a charge moves again in that round, unless its melee has ended."""
    return PINNED(by=model.id) if model.pinned and model.engaged_with else None


def _charged(encounter: Encounter, course: Course) -> list[Model]:
    if course.kind == "charge":
        return [encounter.models[target] for target in course.targets]
    is_a_move = course.kind == "move" and len(course.path) > 1
    return implied_targets(encounter, course.model, course.path[-1]) if is_a_move else []


def _sweep(encounter: Encounter, course: Course, targets: Sequence[Model]) -> Findings:
    if on_grid(encounter):
        return GridSteps(encounter, course.model, targets, course.origin).sweep(course.path)
    barriers = Barriers(encounter, course.model, targets, course.origin)
    return sweep_table(barriers, course.path, ground_costs_for(encounter, course.model).impassable)
