"""Reads lengths, and the several speeds that one cell may hold."""

import re
from typing import Literal, NamedTuple

from refrega.formats.rosters.vocabulary import DIGITS, GAITS, PLAIN, fold
from refrega.model.house_rules import Square
from refrega.model.values import CM_PER_INCH, CM_PER_SQUARE

Unit = Literal["ft", "m", "squares", "cm", "in"]

# Rule books turn 5 ft into 1.5 m. The true 0.3048 would make 9 m a step short of 30 ft.
METRES_PER_FOOT = 0.3
_METRES = {"ft": METRES_PER_FOOT, "m": 1.0}
_TABLE_CM = {"squares": CM_PER_SQUARE, "cm": 1.0, "in": CM_PER_INCH}
_USUAL_SQUARE_METRES = 1.5
_UNIT_WORDS: dict[Unit, str] = {
    "ft": "ft feet foot pes pe pies pie fuss",
    "m": "m mt mts metre metres meter meters metro metros",
    "squares": "sq q square squares quadrado quadrados casas casilla casillas cuadros feld felder",
    "cm": "cm",
    "in": "inch inches zoll pol polegada polegadas pulg pulgada pulgadas",
}
_UNITS = {word: unit for unit, words in _UNIT_WORDS.items() for word in words.split()}
_INCH_MARK = re.compile(r"""(?<=[0-9(\[]) ?(?:["”“″]|'')""")
_SPEED = re.compile(rf"((?:[^\W\d]|[ :])*)({DIGITS})([^0-9]*)")
# A comma between digits is a decimal comma, unless round tens and a word follow, as in "20,50 fly".
_BREAK = re.compile(r"[;/\n]|,(?![0-9])|(?<![0-9]),|,(?=[1-9]0 (?:fly|swim|climb|burrow))")
_GLOSS = re.compile(r"\(([^()]*[0-9][^()]*)\)")


class Length(NamedTuple):
    """`gait` is a value of `GAITS`."""

    amount: float
    unit: Unit | None
    gait: str = "walk"


def read_unit(text: str) -> Unit | None:
    """The first unit that a cell or a title names. "In" is one only at the end: not in "30 in armour"."""
    words = fold(_INCH_MARK.sub(" inch ", text)).split()
    return next((_UNITS[word] for word in words if word in _UNITS), "in" if words[-1:] == ["in"] else None)


def read_length(cell: str) -> Length | None:
    """The walking speed among "30 ft.", "7,5 m" or "fly 60 ft., walk 10 ft."; for want of one, another."""
    return min(read_speeds(cell), key=lambda speed: (speed.amount == 0, speed.gait != "walk"), default=None)


def read_speeds(cell: str) -> list[Length]:
    """Every speed in a cell, or none if one of them cannot be read."""
    text = _GLOSS.sub(_unless_gloss, _INCH_MARK.sub(" inch ", cell[:200].translate(PLAIN)))
    parts = [part for piece in _BREAK.split(text) for part in _at_gaits(piece) if re.search("[0-9]", part)]
    speeds = [speed for part in parts if (speed := _read_speed(part))]
    unit = next((speed.unit for speed in speeds if speed.unit), None)
    return [speed._replace(unit=speed.unit or unit) for speed in speeds] if len(speeds) == len(parts) else []


def _unless_gloss(brackets: re.Match[str]) -> str:
    """Keeps "(fly 60 ft.)" as a further speed, and drops "(40 ft. in wolf form)"."""
    words = set(fold(re.sub("[0-9]", " ", brackets[1])).split())
    return f";{brackets[1]};" if words & GAITS.keys() and words <= GAITS.keys() | _UNITS.keys() else ""


def _at_gaits(text: str) -> list[str]:
    """Splits speeds that nothing separates: "30 ft. swim 40 ft.", or "30 walk 40 swim"."""
    words = text.split()
    if len(re.findall(DIGITS, text)) < 2:
        return [text.strip()]
    named_after = fold(words[-1]) in GAITS
    marked = (word if fold(word) not in GAITS else f"{word};" if named_after else f";{word}" for word in words)
    return [part.strip() for part in " ".join(marked).split(";")]


def _read_speed(text: str) -> Length | None:
    if not (found := _SPEED.fullmatch(text)):
        return None
    unit = "ft" if found[3].startswith("'") else read_unit(found[3])
    words = fold(f"{found[1]} {found[3]}").split()
    # After a known unit, more words are a gloss. Without one, they may be a unit that we do not know.
    if not unit and (words - GAITS.keys() or (found[3].strip(" .*()") and not words)):
        return None
    gait = next((GAITS[word] for word in words if GAITS.get(word, "walk") != "walk"), "walk")
    return Length(float(found[2].replace(",", ".")), unit, gait)


def in_squares(amount: float, unit: Unit, square: Square) -> float:
    """Centimetres and inches are those of the open table; feet and metres are those of the game's world."""
    if unit in _TABLE_CM:
        return amount * (_TABLE_CM[unit] / CM_PER_SQUARE)
    metres = square.length * _METRES[square.unit] if square.unit in _METRES else _USUAL_SQUARE_METRES
    return amount * _METRES[unit] / metres
