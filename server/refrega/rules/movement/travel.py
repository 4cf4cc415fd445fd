"""One piece of a walk. Each is paid for once, as it is walked."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from refrega.geometry.plane import Path, heading, path_length
from refrega.model.declarations import Size
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import Actor
from refrega.model.values import MAX_WAYPOINTS, Degrees, Id, ModelId, Spot
from refrega.model.waiting import Task
from refrega.rules.budgets import budget
from refrega.rules.core.play import Play
from refrega.rules.movement.events import Moved
from refrega.rules.paths.course import FORCED, Course, Kind, Verdict
from refrega.rules.paths.facts import Provocation
from refrega.rules.paths.price import costs_of
from refrega.rules.paths.trail import trail_of, with_leg
from refrega.rules.paths.zones import zones_apply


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

    def course(self, model: Model, provocations: tuple[Provocation, ...] = ()) -> Course:
        return Course(model, self.path, self.kind, self.targets, self.reckless, self.origin, provocations)


def travel(play: Play, walk: Walk, verdict: Verdict, piece: Path) -> None:
    """Moves the model along the first `piece` of the walk's path, on which `verdict` was given."""
    encounter, model = play.encounter, play.model(walk.model)
    # Such a move costs nothing, and leaves the model facing as it was.
    is_free = walk.kind == "disengage" or walk.kind in FORCED
    cost = verdict.cost if is_free or piece == walk.path else sum(costs_of(encounter, model, piece, walk.reckless))
    if play.subject == walk.model:
        _report(play, piece, cost, rejoins=walk.cut)
    if len(piece) == 1:
        return
    trail = model.trail
    if encounter.combat is not None and walk.kind != "flight" and walk.kind not in FORCED:
        trail = _trail_after(encounter, model, walk, verdict, piece)
        model = budget.after_move(encounter, model, cost)
    play.put(replace(model, at=piece[-1], facing=model.facing if is_free else heading(*piece[-2:]), trail=trail))
    play.emit(Moved(model=walk.model, path=piece, kind=walk.kind, cost=cost if encounter.combat else None))


def _report(play: Play, piece: Path, cost: float, *, rejoins: bool) -> None:
    """A stretch that was cut and walked on within one command is whole again in its ruling."""
    onward = piece[1:] if rejoins and play.path and len(piece) > 1 else piece
    play.path = (*play.path[:-1], *onward)
    play.cost += cost


def _trail_after(encounter: Encounter, model: Model, walk: Walk, verdict: Verdict, piece: Path) -> Trail:
    trail, length = trail_of(encounter, model), path_length(piece)
    diagonals = 0 if walk.kind == "disengage" else encounter.map.geometry.diagonals(piece)
    trail = replace(
        trail,
        diagonals=trail.diagonals + diagonals,
        squeezed=trail.squeezed or any(squeeze.after < length for squeeze in verdict.squeezes),
        eluded=tuple(
            dict.fromkeys([*trail.eluded, *(one.enemy for one in verdict.provocations if one.after < length)])
        ),
    )
    return with_leg(encounter, model, trail, piece) if zones_apply(encounter) else trail
