"""Seeded JSON for any record, from its annotations: sensible, or with an odd value somewhere in it."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from refrega.model.declarations import Between, Mark, PartOf, Pattern, Size, declared
from refrega.model.records import Tagged
from refrega.model.values import Spot

ODD_VALUES = [
    *(None, True, False, 0, -1, 0.5, -0.0, 1e-300, 1e308, 10**30, 100_000, -100_000),
    *(
        float("nan"),
        float("inf"),
        "",
        " ",
        "0",
        "{by}",
        "%s",
        "\x00",
        "\ud800",
        "<b>'\"&",
        "😀" * 70,
        "a/b~c",
        "x" * 5000,
    ),
    *([], {}, [[]], [None], [1, 2, 3], [[0, 0]] * 3, [[1e5, -1e5], [-1e5, 1e5]], {"type": "undo"}, {"": {}}),
]
_WORDS = ["1d6", "2d6+1", "heroes", "foes", "gate", "difficult", "fire", "pool", "locations", "walk", "run", "#ff0000"]


class Inventor:
    """`names` are the ids that model fields are drawn from; `words` are further likely texts."""

    def __init__(self, random, names, words=()):
        self.random = random
        self.names = names
        self.words = [*_WORDS, *names, *words]

    def record(self, cls, *, part=False, depth=0):
        made = {"type": cls.tag} if issubclass(cls, Tagged) else {}
        for field in fields(cls):
            required = field.default is MISSING and field.default_factory is MISSING
            if (required and not part) or (depth < 3 and self.random.random() < _chance(cls, field.name)):
                made[field.name] = self.value(declared(cls)[field.name].hint, (), depth + 1)
        return made

    def value(self, hint, marks=(), depth=0):
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.value(args[0], marks + args[1:], depth)
        if origin in (Union, UnionType):
            return self.value(self.random.choice([arg for arg in args if arg is not NoneType]), marks, depth)
        if whole := _mark(marks, PartOf):
            return self.record(whole.whole, part=True, depth=depth)
        if origin is Literal:
            return self.random.choice(args)
        return self._compound(hint, marks, depth) if origin else self._plain(hint, marks, depth)

    def spot(self):
        return [self.random.randint(2, 28), self.random.randint(2, 18)]

    def spoilt(self, value):
        """A copy with one part, at any depth, replaced by something odd."""
        if isinstance(value, dict | list) and value and self.random.random() < 0.85:
            key = self.random.choice(list(value) if isinstance(value, dict) else range(len(value)))
            copy = value.copy()
            copy[key] = self.spoilt(value[key])
            return copy
        return self.random.choice(ODD_VALUES)

    def _compound(self, hint, marks, depth):
        args = get_args(hint)
        if hint == Spot:
            return self.spot()
        count = max(self.random.randint(1, 3), (_mark(marks, Size) or Size(0, 0)).least)
        if get_origin(hint) in (Mapping, dict):
            return {self.value(args[0]): self.value(args[1], (), depth) for _ in range(count)}
        return [self.value(arg, (), depth) for arg in ([args[0]] * count if args[-1] is Ellipsis else args)]

    def _plain(self, hint, marks, depth):
        if hint is bool:
            return self.random.random() < 0.5
        if hint in (int, float):
            low, high = (bounds.low, bounds.high) if (bounds := _mark(marks, Between)) else (0, 20)
            usual = min(max(self.random.randint(0, 12), low), high)
            return hint(self.random.choice([usual] * 8 + [low, high]))
        if pattern := _mark(marks, Pattern):
            return pattern.example
        if hint in (str, Any):
            return self.random.choice(self.names if Mark.MODEL in marks else self.words)
        if issubclass(hint, Tagged) and not hasattr(hint, "tag"):
            hint = self.random.choice([kind for _, kind in sorted(hint.kinds.items()) if issubclass(kind, hint)])
        return self.record(hint, depth=depth)


def _mark(marks, kind):
    return next((mark for mark in marks if isinstance(mark, kind)), None)


def _chance(cls, name):
    """Guards would turn most commands away before their handlers saw them."""
    if issubclass(cls, Tagged) and name in ("id", "if_turn", "if_seq", "rolled", "override", "because"):
        return 0.03
    return min(0.4, 3 / len(fields(cls)))
