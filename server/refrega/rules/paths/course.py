"""What the judge of paths is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from refrega.geometry.plane import Path, Point
from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.model.words import Remark

Kind = Literal["move", "charge", "disengage", "flight"]


@dataclass(frozen=True)
class Course:
    """A path, start included, and how the model means to take it.

    `targets` are the enemies that it charges, or that it flees from. `origin` is where the move began, if this is its
    rest after an interruption. `notes` are filled in once it has been judged.
    """

    model: Model
    path: Path
    kind: Kind = "move"
    targets: tuple[str, ...] = ()
    reckless: bool = False
    origin: Point | None = None
    notes: tuple[Remark, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """`steps` is the running cost at each point after the start. `targets` are charged, if only by ending there."""

    reasons: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    cost: float
    left: float
    steps: tuple[float, ...] = ()
    targets: tuple[str, ...] = ()
    hits: Mapping[str, Approach] = field(default_factory=dict)

    @property
    def legal(self) -> bool:
        return not self.reasons
