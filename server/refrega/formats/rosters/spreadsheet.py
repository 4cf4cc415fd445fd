"""Turns the rows of a sheet into models. No cell is lost without a warning."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from refrega.formats.rosters import cells
from refrega.formats.rosters.cells import Unit
from refrega.formats.rosters.columns import Layout, guess_layout
from refrega.formats.rosters.roster import Column, Corrections, Roster, Scale, check_model_count
from refrega.formats.rosters.sheets import HEAD_ROWS, Row, Sheet
from refrega.formats.rosters.vocabulary import MEANINGS, TOTALS, fold
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.values import MAX_MODELS
from refrega.model.words import N_, Phrase, Remark

UNREAD = Phrase("unread_cell", N_("Row {row}, column {column}: “{text}” could not be read."), fields=("row", "column"))
OTHER_GAIT = Phrase("other_gait", N_("{name} does not walk, so another of its speeds was taken."))
NAMELESS = Phrase("skipped_row.nameless", N_("Row {row} has no name, and was left out."), fields=("row",))
NO_CREATURE = Phrase("skipped_row.text", N_("Row {row} (“{text}”) is no creature, and was left out."), fields=("row",))
TOO_WIDE = Phrase("wide_row", N_("Row {row} has more cells than the header. Check its values."), fields=("row",))
UNUSED = Phrase("unused_columns", N_("Columns left out: {titles}."))
BY_VALUES = Phrase("guessed_columns", N_("No column title was known, so the columns were guessed from their cells."))
OTHER_SHEETS = Phrase("other_sheets", N_("Only the sheet “{sheet}” was read. The others: {others}."))
GUESSED_UNIT = Phrase("guessed_unit", N_("Lengths without a unit were read as {unit:term}."))
MORE = Phrase("more_warnings", N_("Further warnings, not shown: {count}."))

# A column that is kept as a named number, under its own title.
OWN_STAT = "stat"
UNIT_NAMES: Mapping[Unit, str] = {"ft": N_("feet"), "m": N_("metres"), "squares": N_("squares"), "cm": N_("cm")}

_MOST_WARNINGS = 100
_BLANK = re.compile(r"[-–—]*")
_READERS: Mapping[str, Callable[[str], Json]] = {
    "text": str,
    "points": cells.read_points,
    "stat": cells.read_number,
    "size": cells.read_size,
    "flag": cells.read_flag,
    "dice": cells.read_dice,
}
_LENGTH_COLUMNS = {key for key, meaning in MEANINGS.items() if meaning.kind == "length"}
_LARGEST = {"points": 1_000_000, "stat": 1_000_000, "length": 10_000}


def read_sheets(sheets: list[Sheet], scale: Scale, corrections: Corrections) -> Roster:
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise MalformedError(N_("The file is empty."))
    sheet = next((sheet for sheet in sheets if sheet.name == corrections.sheet), None) or max(sheets, key=_promise)
    layout = guess_layout(sheet.rows, corrections.header_row)
    if corrections.columns is not None:
        layout = _corrected(layout, corrections.columns)
    reading = _Reading(layout, scale)
    if len(sheets) > 1:
        others = ", ".join(other.name for other in sheets if other is not sheet)
        reading.warnings.append(OTHER_SHEETS(sheet=sheet.name, others=others))
    if "name" not in layout.meanings and corrections.columns is None:
        raise MalformedError(N_("No column of names was found. Give it the title “Name”."))
    if corrections.columns is None:
        reading.warn_of_guesses()
    reading.choose_unit(corrections.unit)
    models = [reading.model(row) for row in layout.body if "name" in layout.meanings and reading.is_creature(row)]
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
    return Roster(models, warnings, columns, [other.name for other in sheets], sheet.name, header_row, reading.unit)


def _promise(sheet: Sheet) -> tuple[int, bool]:
    """Any sheet with a real header will do, and the first such is taken."""
    titles = max(row.known_titles for row in sheet.rows[:HEAD_ROWS])
    return min(titles, 2), any(len(row.cells) > 1 for row in sheet.rows)


def _corrected(layout: Layout, chosen: tuple[str | None, ...]) -> Layout:
    for meaning in chosen:
        if meaning and meaning != OWN_STAT and meaning not in MEANINGS:
            raise MalformedError(N_("columns: “{meaning}” is not something that a column can hold."), meaning=meaning)
    width = len(layout.meanings)
    return layout._replace(meanings=[meaning or None for meaning in (*chosen, *[None] * width)[:width]])


def _letters(index: int) -> str:
    """A column as the spreadsheet calls it: A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass
class _Reading:
    layout: Layout
    scale: Scale
    unit: Unit | None = None
    warnings: list[Remark] = field(default_factory=list)

    def title(self, index: int) -> str:
        header = self.layout.header
        return " ".join(header.cell(index).split())[:120] if header and header.cell(index) else _letters(index)

    def warn_of_guesses(self) -> None:
        if self.layout.by_values and len(self.layout.meanings) > 1:
            self.warnings.append(BY_VALUES())
        unused = [
            self.title(index)
            for index, meaning in enumerate(self.layout.meanings)
            if meaning is None and any(row.cell(index) for row in self.layout.body)
        ]
        if unused:
            self.warnings.append(UNUSED(titles=", ".join(unused)))

    def choose_unit(self, chosen: Unit | None) -> None:
        """Settles the unit of bare numbers: the GM's choice, the title's, that of other cells, or else a guess."""
        columns = [i for i, key in enumerate(self.layout.meanings) if key in _LENGTH_COLUMNS]
        lengths = [length for row in self.layout.body for i in columns if (length := cells.read_length(row.cell(i)))]
        bare = [length.amount for length in lengths if length.unit is None]
        if not bare:
            return
        titled = [cells.read_unit(self.title(index)) for index in columns if self.layout.header]
        self.unit = next(filter(None, [chosen, *titled]), None)
        if self.unit is None:
            self.unit = next((length.unit for length in lengths if length.unit), None) or self._likeliest_unit(bare)
            self.warnings.append(GUESSED_UNIT(unit=UNIT_NAMES[self.unit]))

    def _likeliest_unit(self, amounts: list[float]) -> Unit:
        if all(amount % 5 == 0 for amount in amounts) and max(amounts) >= 20:
            return "ft"
        in_steps_of_a_square = all(amount % 1.5 == 0 for amount in amounts)
        if self.scale.square.unit == "m" or (in_steps_of_a_square and {4.5, 7.5, 9, 10.5, 12} & set(amounts)):
            return "m"
        return "squares" if max(amounts) < 10 else self.scale.unit

    def is_creature(self, row: Row) -> bool:
        header, name = self.layout.header, row.cell(self.layout.meanings.index("name"))
        if header and row.cells == header.cells:
            return False
        if not name:
            self.warnings.append(NAMELESS(row=row.number))
            return False
        if fold(name) in TOTALS or self._is_remark(row):
            self.warnings.append(NO_CREATURE(row=row.number, text=name[:60]))
            return False
        if header and len(row.cells) > len(header.cells):
            self.warnings.append(TOO_WIDE(row=row.number))
        return True

    def _is_remark(self, row: Row) -> bool:
        """A comment; or a lone cell that is a title above a table without a header, or stands apart below it."""
        if row.cells[0].startswith(("# ", "//")):
            return True
        if sum(map(bool, row.cells)) > 1:
            return False
        first, last = self._table_rows
        return row.number > last or (self.layout.header is None and row.number < first)

    @cached_property
    def _table_rows(self) -> tuple[int, float]:
        """From the first row of several cells to the empty row that follows the last."""
        numbers = {row.number for row in self.layout.body}
        full = [row.number for row in self.layout.body if sum(map(bool, row.cells)) > 1]
        return (full[0], next(number for number in count(full[-1]) if number not in numbers)) if full else (0, math.inf)

    def model(self, row: Row) -> Json:
        values: dict[str, Json] = {}
        stats: dict[str, float] = {}
        for index, meaning in enumerate(self.layout.meanings):
            cell = row.cell(index)
            if meaning is None or (meaning != "name" and _BLANK.fullmatch(cell)):
                continue
            found = self._read(meaning, cell, row)
            if found is None:
                self.warnings.append(UNREAD(row=row.number, column=self.title(index), text=cell[:60]))
            elif meaning == OWN_STAT:
                stats[self.title(index).lower()] = found[meaning]
            elif MEANINGS[meaning].kind == "stat":
                stats |= found
            else:
                values |= found
        if "passive" in stats:
            stats.setdefault("perception", stats.pop("passive") - 10)
        if "max_hp" in values:
            values.setdefault("hp", values["max_hp"])
        if "damage" in values:
            values["weapons"] = [{"damage": values.pop("damage")}]
        return values | ({"stats": stats} if stats else {})

    def _read(self, meaning: str, cell: str, row: Row) -> dict[str, Json] | None:
        """The fields that one cell gives."""
        kind = "stat" if meaning == OWN_STAT else MEANINGS[meaning].kind
        if meaning == "hp" and "/" in cell:
            now, most = (self._read("max_hp", part.strip(), row) for part in cell.split("/", 1))
            return {"hp": now["max_hp"], **most} if now and most and now["max_hp"] <= most["max_hp"] else None
        value: Json = self._length(cell, row) if kind == "length" else _READERS[kind](cell)
        if value is None or (kind in _LARGEST and abs(value) > (MAX_MODELS if meaning == "count" else _LARGEST[kind])):
            return None
        return {meaning: " ".join(value.split())[:120] if meaning in ("name", "side") else value}

    def _length(self, cell: str, row: Row) -> float | None:
        length = cells.read_length(cell)
        if length is None:
            return None
        if length.other_gait:
            self.warnings.append(OTHER_GAIT(name=row.cell(self.layout.meanings.index("name"))[:120]))
        return self.scale.convert(length.amount, length.unit or self.unit or self.scale.unit)
