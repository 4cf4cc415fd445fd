"""Cuts a map's picture into tiles that show only some cells. Nothing of the other cells is left in a tile's bytes."""

import io
import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from refrega.model.map import Frame

if TYPE_CHECKING:
    from PIL.Image import Image

# The cells along a tile's side.
TILE = 16
_MOST_PIXELS_A_CELL = 80
# A page asks for several tiles at once, and the picture is to be decoded for the first of them only.
_DECODING = threading.Lock()


class Tile(NamedTuple):
    """A square of the map, from its bottom left corner. `shown` has a byte a cell, 0 or 1, from the bottom row up."""

    x: float
    y: float
    side: float
    shown: bytes


@lru_cache(maxsize=256)
def cut_tile(path: Path, frame: Frame, tile: Tile) -> bytes:
    """A WebP of the stored picture that covers `frame`. It is transparent where a cell is not shown."""
    from PIL import Image

    with _DECODING:
        picture = _decoded(path)
    across, down = picture.width / frame.width, picture.height / frame.height
    pixels = TILE * min(max(round(max(across, down) * tile.side / TILE), 1), _MOST_PIXELS_A_CELL)
    left, top = (tile.x - frame.x) * across, (frame.y + frame.height - tile.y - tile.side) * down
    box = (left, top, left + tile.side * across, top + tile.side * down)
    part = picture.transform((pixels, pixels), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
    cells = Image.frombytes("L", (TILE, TILE), tile.shown).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    masked = Image.new("RGBA", part.size)
    masked.paste(part, mask=cells.point([0] + [255] * 255).resize(part.size, Image.Resampling.NEAREST))
    encoded = io.BytesIO()
    masked.save(encoded, "WEBP", quality=85, method=0)
    return encoded.getvalue()


@lru_cache(maxsize=2)
def _decoded(path: Path) -> "Image":
    """It takes up to 64 MB."""
    from PIL import Image

    with Image.open(path) as picture:
        picture.load()
        return picture
