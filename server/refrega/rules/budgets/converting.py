"""A speed means something else under each budget: 6 is a whole move in one, and two attacks in another."""

from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.values import MAX_COORDINATE
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import spend
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

CONVERTED = Phrase("speeds", N_("Speeds are converted to suit the new movement budget"), rule="parts")


@RULE.hooks(SETTLE)
def _convert_speeds(play: Play) -> None:
    """When the budget and the usual speed change together, as with another preset, models keep their proportion."""
    old, new = play.before.rules, play.encounter.rules
    # Models that the command has touched are already converted, or were brought in with the new rules.
    if old.budget == new.budget or play.encounter.models is not play.before.models:
        return
    if old.usual_speed == new.usual_speed or not (old.usual_speed and new.usual_speed):
        return
    models = play.encounter.models.values()
    play.put(*(_scaled(model, new.usual_speed / old.usual_speed) for model in models))
    if any(model.speed for model in models):
        play.tell(CONVERTED())


def _scaled(model: Model, factor: float) -> Model:
    def scale(length: float) -> float:
        return min(round(length * factor, 6), MAX_COORDINATE)

    mount = model.mount and replace(model.mount, rider_speed=model.mount.rider_speed and scale(model.mount.rider_speed))
    model = replace(model, speed=model.speed and scale(model.speed), mount=mount)
    return spend(model, movement=scale(model.spent.movement))
