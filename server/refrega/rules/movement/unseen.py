"""A move is planned on what its player knows, and walked on the truth. This finds where the two first part.

Hidden ground is left to the rules of terrain, which interrupt the walk.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from refrega.geometry.plane import Path, Segment, distance, measured
from refrega.geometry.spans import subtract
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, models_near
from refrega.rules.board.scale import on_grid, tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.open_table import wall_entry
from refrega.rules.paths.zones import outer_ring, ring_against, sheltered, zone_reaches


class Discovery(NamedTuple):
    """What stops a walk `after` that length of its path: a model, or else a door that was shut."""

    after: float
    model: str | None = None


def discoveries(truth: Encounter, known: Encounter, mover: Model, path: Path) -> list[Discovery]:
    """The first thing in the way that the mover's player does not know of, and any others at the same spot."""
    if known is truth or len(path) == 1:
        return []
    found = list(_models(truth, known, mover, path))
    if walls_of(truth) is not walls_of(known) and truth.rules.fog:
        found += _shut_doors(truth, mover, path)
    first = min((discovery.after for discovery in found), default=0)
    return [discovery for discovery in found if discovery.after <= first + tolerance(truth)]


def _models(truth: Encounter, known: Encounter, mover: Model, path: Path) -> Iterator[Discovery]:
    for other in models_near(truth, path, 2 * base_of(truth, mover).radius + outer_ring(truth)):
        if other.id not in known.models:
            after = (
                _grid_touch(truth, mover, path, other) if on_grid(truth) else _table_touch(truth, mover, path, other)
            )
            if after is not None:
                yield Discovery(after, model=other.id)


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


def _shut_doors(truth: Encounter, mover: Model, path: Path) -> Iterator[Discovery]:
    """Under fog a door is remembered as it was last seen."""
    steps = GridSteps(truth, mover)
    for walked, stretch in measured(path):
        if on_grid(truth) and not steps.walled(*stretch):
            continue
        share = 0.0 if on_grid(truth) else wall_entry(steps.barriers, stretch)
        if share is not None:
            yield Discovery(walked + share * distance(*stretch))
            return
