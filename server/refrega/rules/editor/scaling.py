"""Moves and scales whole records. Their annotations say what is a point and what a length, so no field is missed."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from refrega.geometry.plane import Point
from refrega.model.effects import Modifiers
from refrega.model.errors import TooMuchError
from refrega.model.map import Frame
from refrega.model.records import Mark, declared, replace
from refrega.model.values import MAX_COORDINATE, Spot
from refrega.model.words import N_

T = TypeVar("T")
F = TypeVar("F", bound=Frame)


@dataclass(frozen=True)
class Change:
    """Points are multiplied by `scale` and then shifted. Lengths, such as speeds, are multiplied by `lengths`."""

    scale: float = 1.0
    shift: Point = (0.0, 0.0)
    lengths: float = 1.0

    def point(self, point: Point) -> Point:
        return bounded(point[0] * self.scale + self.shift[0]), bounded(point[1] * self.scale + self.shift[1])

    def applied(self, record: T) -> T:
        changed: T = self._applied(record, type(record))
        return changed

    def framed(self, frame: F) -> F:
        x, y = self.point((frame.x, frame.y))
        return replace(
            frame, x=x, y=y, width=bounded(frame.width * self.scale), height=bounded(frame.height * self.scale)
        )

    def _length(self, length: float) -> float:
        """A third of 4, times 3, is 4 again, although the third was rounded. Or a move would fall a square short."""
        exact = length * self.lengths
        return bounded(tidy if abs((tidy := round(exact, 2)) - exact) < 1e-6 * self.lengths else exact)

    def _applied(self, value: Any, hint: Any) -> Any:
        if value is None or isinstance(value, str | bool):
            return value
        if hint == Modifiers:
            return {name: self._length(by) if name.casefold() == "speed" else by for name, by in value.items()}
        if hint == Spot:
            return self.point(value)
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._length(value) if Mark.LENGTH in args[1:] else self._applied(value, args[0])
        if origin in (Union, UnionType):
            return self._applied(value, next(arg for arg in args if arg is not NoneType))
        if is_dataclass(value) and not isinstance(value, type):
            fields = declared(type(value))
            return replace(value, **{name: self._applied(getattr(value, name), fields[name].hint) for name in fields})
        if origin is tuple and args[-1] is Ellipsis:
            return tuple(self._applied(item, args[0]) for item in value)
        if origin is Mapping:
            return {key: self._applied(item, args[1]) for key, item in value.items()}
        return value


def bounded(number: float) -> float:
    """Rounded, so that converting there and back gives the number that the GM typed."""
    if abs(number) > MAX_COORDINATE:
        raise TooMuchError(N_("That would put something beyond {most}, the limit of a map."), most=MAX_COORDINATE)
    return round(number, 6) + 0.0
