"""Riding down a target on foot, after a mounted charge."""

from collections.abc import Iterator

from refrega.model.consequences import Consequence, DiceTest, Suffering
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import in_contact
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_harm, cannot_move
from refrega.rules.consequences.amending import land_blow
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import opposing, stat, test_dice
from refrega.rules.core.roster import NOT_MOUNTED
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import IS_DOWN, turn_reasons

RULE = Rule()

NOT_CHARGED = Phrase("not_charged", N_("The rider must first charge {by:model}"), rule="trample")
NOT_ON_FOOT = Phrase("mounted.target", N_("{by:model} is not on foot"), rule="trample")
RIDES_AT = Phrase("trample", N_("{by:model} tries to trample {target:model}"), rule="trample")


@record
class Trample(ModelCommand, tag="trample"):
    """Riding against the Agility of a target on foot that was just charged. It takes the mount's damage, undefended."""

    target: ModelId


@RULE.handles(Trample)
def _trample(play: Play, command: Trample) -> None:
    encounter, rider, target = play.encounter, play.model(command.model), play.model(command.target)
    if rider.mount is None:
        raise Impossible(NOT_MOUNTED(by=rider.id))
    play.refuse(
        *turn_reasons(encounter, rider),
        cannot_move(encounter, rider),
        cannot_harm(encounter, rider, target),
        None if target.id in _charged(rider) and in_contact(encounter, rider, target) else NOT_CHARGED(by=target.id),
        NOT_ON_FOOT(by=target.id) if target.mount else None,
        IS_DOWN(by=target.id) if target.defeated else None,
    )
    budget.take_action(play, rider.id, "trample")
    play.emit(
        Attempted(model=rider.id, kind="trample", heading=RIDES_AT(by=rider.id, target=target.id), target=target.id)
    )
    if encounter.rules.movement_only:
        return
    needs = opposing(encounter, stat(target, "agility"))
    test = DiceTest(dice=test_dice(encounter), bonus=stat(rider, "riding"), needs=needs)
    hooves = Consequence(damage=rider.mount.trample)
    land_blow(
        play, Suffering(model=target.id, cause="trample", source=rider.id, consequence=hooves, to_hit=test, luck="open")
    )


def _charged(rider: Model) -> tuple[str, ...]:
    return tuple(rider.trail.charged) if rider.trail else ()


@RULE.hooks(OFFERS)
def _offer_trample(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    for target in _charged(model) if model.mount else ():
        if target in encounter.models:
            name = encounter.models[target].label
            yield Offer(
                Trample(model=model.id, target=target), N_("Trample"), icon="horse", group=Group.ATTACKING, detail=name
            )
