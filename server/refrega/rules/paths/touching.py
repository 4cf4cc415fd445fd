"""Where a walk first touches the base or the zone of a model that its player knew nothing of."""

from itertools import pairwise

from refrega.geometry.plane import Path, Segment, distance, measured
from refrega.geometry.spans import subtract
from refrega.geometry.sweeps import in_disc
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, gap, in_contact, width_of
from refrega.rules.board.scale import tolerance
from refrega.rules.paths.zones import ring_against, sheltered, zone_reaches


def touch_on_table(truth: Encounter, mover: Model, path: Path, other: Model) -> float | None:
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


def touch_on_grid(truth: Encounter, mover: Model, path: Path, other: Model) -> float | None:
    """It stops on the first square that touches the ring or the base, or just before one that lies inside."""
    ring, slack = ring_against(truth, other, mover), tolerance(truth)
    (x, y), far = other.at, ring + width_of(truth, mover) + width_of(truth, other) + 1
    walked = before = 0.0
    for last, square in pairwise((path[0], *path)):
        before, walked = walked, walked + distance(last, square)
        if abs(square[0] - x) > far or abs(square[1] - y) > far:
            continue
        apart = gap(truth, mover, other, square)
        if ring and apart <= ring + slack and zone_reaches(truth, other, centre_of(truth, mover, square)):
            return walked if apart >= ring - slack else before
        if apart < 0 or in_contact(truth, mover, other, square):
            return before if apart < 0 else walked
    return None
