"""Reads one cell as people write it. Each function gives None for what it cannot read."""

import re
from typing import Literal, NamedTuple

from refrega.formats.rosters.vocabulary import FLAGS, SIZES, fold
from refrega.model.dice import parse_dice
from refrega.model.errors import RefregaError
from refrega.model.house_rules import Square
from refrega.model.values import CM_PER_SQUARE

Unit = Literal["ft", "m", "squares", "cm"]

# Rule books turn 5 ft into 1.5 m. The true 0.3048 would make 9 m a step short of 30 ft.
_METRES = {"ft": 0.3, "m": 1.0, "cm": 0.01}
_USUAL_SQUARE_METRES = 1.5
_UNIT_WORDS: dict[Unit, str] = {
    "ft": "ft feet foot pes pe pies pie fuss",
    "m": "m mt mts metre metres meter meters metro metros",
    "squares": "sq q square squares quadrado quadrados casas casilla casillas cuadros feld felder",
    "cm": "cm",
}
_UNITS = {word: unit for unit, words in _UNIT_WORDS.items() for word in words.split()}
_WALKING = {"walk", "walking", "land", "ground", "speed", "andar", "terrestre", "caminar", "gehen", "laufen"}
_OTHER_GAIT_WORDS = (
    "fly flying flight hover swim swimming climb climbing burrow voo voar voando nado nadar natacao escalada escalar "
    "escavacao vuelo volar volando nadando trepar excavar fliegen flug schwimmen klettern graben"
)
_OTHER_GAITS = set(_OTHER_GAIT_WORDS.split())
_PLAIN = str.maketrans("−–—’′０１２３４５６７８９．，", "---''0123456789.,")
_DIGITS = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][-+]?[0-9]{1,2})?"
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[., '][0-9]{3})+(?![0-9])")
# A number, and then perhaps a gloss: "12 (2d8+3)", "15 natural armour". Not the 2 of "2d8", nor of "2 - 5".
_NUMBER = re.compile(rf"([-+]? ?{_DIGITS})(?: ?\(.*| (?![dDwW] ?[0-9])[^\W\d].*|[^\W\d]{{2,}}|[*.])?")
_GAIT = re.compile(rf"((?:[^\W\d]|[ :])*)({_DIGITS})([^0-9]*)")
# A comma between digits is a decimal comma, unless round tens and a word follow, as in "20,50 fly".
_GAIT_BREAK = re.compile(r"[;/]|,(?![0-9])|(?<![0-9]),|,(?=[1-9]0 (?:fly|swim|climb|burrow))")


class Length(NamedTuple):
    """`other_gait` says that it is a flying or swimming speed, for want of a walking one."""

    amount: float
    unit: Unit | None
    other_gait: bool = False


def read_number(cell: str) -> float | None:
    # Accountants' negatives: "(2)" and "2-".
    found = _NUMBER.fullmatch(re.sub(r"^\(([0-9.,]+)\)$|^([0-9.,]+)-$", r"-\1\2", cell.translate(_PLAIN)))
    return float(found[1].replace(",", ".").replace(" ", "")) if found else None


def read_points(cell: str) -> int | None:
    """A whole number from 0 up. As it has no decimals, "1.200" and "1,200" both mean twelve hundred."""
    grouped = _GROUPED.match(cell)
    if grouped and not re.fullmatch(r"[0-9]{2,3}[.,]000", grouped[0]):
        cell = re.sub("[^0-9]", "", grouped[0]) + cell[grouped.end() :]
    elif grouped:
        return None  # "12.000" is as likely to be twelve, with three decimals shown.
    number = read_number(cell)
    return int(number) if number is not None and number >= 0 and number.is_integer() else None


def read_size(cell: str) -> str | None:
    return SIZES.get(fold(cell).partition(" ")[0])


def read_flag(cell: str) -> bool | None:
    return FLAGS.get(fold(cell))


def read_dice(cell: str) -> str | None:
    """The formula in "1d6+2", "5 (1d6 + 2)" or "2W6 Hieb"; or a plain number."""
    found = re.search(r"[0-9]{0,3}[dDwW][0-9]+(?: ?[-+] ?[0-9]+(?:[dDwW][0-9]+)?)*|^[0-9]+$", cell.translate(_PLAIN))
    if not found:
        return None
    try:
        parse_dice(found[0])
    except RefregaError:
        return None
    return found[0].replace(" ", "")


def read_unit(text: str) -> Unit | None:
    """The first unit that a cell or a title names."""
    return next((_UNITS[word] for word in fold(text).split() if word in _UNITS), None)


def read_length(cell: str) -> Length | None:
    """The walking speed among "30 ft.", "7,5 m", "20, 50 fly" or "fly 60 ft., walk 10 ft."."""
    without_glosses = re.sub(r"\([^()]*[0-9][^()]*\)", "", cell[:200].translate(_PLAIN))
    gaits = [_read_gait(part.strip()) for part in _GAIT_BREAK.split(without_glosses) if re.search("[0-9]", part)]
    read = [gait for gait in gaits if gait]
    if not read or len(read) < len(gaits):
        return None
    best = min(read, key=lambda gait: (gait.amount == 0, gait.other_gait))
    return best._replace(unit=best.unit or next((gait.unit for gait in read if gait.unit), None))


def _read_gait(text: str) -> Length | None:
    if not (found := _GAIT.fullmatch(text)):
        return None
    unit = "ft" if found[3].startswith("'") else read_unit(found[3])
    words = set(fold(f"{found[1]} {found[3]}").split())
    # After a known unit, more words are a gloss. Without one, they may be a unit that we do not know.
    if not unit and (words - _WALKING - _OTHER_GAITS or (found[3].strip(" .*()") and not words)):
        return None
    return Length(float(found[2].replace(",", ".")), unit, bool(words & _OTHER_GAITS))


def in_squares(amount: float, unit: Unit, square: Square) -> float:
    """Centimetres are those of the open table; feet and metres are those of the game's world."""
    if unit in ("squares", "cm"):
        return amount if unit == "squares" else amount / CM_PER_SQUARE
    metres = square.length * _METRES[square.unit] if square.unit in ("ft", "m") else _USUAL_SQUARE_METRES
    return amount * _METRES[unit] / metres
