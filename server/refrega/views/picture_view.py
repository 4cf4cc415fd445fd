"""A map's picture under fog. Players are sent it in tiles, each masked to the ground that they know."""

from collections.abc import Iterable
from hashlib import blake2s
from itertools import product

from refrega.formats.tiles import TILE, Tile
from refrega.geometry.cells import PATCH, bitmap_of, key_of
from refrega.model.caches import GameCache, cached_on_owner
from refrega.model.encounter import Encounter
from refrega.model.map import Picture
from refrega.model.records import Json, Same, replace
from refrega.model.requests import Actor
from refrega.rules.sight.explored import cell_of
from refrega.rules.sight.knowledge import Sides, known_cells, sides_of

_TILES_A_PATCH = PATCH // TILE
_MASKED = GameCache(16)


def picture_seen(encounter: Encounter, sides: Sides | None) -> Picture | None:
    """The picture's own hash opens all of it. So under fog a side gets another, which stands for what it knows now."""
    picture, cell = encounter.map.picture, cell_of(encounter.map)
    if sides is None or not (picture and encounter.rules.fog):
        return picture
    cells = known_cells(encounter, sides)

    def masked() -> Picture:
        return replace(picture, hash=blake2s(repr((picture, cell, sorted(cells.items()))).encode()).hexdigest())

    return _MASKED.get(encounter, (picture, cell, Same(cells)), masked)


def masked_as(name: str, encounters: Iterable[Encounter]) -> tuple[Picture, tuple[Tile, ...]] | None:
    """The picture and the tiles that a hash from `picture_seen` stands for, if some reader is sent it at present."""
    for encounter in encounters:
        if not ((picture := encounter.map.picture) and encounter.rules.fog):
            continue
        players = (Actor(role="player", seat=seat) for seat in encounter.claims.values())
        for sides in {frozenset[str](), *(sides_of(encounter, actor) for actor in (Actor(role="screen"), *players))}:
            if (seen := picture_seen(encounter, sides)) and seen.hash == name:
                return picture, tuple(tile for tile, _ in tiles_of(encounter, sides).values())
    return None


def tiles_of(encounter: Encounter, sides: Sides) -> dict[str, tuple[Tile, str]]:
    """Each tile that those sides know some of, with its version, by "column,row"."""
    picture, cell = encounter.map.picture, cell_of(encounter.map)
    if not (picture and encounter.rules.fog):
        return {}
    patches = known_cells(encounter, sides).items()
    return {name: found for key, bits in patches for name, found in _tiles_in(picture, cell, key, bits).items()}


def tiles_view(encounter: Encounter, sides: Sides) -> dict[str, Json]:
    versions = {name: version for name, (_, version) in tiles_of(encounter, sides).items()}
    return {"side": TILE * cell_of(encounter.map), "versions": versions}


@cached_on_owner(2_048)
def _tiles_in(picture: Picture, cell: float, key: str, bits: str) -> dict[str, tuple[Tile, str]]:
    known, side, tiles = bitmap_of(bits), TILE * cell, {}
    for across, up in product(range(_TILES_A_PATCH), repeat=2):
        shown = known[up * TILE : (up + 1) * TILE, across * TILE : (across + 1) * TILE]
        column, row = (patch * _TILES_A_PATCH + step for patch, step in zip(key_of(key), (across, up), strict=True))
        tile = Tile(column * side, row * side, side, shown.tobytes())
        if shown.any() and -side < tile.x - picture.x < picture.width and -side < tile.y - picture.y < picture.height:
            # The picture's hash opens all of it, and cannot be worked out from this.
            tiles[f"{column},{row}"] = tile, blake2s(repr((picture, tile)).encode(), digest_size=8).hexdigest()
    return tiles
