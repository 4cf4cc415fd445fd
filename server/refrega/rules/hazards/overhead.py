"""What is over a model's head: the canopy that it may climb into, and ceilings that make it kneel."""

from collections.abc import Iterator

from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.terrain import Hazard
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.costs.checks import CLIMB, Demand, harder
from refrega.rules.hazards.checks import RollCheck
from refrega.rules.terrain.underfoot import must_kneel, stands_in

RULE = Rule()

NO_TREE = Phrase("no_tree", N_("Only dense trees can be climbed"), rule="trees")
COMES_DOWN = Phrase("canopy.down", N_("{by:model} comes down from the canopy"), rule="trees")
STOOPS = Phrase("kneels.ceiling", N_("The ceiling forces {by:model} to kneel"), rule="penalties")


@record
class Canopy(ModelCommand, tag="canopy"):
    """Climbs into the canopy of dense trees, with a check; or, without `up`, comes down."""

    up: bool = True


@RULE.handles(Canopy)
def _canopy(play: Play, command: Canopy) -> None:
    encounter, model = play.encounter, play.model(command.model)
    if not stands_in(encounter, model, "dense_trees"):
        raise Impossible(NO_TREE())
    play.refuse(*turn_reasons(encounter, model, moving=True), cannot_move(encounter, model))
    if command.up and not model.in_canopy:
        dc = harder(encounter.rules, encounter.rules.canopy_dc)
        play.refuse(budget.halted_refusal(model))
        play.note(CLIMB(dc=dc))
        play.then(RollCheck(model=model.id, demand=Demand(kind="canopy", hazard=Hazard(dc=dc, stop=True))))
    elif model.in_canopy and not command.up:
        play.update(model.id, in_canopy=False)
        play.tell(COMES_DOWN(by=model.id))


@RULE.hooks(SETTLE)
def _follow_the_ground(play: Play) -> None:
    for model in play.changed_models():
        before = play.before.models.get(model.id)
        if before is None or (before.at, before.prone) == (model.at, model.prone):
            continue
        if model.in_canopy and not stands_in(play.encounter, model, "dense_trees"):
            play.update(model.id, in_canopy=False)
        if not (model.prone or model.kneeling) and must_kneel(play.encounter, model):
            play.update(model.id, kneeling=True)
            play.tell(STOOPS(by=model.id))


@RULE.hooks(OFFERS)
def _offer_the_canopy(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if stands_in(inquiry.known, model, "dense_trees"):
        label = N_("Climb down") if model.in_canopy else N_("Climb the tree")
        yield Offer(Canopy(model=model.id, up=not model.in_canopy), label, icon="tree", group=Group.MOVING)
