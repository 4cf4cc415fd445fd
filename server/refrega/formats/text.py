"""Turns the bytes of a text file into text, whichever editor or spreadsheet saved it."""

import re
from typing import NamedTuple

from refrega.model.errors import MalformedError
from refrega.model.words import N_, Phrase, Remark

GUESSED_ENCODING = Phrase(
    "guessed_encoding", N_("The text is not Unicode, and was read as {encoding}. Check the letters in its names.")
)

# What spreadsheets save besides Unicode, by Python's name. Each label ends with letters of its script.
LEGACY_ENCODINGS = {
    "cp1252": "Windows-1252 (ãéü)",
    "mac-roman": "Mac Roman (ãéü)",
    "cp850": "DOS 850 (ãéü)",
    "cp1250": "Windows-1250 (čłő)",
    "cp1251": "Windows-1251 (абв)",
    "cp1253": "Windows-1253 (αβγ)",
    "cp1254": "Windows-1254 (ğış)",
    "cp1255": "Windows-1255 (אבג)",
    "cp1256": "Windows-1256 (عربي)",
    "cp1257": "Windows-1257 (āėų)",
    "gb18030": "GB 18030 (简体)",
    "big5hkscs": "Big5 (繁體)",
    "cp932": "Shift JIS (かな)",
    "cp949": "Windows-949 (한글)",
}
ENCODINGS = {"utf-8": "UTF-8", **LEGACY_ENCODINGS}
_CANDIDATES = (*ENCODINGS, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_DOS_END_OF_FILE = b"\x1a"
_FENCED = re.compile(r"\s*```\w*\r?\n(.*)```\s*", re.DOTALL)


class Decoded(NamedTuple):
    """`guess` is the key in `LEGACY_ENCODINGS` that was taken; None if the bytes left no doubt."""

    text: str
    guess: str | None

    @property
    def warnings(self) -> list[Remark]:
        return [GUESSED_ENCODING(encoding=LEGACY_ENCODINGS[self.guess])] if self.guess else []


def decode_text(data: bytes, chosen: str | None = None) -> Decoded:
    """The text without its byte-order mark. `chosen` is a key of `ENCODINGS`. Binary data is refused."""
    data = data.rstrip(_DOS_END_OF_FILE)
    encoding = chosen or _detect(data)
    try:
        # A wrong choice shows as odd letters, so that the GM can choose again.
        text = data.decode(encoding, "replace" if chosen else "strict").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise MalformedError(
            N_("The text is damaged at byte {position}. Save it again as UTF-8."), position=error.start
        ) from None
    # Text copied out of a chat keeps its code fence.
    fenced = _FENCED.fullmatch(text)
    is_guess = not chosen and encoding in LEGACY_ENCODINGS and not text.isascii()
    return Decoded(fenced[1] if fenced else text, encoding if is_guess else None)


def _detect(data: bytes) -> str:
    import chardet  # Not at start-up: only uploads need it.

    # All of it is looked at: a map's only accent may come after megabytes of picture.
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_CANDIDATES, compat_names=False)
    if not found["encoding"]:
        raise MalformedError(N_("This is not a kind of file that Refrega reads."))
    return found["encoding"]
