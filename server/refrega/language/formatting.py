"""Numbers, lists and placeholders, as a language writes them."""

import re
from collections.abc import Sequence

from refrega.language.catalogues import translate
from refrega.model.words import N_

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
# Babel knows these two as well, but its data takes 5 MB.
_FRACTION = N_("{whole}.{decimals}")
_LIST = N_("{others} and {last}")


def format_number(language: str, value: float, digits: int = 1) -> str:
    """A number with at most `digits` decimals. Thousands are not grouped, so the only mark is the decimal one."""
    whole, _, decimals = f"{value:z.{digits}f}".partition(".")
    decimals = decimals.rstrip("0")
    return translate(language, _FRACTION).format(whole=whole, decimals=decimals) if decimals else whole


def format_list(language: str, items: Sequence[str]) -> str:
    """Such as "Ana, Bo and Cy"."""
    if len(items) < 2:
        return "".join(items)
    return translate(language, _LIST).format(others=", ".join(items[:-1]), last=items[-1])


def fill(language: str, msgid: str, /, **params: object) -> str:
    """Translates a text and fills its `{named}` placeholders. Braces inside a parameter stay as they are."""

    def worded(placeholder: re.Match[str]) -> str:
        value = params.get(placeholder[1], placeholder[0])
        return format_number(language, value, digits=4) if isinstance(value, float) else str(value)

    return PLACEHOLDER.sub(worded, translate(language, msgid))
