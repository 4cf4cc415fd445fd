"""The one interface to a model's budget, whichever kind the table plays by. Outside combat nothing is counted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from refrega.model.abilities import AbilityCost
from refrega.model.encounter import Encounter
from refrega.model.mobility import Spent
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets.base import Action, ActionsLeft, spend
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.play import Play

HALTED = Phrase("too_far.halted", N_("{by:model} cannot move any more this turn"), rule="checks")
NO_ATTACK = Phrase("no_action.attacks", N_("{by:model} has no attack left this turn"), rule="attacks")
MINIMUM_MOVE = Phrase("minimum_move", N_("The minimum move: one step, which empties the pool"), rule="minimum-move")
STOPS = Phrase("stops", N_("Enters the last square without paying in full, and stops"), rule="difficult")


class Allowance(NamedTuple):
    """What a model may still walk. `further` is the most that an advance or a faster pace could add."""

    left: float
    further: float = 0.0
    barred: Remark | None = None
    free_step: bool = False
    on_credit: bool = False
    slack: float = 0.0

    @property
    def ceiling(self) -> float:
        """No step may begin once this much is spent."""
        return self.left + self.slack

    def allows(self, spent: float, cost: float, first: bool, length: float) -> bool:
        """Whether a step on a grid may follow `spent`. `length` is what it would cost on plain ground."""
        if spent + cost <= self.ceiling or (first and self.free_step):
            return True
        # Credit is for rough ground alone, and takes one square in hand even where a diagonal is longer.
        return self.on_credit and cost > length + self.slack and spent + 1 <= self.ceiling


class Price(NamedTuple):
    """What a path costs, and what is left after it. One that does not `fit` is too far."""

    cost: float
    left: float
    fits: bool = True
    reasons: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()


def halted_refusal(model: Model) -> Remark | None:
    return HALTED(by=model.id) if model.spent.halted else None


def rate(encounter: Encounter, model: Model) -> float:
    """A whole round's movement, with no advance and at a walk."""
    return budget_in_use(encounter.rules).rate(encounter, model)


def allowance(encounter: Encounter, model: Model) -> Allowance:
    if bound := cannot_move(encounter, model):
        return Allowance(0.0, barred=bound)
    if encounter.combat is None:
        return Allowance(math.inf)
    kind = budget_in_use(encounter.rules)
    if barred := halted_refusal(model) or kind.move_refusal(encounter, model):
        return Allowance(0.0, barred=barred)
    left = kind.left(encounter, model) / _drag(model)
    return Allowance(
        left=left,
        further=kind.further(encounter, model) / _drag(model),
        free_step=kind.has_free_step(encounter, model),
        on_credit=encounter.rules.enter_unpaid and encounter.map.geometry.pays_by_the_step,
        # With nothing left there is no tolerance either, or it could be spent again and again.
        slack=tolerance(encounter) if left > 0 else 0.0,
    )


def _drag(model: Model) -> float:
    """One that drags a captive goes at half its rate, so each length takes twice as much of the budget."""
    return 2.0 if model.holding else 1.0


def price_move(encounter: Encounter, model: Model, costs: Sequence[float], lengths: Sequence[float]) -> Price:
    """`costs` has one entry for each step or stretch, and `lengths` what each would cost on plain ground."""
    budget, cost = allowance(encounter, model), float(sum(costs))
    if budget.barred:
        return Price(cost, 0.0, reasons=(budget.barred,))
    if cost <= budget.ceiling:
        return Price(cost, max(0.0, budget.left - cost))
    is_one_step = encounter.map.geometry.is_one_step(lengths, budget.slack)
    if budget.free_step and is_one_step:
        return Price(cost, 0.0, notes=(MINIMUM_MOVE(),))
    if budget.allows(cost - costs[-1], costs[-1], False, lengths[-1]):
        return Price(cost, 0.0, notes=(STOPS(),))
    return Price(cost, 0.0, fits=False)


def after_move(encounter: Encounter, model: Model, cost: float) -> Model:
    """Having paid for one walked piece of a move. Nobody goes into debt, so a later advance counts in full."""
    if encounter.combat is None or cost <= 0:
        return model
    kind = budget_in_use(encounter.rules)
    if not model.spent.has_moved:
        model = kind.start_moving(encounter, model)
    paid = min(cost * _drag(model), kind.left(encounter, model))
    return spend(model, has_moved=True, movement=model.spent.movement + paid)


def pay_move(play: Play, model_id: str, cost: float) -> None:
    play.put(after_move(play.encounter, play.model(model_id), cost))


def halt(play: Play, model_id: str) -> None:
    """Ends the model's movement for this turn. One that is stopped out of turn, as it flees, still has its own."""
    if play.encounter.is_turn_of(model_id):
        play.put(spend(play.model(model_id), halted=True))


def has_charge_blow(encounter: Encounter, model: Model) -> bool:
    """Whether its next attack is the free one that a charge brings."""
    return encounter.rules.charge_blow and bool(model.trail and model.trail.charged) and not model.spent.charge_blow


def attacks_left(encounter: Encounter, model: Model) -> int:
    return max(0, model.attacks - model.spent.attacks) + has_charge_blow(encounter, model)


def action_refusal(encounter: Encounter, model: Model, action: Action, reaction: bool = False) -> Remark | None:
    """Why the model cannot pay for an action. Whose turn it is, is not asked here."""
    if encounter.combat is None:
        return None
    if action == "attack" and not reaction:
        if has_charge_blow(encounter, model):
            return None
        if not attacks_left(encounter, model):
            return NO_ATTACK(by=model.id)
    if action == "disengage" and model.spent.halted:
        return HALTED(by=model.id)
    return budget_in_use(encounter.rules).action_refusal(encounter, model, action, reaction)


def pay_action(play: Play, model_id: str, action: Action, reaction: bool = False) -> None:
    encounter = play.encounter
    if encounter.combat is None:
        return
    model, is_own_attack = play.model(model_id), action == "attack" and not reaction
    if is_own_attack and has_charge_blow(encounter, model):
        play.put(spend(model, charge_blow=True))
        return
    model = budget_in_use(encounter.rules).after_action(encounter, model, action, reaction)
    play.put(spend(model, attacks=model.spent.attacks + 1) if is_own_attack else model)


def take_action(play: Play, model_id: str, action: Action, reaction: bool = False) -> None:
    """Refuses an action that cannot be paid for, and pays. What it takes out of movement is the ruling's cost."""
    model = play.model(model_id)
    play.refuse(action_refusal(play.encounter, model, action, reaction))
    pay_action(play, model_id, action, reaction)
    play.cost = play.model(model_id).spent.movement - model.spent.movement


def ability_refusal(encounter: Encounter, model: Model, cost: AbilityCost) -> Remark | None:
    return budget_in_use(encounter.rules).ability_refusal(encounter, model, cost) if encounter.combat else None


def pay_ability(play: Play, model_id: str, cost: AbilityCost, *, attacks: bool = False) -> None:
    """One that is made of `attacks` stands for all of the model's own."""
    encounter, model = play.encounter, play.model(model_id)
    if encounter.combat:
        paid = budget_in_use(encounter.rules).after_ability(encounter, model, cost)
        play.put(spend(paid, attacks=max(model.attacks, model.spent.attacks)) if attacks else paid)
        if play.subject == model_id:
            play.cost = paid.spent.movement - model.spent.movement


def actions_left(encounter: Encounter, model: Model) -> ActionsLeft:
    """How many `actions`, `bonus` actions and `interaction`s remain; None where there is no such thing."""
    return budget_in_use(encounter.rules).actions_left(encounter.rules, model)


def refill(model: Model) -> Model:
    """The model as it will be when the next round starts."""
    return model if model.spent == Spent() else replace(model, spent=Spent())
