"""Where the computer's guesses differ: the chart of a grid has every spot, and that of the table only a sample."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

import shapely

from refrega.geometry.bases import Base
from refrega.geometry.plane import Path, Point, without_repeats
from refrega.geometry.surface import Diagonals, Lattice, Surface

# Paths on the table are sent with this many decimals.
_DECIMALS = 3


class Guesswork(ABC):
    # A way on the chart is at most this many times as long as the path that it stands for.
    zigzag: float
    # Of the sheltered points, one in so many is tried.
    shelter_stride: int
    # Whether a way is planned through an ally, where the house rules allow that.
    passes_allies: bool

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.pitch = surface.step_or(surface.square / 2)

    @abstractmethod
    def lattice(self, corner: Point, width: float, rule: Diagonals) -> Lattice:
        """The chart's points, from a corner on, for the centre of a model of that width."""

    @abstractmethod
    def least_clearance(self, clearance: float) -> float:
        """How near to a wall a point may be and still be charted as free."""

    @abstractmethod
    def solids(self, barred: Iterable[shapely.Geometry]) -> list[shapely.Geometry]:
        """The shapes of barred ground that stop a base as a wall does."""

    @abstractmethod
    def spots_to_try(self, other: Base, facing: float, own: Base) -> list[Point]:
        """Spots in contact with another model."""

    @abstractmethod
    def path(
        self, start: Point, spots: Path, end: Point | None, rule: Diagonals, tighten: Callable[[Path], Path]
    ) -> Path:
        """A path that follows spots of the chart. `tighten` puts straight lines in the place of a zigzag."""

    @abstractmethod
    def as_sent(self, path: Path) -> Path: ...


class _OnTable(Guesswork):
    # Its steps go in eight directions.
    zigzag = 1.09
    shelter_stride = 3
    passes_allies = False

    def lattice(self, corner: Point, width: float, rule: Diagonals) -> Lattice:
        return _with_diagonals(Lattice(corner, self.pitch))

    def least_clearance(self, clearance: float) -> float:
        """Points fall anywhere in a gap, so one that is a little too tight for them may yet do."""
        return max(clearance - self.pitch / 2, clearance / 2)

    def solids(self, barred: Iterable[shapely.Geometry]) -> list[shapely.Geometry]:
        return list(barred)

    def spots_to_try(self, other: Base, facing: float, own: Base) -> list[Point]:
        ring = self.surface.spots_round(other, facing, 2 * own.radius)
        return [other.edge_towards(own.centre, own.radius), *ring[::2]]

    def path(
        self, start: Point, spots: Path, end: Point | None, rule: Diagonals, tighten: Callable[[Path], Path]
    ) -> Path:
        return tighten((start, *spots, *([end] if end else [])))

    def as_sent(self, path: Path) -> Path:
        return (*path[:1], *((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in path[1:]))


class _OnGrid(Guesswork):
    zigzag = 1.0
    shelter_stride = 1
    passes_allies = True

    def lattice(self, corner: Point, width: float, rule: Diagonals) -> Lattice:
        origin = self.surface.base(self.surface.spot(corner, width), width).centre
        lattice = self.surface.lattice(corner, 0)._replace(origin=origin)
        return _with_diagonals(lattice) if len(lattice.steps) == 4 and rule != "none" else lattice

    def least_clearance(self, clearance: float) -> float:
        return clearance

    def solids(self, barred: Iterable[shapely.Geometry]) -> list[shapely.Geometry]:
        """None, since only the ground at the centres of a model's cells counts."""
        return []

    def spots_to_try(self, other: Base, facing: float, own: Base) -> list[Point]:
        return self.surface.spots_round(other, facing, 2 * own.radius)

    def path(
        self, start: Point, spots: Path, end: Point | None, rule: Diagonals, tighten: Callable[[Path], Path]
    ) -> Path:
        lead = self.surface.straight(start, spots[0], diagonals=rule != "none")
        rest = self.surface.straight(spots[-1], end, diagonals=rule != "none") if end else ()
        return without_repeats((*lead, *spots, *rest))

    def as_sent(self, path: Path) -> Path:
        return path


def _with_diagonals(lattice: Lattice) -> Lattice:
    return lattice._replace(steps=(*lattice.steps, (1, 1), (-1, -1), (1, -1), (-1, 1)))


def guesswork_on(surface: Surface) -> Guesswork:
    kind: Callable[[Surface], Guesswork] = surface.pick(table=_OnTable, grid=_OnGrid)
    return kind(surface)
