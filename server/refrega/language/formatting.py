"""Numbers, lists and placeholders, as a language writes them."""

import re
from collections.abc import Sequence
from functools import cache

from babel import lists, numbers

from refrega.language.catalogues import translate

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


@cache
def _decimal_mark(language: str) -> str:
    return numbers.get_decimal_symbol(language)


def format_number(language: str, value: float, digits: int = 1) -> str:
    """A number with at most `digits` decimals. Thousands are not grouped, so the only mark is the decimal one."""
    whole, _, decimals = f"{value:z.{digits}f}".partition(".")
    decimals = decimals.rstrip("0")
    return f"{whole}{_decimal_mark(language)}{decimals}" if decimals else whole


def format_list(language: str, items: Sequence[str]) -> str:
    """Such as "Ana, Bo and Cy"."""
    return lists.format_list(items, locale="en_GB" if language == "en" else language)


def fill(language: str, msgid: str, /, **params: object) -> str:
    """Translates a text and fills its `{named}` placeholders. Braces inside a parameter stay as they are."""

    def worded(placeholder: re.Match[str]) -> str:
        value = params.get(placeholder[1], placeholder[0])
        return format_number(language, value, digits=4) if isinstance(value, float) else str(value)

    return PLACEHOLDER.sub(worded, translate(language, msgid))
