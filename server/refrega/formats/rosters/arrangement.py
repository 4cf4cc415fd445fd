"""Brings the ways in which people lay a sheet out to one: a row of titles, and a creature a row."""

from refrega.formats.limits import MAX_ROSTER_COLUMNS
from refrega.formats.rosters.sheets import HEAD_ROWS, Row
from refrega.formats.rosters.vocabulary import meaning_of


def looks_turned(rows: list[Row]) -> bool:
    """Whether the titles run down a column, with a creature in each column beside it."""
    head = rows[:HEAD_ROWS]
    down = Row(0, [next(filter(None, row.cells)) for row in head if row.filled > 1]).known_titles
    return down > max(1, *(row.known_titles for row in head))


def turned(rows: list[Row]) -> list[Row]:
    """Each column as a row, numbered from 1. A lone cell, such as a title above the table, is no part of it."""
    table = [row for row in rows if row.filled > 1][:MAX_ROSTER_COLUMNS]
    width = max((len(row.cells) for row in table), default=0)
    columns = [Row(index + 1, [row.cell(index) for row in table]) for index in range(width)]
    return [column.trimmed() for column in columns if column.filled]


def split_tables(rows: list[Row]) -> list[list[Row]]:
    """Cuts the rows before each further header that differs from the one above it."""
    tables: list[list[Row]] = [[]]
    header: Row | None = None
    for row in rows:
        if row.filled > 1 and not row.has_digits and row.known_titles > 1 and "name" in map(meaning_of, row.cells):
            if header and row.cells != header.cells and tables[-1][-1] is not header:
                tables.append([])
            header = row
        tables[-1].append(row)
    return tables


def whole_header(header: Row, rows: list[Row]) -> Row:
    """Joins a header of two rows, as where "Speed" spans "walk" and "fly". It takes the lower row's number."""
    by_number = {row.number: row for row in rows}
    for upper, lower in ((header, by_number.get(header.number + 1)), (by_number.get(header.number - 1), header)):
        # A cell that is merged across or down leaves a gap in one of the two rows.
        if (
            upper
            and lower
            and not _names_a_creature(upper, lower)
            and not upper.has_digits
            and not lower.has_digits
            and "" in upper.cells + lower.cells
        ):
            joined = Row(lower.number, _joined(upper, lower))
            if joined.known_titles > header.known_titles:
                return joined
    return header


def _names_a_creature(header: Row, row: Row) -> bool:
    return any(row.cell(index) for index, title in enumerate(header.cells) if meaning_of(title) == "name") and (
        "name" not in map(meaning_of, row.cells)
    )


def _joined(upper: Row, lower: Row) -> list[str]:
    titles, group = [], ""
    for index in range(max(len(upper.cells), len(lower.cells))):
        group, own = upper.cell(index) or group, lower.cell(index)
        choices = (f"{group} {own}", own, upper.cell(index)) if own else (upper.cell(index),)
        titles.append(next(filter(meaning_of, choices), own or upper.cell(index)))
    return titles
