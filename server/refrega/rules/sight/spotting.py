"""Whether a side sees a model: any part of its base will do, and so will contact."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, in_contact
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.ground.cover import ground_blocks_sight
from refrega.rules.sight.cones import field_around, vision_range
from refrega.rules.sight.outlook import lit_outlook, veiled

# A model, and where it stands or passes.
Stance = tuple[Model, Point]


def watchers(encounter: Encounter, side: str) -> list[Model]:
    return [model for model in encounter.models.values() if model.side == side and not model.defeated]


def spotted(encounter: Encounter, viewers: Iterable[Model], stances: Sequence[Stance]) -> NDArray[np.bool_]:
    """For each stance, whether one of the viewers sees the model there, or the GM has revealed the spot."""
    seen = np.zeros(len(stances), dtype=np.bool_)
    if not stances:
        return seen
    bases = [base_of(encounter, model, at) for model, at in stances]
    centres, radii = np.array([base.centre for base in bases]), np.array([base.radius for base in bases])
    points = np.asarray(shapely.points(centres))
    if not (revealed := veiled(encounter.veils).revealed).is_empty:
        seen |= shapely.intersects(revealed, points)
    eyes = [(viewer, base_of(encounter, viewer)) for viewer in viewers]
    if not eyes:
        return seen

    apart = np.linalg.norm(np.array([eye.centre for _, eye in eyes])[:, None] - centres, axis=2)
    # A square base reaches further at its corners.
    touching = apart < (np.array([eye.radius for _, eye in eyes])[:, None] + radii) * 1.5
    in_range = touching | (apart < vision_range(encounter) + radii)
    # The nearest viewers see the most, and leave the least for the others to look at.
    for row in np.argsort(apart.min(axis=1)).tolist():
        if seen.all():
            break
        if not len(open_ := np.flatnonzero(in_range[row] & ~seen)):
            continue
        viewer, eye = eyes[row]
        region = lit_outlook(encounter, viewer)
        in_region = shapely.dwithin(region, points[open_], radii[open_] - 2 * tolerance(encounter))
        for at in open_[in_region | touching[row, open_]].tolist():
            model, spot = stances[at]
            seen[at] = (touching[row, at] and in_contact(encounter, model, viewer, spot)) or (
                _shows(encounter, region, bases[at])
                and not ground_blocks_sight(encounter, eye.centre, bases[at].centre)
            )
    return seen


def _shows(encounter: Encounter, region: BaseGeometry, base: Base) -> bool:
    """Whether any of the base is in the region. A part that pokes through a wall does not count."""
    centre, radius = shapely.Point(base.centre), base.radius - 2 * tolerance(encounter)
    away = shapely.distance(region, centre)
    if not 0 < away <= radius:
        return bool(away == 0)
    if not walls_of(encounter, SIGHT).near([base.centre], radius):
        return True
    own = shapely.make_valid(field_around(encounter, base.centre, radius))
    return bool(shapely.intersection(shapely.make_valid(region), own).area > tolerance(encounter) ** 2)
