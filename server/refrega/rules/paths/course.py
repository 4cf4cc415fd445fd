"""What the judge of paths is asked, and what it answers."""

from collections.abc import Mapping
from dataclasses import field
from itertools import islice
from typing import Literal

from refrega.geometry.plane import Path, Point
from refrega.model.encounter import Encounter
from refrega.model.footing import Approach
from refrega.model.model import Model
from refrega.model.records import frozen
from refrega.model.values import MAX_WAYPOINTS
from refrega.model.words import Remark
from refrega.rules.board.scale import tolerance
from refrega.rules.costs.checks import PathCheck
from refrega.rules.paths.facts import APPROACHES, Breach, Provocation, Shortfall, Squeeze

# A `flight` is running away. A `push` goes along the ground. A `leap` goes through the air, and so does a `hop`, which
# provokes nobody.
Kind = Literal["move", "charge", "disengage", "flight", "push", "leap", "hop"]
FORCED: frozenset[Kind] = frozenset({"push", "leap", "hop"})
AIRBORNE: frozenset[Kind] = frozenset({"leap", "hop"})


@frozen
class Course:
    """A path, start included, and how the model takes it.

    `targets` are the enemies that it charges, flees from, or leaps past unharmed. `origin` is where the move began,
    if this is its rest after an interruption. `provocations` are filled in once it has been judged.
    """

    model: Model
    path: Path
    kind: Kind = "move"
    targets: tuple[str, ...] = ()
    reckless: bool = False
    origin: Point | None = None
    provocations: tuple[Provocation, ...] = ()

    @property
    def is_forced(self) -> bool:
        """Such a move costs nothing, and no zone or melee holds it back."""
        return self.kind in FORCED

    @property
    def is_airborne(self) -> bool:
        """Whether only the ground at its two ends counts."""
        return self.kind in AIRBORNE


@frozen
class Verdict:
    """Rules read the typed facts; `reasons` and `notes` word them for people.

    `steps` is the running cost at each point after the start. `targets` are charged, if only by ending at `end`.
    `other_notes` are about the path as a whole, and no rule needs them.
    """

    reasons: tuple[Remark, ...]
    cost: float
    left: float
    steps: tuple[float, ...] = ()
    end: Point | None = None
    targets: tuple[str, ...] = ()
    breaches: tuple[Breach, ...] = ()
    shortfall: Shortfall | None = None
    approaches: Mapping[str, Approach] = field(default_factory=dict)
    provocations: tuple[Provocation, ...] = ()
    squeezes: tuple[Squeeze, ...] = ()
    checks: tuple[PathCheck, ...] = ()
    other_notes: tuple[Remark, ...] = ()

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def notes(self) -> tuple[Remark, ...]:
        arrivals = (APPROACHES[approach](by=target, at=self.end) for target, approach in self.approaches.items())
        return (*arrivals, *(fact.note for fact in self._on_the_way), *self.other_notes)

    def notes_beyond(self, walked: float) -> list[Remark]:
        """The notes that do not come true if the model stops after that length of the path."""
        passed = [fact.note for fact in self._on_the_way if fact.after < walked]
        return [note for note in self.notes if note not in passed]

    @property
    def _on_the_way(self) -> tuple[Provocation | Squeeze | PathCheck, ...]:
        return (*self.provocations, *self.squeezes, *self.checks)


def split_course(encounter: Encounter, path: Path, after: float) -> tuple[Path, Path]:
    """The path up to that length, and from there on. On a grid, nobody stands between two squares."""
    return encounter.map.geometry.split(path, after, tolerance(encounter))


def straight_path(encounter: Encounter, start: Point, end: Point) -> Path:
    """On a grid it has every square on the way."""
    path = encounter.map.geometry.straight(start, end, diagonals=encounter.rules.diagonals != "none")
    return tuple(islice(path, MAX_WAYPOINTS))
