"""The dodge: an action that makes a model hard to hit until its next turn."""

from collections.abc import Iterator

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_act, cannot_move
from refrega.rules.consequences.saves import SAVE_MODIFIERS, SaveModifier
from refrega.rules.core.events import LeftCombat, ModelEvent, TurnStarted
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import running_combat, turn_reasons
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike

RULE = Rule()

NO_DODGING = Phrase("no_action.no_dodging", N_("The house rules allow no dodge"), rule="dodge")
DODGES = Phrase("takes_dodge", N_("{by:model} dodges"), rule="dodge")
HARD_TO_HIT = Phrase("disadvantage.dodge", N_("Disadvantage: {by:model} is dodging"), rule="dodge")


@record
class Dodge(ModelCommand, tag="dodge"):
    """Spends an action. Until its next turn, attackers have disadvantage, and it has advantage on Dexterity saves."""


@RULE.handles(Dodge)
def _dodge(play: Play, command: Dodge) -> None:
    running_combat(play)
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(None if encounter.rules.dodge else NO_DODGING(), *turn_reasons(encounter, model))
    budget.take_action(play, model.id, "defend")
    play.update(model.id, dodging=True)
    play.tell(DODGES(by=model.id))


def _is_dodging(encounter: Encounter, model: Model) -> bool:
    return model.dodging and not (cannot_act(encounter, model) or cannot_move(encounter, model))


@RULE.hooks(ATTACK_MODIFIERS)
def _hard_to_hit(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    if _is_dodging(encounter, strike.target):
        yield Modifier(HARD_TO_HIT(by=strike.target.id), edge=-1)


@RULE.hooks(SAVE_MODIFIERS)
def _quick_to_save(encounter: Encounter, model: Model, stat: str, _: Point | None) -> Iterator[SaveModifier]:
    if stat == "dexterity" and _is_dodging(encounter, model):
        yield SaveModifier(edge=1)


@RULE.on(TurnStarted, LeftCombat)
def _stop_dodging(play: Play, event: ModelEvent) -> None:
    play.update(event.model, dodging=False)


@RULE.hooks(OFFERS)
def _offer_dodge(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if inquiry.known.combat and inquiry.known.rules.dodge:
        yield Offer(Dodge(model=model.id), N_("Dodge"), icon="shield")
