"""Moves and scales whole records. Their annotations say what is a point and what a length."""

from typing import Any, TypeVar

from refrega.geometry.plane import Point
from refrega.model.converting import Converter, converted
from refrega.model.declarations import Mark, marks_of
from refrega.model.effects import Modifiers
from refrega.model.errors import TooMuchError
from refrega.model.map import Frame
from refrega.model.records import frozen, replace
from refrega.model.values import MAX_COORDINATE, Spot
from refrega.model.words import N_

T = TypeVar("T")
F = TypeVar("F", bound=Frame)


@frozen
class Change:
    """Points are multiplied by `scale` and then shifted. Lengths, such as speeds, are multiplied by `lengths`."""

    scale: float = 1.0
    shift: Point = (0.0, 0.0)
    lengths: float = 1.0

    def point(self, point: Point) -> Point:
        return bounded(point[0] * self.scale + self.shift[0]), bounded(point[1] * self.scale + self.shift[1])

    def applied(self, record: T) -> T:
        changed: T = converted(record, type(record), self._converter_for)
        return changed

    def framed(self, frame: F) -> F:
        x, y = self.point((frame.x, frame.y))
        return replace(
            frame, x=x, y=y, width=bounded(frame.width * self.scale), height=bounded(frame.height * self.scale)
        )

    def _length(self, length: float) -> float:
        """Takes back an earlier rounding, so that 1.333333 times 3 is 4. With 3.999999 a move falls a square short."""
        exact = length * self.lengths
        return bounded(tidy if abs((tidy := round(exact, 2)) - exact) < 1e-6 * self.lengths else exact)

    def _modifiers(self, modifiers: Modifiers) -> Modifiers:
        return {name: self._length(by) if name.casefold() == "speed" else by for name, by in modifiers.items()}

    def _converter_for(self, hint: Any) -> Converter | None:
        if hint == Spot:
            return self.point
        if hint == Modifiers:
            return self._modifiers
        return self._length if Mark.LENGTH in marks_of(hint) else None


def require_on_a_map(number: float) -> None:
    if abs(number) > MAX_COORDINATE:
        raise TooMuchError(N_("That would put something beyond {most}, the limit of a map."), most=MAX_COORDINATE)


def bounded(number: float) -> float:
    """Within a map's limit. It is rounded, so that converting there and back gives the number that the GM typed."""
    require_on_a_map(number)
    return round(number, 6) + 0.0  # Adding zero turns -0.0 into 0.0.
