"""A map that is only a picture. Its scale comes from its file's name, or is a guess for the GM to correct."""

import re

from refrega.formats.importing.pictures import Bitmap
from refrega.formats.importing.sketch import Sketch
from refrega.model.words import N_, Phrase

NAMED_SCALE = Phrase("scale_from_name", N_("The size, {width} × {height} squares, was taken from the file's name."))
GUESSED_SCALE = Phrase("guessed_scale", N_("The scale is a guess. Set it by dragging over a few squares."))

_SQUARES = re.compile(r"(?<![\d.])(\d{1,3})[ _]?[x×][ _]?(\d{1,3})(?![\d])", re.IGNORECASE)
_PIXELS_A_SQUARE = re.compile(r"(?<![\dx×])(\d{2,3})[ _-]?(?:ppi|dpi|pp[gs]|px)(?![a-z])", re.IGNORECASE)
# What map makers export at, likeliest first.
_USUAL_SQUARE_PIXELS = (140, 70, 256, 150, 100, 72, 128)
_FEWEST_SQUARE_PIXELS = 5
_GUESSED_SQUARES = 30


def read_plain_picture(bitmap: Bitmap, file_name: str) -> Sketch:
    named = _named_size(bitmap, file_name)
    width, height = named or _guessed_size(*bitmap.original_size)
    warning = NAMED_SCALE(width=round(width, 1), height=round(height, 1)) if named else GUESSED_SCALE()
    return Sketch(width, height, bitmap=bitmap, warnings=[warning])


def _named_size(bitmap: Bitmap, file_name: str) -> tuple[float, float] | None:
    across, down = bitmap.original_size
    for first, second in _SQUARES.findall(file_name):
        for width, height in ((int(first), int(second)), (int(second), int(first))):
            # In "crypt_800x600.png" the numbers are pixels.
            if 0 < width <= across / _FEWEST_SQUARE_PIXELS and bitmap.has_shape(width, height):
                return width, height
    found = _PIXELS_A_SQUARE.search(file_name)
    square = int(found[1]) if found else 0
    return (across / square, down / square) if 20 <= square <= min(across, down) / 2 else None


def _guessed_size(across: int, down: int) -> tuple[float, float]:
    fitting = (size for size in _USUAL_SQUARE_PIXELS if across % size == down % size == 0 and across >= 10 * size)
    square = next(fitting, max(across, down) / _GUESSED_SQUARES)
    return max(across / square, 0.01), max(down / square, 0.01)
