"""Shoving a model one square away, or to the ground."""

from collections.abc import Iterator

from refrega.model.consequences import Consequence, Suffering
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase, Told
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.fight.contests import likely_target, overpowers

RULE = Rule()

SHOVES = Phrase("shoves", N_("{by:model} tries to shove {target:model}"), rule="grapple", told=Told.ANY_WITNESS)


@record
class Shove(ModelCommand, tag="shove"):
    """In place of one attack, drives a `target` in contact one square away, or with `prone` lays it prone."""

    target: ModelId
    prone: bool = False


@RULE.handles(Shove)
def _shove(play: Play, command: Shove) -> None:
    if overpowers(play, command.model, command.target, SHOVES):
        does = Consequence(prone=True) if command.prone else Consequence(push=play.encounter.map.square)
        inflict(play, Suffering(model=command.target, cause="attack", source=command.model, consequence=does))


@RULE.hooks(OFFERS)
def _offer_shoves(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if target := likely_target(inquiry.known, model):
        for prone, label, icon in ((False, N_("Shove away"), "shove"), (True, N_("Knock prone"), "prone")):
            command = Shove(model=model.id, target=target.id, prone=prone)
            yield Offer(command, label, icon, group=Group.ATTACKING, pick="model", field="target", minor=True)
