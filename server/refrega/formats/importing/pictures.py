"""Checks a picture by its content and encodes it afresh, so that nothing but its pixels is ever stored or served."""

import hashlib
import io
import math
import re
import warnings
from typing import TYPE_CHECKING

from refrega.formats.limits import MAX_PIXELS, check_size
from refrega.lazy import cached_property
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import frozen
from refrega.model.words import N_

if TYPE_CHECKING:
    from PIL.Image import Image

# Phones refuse canvases of more pixels than this, and textures with a longer side.
MAP_PIXELS = 4096 * 4096
MAP_SIDE = 8192
PORTRAIT_SIDE = 256

_SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|....ftyp(?:....){0,8}avi[fs]", re.DOTALL
)
# What the encoder writes for an opaque picture, and for a transparent one.
_PIXEL_CHUNKS = ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])
_ORIENTATION = 0x0112
_QUARTER_TURNS = (5, 6, 7, 8)
_PNG_METADATA = (b"tEXt", b"zTXt", b"iTXt", b"iCCP")


@frozen
class Bitmap:
    """A WebP picture, upright and without metadata. Sizes are in pixels."""

    data: bytes
    size: tuple[int, int]
    original_size: tuple[int, int]

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    def has_shape(self, width: float, height: float) -> bool:
        """Whether it fills such a rectangle without a stretch that anybody would notice."""
        return math.isclose(self.original_size[0] * height, self.original_size[1] * width, rel_tol=0.02)


def is_picture(data: bytes) -> bool:
    return _SIGNATURE.match(data) is not None


def unread_picture() -> MalformedError:
    return MalformedError(N_("The picture must be a PNG, JPEG, WebP, GIF or AVIF file."))


def read_picture(data: bytes, *, portrait: bool = False) -> Bitmap:
    """A map's picture, scaled down if need be but never cropped; or a portrait, cut to a small square."""
    # Pillow is loaded here because most runs of the server never need it.
    from PIL import Image, ImageOps

    check_size(data)
    if not is_picture(data):
        raise unread_picture()
    Image.MAX_IMAGE_PIXELS = None  # Our own limit is checked below, with a message that states it.
    try:
        source = Image.open(io.BytesIO(_without_png_metadata(data)), formats=("PNG", "JPEG", "WEBP", "GIF", "AVIF"))
        stored = source.size
        if stored[0] * stored[1] > MAX_PIXELS:
            raise TooMuchError(
                N_("The picture has {width} × {height} pixels; the limit is {most} million."),
                width=stored[0],
                height=stored[1],
                most=MAX_PIXELS // 1_000_000,
            )
        size = _fitted(stored, portrait)
        source.draft(None, size)
        picture = _in_colour(source).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        orientation = _orientation(source)
        # Turning writes all the tags out again, and fails on odd ones. So it gets this one alone.
        picture.info.clear()
        picture.getexif()[_ORIENTATION] = orientation
        picture = ImageOps.exif_transpose(picture)
        if portrait:
            # Faces are nearer the top than the bottom.
            picture = ImageOps.fit(picture, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.2))
        encoded = io.BytesIO()
        picture.save(encoded, "WEBP", quality=85, method=1)
    except TooMuchError:
        raise
    except Exception as error:  # Pillow's decoders raise a dozen unrelated types for damaged data.
        raise MalformedError(N_("The picture is damaged or incomplete.")) from error
    return Bitmap(encoded.getvalue(), picture.size, (stored[1], stored[0]) if orientation in _QUARTER_TURNS else stored)


def _orientation(picture: "Image") -> int:
    """The EXIF code for how it is turned. Unreadable tags leave it as it is."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return int(picture.getexif().get(_ORIENTATION, 1))
    except Exception:  # As with the decoders, there is no one type.
        return 1


def _without_png_metadata(data: bytes) -> bytes:
    """Pillow refuses a PNG whose XMP or colour profile unpacks to over a megabyte, as an editor's history can."""
    if not data.startswith(b"\x89PNG"):
        return data
    kept, offset = bytearray(data[:8]), 8
    while offset < len(data):
        end = offset + 12 + int.from_bytes(data[offset : offset + 4])
        if data[offset + 4 : offset + 8] not in _PNG_METADATA:
            kept += data[offset:end]
        offset = end
    return bytes(kept)


def read_stored_picture(data: bytes) -> bytes:
    """A picture from a backup. One that holds nothing but pixels is kept, since each encoding would blur it more."""
    fresh = read_picture(data)
    return data if fresh.size == fresh.original_size and _is_bare_webp(data) else fresh.data


def _is_bare_webp(data: bytes) -> bool:
    chunks: list[bytes] = []
    offset = 12
    while offset < len(data) and len(chunks) < 3:
        chunks.append(data[offset : offset + 4])
        length = int.from_bytes(data[offset + 4 : offset + 8], "little")
        offset += 8 + length + length % 2
    return data[8:12] == b"WEBP" and offset == len(data) and chunks in _PIXEL_CHUNKS


def _fitted(size: tuple[int, int], portrait: bool) -> tuple[int, int]:
    width, height = size
    scale = min(1, math.sqrt(MAP_PIXELS / (width * height)), MAP_SIDE / max(size))
    if portrait:
        scale = min(scale, 2 * PORTRAIT_SIDE / min(size))
    return max(1, int(width * scale)), max(1, int(height * scale))


def _in_colour(picture: "Image") -> "Image":
    if picture.mode.startswith("I"):
        # Pillow clips 16-bit greys to white instead of scaling them.
        picture = picture.point(lambda level: level / 257)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
