"""Whom the fog shows a side: those that its models see or touch, and those on ground that the GM has revealed."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import Floats
from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, in_contact
from refrega.rules.board.scale import tolerance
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
    bases = [base_of(encounter, model, at) for model, at in stances]
    centres, radii = np.array([base.centre for base in bases]), np.array([base.radius for base in bases])
    seen: dict[int, str | None] = {}
    unseen = np.ones(len(stances), dtype=np.bool_)
    if not (revealed := veiled(encounter.veils).revealed).is_empty:
        visible = np.array([is_visible(encounter, model) for model, _ in stances])
        unseen = ~(visible & shapely.intersects(revealed, np.asarray(shapely.points(centres))))
        seen = dict.fromkeys(np.flatnonzero(~unseen).tolist())
    if not viewers:
        return seen

    # Arrays rule out most pairs at once, so that `sees` is asked about few.
    eyes = [base_of(encounter, viewer) for viewer in viewers]
    apart = np.linalg.norm(np.array([eye.centre for eye in eyes])[:, None] - centres, axis=2)
    # A square base reaches further at its corners.
    touching = apart < (np.array([eye.radius for eye in eyes])[:, None] + radii) * 1.5
    facing = _in_cones(encounter, viewers, eyes, centres, radii / np.maximum(apart, radii))
    possible = touching | (facing & (apart < vision_range(encounter) + radii))
    # The nearest viewers see the most, and leave the least for the others to look at.
    rows = np.flatnonzero(possible.any(axis=1))
    for row in rows[np.argsort(apart[rows].min(axis=1))].tolist():
        if not len(left := np.flatnonzero(possible[row] & unseen)):
            continue
        viewer, region = viewers[row], lit_outlook(encounter, viewers[row])
        outside_by = np.asarray(shapely.distance(region, shapely.points(centres[left])))
        is_near = outside_by <= radii[left] - 2 * tolerance(encounter)
        for at, outside, may_show in zip(left.tolist(), outside_by.tolist(), is_near.tolist(), strict=True):
            model, spot = stances[at]
            shows = may_show and (
                sees(encounter, viewer, model, spot) if outside else makes_out(encounter, eyes[row], model, bases[at])
            )
            if shows or (touching[row, at] and in_contact(encounter, model, viewer, spot)):
                seen[at], unseen[at] = viewer.id, False
    return seen


def _in_cones(
    encounter: Encounter, viewers: Sequence[Model], eyes: Sequence[Base], centres: Floats, spread: Floats
) -> NDArray[np.bool_]:
    """For each viewer and base, whether any of the base is within the cone's angle. `spread` is radius / distance."""
    offsets = centres - np.array([eye.centre for eye in eyes])[:, None]
    turned = np.arctan2(offsets[..., 1], offsets[..., 0]) - np.radians([viewer.facing for viewer in viewers])[:, None]
    bearings = np.abs((turned + np.pi) % (2 * np.pi) - np.pi)
    return np.asarray(bearings <= np.radians(encounter.rules.vision_deg / 2) + np.arcsin(spread))
