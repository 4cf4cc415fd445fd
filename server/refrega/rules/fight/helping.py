"""Help: an action that gives an ally's next attack advantage."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.budgets import budget
from refrega.rules.core.events import LeftCombat, ModelEvent
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import running_combat, turn_reasons
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike
from refrega.rules.fight.resolving import Attacked

RULE = Rule()

NO_HELPING = Phrase("no_action.no_helping", N_("The house rules allow no help"), rule="help")
NO_ALLY = Phrase("no_target.ally", N_("{by:model} is not a standing ally"), rule="help")
HELPS = Phrase("helps", N_("{by:model} helps {target:model}"), rule="help")
HELPED = Phrase("advantage.help", N_("Advantage: an ally helps"), rule="help")


@record
class HelpAlly(ModelCommand, tag="help"):
    """Spends an action to give the next attack of `target`, an ally, advantage."""

    target: ModelId


def _can_help(model: Model, other: Model) -> bool:
    return other.id != model.id and other.side == model.side and not other.is_down


@RULE.handles(HelpAlly)
def _help(play: Play, command: HelpAlly) -> None:
    running_combat(play)
    encounter, model, ally = play.encounter, play.model(command.model), play.model(command.target)
    play.refuse(None if encounter.rules.help else NO_HELPING(), *turn_reasons(encounter, model))
    play.refuse(None if _can_help(model, ally) else NO_ALLY(by=ally.id))
    budget.take_action(play, model.id, "skill")
    play.update(ally.id, helped=True)
    play.tell(HELPS(by=model.id, target=ally.id))


@RULE.hooks(ATTACK_MODIFIERS)
def _with_help(_: Encounter, strike: Strike) -> Iterator[Modifier]:
    if strike.attacker.helped:
        yield Modifier(HELPED(), edge=1)


@RULE.on(Attacked, LeftCombat)
def _use_up(play: Play, event: ModelEvent) -> None:
    play.update(event.model, helped=False)


@RULE.hooks(OFFERS)
def _offer_help(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if not (encounter.combat and encounter.rules.help):
        return
    if ally := next((other for other in encounter.models.values() if _can_help(model, other)), None):
        command = HelpAlly(model=model.id, target=ally.id)
        yield Offer(command, N_("Help an ally"), icon="users", pick="model", field="target", minor=True)
