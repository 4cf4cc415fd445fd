"""Moves that a model does not walk: pushes, pulls, throws, falls and jumps.

They go through the same walk as any other, so they meet drops, hazards, traps and zones. They cost nothing.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from refrega.geometry.plane import Point, between, shifted, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import GM, GM_ONLY, ModelCommand, Role
from refrega.model.values import Spot
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of
from refrega.rules.board.placing import spot_meant
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.movement.walk import set_out
from refrega.rules.paths.course import Course, straight_path
from refrega.rules.paths.forced import landing_of, pushed_along
from refrega.rules.paths.judge import judge

RULE = Rule()

PUSHED = Phrase("pushed", N_("{by:model} is pushed"), rule="forced")
PULLED = Phrase("pulled", N_("{by:model} is pulled"), rule="forced")
FLIES = Phrase("flung", N_("{by:model} flies through the air"), rule="forced")
STOPS_SHORT = Phrase("stops_short", N_("{by:model} is stopped by what is in the way"), rule="forced")


@record
class Driven(ModelEvent):
    """The model is about to be moved against its will. `line` says how."""

    is_pulled: bool
    line: Remark

    def lines(self) -> Iterator[Remark]:
        yield self.line


@record
class Force(ModelCommand, tag="force"):
    """Pushes a model in a straight line `to` a spot, as far as walls and bases let it. It meets drops, hazards and
    zones, and pays nothing. One that is `thrown`, or that jumps, meets only the ground that it lands on.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    to: Spot
    thrown: bool = False


@RULE.handles(Force)
def _force(play: Play, command: Force) -> None:
    to = spot_meant(play.encounter, "to", command.to)
    (throw if command.thrown else drive)(play, command.model, to)


def push(play: Play, model_id: str, away_from: Point, length: float) -> None:
    """Drives a model straight away from a point. A negative `length` pulls it, no further than to the point."""
    if to := _push_aim(play.encounter, play.model(model_id), away_from, length):
        drive(play, model_id, to, PUSHED if length > 0 else PULLED)


def pushed_to(encounter: Encounter, model: Model, away_from: Point, length: float) -> Point:
    """Where `push` would leave it, were it to meet no check on the way."""
    to = _push_aim(encounter, model, away_from, length)
    return pushed_along(encounter, model, straight_path(encounter, model.at, to))[-1] if to else model.at


def _push_aim(encounter: Encounter, model: Model, away_from: Point, length: float) -> Point | None:
    base = base_of(encounter, model)
    if not (apart := base.separation(away_from, base.skew)) or not length:
        return None
    x, y = between(away_from, base.centre, 1 + max(length, -apart) / apart)
    return shifted(model.at, (x - base.centre[0], y - base.centre[1]))


def drive(play: Play, model_id: str, to: Point, told: Phrase = PUSHED) -> None:
    """Pushes a model along the ground towards a spot."""
    encounter, model = play.encounter, play.model(model_id)
    line = straight_path(encounter, model.at, to)
    path = pushed_along(encounter, model, line)
    _announce(play, model_id, told, line[-1], path[-1])
    _go(play, Course(model, path, "push"))


def throw(play: Play, model_id: str, to: Point) -> None:
    """Sends a model through the air towards a spot."""
    encounter, model = play.encounter, play.model(model_id)
    line = straight_path(encounter, model.at, to)
    at = landing_of(encounter, model, line)
    _announce(play, model_id, FLIES, line[-1], at)
    if at != model.at:
        set_down(play, model_id, at)


def set_down(play: Play, model_id: str, at: Point, *, provokes: bool = True, spared: Sequence[str] = ()) -> None:
    """Lands a model on a spot that the caller has chosen. The enemies in `spared` get no opportunity attack."""
    model = play.model(model_id)
    _go(play, Course(model, without_repeats((model.at, at)), "leap" if provokes else "hop", tuple(spared)))


def _announce(play: Play, model_id: str, told: Phrase, aim: Point, end: Point) -> None:
    play.emit(Driven(model=model_id, is_pulled=told is PULLED, line=told(by=model_id)))
    if end != aim:
        play.tell(STOPS_SHORT(by=model_id))
        if play.subject == model_id:
            play.note(STOPS_SHORT(by=model_id, at=end))


def _go(play: Play, course: Course) -> None:
    """It meets what is really there, so only the GM's ruling may tell in advance what that is."""
    verdict = judge(play.encounter, course)
    if play.actor.is_gm or play.known is play.before:
        play.note(*verdict.notes)
    if not (play.previewing or play.refused):
        set_out(play, course, verdict, GM, play.encounter)
    elif play.subject == course.model.id:
        play.path = course.path
