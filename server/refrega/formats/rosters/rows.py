"""Turns the rows of a table into models. No cell is lost without a warning."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from refrega.formats.rosters.cells import READERS, read_average, read_counted_name, read_number
from refrega.formats.rosters.columns import Layout
from refrega.formats.rosters.roster import Abilities, Corrections, Scale
from refrega.formats.rosters.sheets import Row
from refrega.formats.rosters.speeds import Length, Unit, read_length, read_speeds, read_unit
from refrega.formats.rosters.vocabulary import BONUS_WORDS, MEANINGS, SCORE_WORDS, SIDES, TOTALS, fold
from refrega.lazy import cached_property
from refrega.model.records import Json
from refrega.model.values import MAX_MODELS
from refrega.model.words import N_, Phrase, Remark

UNREAD = Phrase("unread_cell", N_("Row {row}, column {column}: “{text}” could not be read."), fields=("row", "column"))
OTHER_GAIT = Phrase("other_gait", N_("{name} does not walk, so another of its speeds was taken."))
NAMELESS = Phrase("skipped_row.nameless", N_("Row {row} has no name, and was left out."), fields=("row",))
NO_CREATURE = Phrase("skipped_row.text", N_("Row {row} (“{text}”) is no creature, and was left out."), fields=("row",))
ONLY_NAME = Phrase("only_name", N_("Row {row} holds only “{text}”. If that is a heading, place none of it."))
TOO_WIDE = Phrase("wide_row", N_("Row {row} has more cells than the header. Check its values."), fields=("row",))
UNUSED = Phrase("unused_columns", N_("Columns left out: {titles}."))
BY_VALUES = Phrase("guessed_columns", N_("No column title was known, so the columns were guessed from their cells."))
GUESSED_UNIT = Phrase("guessed_unit", N_("Lengths without a unit were read as {unit:term}."))
AS_SCORES = Phrase("guessed_abilities.scores", N_("Strength, Dexterity and the like were read as scores: 14 gives +2."))
AS_BONUSES = Phrase("guessed_abilities.bonuses", N_("Strength, Dexterity and the like were read as bonuses."))
AVERAGED = Phrase("hit_dice", N_("Hit points that are given as dice were read as their average."))

# A column that is kept as a named number, under its own title.
OWN_STAT = "stat"
UNIT_NAMES: Mapping[Unit, str] = {
    "ft": N_("feet"),
    "m": N_("metres"),
    "squares": N_("squares"),
    "cm": N_("cm"),
    "in": N_("inches"),
}

_BLANK = re.compile(r"[-–—]*")
# By a column's meaning, or else by its kind.
_LARGEST = {"count": MAX_MODELS, "attacks": 100, "points": 1_000_000, "stat": 1_000_000, "ability": 999, "save": 999}
_LONGEST_LENGTH = 10_000
# Hardly a creature has only scores below this, or a bonus as high.
_LOWEST_SCORE = 8
_GAIT_FIELDS = {"swim": "swims", "climb": "climbs"}


def _letters(index: int) -> str:
    """A column as the spreadsheet calls it: A to Z, then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _kind(meaning: str) -> str:
    return "stat" if meaning == OWN_STAT else MEANINGS[meaning].kind


@dataclass
class Reading:
    """`unit` and `abilities` say how bare numbers were taken. `sides` has the first spelling of each side."""

    layout: Layout
    scale: Scale
    corrections: Corrections
    unit: Unit | None = None
    abilities: Abilities | None = None
    sides: dict[str, str] = field(default_factory=dict)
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

    def models(self) -> list[Json]:
        self._choose_unit()
        self._choose_abilities()
        models, heading = [], {}
        for row in self.layout.body:
            # A row such as "Enemies" gives its side to those below it.
            if row.filled == 1 and self._has_several_columns and (side := SIDES.get(fold(row.cells[-1]))):
                heading = {"side": side}
            elif self._is_creature(row):
                models.append(heading | self._model(row))
        return models

    def _columns(self, kind: str) -> list[int]:
        return [index for index, meaning in enumerate(self.layout.meanings) if meaning and _kind(meaning) == kind]

    def _choose_unit(self) -> None:
        """Settles the unit of bare numbers: the GM's choice, the title's, that of other cells, or else a guess."""
        columns = self._columns("length")
        lengths = [length for row in self.layout.body for i in columns if (length := read_length(row.cell(i)))]
        bare = [length.amount for length in lengths if length.unit is None]
        if not bare:
            return
        titled = [read_unit(self.title(index)) for index in columns if self.layout.header]
        self.unit = next(filter(None, [self.corrections.unit, *titled]), None)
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

    def _choose_abilities(self) -> None:
        """Settles whether abilities are scores or bonuses, where their titles do not say."""
        columns = [index for index in self._columns("ability") if self._titled_abilities(index) is None]
        cells = [row.cell(index) for row in self.layout.body for index in columns]
        numbers = [number for cell in cells if (number := read_number(cell)) is not None]
        if not numbers:
            return
        self.abilities = self.corrections.abilities
        if self.abilities is None:
            are_scores = min(numbers) >= 0 and max(numbers) >= _LOWEST_SCORE and all(c[:1] != "+" for c in cells)
            self.abilities = "scores" if are_scores else "bonuses"
            self.warnings.append(AS_SCORES() if are_scores else AS_BONUSES())

    def _titled_abilities(self, index: int) -> Abilities | None:
        title = fold(self.title(index))
        return "bonuses" if BONUS_WORDS.search(title) else "scores" if SCORE_WORDS.search(title) else None

    def _name(self, row: Row) -> str:
        return row.cell(self.layout.meanings.index("name"))

    def _is_creature(self, row: Row) -> bool:
        header, name = self.layout.header, self._name(row)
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
        if row.filled == 1 and self._has_several_columns:
            self.warnings.append(ONLY_NAME(row=row.number, text=name[:60]))
        return True

    def _is_remark(self, row: Row) -> bool:
        """A comment; or a lone cell that is a title above a table without a header, or stands apart below it."""
        if row.cells[0].startswith(("# ", "//")):
            return True
        if row.filled > 1:
            return False
        first, last = self._table_rows
        return row.number > last or (self.layout.header is None and row.number < first)

    @cached_property
    def _has_several_columns(self) -> bool:
        return any(row.filled > 1 for row in self.layout.body)

    @cached_property
    def _table_rows(self) -> tuple[int, float]:
        """From the first row of several cells to the empty row that follows the last."""
        numbers = {row.number for row in self.layout.body}
        full = [row.number for row in self.layout.body if row.filled > 1]
        return (full[0], next(number for number in count(full[-1]) if number not in numbers)) if full else (0, math.inf)

    def _model(self, row: Row) -> Json:
        values: dict[str, Json] = {}
        stats: dict[str, float] = {}
        bonuses: dict[str, int] = {}
        saves: dict[str, int] = {}
        for index, meaning in enumerate(self.layout.meanings):
            cell = row.cell(index)
            if meaning is None or (meaning != "name" and _BLANK.fullmatch(cell)):
                continue
            found, kind = self._read(meaning, cell, row), _kind(meaning)
            if found is None:
                self.warnings.append(UNREAD(row=row.number, column=self.title(index), text=cell[:60]))
            elif kind == "stat":
                stats[self.title(index).lower() if meaning == OWN_STAT else meaning] = found[meaning]
            elif kind == "ability":
                is_score = (self._titled_abilities(index) or self.abilities) == "scores"
                bonuses[meaning] = math.floor((found[meaning] - 10) / 2 if is_score else found[meaning])
                # Dexterity as it is written breaks ties in initiative.
                stats |= found if meaning == "dexterity" else {}
            elif kind == "save":
                saves[meaning.removesuffix("_save")] = math.floor(found[meaning])
            else:
                values |= found
        return _completed(values, stats, bonuses, saves)

    def _read(self, meaning: str, cell: str, row: Row) -> dict[str, Json] | None:
        """The fields that one cell gives."""
        kind = _kind(meaning)
        if kind == "length":
            return self._lengths(meaning, cell, row)
        if meaning in ("name", "side"):
            return self._label(meaning, " ".join(cell.split())[:120])
        if meaning == "hp" and "/" in cell:
            now, most = (self._read("max_hp", part.strip(), row) for part in cell.split("/", 1))
            return {"hp": now["max_hp"], **most} if now and most and now["max_hp"] <= most["max_hp"] else None
        value = READERS[kind](cell)
        if value is None and meaning in ("hp", "max_hp"):
            value = read_average(cell)
            self.warnings += [AVERAGED()] if value and AVERAGED() not in self.warnings else []
        if value is None or (kind in _LARGEST and abs(value) > _LARGEST.get(meaning, _LARGEST[kind])):
            return None
        return {meaning: value}

    def _label(self, meaning: str, text: str) -> dict[str, Json]:
        if meaning == "side":
            return {"side": SIDES.get(fold(text)) or self.sides.setdefault(text.casefold(), text)}
        counted = None if "count" in self.layout.meanings else read_counted_name(text)
        return {"name": counted[0], "count": counted[1]} if counted else {"name": text}

    def _lengths(self, meaning: str, cell: str, row: Row) -> dict[str, Json] | None:
        main = read_length(cell)
        speeds = read_speeds(cell) if meaning == "speed" else []
        if main is None or max(map(self._converted, (main, *speeds))) > _LONGEST_LENGTH:
            return None
        if meaning in _GAIT_FIELDS.values():
            return {meaning: main.amount > 0}
        if meaning == "speed" and main.gait != "walk":
            self.warnings.append(OTHER_GAIT(name=self._name(row)[:120]))
        fields: dict[str, Json] = {meaning: self._converted(main)} if main.amount or meaning != "fly" else {}
        if flight := next((speed for speed in speeds if speed.gait == "fly" and speed.amount), None):
            fields["fly"] = self._converted(flight)
        return fields | {_GAIT_FIELDS[speed.gait]: speed.amount > 0 for speed in speeds if speed.gait in _GAIT_FIELDS}

    def _converted(self, length: Length) -> float:
        return self.scale.convert(length.amount, length.unit or self.unit or self.scale.unit)


def _completed(values: Json, stats: dict[str, float], bonuses: dict[str, int], saves: dict[str, int]) -> Json:
    """Works out what a row implies: a save is the ability's bonus, unless it has a column of its own."""
    saves = bonuses | saves
    if "dexterity" in bonuses:
        stats.setdefault("initiative", bonuses["dexterity"])
    if "constitution" in saves:
        stats["constitution"] = saves["constitution"]
    if "passive" in stats:
        stats.setdefault("perception", stats.pop("passive") - 10)
    if "max_hp" in values:
        values.setdefault("hp", values["max_hp"])
    if "damage" in values:
        values["weapons"] = [{"damage": values.pop("damage")}]
    return values | ({"stats": stats} if stats else {}) | ({"saves": saves} if saves else {})
