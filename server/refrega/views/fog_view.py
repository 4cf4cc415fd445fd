"""Fog and light as they are sent."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.formats.derive import dump
from refrega.geometry.areas import rings_in
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, Same, per_record
from refrega.model.sight import LastSeen
from refrega.rules.sight.cones import CACHED_FIELDS
from refrega.rules.sight.explored import cell_of
from refrega.rules.sight.knowledge import Sides, in_sight_of
from refrega.rules.sight.light import light_sources, lit_by
from refrega.rules.sight.meeting import elsewhere
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.outlook import outlook, veiled
from refrega.rules.sight.spotting import watchers
from refrega.views.picture_view import tiles_view

# Corners that stray less from a straight line are lost in the rounding. Each joint of two walls makes several.
_STRAIGHT_WITHIN = 0.005
_SCENES = GameCache(32)
_RINGS = GameCache(CACHED_FIELDS)


def fog_view(encounter: Encounter, sides: Sides | None) -> dict[str, Json] | None:
    """What those sides see and remember. The GM, who has no sides, is shown what the players do, and the veils."""
    if not encounter.rules.fog:
        return None
    looking = sorted(player_sides(encounter) if sides is None else sides)
    memories = {side: memory_of(encounter, side) for side in looking}
    veils, in_sight = veiled(encounter.veils), in_sight_of(encounter, looking)
    return {
        "cell": cell_of(encounter.map),
        "explored": {side: memory.explored for side, memory in memories.items()},
        "sight": {key: rings for side in looking for key, rings in _sight(encounter, side).items()},
        "revealed": _rings(encounter, veils.revealed),
        "covered": _rings(encounter, veils.covered) if sides is None else [],
        "tiles": None if sides is None else tiles_view(encounter, sides),
        "unmet": elsewhere(encounter) if sides is None and encounter.combat is None else [],
        "last_seen": {
            key: _mark_view(mark)
            for memory in memories.values()
            for key, mark in memory.last_seen.items()
            if key not in in_sight
        },
    }


@per_record
def _mark_view(mark: LastSeen) -> Json:
    return dump(mark)


def _sight(encounter: Encounter, side: str) -> dict[str, list[str]]:
    """What each of a side's models sees. That is worked out again only for a model, or a scene, that has changed."""
    lights = light_sources(encounter) if encounter.rules.ambient_light == "dark" else ()
    parts = Same(encounter.map), Same(encounter.rules), Same(encounter.doors), Same(encounter.veils), lights
    scene = _SCENES.get(encounter, parts, object)  # One token for equal parts, which is quicker to compare.
    sight = {}
    for viewer in watchers(encounter, side):
        last = _last_sight(viewer)
        if (rings := last.get(scene)) is None:
            last.clear()
            rings = last[scene] = _rings(encounter, outlook(encounter, viewer))
        sight[viewer.id] = rings
    return sight


@per_record
def _last_sight(_: Model) -> dict[object, list[str]]:
    return {}


def lighting_view(known: Encounter) -> list[dict[str, Json]]:
    """Each light that the reader knows of, with the ground that it reaches. Daylight drowns them all."""
    if known.rules.ambient_light == "bright":
        return []
    return [
        {
            "at": list(source.at),
            "range": source.reach,
            "colour": source.colour,
            "rings": _rings(known, lit_by(known, source)),
        }
        for source in light_sources(known)
    ]


def _rings(encounter: Encounter, region: BaseGeometry) -> list[str]:
    return _RINGS.get(encounter, Same(region), lambda: _as_paths(region))


def _as_paths(region: BaseGeometry) -> list[str]:
    """Each ring as SVG path data, to be filled even-odd: one short text, which a patch replaces whole.

    Whole steps from corner to corner are quicker to write than decimal positions, and half as long.
    """
    paths = []
    for ring in rings_in(region):
        # As a line, since a ring would be checked and mended too.
        line = shapely.simplify(shapely.linestrings(ring), _STRAIGHT_WITHIN, preserve_topology=False)
        corners = np.rint(shapely.get_coordinates(line)[:-1] * 100).astype(np.int64)
        corners[1:] -= corners[:-1].copy()
        # The pairs that follow a relative move are relative lines.
        paths.append(("M0 0m" + " ".join(["%d"] * corners.size) + "Z") % tuple(corners.ravel().tolist()))
    return paths
