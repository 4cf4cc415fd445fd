"""Turns what a player asks for into a path: the one that they gave, or the one that a search finds."""

from collections.abc import Sequence

from refrega.geometry.plane import Path, Point, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.map import Door
from refrega.model.model import Model
from refrega.model.records import frozen, per_record, replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import centre_of
from refrega.rules.board.placing import spot_meant, spots_meant
from refrega.rules.board.walls import doors_of, walls_of
from refrega.rules.core.memo import remembers_last
from refrega.rules.core.play import Impossible
from refrega.rules.paths.course import Course
from refrega.rules.routes.request import Route
from refrega.rules.routes.search import find_charge, find_route

# A search that fails is tried again through the closed doors, if one is within this many squares of its line.
_DOOR_SQUARES = 6

JUMPS = Phrase("no_route.jump", N_("Each step must go to a neighbouring square or hex"), rule="grid")


@frozen
class Aim:
    """The waypoints of a `path`, or a goal to reach `via` some: `to` a point, or the `targets` near that point."""

    path: Path | None = None
    to: Point | None = None
    via: Path = ()
    targets: tuple[str, ...] = ()
    reckless: bool = False


@remembers_last
def plot(encounter: Encounter, model: Model, aim: Aim) -> tuple[Course, Remark | None]:
    """The course, and why the search failed if it did.

    The course then shows the culprit: it is the way through a closed door if there is one, or else the straight try.
    """
    targets = tuple(dict.fromkeys(aim.targets))
    if model.id in targets:
        raise MalformedError(N_("targets: a model cannot charge itself."))
    aim = replace(aim, via=spots_meant(encounter, "via", aim.via))
    if aim.path is not None or not (targets or aim.to):
        path, failure = _given_path(encounter, model.at, aim.path or ()), None
    else:
        path, failure = _search(encounter, model, aim, targets)
    if failure and _may_need_a_door(encounter, model, path):
        through_doors = _search(_with_doors_open(encounter), model, aim, targets)
        path = path if through_doors.failure else through_doors.path
    return Course(model, without_repeats(path), "charge" if targets else "move", targets, aim.reckless), failure


def _search(encounter: Encounter, model: Model, aim: Aim, targets: Sequence[str]) -> Route:
    if aim.to and not targets:
        return find_route(encounter, model, spot_meant(encounter, "to", aim.to), via=aim.via, reckless=aim.reckless)
    enemies = [encounter.models[key] for key in targets]
    return find_charge(encounter, model, enemies, via=aim.via, near=aim.to, reckless=aim.reckless)


def _may_need_a_door(encounter: Encounter, model: Model, straight: Path) -> bool:
    """Whether a wall blocks the straight try, and a closed door is no further from it than a short way round."""
    line = [centre_of(encounter, model, at) for at in straight]
    doors = walls_of(encounter, frozenset({"door"})).near(line, _DOOR_SQUARES * encounter.map.square)
    return bool(doors) and walls_of(encounter).crosses(line[0], line[-1])


@per_record
def _with_doors_open(encounter: Encounter) -> Encounter:
    return replace(encounter, doors=dict.fromkeys(doors_of(encounter.map), Door(open=True)))


def _given_path(encounter: Encounter, start: Point, waypoints: Sequence[Point]) -> Path:
    path = without_repeats((start, *spots_meant(encounter, "path", waypoints)))
    if jump := encounter.map.geometry.first_jump(path):
        raise Impossible(JUMPS(at=jump))
    return path
