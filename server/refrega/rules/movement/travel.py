"""One piece of a walk. Each is paid for once, as it is walked."""

from collections.abc import Mapping
from dataclasses import field
from itertools import pairwise
from typing import Annotated

from refrega.geometry.plane import Path, heading, measured, path_length, split_path
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.model.records import Size, record, replace
from refrega.model.requests import Actor
from refrega.model.ruling import Stride
from refrega.model.values import MAX_WAYPOINTS, Degrees, Id, ModelId, Spot
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.budgets import budget
from refrega.rules.core.play import Play
from refrega.rules.paths.course import Course, Kind, Verdict
from refrega.rules.paths.grid import is_diagonal
from refrega.rules.paths.price import costs_of
from refrega.rules.paths.trail import trail_of, with_leg
from refrega.rules.paths.zones import zones_apply

MOVES = Phrase("moves", N_("{by:model} moves {cost:length}"), rule="moving")
MOVES_FREELY = Phrase("moves.unmeasured", N_("{by:model} moves"), rule="moving")


@record
class Walk(Task, tag="walk"):
    """The rest of an interrupted move, from where the model stands.

    `met` has the keys of the interruptions that were dealt with. `footing` is the last spot where no other base
    stood, and `cut` says that the path starts in the middle of a stretch. A `forced` walk was overridden. Under
    fog, `in_mind` has the other sides' models that its player has known of on the way, and where they stood.
    """

    model: ModelId
    path: Annotated[tuple[Spot, ...], Size(1, 100 * MAX_WAYPOINTS)]
    origin: Spot
    footing: Spot
    actor: Actor
    kind: Kind = "move"
    targets: tuple[Id, ...] = ()
    reckless: bool = False
    facing: Degrees | None = None
    forced: bool = False
    cut: bool = False
    met: tuple[str, ...] = ()
    in_mind: Mapping[Id, Spot] = field(default_factory=dict)

    def course(self, model: Model, notes: tuple[Remark, ...] = ()) -> Course:
        return Course(model, self.path, self.kind, self.targets, self.reckless, self.origin, notes)


def split_course(encounter: Encounter, path: Path, after: float) -> tuple[Path, Path]:
    """On a grid, nobody stands between two squares."""
    if on_grid(encounter):
        steps = sum(walked + path_length(step) <= after + tolerance(encounter) for walked, step in measured(path))
        steps = min(steps, len(path) - 1)
        return path[: steps + 1], path[steps:]
    return split_path(path, after)


def travel(play: Play, walk: Walk, verdict: Verdict, piece: Path) -> None:
    """Moves the model along the first `piece` of the walk's path, on which `verdict` was given."""
    encounter, model = play.encounter, play.model(walk.model)
    is_careful = walk.kind == "disengage"
    cost = verdict.cost if is_careful or piece == walk.path else sum(costs_of(encounter, model, piece, walk.reckless))
    if play.subject == walk.model:
        _report(play, piece, cost, rejoins=walk.cut)
    if len(piece) == 1:
        return
    if encounter.combat is not None and walk.kind != "flight":
        play.update(walk.model, trail=_trail_after(encounter, model, walk, verdict, piece))
        budget.pay_move(play, walk.model, cost)
    play.update(walk.model, at=piece[-1], facing=model.facing if is_careful else heading(*piece[-2:]))
    play.strides.append(Stride(model=walk.model, path=piece))
    if not is_careful:
        play.tell(MOVES(by=walk.model, cost=cost) if encounter.combat else MOVES_FREELY(by=walk.model))


def _report(play: Play, piece: Path, cost: float, *, rejoins: bool) -> None:
    """A stretch that was cut and walked on within one command is whole again in its ruling."""
    onward = piece[1:] if rejoins and play.path and len(piece) > 1 else piece
    play.path = (*play.path[:-1], *onward)
    play.cost += cost


def _trail_after(encounter: Encounter, model: Model, walk: Walk, verdict: Verdict, piece: Path) -> Trail:
    trail, length = trail_of(encounter, model), path_length(piece)
    if on_grid(encounter) and walk.kind != "disengage":
        trail = replace(trail, diagonals=trail.diagonals + sum(is_diagonal(*step) for step in pairwise(piece)))
    for note in (note for note in verdict.notes if note.params.get("after", length) < length):
        if note.code == "squeeze":
            trail = replace(trail, squeezed=True)
        elif note.code == "provokes" and note.by and note.by not in trail.eluded:
            trail = replace(trail, eluded=(*trail.eluded, note.by))
    return with_leg(encounter, model, trail, piece) if zones_apply(encounter) else trail
