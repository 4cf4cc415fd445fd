"""What one mover runs into along a path, on whichever surface."""

from collections.abc import Callable, Sequence
from typing import Protocol

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.findings import Findings
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.open_table import TableSweep


class Sweep(Protocol):
    def along(self, path: Path, *, airborne: bool = False) -> Findings: ...

    def is_passable(self, path: Path) -> bool:
        """Whether it may go that way, if not stop at its end."""

    def first_touch(self, path: Path, other: Model) -> float | None:
        """The length of a path up to where it touches that model's base or zone."""


_ON_TABLE: Callable[[Barriers], Sweep] = TableSweep
_ON_GRID: Callable[[Barriers], Sweep] = GridSteps


def sweep_for(
    encounter: Encounter,
    model: Model,
    targets: Sequence[Model] = (),
    origin: Point | None = None,
    *,
    forced: bool = False,
) -> Sweep:
    kind = encounter.map.geometry.pick(table=_ON_TABLE, grid=_ON_GRID)
    return kind(Barriers(encounter, model, targets, origin, forced=forced))
