"""How far one can see in each direction before trees or opaque terrain end the view: `sight_lost_in`, as a shape."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import edges_of, mended
from refrega.geometry.arrays import Floats
from refrega.geometry.bases import Base
from refrega.geometry.plane import box_around
from refrega.model.caches import cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.terrain_kinds import TREES
from refrega.rules.terrain.index import TerrainIndex, terrain_of
from refrega.rules.terrain.lines import can_block_sight, opaque_kinds
from refrega.rules.terrain.outlines import Borders, cut_up, inner_points

# Rays are cast 2 degrees apart. Two whose lengths differ by over a square get more between them, 1/8 degree apart.
_ANGLES = np.radians(np.arange(0, 360, 2.0))
_BETWEEN = np.radians(np.arange(1, 16) / 8)
# In squares. Corners that stray less than this from a straight line are dropped, since each slows a route search.
_STRAIGHT_WITHIN = 0.02
# Enough for every model of a full table.
_CACHED_VIEWS = 1_024


class _Thicket(NamedTuple):
    """Terrain that ends a view once `depth` of it has been passed, in the surface's unit."""

    shape: BaseGeometry
    borders: Borders
    depth: float


def open_ground(encounter: Encounter, eye: Base, reach: float, radius: float) -> BaseGeometry | None:
    """Where the centre of a base of that radius is not hidden by terrain. None if that is everywhere within reach."""
    if not can_block_sight(encounter):
        return None
    square = encounter.map.square
    depths = (TREES, encounter.rules.trees_blocking * square), (opaque_kinds(encounter), 0.0)
    return _open_ground(terrain_of(encounter.map), depths, eye, reach, radius, square)


@cached_on_owner(_CACHED_VIEWS)
def _open_ground(
    terrain: TerrainIndex,
    depths: tuple[tuple[frozenset[str], float], ...],
    eye: Base,
    reach: float,
    radius: float,
    square: float,
) -> BaseGeometry | None:
    # The rays go a little beyond the reach, so that the chords between their ends stay outside it.
    rim = reach * 1.01 + eye.radius
    box = box_around([eye.centre], rim)
    near = ((shapely.clip_by_rect(_shape_of(terrain, kinds), *box), depth) for kinds, depth in depths)
    thickets = [_Thicket(shape, Borders(edges_of([shape])), depth) for shape, depth in near if shape.area]
    if not thickets:
        return None

    def lengths_at(angles: Floats) -> Floats:
        ends = np.min([_clear_lengths(thicket, eye, rim, angles) for thicket in thickets], axis=0)
        return np.asarray(np.minimum(ends + radius, rim))

    angles, lengths = _ANGLES, lengths_at(_ANGLES)
    if lengths.min() == rim:
        return None
    if len(more := (angles[np.abs(np.roll(lengths, -1) - lengths) > square, None] + _BETWEEN).ravel()):
        angles, lengths = np.append(angles, more), np.append(lengths, lengths_at(more))
    corners = (_directions(angles) * lengths[:, None] + eye.centre)[np.argsort(angles)]
    return mended(shapely.simplify(shapely.Polygon(corners), _STRAIGHT_WITHIN * square, preserve_topology=False))


@cached_on_owner(4)
def _shape_of(terrain: TerrainIndex, kinds: frozenset[str]) -> BaseGeometry:
    features = (feature for feature in terrain.features if feature.kind in kinds)
    return shapely.union_all([shape for feature in features for shape in terrain.shapes(feature)])


def _clear_lengths(thicket: _Thicket, eye: Base, rim: float, angles: Floats) -> Floats:
    """How far from the eye's centre each ray gets. What lies under the eye's own base does not count."""
    directions = _directions(angles)
    edge = eye.rims(directions)
    starts, ends = directions * edge[:, None] + eye.centre, directions * rim + eye.centre
    rays, low, high = cut_up(len(angles), thicket.borders.crossings(starts, ends))
    points, _ = inner_points(starts[rays], ends[rays], low, high)
    inside = shapely.contains_xy(thicket.shape, *points.T) & (high > low)
    rays, low, high = rays[inside], low[inside], high[inside]
    # The pieces within the thicket are in order along each ray, so a running total gives the depth after each.
    full = (rim - edge)[rays]
    pieces = (high - low) * full
    total = np.cumsum(pieces)
    beyond = total - (total - pieces)[np.searchsorted(rays, rays)] - thicket.depth
    lengths, is_last = np.full(len(angles), rim), beyond >= -1e-6
    np.minimum.at(lengths, rays[is_last], (edge[rays] + high * full - np.minimum(beyond, pieces))[is_last])
    return lengths


def _directions(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])
