"""Turns what a player asks for into a path: the one that they gave, or the one that a search finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from refrega.geometry.plane import Path, Point, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.placing import require_squares
from refrega.rules.board.scale import on_grid
from refrega.rules.core.memo import remembers_last
from refrega.rules.core.play import Impossible
from refrega.rules.paths.course import Course
from refrega.rules.paths.grid import is_step
from refrega.rules.routes.search import find_charge, find_route

# A longer path is judged on a worker thread, as a search is.
QUICK_WAYPOINTS = 64

JUMPS = Phrase("no_route.jump", N_("Each step must go to a neighbouring square"), rule="grid")


@dataclass(frozen=True)
class Aim:
    """The waypoints of a `path`, or a goal to reach `via` some: `to` a point, or the `targets` near that point."""

    path: Path | None = None
    to: Point | None = None
    via: Path = ()
    targets: tuple[str, ...] = ()
    reckless: bool = False


@remembers_last
def plot(encounter: Encounter, model: Model, aim: Aim) -> tuple[Course, Remark | None]:
    """The course, and why the search failed if it did. The course is then the straight try, which shows the culprit."""
    targets = tuple(dict.fromkeys(aim.targets))
    if model.id in targets:
        raise MalformedError(N_("targets: a model cannot charge itself."))
    require_squares(encounter, "via", aim.via)
    if aim.path is not None or not (targets or aim.to):
        path, failure = _given_path(encounter, model.at, aim.path or ()), None
    elif aim.to and not targets:
        require_squares(encounter, "to", [aim.to])
        path, failure = find_route(encounter, model, aim.to, via=aim.via, reckless=aim.reckless)
    else:
        path, failure = find_charge(
            encounter,
            model,
            [encounter.models[key] for key in targets],
            via=aim.via,
            near=aim.to,
            reckless=aim.reckless,
        )
    return Course(model, without_repeats(path), "charge" if targets else "move", targets, aim.reckless), failure


def _given_path(encounter: Encounter, start: Point, waypoints: Sequence[Point]) -> Path:
    require_squares(encounter, "path", waypoints)
    path = without_repeats((start, *waypoints))
    if on_grid(encounter) and (jump := next((b for a, b in pairwise(path) if not is_step(a, b)), None)):
        raise Impossible(JUMPS(at=jump))
    return path
