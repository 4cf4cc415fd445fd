"""JSON as text. A map's takes long to write and to read, so that is done in parts, between which other threads run."""

import gc
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse, islice, repeat
from operator import length_hint
from typing import TypeVar

import msgspec

from refrega.model.records import Json

T = TypeVar("T")

_SLICE = 64
_BIG_VALUES = 1_000
_MANY = 200
_LONG_TEXT = 200_000
_CONTAINERS = (dict, list, tuple)


def _as_built_in(value: object) -> str | float:
    """For subclasses, such as a number from numpy."""
    if isinstance(value, str | float):
        return str(value) if isinstance(value, str) else float(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


_ENCODER = msgspec.json.Encoder(enc_hook=_as_built_in)


def to_text(value: Json) -> str:
    """A record is written as its fields, so one that is `Tagged` has to be dumped first."""
    return _ENCODER.encode(value).decode()


_WITH_PAUSES = json.JSONDecoder(
    object_hook=lambda value: value, parse_float=lambda digits: float(digits), parse_int=lambda digits: int(digits)
)


def from_text(text: str) -> Json:
    """Our own JSON. The parser keeps the interpreter's lock, so a long text has it call Python, which shares it."""
    return json.loads(text) if len(text) < _LONG_TEXT else _WITH_PAUSES.decode(text)


def part_of_text(text: str, kind: type[T]) -> T:
    """The fields of our own JSON that `kind` declares. In a short text, the others cost next to nothing."""
    if len(text) < _LONG_TEXT:
        # msgspec refuses half of a surrogate pair, which an older save may hold.
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=kind)
    return msgspec.convert(from_text(text), kind)


class Written(dict[str, Json]):
    """An object that carries its own text. It must not be changed."""

    def __init__(self, value: dict[str, Json], text: str = "") -> None:
        super().__init__(value)
        self.text = text or to_text_in_slices(value)


def _is_big(value: Json) -> bool:
    """Whether writing it in one go would keep other threads waiting. Its values are counted level by level, in C."""
    level, count = [value], 0
    while level and count <= _BIG_VALUES:
        # A subclass, such as a named tuple, also refers to its class. No value of JSON can be called.
        level = list(filterfalse(callable, gc.get_referents(*level)))
        count += len(level)
    return count > _BIG_VALUES


def to_text_in_slices(value: Json, depth: int = 5) -> str:
    """`to_text` keeps the interpreter's lock until it is done. This lets the other threads in between its slices."""
    if not depth or not _is_big(value):
        return to_text(value)
    is_object = isinstance(value, dict)
    parts = []
    for some in _slices(value.items() if is_object else value):
        items = [item for _, item in some] if is_object else some
        if len(value) > _SLICE and not any(map(_holds_many, items)):
            parts.append(to_text(dict(some) if is_object else some)[1:-1])
        else:
            keys = [f"{to_text(key)}:" for key, _ in some] if is_object else repeat("")
            parts += [key + to_text_in_slices(item, depth - 1) for key, item in zip(keys, items, strict=False)]
    return "{" + ",".join(parts) + "}" if is_object else "[" + ",".join(parts) + "]"


def _holds_many(value: Json) -> bool:
    """A quick look at one of many items, such as a change that puts in all the walls."""
    if not isinstance(value, _CONTAINERS):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return len(value) > _MANY or max(map(length_hint, parts), default=0) > _MANY


def spliced(value: Json) -> str:
    """`to_text`, but reusing the text of a `Written`, or of any `Written` directly inside an object."""
    if isinstance(value, Written):
        return value.text
    if isinstance(value, dict):
        value = {key: msgspec.Raw(item.text) if type(item) is Written else item for key, item in value.items()}
    return to_text(value)


def _slices(items: Iterable[Json]) -> Iterator[list[Json]]:
    rest = iter(items)
    while some := list(islice(rest, _SLICE)):
        yield some
