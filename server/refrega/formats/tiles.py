"""Masks a map's picture, whole or in tiles, to some of its cells. Nothing of the other cells is left in the bytes."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from refrega.model.map import Frame

if TYPE_CHECKING:
    from PIL.Image import Image

# The cells along a tile's side.
TILE = 16
KEPT_SECONDS = 10 * 60
_MOST_PIXELS_A_CELL = 80


class Tile(NamedTuple):
    """A square of the map, from its bottom left corner. `shown` has a byte a cell, 0 or 1, from the bottom row up."""

    x: float
    y: float
    side: float
    shown: bytes


class Cutter:
    """Makes WebPs of the stored picture that covers a `frame`. They are transparent where a cell is not shown.

    A decoded picture takes up to 64 MB, so all is let go once nobody has asked for `KEPT_SECONDS`.
    """

    def __init__(self) -> None:
        # A page asks for several tiles at once, and the picture is to be decoded for the first of them only.
        self._decoding = threading.Lock()
        self._decoded = lru_cache(maxsize=2)(_decode)
        self.tile = lru_cache(maxsize=256)(self._tile)
        self.whole = lru_cache(maxsize=2)(self._whole)
        self._idle_seconds = 0.0

    def pass_time(self, seconds: float) -> None:
        self._idle_seconds += seconds
        if self._idle_seconds >= KEPT_SECONDS:
            for cache in (self._decoded, self.tile, self.whole):
                cache.cache_clear()

    def _picture(self, path: Path) -> "Image":
        self._idle_seconds = 0.0
        with self._decoding:
            return self._decoded(path)

    def _tile(self, path: Path, frame: Frame, tile: Tile) -> bytes:
        from PIL import Image

        picture = self._picture(path)
        left, top, right, bottom = box = _box_of(tile, frame, picture)
        pixels = TILE * min(max(round(max(right - left, bottom - top) / TILE), 1), _MOST_PIXELS_A_CELL)
        part = picture.transform((pixels, pixels), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
        return _masked(part, _mask_of(tile, part.size))

    def _whole(self, path: Path, frame: Frame, tiles: Iterable[Tile]) -> bytes:
        from PIL import Image

        picture = self._picture(path)
        mask = Image.new("L", picture.size)
        for tile in tiles:
            box = _box_of(tile, frame, picture)
            # A tile may be far larger than the picture, so only the part on it is scaled up.
            left, top, right, bottom = (
                round(min(max(edge, 0), most)) for edge, most in zip(box, picture.size * 2, strict=True)
            )
            if left < right and top < bottom:
                across, down = TILE / (box[2] - box[0]), TILE / (box[3] - box[1])
                cells = (
                    (left - box[0]) * across,
                    (top - box[1]) * down,
                    (right - box[0]) * across,
                    (bottom - box[1]) * down,
                )
                mask.paste(_mask_of(tile, (right - left, bottom - top), cells), (left, top))
        return _masked(picture, mask)


def _box_of(tile: Tile, frame: Frame, picture: "Image") -> tuple[float, float, float, float]:
    """Its left, top, right and bottom, in the picture's pixels."""
    across, down = picture.width / frame.width, picture.height / frame.height
    left, top = (tile.x - frame.x) * across, (frame.y + frame.height - tile.y - tile.side) * down
    return left, top, left + tile.side * across, top + tile.side * down


def _mask_of(tile: Tile, size: tuple[int, int], cells: tuple[float, ...] = (0, 0, TILE, TILE)) -> "Image":
    """The box `cells` of the tile, scaled to `size`: white where it is shown."""
    from PIL import Image

    shown = Image.frombytes("L", (TILE, TILE), tile.shown).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return shown.point([0] + [255] * 255).transform(size, Image.Transform.EXTENT, cells)


def _masked(picture: "Image", mask: "Image") -> bytes:
    from PIL import Image

    masked, encoded = Image.new("RGBA", picture.size), io.BytesIO()
    masked.paste(picture, mask=mask)
    masked.save(encoded, "WEBP", quality=85, method=0)
    return encoded.getvalue()


def _decode(path: Path) -> "Image":
    from PIL import Image

    with Image.open(path) as picture:
        picture.load()
        return picture
