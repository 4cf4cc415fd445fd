"""Guesses where a sheet's header is, and what each column holds."""

from collections.abc import Callable
from typing import NamedTuple

from refrega.formats.rosters.arrangement import whole_header
from refrega.formats.rosters.cells import READERS, read_number, read_size
from refrega.formats.rosters.sheets import HEAD_ROWS, Row
from refrega.formats.rosters.speeds import read_length
from refrega.formats.rosters.vocabulary import MEANINGS, exact_meaning_of, fold, meaning_of

_NAME_TITLES = ("name", "nome", "nombre")


class Layout(NamedTuple):
    """`meanings` has a key of `MEANINGS`, or None, for each column. `by_values` says that no title was known."""

    header: Row | None
    body: list[Row]
    meanings: list[str | None]
    by_values: bool


def guess_layout(rows: list[Row], header_row: int | None = None) -> Layout:
    """`header_row` is the GM's correction: the header's number, or 0 for none."""
    header = _find_header(rows) if header_row is None else next((r for r in rows if r.number == header_row), None)
    header = header and whole_header(header, rows)
    body = [row for row in rows if header is None or row.number > header.number]
    width = max((len(row.cells) for row in [*body, *([header] if header else [])]), default=0)
    titles = [header.cell(index) if header else "" for index in range(width)]
    full = [row for row in body if len(row.cells) > 1] or body
    columns = [[cell for row in full if (cell := row.cell(index))] for index in range(width)]
    meanings: list[str | None] = [None] * width
    for index in sorted(range(width), key=lambda index: _merit(titles[index], columns[index]), reverse=True):
        meaning = meaning_of(titles[index])
        meanings[index] = None if meaning in meanings else meaning
    by_values = not any(meanings)
    for meaning, fits in _SHAPES.items():
        if meaning not in meanings and (by_values or meaning == "name"):
            free = (index for index in range(width) if meanings[index] is None and columns[index])
            if (found := next((index for index in free if fits(columns[index])), None)) is not None:
                meanings[found] = meaning
    return Layout(header, body, meanings, by_values)


def _merit(title: str, cells: list[str]) -> tuple[bool, ...]:
    """Of two columns with one meaning, the better: "Name" beats "Monster", and "AC" an "Armour" full of words."""
    meaning = meaning_of(title)
    if meaning is None:
        return ()
    read = READERS[MEANINGS[meaning].kind]
    is_readable = _mostly(lambda cell: read(cell) is not None or (meaning == "hp" and "/" in cell))(cells[:HEAD_ROWS])
    return is_readable, bool(cells), fold(title) in _NAME_TITLES, exact_meaning_of(title) is not None


def _find_header(rows: list[Row]) -> Row | None:
    head = rows[:HEAD_ROWS]
    wordy = [row for row in head if row.known_titles > sum(read_number(cell) is not None for cell in row.cells)]
    if wordy:
        best = max(wordy, key=lambda row: (row.known_titles, len(row.cells)))
        # One known word is no header if it is a title above the table, or a creature in it.
        if best.known_titles > 1 or best is next((row for row in head if len(row.cells) > 1), head[0]):
            return best
    # Titles in a language that we do not know: a row of words above rows with numbers.
    wide = [row for row in head if row.filled > 1]
    return wide[0] if len(wide) > 1 and not wide[0].has_digits and wide[1].has_digits else None


def _mostly(test: Callable[[str], object]) -> Callable[[list[str]], bool]:
    return lambda cells: 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _numbers_within(low: float, high: float) -> Callable[[str], bool]:
    return lambda cell: (number := read_number(cell)) is not None and low <= number <= high


def _is_modifier(cells: list[str]) -> bool:
    return any(cell[0] in "+-−" for cell in cells) and _mostly(_numbers_within(-10, 20))(cells)


def _is_health(cells: list[str]) -> bool:
    counts_rows = len(cells) > 2 and cells == [str(number) for number in range(1, len(cells) + 1)]
    return not counts_rows and "0" not in cells and _mostly(_numbers_within(1, 10_000))(cells)


# What a column without a known title is taken for, by its cells. Each takes the first free column that fits.
_SHAPES: dict[str, Callable[[list[str]], bool]] = {
    "name": _mostly(lambda cell: read_number(cell) is None and not cell[0].isdigit()),
    "size": _mostly(read_size),
    "speed": _mostly(lambda cell: (length := read_length(cell)) and length.unit),
    "initiative": _is_modifier,
    "hp": _is_health,
    "ac": _mostly(_numbers_within(5, 30)),
}
