"""Whom the fog shows a side: those that its models see or touch, and those on ground that the GM has revealed."""

import math
from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np
import shapely

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, in_contact
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.sight.cones import vision_range
from refrega.rules.sight.outlook import lit_outlook, veiled
from refrega.rules.sight.vision import is_visible, makes_out, sees

# A model, and where it stands or passes.
Stance = tuple[Model, Point]


def watchers(encounter: Encounter, side: str) -> list[Model]:
    return [model for model in encounter.models_of(side) if not model.defeated]


def spotted(encounter: Encounter, viewers: Sequence[Model], stances: Sequence[Stance]) -> dict[int, str | None]:
    """The stances that are seen, by their place in the list, each with a viewer; None where the GM revealed it."""
    if not stances:
        return {}
    unseen = {row: base_of(encounter, model, at) for row, (model, at) in enumerate(stances)}
    centres = [base.centre for base in unseen.values()]
    seen: dict[int, str | None] = {}
    if not (revealed := veiled(encounter.veils).revealed).is_empty:
        for row in shapely.intersects(revealed, np.asarray(shapely.points(centres))).nonzero()[0].tolist():
            if is_visible(encounter, stances[row][0]):
                seen[row] = None
                del unseen[row]
    eyes = [(viewer, base_of(encounter, viewer)) for viewer in viewers]
    # The nearest viewers see the most, and leave the least for the others to look at.
    eyes.sort(key=lambda eye: min(map(math.dist, centres, repeat(eye[1].centre))))
    for viewer, eye in eyes:
        if not unseen:
            break
        for row in _seen_by(encounter, viewer, eye, stances, unseen):
            seen[row] = viewer.id
            del unseen[row]
    return seen


def _seen_by(
    encounter: Encounter, viewer: Model, eye: Base, stances: Sequence[Stance], bases: Mapping[int, Base]
) -> list[int]:
    """Those of the stances with a base that one viewer sees or touches."""
    ahead, close = _about(encounter, viewer, eye, bases)
    found = {row for row in close if in_contact(encounter, stances[row][0], viewer, stances[row][1])}
    if ahead and not (region := lit_outlook(encounter, viewer)).is_empty:
        slack, points = 2 * tolerance(encounter), shapely.points([bases[row].centre for row in ahead])
        for row, outside_by in zip(ahead, np.asarray(shapely.distance(region, points)).tolist(), strict=True):
            (model, at), base = stances[row], bases[row]
            if outside_by <= base.radius - slack:
                # The part that is in the region may only poke through a wall.
                is_doubtful = outside_by and walls_of(encounter, SIGHT).any_near(base.centre, base.radius)
                if sees(encounter, viewer, model, at) if is_doubtful else makes_out(encounter, eye, model, base):
                    found.add(row)
    return sorted(found)


def _about(encounter: Encounter, viewer: Model, eye: Base, bases: Mapping[int, Base]) -> tuple[list[int], list[int]]:
    """The bases that reach into the viewer's range and angle, and those that may touch it. That rules out most."""
    (x, y), facing, reach = eye.centre, math.radians(viewer.facing), vision_range(encounter)
    half_cone = math.radians(encounter.rules.vision_deg / 2)
    ahead, close = [], []
    for row, (centre, radius, _) in bases.items():
        apart = math.dist(centre, eye.centre)
        # A square base reaches further at its corners.
        if apart < (eye.radius + radius) * 1.5:
            close.append(row)
            ahead.append(row)
        elif apart < reach + radius:
            bearing = math.remainder(math.atan2(centre[1] - y, centre[0] - x) - facing, math.tau)
            if abs(bearing) <= half_cone + math.asin(radius / apart):
                ahead.append(row)
    return ahead, close
