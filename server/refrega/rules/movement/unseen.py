"""A move is planned on what its player knows, and walked on the truth. This finds where the two first part.

Hidden ground is left to the rules of terrain, which interrupt the walk, and unexplored ground to `unknown_ground`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from refrega.geometry.plane import Path
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, models_near
from refrega.rules.board.heights import passes_over
from refrega.rules.board.scale import tolerance
from refrega.rules.movement.unknown_ground import Obstacle
from refrega.rules.paths.sweeping import sweep_for
from refrega.rules.paths.zones import outer_ring

MEETS_MODEL = Phrase("discovers", N_("{mover:model} comes upon {by:model}, and stops"), rule="secrets")


class Discovery(NamedTuple):
    """What stops a walk `after` that length of its path: a model, or something on the map. The `remark` says what."""

    after: float
    remark: Remark
    model: str | None = None


def discoveries(
    truth: Encounter, known: Encounter, mover: Model, path: Path, obstacle: Obstacle | None
) -> list[Discovery]:
    """The first thing in the way that the mover's player does not know of, and any others at the same spot."""
    if known is truth or len(path) == 1:
        return []
    found = list(_models(truth, known, mover, path))
    if obstacle:
        found.append(Discovery(obstacle.after, obstacle.phrase(by=mover.id)))
    first = min((discovery.after for discovery in found), default=0)
    return [discovery for discovery in found if discovery.after <= first + tolerance(truth)]


def _models(truth: Encounter, known: Encounter, mover: Model, path: Path) -> Iterator[Discovery]:
    for other in models_near(truth, path, 2 * base_of(truth, mover).radius + outer_ring(truth)):
        if other.id not in known.models and not passes_over(truth, mover, other):
            after = sweep_for(truth, mover).first_touch(path, other)
            if after is not None:
                yield Discovery(after, MEETS_MODEL(by=other.id, mover=mover.id), other.id)
