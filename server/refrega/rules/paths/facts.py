"""What the judge finds on a path, as typed facts that can word themselves. `after` is the length walked by then."""

from typing import Literal

from refrega.geometry.plane import Path, Point
from refrega.model.footing import Approach
from refrega.model.records import Json, frozen
from refrega.model.words import N_, Phrase, Remark

PROVOKES = Phrase("provokes", N_("{by:model} gets an opportunity attack"), rule="opportunity")
SQUEEZE = Phrase("squeeze", N_("Squeezes between {by:model} and {other:model}"), rule="squeeze", fields=("other",))
TOO_FAR = Phrase(
    "too_far", N_("Too far: it costs {cost:length}, and {left:length} is left"), rule="moving", fields=("furthest",)
)
BARELY_TOO_FAR = Phrase(
    "too_far.barely", N_("Too far by {over:length}: {left:length} is left"), rule="moving", fields=("furthest",)
)
APPROACHES: dict[Approach, Phrase] = {
    "direct": Phrase("direct", N_("Direct charge on {by:model}: the shield counts"), rule="vision"),
    "flank": Phrase("flank", N_("Charges {by:model} in the flank: no shield"), rule="vision"),
    "rear": Phrase("rear", N_("Charges {by:model} from the rear: no shield"), rule="vision"),
}

# Lengths are worded to a tenth, so two that differ by less than this could read the same.
_TENTH = 0.1

Obstacle = Literal["wall", "ground", "edge", "diagonal", "base", "zone", "fear"]


@frozen
class Breach:
    """The path runs into something, which belongs to the model `by` if it is a base, a zone or a fear.

    `shown` is `after` as people count it, which on a grid is in steps. `only_stopping` says that the model could have
    passed here.
    """

    obstacle: Obstacle
    at: Point
    after: float
    shown: float
    by: str | None = None
    only_stopping: bool = False


@frozen
class Provocation:
    """An enemy gets an opportunity attack."""

    enemy: str
    at: Point
    after: float

    @property
    def note(self) -> Remark:
        return PROVOKES(by=self.enemy, at=self.at, after=self.after)


@frozen
class Squeeze:
    """The path enters the lane between two models."""

    first: str
    second: str
    at: Point
    after: float

    @property
    def note(self) -> Remark:
        return SQUEEZE(by=self.first, other=self.second, at=self.at, after=self.after)


@frozen
class Shortfall:
    """The path costs more than is left, which runs out `at` that point."""

    at: Point
    cost: float
    left: float

    def reason(self, furthest: Path | None = None) -> Remark:
        """`furthest` is the part of the path that the model could walk instead."""
        offer: dict[str, Json] = {"furthest": [list(at) for at in furthest]} if furthest else {}
        if (over := self.cost - self.left) < _TENTH:
            return BARELY_TOO_FAR(at=self.at, over=over, left=self.left, **offer)
        return TOO_FAR(at=self.at, cost=self.cost, left=self.left, **offer)
