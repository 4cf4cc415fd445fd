"""A speed means something else under each budget: 6 is a whole move in one, and two attacks in another."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import median

from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import MAX_COORDINATE
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import spend
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

CONVERTED = Phrase("speeds", N_("Speeds are converted to suit the new movement budget"), rule="parts")
# Six squares of 5 ft.
_ORDINARY_METRES = 9.0


@record
class UsualSpeed:
    """What an ordinary speed is under one budget. Those that are compared must be in the same unit."""

    budget: str
    length: float

    def factor_to(self, other: "UsualSpeed") -> float:
        """Under another budget a model keeps its proportion to the usual speed. Under the same, it keeps its speed."""
        return other.length / self.length if other.budget != self.budget and self.length and other.length else 1.0

    def likely_origin(self, speeds: Sequence[float]) -> "UsualSpeed":
        """For speeds in metres that name no budget, and are brought to this one.

        They are taken as they are, unless this is a pool and they are nearer to an ordinary move than to that.
        """
        is_a_move = speeds and median(speeds) < math.sqrt(_ORDINARY_METRES * self.length)
        return UsualSpeed(budget="speed", length=_ORDINARY_METRES) if self.budget == "pool" and is_a_move else self


@RULE.hooks(SETTLE)
def _convert_speeds(play: Play) -> None:
    """When the budget and the usual speed change together, as with another preset, models keep their proportion."""
    old, new = play.before.rules, play.encounter.rules
    # Models that the command has touched are already converted, or were brought in with the new rules.
    if old.budget == new.budget or play.encounter.models is not play.before.models:
        return
    factor = UsualSpeed(budget=old.budget, length=old.usual_speed).factor_to(
        UsualSpeed(budget=new.budget, length=new.usual_speed)
    )
    if factor == 1:
        return
    models = play.encounter.models.values()
    play.put(*(with_speeds_scaled(model, factor) for model in models))
    if any(model.speed for model in models):
        play.tell(CONVERTED())


def scaled_speed(length: float, factor: float) -> float:
    return min(round(length * factor, 6), MAX_COORDINATE)


def with_speeds_scaled(model: Model, factor: float) -> Model:
    scale = partial(scaled_speed, factor=factor)
    if mount := model.mount:
        mount = replace(
            mount, rider_speed=mount.rider_speed and scale(mount.rider_speed), fly=mount.fly and scale(mount.fly)
        )
    model = replace(model, speed=model.speed and scale(model.speed), fly=model.fly and scale(model.fly), mount=mount)
    return spend(model, movement=scale(model.spent.movement))
