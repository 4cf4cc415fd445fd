"""Concentrating costs a speed pool as much as a spell, as each later round starts."""

from refrega.model.words import N_, Told
from refrega.rules.budgets import budget
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.core.events import BudgetRenewed, RoundStarted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import EffectPhrase, effects_in, end_effects, held_by, holder_of, is_held

RULE = Rule()

PAYS = EffectPhrase(
    "concentrates", N_("{by:model} pays from the pool to concentrate on {name}"), Told.SIDE, "concentration"
)
CANNOT_PAY = EffectPhrase(
    "concentration_lost.pool",
    N_("{by:model} has too little in the pool to concentrate on {name}"),
    Told.SIDE,
    "concentration",
)


@RULE.on(RoundStarted)
def _charge_everybody(play: Play, _: RoundStarted) -> None:
    for holder in dict.fromkeys(holder_of(*pair) for pair in effects_in(play.encounter)):
        _charge(play, holder)


@RULE.on(BudgetRenewed)
def _charge_again(play: Play, event: BudgetRenewed) -> None:
    _charge(play, event.model)


def _charge(play: Play, holder: str) -> None:
    """One spell on several models is paid for once."""
    if holder not in play.encounter.models or not budget_in_use(play.encounter.rules).pays_out_of_turn:
        return
    unpaid = set()
    for name, effect in {effect.name: effect for effect in held_by(play.encounter, holder)}.items():
        if budget.action_refusal(play.encounter, play.model(holder), "spell", reaction=True):
            unpaid.add(name)
            play.tell(CANNOT_PAY(holder, effect))
        else:
            budget.pay_action(play, holder, "spell", reaction=True)
            play.tell(PAYS(holder, effect))
    end_effects(play, lambda bearer, effect: is_held(bearer, effect, holder) and effect.name in unpaid)
