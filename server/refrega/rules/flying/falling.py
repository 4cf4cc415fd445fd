"""Meeting the ground from the air, by landing or by a fall."""

import math

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.costs.checks import demands
from refrega.rules.costs.ground import Ground
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.hazards.checks import RollChecks
from refrega.rules.hazards.traps import spring_traps_under
from refrega.rules.movement.walk import halt_walk
from refrega.rules.spots.search import spot_near
from refrega.rules.spots.standing import can_stand

RULE = Rule()

PLUMMETS = Phrase("plummets", N_("{by:model} falls out of the air"), rule="flying")

SQUARES_TO_A_LEVEL = 2
# No terrain is further below any other, and the dice of a drop have a limit.
MOST_LEVELS = 40


def come_down(play: Play, model_id: str, levels: int = 0) -> None:
    """Puts a model on the ground, beside whatever is in the way. It meets the drop, and any hazard there."""
    model = play.update(model_id, altitude=0.0)
    if not (model.defeated or can_stand(play.encounter, model, model.at)):
        model = play.update(model_id, at=spot_near(play.encounter, model, centre_of(play.encounter, model)) or model.at)
    ground = replace(ground_costs_for(play.encounter, model).under(model.at), level=0, stairs=False)
    if asked := demands(play.encounter.rules, Ground(level=min(levels, MOST_LEVELS)), ground):
        play.then(RollChecks(model=model_id, demands=tuple(asked)))
    spring_traps_under(play, model)


@RULE.hooks(SETTLE)
def _drop_those_that_cannot_fly_on(play: Play) -> None:
    for model in play.changed_models():
        if model.altitude and not _stays_up(play.encounter, model, play.before.creature(model.id)):
            play.tell(PLUMMETS(by=model.id))
            halt_walk(play, model.id)
            level = SQUARES_TO_A_LEVEL * play.encounter.map.square
            come_down(play, model.id, math.floor((model.altitude + tolerance(play.encounter)) / level))


def _stays_up(encounter: Encounter, model: Model, before: Model | None) -> bool:
    """A model that never could fly stays where the GM has put it. One that has lost its wings, or its mount, falls."""
    if not model.carrier.fly:
        return not (before and before.carrier.fly)
    return not (model.defeated or model.prone or cannot_move(encounter, model)) and budget.rate(encounter, model) > 0
