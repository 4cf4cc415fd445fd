"""Turns the bytes of a text file into text, whichever editor or spreadsheet saved it."""

import codecs
import re

from refrega.model.errors import MalformedError
from refrega.model.words import N_

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What Excel writes for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe and the Americas.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_PLAUSIBLE_LETTER = re.compile(r"[áàâãäçéêíñóôõöúüß]|(?<![a-z])[ÁÀÂÃÄÇÉÊÍÑÓÔÕÖÚÜ]|[’–“”]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_FENCED = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
_SAMPLE = 65_536


def decode_text(data: bytes) -> str:
    """The text without its byte-order mark or DOS end-of-file mark. Binary data is refused."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise MalformedError(
                N_("The text is damaged at byte {position}. Save it again as UTF-8."), position=error.start
            ) from None
        text = data.decode(max(_LEGACY, key=lambda name: _plausibility(data, name)), errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if _CONTROL.search(text, 0, _SAMPLE):
        raise MalformedError(N_("This is not a kind of file that Refrega reads."))
    # Text copied out of a chat keeps its code fence.
    fenced = _FENCED.fullmatch(text.strip()) if text[:_SAMPLE].lstrip().startswith("```") else None
    return fenced[1] if fenced else text


def _unmarked_utf16(data: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    head = data[:512]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) <= len(head) / 4:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _plausibility(data: bytes, encoding: str) -> int:
    return len(_PLAUSIBLE_LETTER.findall(data[:_SAMPLE].decode(encoding, errors="replace")))
