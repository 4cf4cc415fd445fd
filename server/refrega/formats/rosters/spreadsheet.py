"""Reads the sheets of a spreadsheet: picks one, finds its tables, and says what it guessed."""

from refrega.formats.rosters.arrangement import looks_turned, split_tables, turned
from refrega.formats.rosters.columns import Layout, guess_layout
from refrega.formats.rosters.roster import Column, Corrections, Roster, Scale, check_model_count
from refrega.formats.rosters.rows import OWN_STAT, Reading
from refrega.formats.rosters.sheets import HEAD_ROWS, Row, Sheet
from refrega.formats.rosters.vocabulary import MEANINGS
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.words import N_, Phrase

OTHER_SHEETS = Phrase("other_sheets", N_("Only the sheet “{sheet}” was read. The others: {others}."))
TURNED = Phrase("turned", N_("Each column was read as one creature."))
NEW_HEADER = Phrase("new_header", N_("Row {row} begins another table, which was read by its own titles."))
MORE = Phrase("more_warnings", N_("Further warnings, not shown: {count}."))

_MOST_WARNINGS = 100


def read_sheets(sheets: list[Sheet], scale: Scale, corrections: Corrections) -> Roster:
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise MalformedError(N_("The file is empty."))
    sheet = next((sheet for sheet in sheets if sheet.name == corrections.sheet), None) or max(
        sheets, key=_likeness_to_a_roster
    )
    is_turned = looks_turned(sheet.rows) if corrections.turned is None else corrections.turned
    rows = turned(sheet.rows) if is_turned else sheet.rows
    first, *further = split_tables(rows) if corrections.header_row is None else [rows]
    layout = guess_layout(first, corrections.header_row)
    if corrections.columns is not None:
        layout = _corrected(layout, corrections.columns)
    reading = Reading(layout, scale, corrections)
    if is_turned and corrections.turned is None:
        reading.warnings.append(TURNED())
    if len(sheets) > 1:
        others = ", ".join(other.name for other in sheets if other is not sheet)
        reading.warnings.append(OTHER_SHEETS(sheet=sheet.name, others=others))
    if "name" not in layout.meanings and corrections == Corrections():
        raise MalformedError(N_("No column of names was found. Give it the title “Name”."))
    if corrections.columns is None:
        reading.warn_of_guesses()
    models = reading.models() if "name" in layout.meanings else []
    for table in further:
        models += _read_further(table, reading)
    check_model_count(len(models))
    if not models and corrections == Corrections():
        raise MalformedError(N_("The roster has no creatures under its header."))
    warnings = reading.warnings[:_MOST_WARNINGS]
    if unshown := len(reading.warnings) - len(warnings):
        warnings.append(MORE(count=unshown))
    columns = [
        Column(reading.title(index), meaning, [row.cell(index)[:60] for row in layout.body[:3]])
        for index, meaning in enumerate(layout.meanings)
    ]
    header_row = layout.header.number if layout.header else 0
    names = [other.name for other in sheets]
    return Roster(models, warnings, columns, names, sheet.name, header_row, reading.unit, reading.abilities, is_turned)


def _read_further(rows: list[Row], first: Reading) -> list[Json]:
    """A table below the first. The GM's word on units and abilities holds here too."""
    layout = guess_layout(rows, rows[0].number)
    first.warnings.append(NEW_HEADER(row=rows[0].number))
    reading = Reading(layout, first.scale, first.corrections, sides=first.sides, warnings=first.warnings)
    reading.warn_of_guesses()
    models = reading.models() if "name" in layout.meanings else []
    first.unit, first.abilities = first.unit or reading.unit, first.abilities or reading.abilities
    return models


def _likeness_to_a_roster(sheet: Sheet) -> tuple[int, bool]:
    """Any sheet with a real header will do, and the first such is taken."""
    titles = max(row.known_titles for row in sheet.rows[:HEAD_ROWS])
    return min(titles, 2), any(len(row.cells) > 1 for row in sheet.rows)


def _corrected(layout: Layout, chosen: tuple[str | None, ...]) -> Layout:
    for meaning in chosen:
        if meaning and meaning != OWN_STAT and meaning not in MEANINGS:
            raise MalformedError(N_("columns: “{meaning}” is not something that a column can hold."), meaning=meaning)
    width = len(layout.meanings)
    return layout._replace(meanings=[meaning or None for meaning in (*chosen, *[None] * width)[:width]])
