"""Reads JSON from outside, within the limits on size and nesting."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable

from refrega.formats.limits import MAX_JSON_DEPTH, MAX_JSON_VALUES
from refrega.formats.text import decode_text
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Json
from refrega.model.words import N_

_LONGEST_NUMBER = 100
_HALF_A_PAIR = re.compile(r"\\u[dD][89a-fA-F]")
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[{\]"0-9/]|//|/\*)')


def is_json(text: str) -> bool:
    """Whether it is meant to be JSON, however faulty."""
    return _JSON_START.match(text) is not None


def parse_json(data: bytes | str) -> Json:
    """Plain JSON values: every number finite, every key given once, every text fit to be stored."""
    return _parse(data if isinstance(data, str) else decode_text(data).text, _float, _object)


def parse_request(body: bytes, *, keys_once: bool = False) -> Json:
    """What a program sent. A NaN is left to the schema, which names its field. Of a repeated key, the last counts.

    Guessing an encoding takes 35 MB, so only a body that is not plain Unicode JSON is read as a file would be.
    """
    text = body.decode(json.detect_encoding(body), "replace")
    is_plain = is_json(text) and "\N{REPLACEMENT CHARACTER}" not in text
    text = text if is_plain else decode_text(body).text
    return _parse(text, lambda digits: float(digits), _object if keys_once else lambda pairs: dict(pairs))


def _parse(text: str, number: Callable[[str], float], whole: Callable[[list[tuple[str, Json]]], Json]) -> Json:
    # Counted before parsing, so that a flood of tiny values never takes up memory.
    if text.count(",") + text.count("[") > MAX_JSON_VALUES:
        raise TooMuchError(N_("The file holds more than {most} values."), most=MAX_JSON_VALUES)
    try:
        # Hooks written in Python also let other threads run during a long parse.
        value = json.loads(text, object_pairs_hook=whole, parse_float=number, parse_int=_int, parse_constant=number)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, error) from None
    except RecursionError:
        raise _too_deep() from None
    _check_depth(value)
    return without_half_pairs(value, text)


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    whole = dict(pairs)
    if len(whole) < len(pairs) and any(whole[key] != value for key, value in pairs):
        key = Counter(key for key, value in pairs if whole[key] != value).most_common(1)[0][0]
        raise MalformedError(N_("The key “{key}” is given twice, with different values."), key=ascii(key[:60])[1:-1])
    return whole


def _float(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise _not_a_number(digits)
    return number


def _int(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise _not_a_number(digits)
    return int(digits)


def _not_a_number(digits: str) -> MalformedError:
    return MalformedError(N_("“{value}” is not a number that can be used."), value=digits[:20])


def _too_deep() -> TooMuchError:
    return TooMuchError(N_("The file is nested more than {most} levels deep."), most=MAX_JSON_DEPTH)


def _check_depth(value: Json) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_JSON_DEPTH):
        level = [
            part
            for whole in level
            for part in (whole.values() if isinstance(whole, dict) else whole)
            if isinstance(part, dict | list)
        ]
    if level:
        raise _too_deep()


def without_half_pairs(value: Json, text: str) -> Json:
    """The JSON `text` of a value can spell half of a surrogate pair, which could be neither stored nor sent."""
    if not _HALF_A_PAIR.search(text):
        return value
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _syntax_error(text: str, error: json.JSONDecodeError) -> MalformedError:
    before, after = text[max(0, error.pos - 200) : error.pos].rstrip(), text[error.pos : error.pos + 200].lstrip()
    if not after or error.msg.startswith("Unterminated"):
        template = N_("The JSON breaks off at line {line}. Was the whole file copied?")
    elif (before.endswith(",") and after[0] in "]}") or "trailing comma" in error.msg:
        template = N_("There is a comma too many before line {line}, column {column}.")
    elif after.startswith(("//", "/*", "#")):
        template = N_("JSON allows no comments: remove the one at line {line}.")
    elif after[0] in "'“”„‘’":
        template = N_("JSON needs straight double quotes at line {line}, column {column}.")
    else:
        template = N_("The JSON has a mistake at line {line}, column {column}. Look for a missing comma or quote.")
    return MalformedError(template, line=error.lineno, column=error.colno)
