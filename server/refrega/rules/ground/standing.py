"""What the ground that a model stands on does to it: its height, the canopy, and ceilings that make it kneel."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.terrain import Hazard
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import squares_of
from refrega.rules.board.scale import on_grid
from refrega.rules.budgets import budget
from refrega.rules.fight.offers import OFFERS, Offer
from refrega.rules.ground.checks import CLIMB, Demand, harder
from refrega.rules.ground.patches import BARE, Patches, terrain_of
from refrega.rules.ground.rolling import RollCheck
from refrega.rules.ground.soil import level_of
from refrega.rules.hooks import handles
from refrega.rules.moments import SETTLE
from refrega.rules.order.turns import turn_reasons
from refrega.rules.play import Impossible, Play

NO_TREE = Phrase("no_tree", N_("Only dense trees can be climbed"), rule="trees")
COMES_DOWN = Phrase("canopy.down", N_("{by:model} comes down from the canopy"), rule="trees")
STOOPS = Phrase("kneels.ceiling", N_("The ceiling forces {by:model} to kneel"), rule="penalties")


@record
class Canopy(ModelCommand, tag="canopy"):
    """Climbs into the canopy of dense trees, with a check; or, without `up`, comes down."""

    up: bool = True


def ground_under(encounter: Encounter, model: Model) -> Patches:
    terrain = terrain_of(encounter.map)
    if not terrain.patches:
        return BARE
    if on_grid(encounter):
        return BARE.union(*(terrain.on_square(square) for square in squares_of(encounter, model)))
    return terrain.at_point(model.at)


def stands_in(encounter: Encounter, model: Model, *kinds: str) -> bool:
    if terrain_of(encounter.map).kinds.isdisjoint(kinds):
        return False
    return any(patch.kind in kinds for patch in ground_under(encounter, model))


def must_kneel(encounter: Encounter, model: Model) -> bool:
    return stands_in(encounter, model, "ceiling_thigh")


def height_of(encounter: Encounter, model: Model) -> tuple[int, bool]:
    """Its level, and whether it is on a minor rise above that."""
    return level_of(ground_under(encounter, model)), model.in_canopy or stands_in(encounter, model, "ledge")


@handles(Canopy)
def _canopy(play: Play, command: Canopy) -> None:
    encounter, model = play.encounter, play.model(command.model)
    if not stands_in(encounter, model, "dense_trees"):
        raise Impossible(NO_TREE())
    play.refuse(*turn_reasons(encounter, model))
    if command.up and not model.in_canopy:
        dc = harder(encounter.rules, encounter.rules.canopy_dc)
        play.refuse(budget.HALTED(by=model.id) if model.spent.halted else None)
        play.note(CLIMB(dc=dc))
        play.then(RollCheck(model=model.id, demand=Demand(kind="canopy", hazard=Hazard(dc=dc, stop=True))))
    elif model.in_canopy and not command.up:
        play.update(model.id, in_canopy=False)
        play.tell(COMES_DOWN(by=model.id))


@SETTLE.listen()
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


@OFFERS.listen()
def _offer_the_canopy(encounter: Encounter, model: Model) -> Iterator[Offer]:
    if stands_in(encounter, model, "dense_trees"):
        label = N_("Climb down") if model.in_canopy else N_("Climb the tree")
        yield Offer(Canopy(model=model.id, up=not model.in_canopy), label, icon="tree", order=45)
