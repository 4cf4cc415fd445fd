"""The rows of a CSV or TSV file or of pasted text, and the tidying of any sheet's rows."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from refrega.formats.limits import MAX_ROSTER_COLUMNS, MAX_ROSTER_ROWS
from refrega.formats.rosters.vocabulary import meaning_of
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.words import N_

# A header is looked for, and the separator guessed, within this many rows.
HEAD_ROWS = 30
# Where several fit equally, the earlier wins: a comma is also a decimal sign and a part of names.
_SEPARATORS = ("\t", ";", ",", "|")
_LONGEST_CELL = 4_000
_INVISIBLE = re.compile("[\x00-\x08\u200b\u200e\u200f\u2060\ufeff]")


class Row(NamedTuple):
    """`number` counts from 1, as the spreadsheet does. Cells are trimmed, and so is the row's empty end."""

    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def trimmed(self) -> "Row":
        end = max((index + 1 for index, cell in enumerate(self.cells) if cell), default=0)
        return Row(self.number, self.cells[:end])

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def has_digits(self) -> bool:
        return any(character.isdigit() for cell in self.cells for character in cell)

    @property
    def known_titles(self) -> int:
        return len({meaning_of(cell) for cell in self.cells} - {None})


class Sheet(NamedTuple):
    """Empty rows are left out."""

    name: str
    rows: list[Row]


def read_delimited(text: str) -> Sheet:
    stated = re.match(r'"?sep=(.)"?[,;\t]*[\r\n]+', text, re.IGNORECASE)
    if stated and stated[1] in _SEPARATORS:
        text, separator = text[stated.end() :], stated[1]
    else:
        if not re.search(r"[\t;|]|,\S", text):
            # Columns that are lined up with spaces.
            text = re.sub(r"(?<=\S) {2,}", "\t", text) if "," not in text.lstrip().partition("\n")[0] else text
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    try:
        rows = tidy_rows(_split(text, separator))
    except csv.Error:
        raise _open_quote(1) from None
    for row in rows:
        if any(cell.count(separator) > 1 and separator in cell.partition("\n")[2] for cell in row.cells):
            _check_quotes(text, row.number)
    return Sheet("", rows)


def _check_quotes(text: str, row: int) -> None:
    """A quote that is never closed swallows every row after it."""
    if text.count('"') % 2:
        raise _open_quote(row)


def _open_quote(row: int) -> MalformedError:
    return MalformedError(N_("A quotation mark in or after row {row} is never closed."), row=row)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> tuple[int, int, bool]:
    """How well a separator splits the text: by the titles that it brings out, then by rows of equal width."""
    rows = list(islice(filter(any, _split(text[:100_000], separator)), HEAD_ROWS))
    titles = max((Row(0, row[:MAX_ROSTER_COLUMNS]).known_titles for row in rows), default=0)
    if titles == 1 and any(len(row) == 1 and meaning_of(row[0]) for row in rows[:1]):
        return titles, len(rows), separator not in text
    widths = Counter(len(row) for row in rows if len(row) > 1)
    most = max(widths.values(), default=0)
    return titles, most if 2 * most >= len(rows) else 0, False


def tidy_rows(lines: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if not any(line) and 0 not in line:
            continue
        filled = max(index for index, value in enumerate(line) if value not in (None, "")) + 1
        if filled > MAX_ROSTER_COLUMNS:
            raise TooMuchError(N_("Row {row} has more than {most} columns."), row=number, most=MAX_ROSTER_COLUMNS)
        row = Row(number, [_text(value) for value in line[:filled]]).trimmed()
        # A rule under a header, as in Markdown, is no row.
        if re.search(r"[^-:=,;| ]", "".join(row.cells)):
            rows.append(row)
        if len(rows) > MAX_ROSTER_ROWS:
            raise TooMuchError(N_("The roster has more than {most} rows."), most=MAX_ROSTER_ROWS)
    return rows


def _text(value: object) -> str:
    text = "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)[:_LONGEST_CELL]
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    # The guards that keep a spreadsheet from running or reformatting a cell.
    text = re.sub(r"""^'(?=[-=+@0-9])|^="(.*)"$""", r"\1", text.strip())
    return "\n".join(" ".join(line.split()) for line in text.splitlines())
