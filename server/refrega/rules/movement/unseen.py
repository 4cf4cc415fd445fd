"""A move is planned on what its player knows, and walked on the truth. This finds where the two first part.

Hidden ground is left to the rules of terrain, which interrupt the walk, and unexplored ground to `unknown_ground`.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from refrega.geometry.plane import Path, Segment, distance, measured
from refrega.geometry.spans import subtract
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, models_near
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.movement.unknown_ground import Obstacle
from refrega.rules.paths.zones import outer_ring, ring_against, sheltered, zone_reaches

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
        if other.id not in known.models:
            after = (
                _grid_touch(truth, mover, path, other) if on_grid(truth) else _table_touch(truth, mover, path, other)
            )
            if after is not None:
                yield Discovery(after, MEETS_MODEL(by=other.id, mover=mover.id), other.id)


def _table_touch(truth: Encounter, mover: Model, path: Path, other: Model) -> float | None:
    bases, ring = base_of(truth, mover).radius + base_of(truth, other).radius, ring_against(truth, other, mover)
    for walked, stretch in measured(path):
        shares = [_entry(truth, stretch, other, bases, walls_shelter=False)]
        shares += [_entry(truth, stretch, other, bases + ring, walls_shelter=True)] if ring else []
        if found := [share for share in shares if share is not None]:
            return walked + min(found) * distance(*stretch)
    return None


def _entry(truth: Encounter, stretch: Segment, other: Model, radius: float, *, walls_shelter: bool) -> float | None:
    """The share of a stretch at which it enters a disc round the other model, or comes nearest if it only grazes it."""
    grazed = in_disc(stretch, other.at, radius + tolerance(truth))
    if not grazed:
        return None
    shelter = sheltered(truth, other, stretch) if walls_shelter else []
    if inside := subtract([in_disc(stretch, other.at, radius)], shelter):
        return inside[0][0]
    exposed = subtract([grazed], shelter)
    return next((1.0 if high == 1 else low and (low + high) / 2 for low, high in exposed), None)


def _grid_touch(truth: Encounter, mover: Model, path: Path, other: Model) -> float | None:
    """It stops on the first square that touches the ring or the base, or just before one that lies inside."""
    ring, slack = ring_against(truth, other, mover), tolerance(truth)
    walked = before = 0.0
    for last, square in pairwise((path[0], *path)):
        before, walked = walked, walked + distance(last, square)
        apart = gap(truth, mover, other, square)
        if ring and apart <= ring + slack and zone_reaches(truth, other, centre_of(truth, mover, square)):
            return walked if apart >= ring - slack else before
        if apart < 0 or in_contact(truth, mover, other, square):
            return before if apart < 0 else walked
    return None
