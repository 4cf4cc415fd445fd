"""The ground that the fog shows round one model: what it sees, less what the GM has covered."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import mended
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Same
from refrega.model.sight import Veil
from refrega.rules.board.walls import SIGHT, Walls, walls_of
from refrega.rules.sight.cones import CACHED_FIELDS
from refrega.rules.sight.vision import lit_cone, seen_ground


class Veiled(NamedTuple):
    """The GM's veils, worked out. The two do not overlap."""

    revealed: BaseGeometry
    covered: BaseGeometry


_NO_VEILS = Veiled(shapely.Polygon(), shapely.Polygon())


def veiled(veils: tuple[Veil, ...]) -> Veiled:
    return _laid_over(veils[-1], veils[:-1]) if veils else _NO_VEILS


@cached_on_owner(2)
def _laid_over(last: Veil, earlier: tuple[Veil, ...]) -> Veiled:
    revealed, covered = _NO_VEILS
    for veil in (*earlier, last):
        shape = shape_of(veil)
        revealed, covered = (revealed - shape, covered | shape) if veil.covers else (revealed | shape, covered - shape)
    return Veiled(revealed, covered)


def shape_of(veil: Veil) -> BaseGeometry:
    return mended(shapely.Polygon(veil.points))


def lit_outlook(encounter: Encounter, viewer: Model) -> BaseGeometry:
    """Where the fog could show the viewer a model, trees aside."""
    return _uncovered(encounter, lit_cone(encounter, viewer))


def outlook(encounter: Encounter, viewer: Model) -> BaseGeometry:
    """What to draw as seen."""
    return _uncovered(encounter, seen_ground(encounter, viewer))


def _uncovered(encounter: Encounter, seen: BaseGeometry) -> BaseGeometry:
    covered = veiled(encounter.veils).covered
    return seen if covered.is_empty else _without(walls_of(encounter, SIGHT), Same(seen), Same(covered))


@cached_on_owner(CACHED_FIELDS)
def _without(_: Walls, seen: Same[BaseGeometry], covered: Same[BaseGeometry]) -> BaseGeometry:
    return mended(mended(seen.value) - covered.value)
