"""Fog and light as they are sent."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from refrega.formats.derive import dump
from refrega.geometry.areas import polygons_in
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, Same, per_record
from refrega.rules.sight.cones import CACHED_FIELDS
from refrega.rules.sight.explored import cell_of
from refrega.rules.sight.knowledge import Sides
from refrega.rules.sight.light import light_sources, lit_by
from refrega.rules.sight.meeting import elsewhere
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.outlook import outlook, veiled
from refrega.rules.sight.spotting import watchers
from refrega.views.picture_view import tiles_view

# Corners that stray less from a straight line are lost in the rounding. Each joint of two walls makes several.
_STRAIGHT_WITHIN = 0.005


def fog_view(encounter: Encounter, sides: Sides | None) -> dict[str, Json] | None:
    """What those sides see and remember. The GM, who has no sides, is shown what the players do, and the veils."""
    if not encounter.rules.fog:
        return None
    looking = sorted(player_sides(encounter) if sides is None else sides)
    memories = {side: memory_of(encounter, side) for side in looking}
    veils = veiled(encounter.veils)
    return {
        "cell": cell_of(encounter.map),
        "explored": {side: memory.explored for side, memory in memories.items()},
        "sight": {key: rings for side in looking for key, rings in _sight(encounter, side).items()},
        "revealed": _rings(Same(veils.revealed)),
        "covered": _rings(Same(veils.covered)) if sides is None else [],
        "tiles": None if sides is None else tiles_view(encounter, sides),
        "unmet": elsewhere(encounter) if sides is None and encounter.combat is None else [],
        "last_seen": {
            key: dump(mark)
            for memory in memories.values()
            for key, mark in memory.last_seen.items()
            if not any(key in other.known for other in memories.values())
        },
    }


def _sight(encounter: Encounter, side: str) -> dict[str, list[str]]:
    """What each of a side's models sees. That is worked out again only for a model, or a scene, that has changed."""
    lights = light_sources(encounter) if encounter.rules.ambient_light == "dark" else ()
    scene = _scene(Same(encounter.map), Same(encounter.rules), Same(encounter.doors), Same(encounter.veils), lights)
    sight = {}
    for viewer in watchers(encounter, side):
        last = _last_sight(viewer)
        if (rings := last.get(scene)) is None:
            last.clear()
            rings = last[scene] = _rings(Same(outlook(encounter, viewer)))
        sight[viewer.id] = rings
    return sight


@lru_cache(maxsize=32)
def _scene(*_: Hashable) -> object:
    """One token for equal arguments, which is quicker to compare than they are."""
    return object()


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
            "rings": _rings(Same(lit_by(known, source))),
        }
        for source in light_sources(known)
    ]


@lru_cache(maxsize=CACHED_FIELDS)
def _rings(region: Same[BaseGeometry]) -> list[str]:
    """Each ring as SVG path data, to be filled even-odd: one short text, which a patch replaces whole."""
    paths = []
    for ring in (ring for polygon in polygons_in(region.value) for ring in shapely.get_rings(polygon)):
        # As a line, since a ring would be checked and mended too.
        line = shapely.simplify(
            shapely.linestrings(shapely.get_coordinates(ring)), _STRAIGHT_WITHIN, preserve_topology=False
        )
        numbers = np.round(shapely.get_coordinates(line)[:-1], 2).ravel().tolist()
        paths.append("M" + " ".join(["%.8g"] * len(numbers)) % tuple(numbers) + "Z")
    return paths
