"""The map under fog as some sides know it. Whatever they have not explored is open ground on it.

It follows from the map and the explored cells, so nothing of it is stored.
"""

from functools import lru_cache
from typing import NamedTuple

from refrega.geometry.cells import PATCH, key_of, overlap
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Light, Map
from refrega.model.records import Same, replace
from refrega.rules.board.walls import SIGHT, walls_of
from refrega.rules.sight.explored import Cells, cell_of, cells_in, has_any_of, is_explored, is_too_much_to_explore
from refrega.rules.sight.known_terrain import KnownTerrain
from refrega.rules.sight.known_walls import KnownWalls
from refrega.rules.sight.light import Source, lit_by

# Enough for each side and the shared screen, before and after a command.
_VERSIONS = 8
_ATLASES = GameCache(_VERSIONS)
_KNOWN_MAPS = GameCache(_VERSIONS)


class KnownMap(NamedTuple):
    """`cells` are those whose ground is known: the explored ones, and their neighbours unless a wall is between."""

    map: Map
    cells: Cells
    doors: tuple[str, ...]


def known_map(public: Encounter, explored: Cells) -> KnownMap:
    """`public` has no secret door or hidden area, and its doors are as they were last seen.

    The map is the same record for as long as nothing new is on it, so its indexes last.
    """
    shading = None if public.rules.ambient_light == "bright" else walls_of(public, SIGHT)
    atlas = _ATLASES.get(public, Same(public.map), lambda: _Atlas(public))
    return _KNOWN_MAPS.get(public, (atlas, Same(explored), shading), lambda: atlas.given(public, explored))


class _Atlas:
    """All that is known of one map, by whichever side."""

    def __init__(self, public: Encounter) -> None:
        ground = public.map
        self._blank = Map(surface=ground.surface, width=ground.width, height=ground.height, backdrop=ground.backdrop)
        self._walls, self._terrain, self._lights = KnownWalls(public), KnownTerrain(public), ground.lights
        self._exits = ground.exits
        self._recent: tuple[Map, ...] = ()
        self._lit_by = lru_cache(maxsize=2 * len(ground.lights))(lambda lit: cells_in(self._blank, lit.value))

    def given(self, public: Encounter, explored: Cells) -> KnownMap:
        walls, cells = self._walls.given(explored)
        lights = [light for light in self._lights if is_explored(cells, self._blank, light.at)]
        if explored and public.rules.ambient_light != "bright":
            shining = {light.id for light in (*lights, *self._falling_on(public, explored))}
            lights = [light for light in self._lights if light.id in shining]
        recent = self._recent
        # An index of walls belongs to the very tuple.
        walls = next((old.walls for old in recent if old.walls == walls), walls)
        exits = tuple(way for way in self._exits if is_explored(explored, self._blank, way.at))
        fresh = replace(self._blank, walls=walls, terrain=self._terrain.given(cells), lights=tuple(lights), exits=exits)
        ground = next((old for old in recent if old == fresh), fresh)
        if ground is fresh:
            self._recent = (fresh, *self._recent)[:_VERSIONS]
        return KnownMap(ground, cells, tuple(wall.id for wall in walls if wall.kind == "door"))

    def _falling_on(self, public: Encounter, explored: Cells) -> list[Light]:
        """A light round a corner shows by its glow."""
        side = PATCH * cell_of(self._blank)
        columns, rows = zip(*map(key_of, explored), strict=True)
        left, bottom, right, top = (side * each for each in (min(columns), min(rows), max(columns) + 1, max(rows) + 1))

        def falls(light: Light) -> bool:
            (x, y), reach = light.at, light.range
            if not (light.intensity and left - reach < x < right + reach and bottom - reach < y < top + reach):
                return False
            lit = lit_by(public, Source(light.at, reach, light.colour))
            if is_too_much_to_explore(self._blank, lit):
                return has_any_of(explored, self._blank, lit)
            return overlap(self._lit_by(Same(lit)), explored)

        return list(filter(falls, self._lights))
