"""Reads one cell as people write it. Each function gives None for what it cannot read."""

import re
from collections.abc import Callable, Mapping

from refrega.formats.rosters.speeds import read_length
from refrega.formats.rosters.vocabulary import DIGITS, FLAGS, PLAIN, SIZES, fold
from refrega.model.dice import parse_dice
from refrega.model.errors import RefregaError
from refrega.model.records import Json

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[., '][0-9]{3})+(?![0-9]|[eE][-+]?[0-9])")
# A number, and then perhaps a gloss: "12 (2d8+3)", "15 natural armour". Not the 2 of "2d8", nor of "2 - 5".
_NUMBER = re.compile(rf"([-+]? ?{DIGITS})(?: ?\(.*| (?![dDwW] ?[0-9])[^\W\d].*|[^\W\d]{{2,}}|[*.])?")
_DICE = re.compile(r"[0-9]{0,3}[dDwW][0-9]+(?: ?[-+] ?[0-9]+(?:[dDwW][0-9]+)?)*|^[0-9]+$")
# Games that have only the six-sided die leave its sides out: "1W+4", "2D".
_NO_SIDES = re.compile(r"(?<=[0-9])[dDwW](?![\w%])")
_COUNTED_NAME = re.compile(r"([0-9]{1,3}) ?[x×] (.+)|(.+) \(?[x×] ?([0-9]{1,3})\)?")


def read_number(cell: str) -> float | None:
    # Accountants' negatives: "(2)" and "2-".
    found = _NUMBER.fullmatch(re.sub(r"^\(([0-9.,]+)\)$|^([0-9.,]+)-$", r"-\1\2", cell.translate(PLAIN)))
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
    found = _DICE.search(_NO_SIDES.sub("d6", cell.translate(PLAIN)))
    if not found:
        return None
    try:
        parse_dice(found[0])
    except RefregaError:
        return None
    return found[0].replace(" ", "")


def read_average(cell: str) -> int | None:
    """What hit dice such as "2d8+2" come to on average, rounded down."""
    formula = read_dice(cell)
    if formula is None or not _DICE.match(_NO_SIDES.sub("d6", cell)) or not re.search("[dDwW]", formula):
        return None
    dice = parse_dice(formula)
    return max(1, (dice.lowest + dice.highest) // 2)


def read_counted_name(cell: str) -> tuple[str, int] | None:
    """The name and the number in "3x Goblin" or "Goblin x3"."""
    found = _COUNTED_NAME.fullmatch(cell)
    return (found[2] or found[3], int(found[1] or found[4])) if found else None


# By the `kind` of a column's meaning.
READERS: Mapping[str, Callable[[str], Json]] = {
    "text": str,
    "points": read_points,
    "stat": read_number,
    "ability": read_number,
    "save": read_number,
    "length": read_length,
    "size": read_size,
    "flag": read_flag,
    "dice": read_dice,
}
