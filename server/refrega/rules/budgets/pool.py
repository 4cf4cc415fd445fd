"""The speed pool: one stock of points, refilled each round, pays for steps and actions alike."""

from refrega.model.abilities import AbilityCost
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets.base import NO_ACTION, Action, ActionsLeft, Budget, BudgetExtras, row_for, spend

POOL_SHORT = Phrase("no_action.pool", N_("This costs {cost} from the pool, which has {left}"), rule="pool-actions")


def points_for(rules: Rules, model: Model, action: Action) -> float:
    """What an action takes from the pool, in squares."""
    if action in ("bonus", "interaction", "dash"):
        return 0.0
    row = "rise" if action == "stand" and not model.prone else row_for(action)
    return float(getattr(rules.pool_costs, row))


def _ability_points(rules: Rules, cost: AbilityCost) -> float:
    if cost.pool is not None:
        return cost.pool
    return 0.0 if cost.action == "free" else rules.pool_costs.spell


class SpeedPool(Budget):
    label = N_("Speed pool")
    pays_on_leaving = True
    feels_darkness = True
    pays_out_of_turn = True

    def own_penalty(self, rules: Rules, model: Model) -> float:
        table = rules.own_penalties
        load = {"medium": table.medium, "heavy": table.heavy, "full": table.full}.get(model.carrier.load, 0.0)
        penalties = (load, table.crawling if model.prone else 0.0, model.carrier.wounded, model.carrier.afflicted)
        return sum(penalties) if rules.terrain_stacking == "add" else max(penalties)

    def has_free_step(self, encounter: Encounter, model: Model) -> bool:
        spent = model.spent
        is_fresh = not (spent.has_moved or spent.movement or spent.actions)
        return encounter.rules.minimum_move and is_fresh and self.rate(encounter, model) > 0

    def actions_left(self, rules: Rules, model: Model) -> ActionsLeft:
        return {"actions": None, "bonus": None, "interaction": None}

    def action_refusal(self, encounter: Encounter, model: Model, action: Action, reaction: bool) -> Remark | None:
        # A pool has no action for a dash to spend, so it rules out the others instead.
        if not reaction and (model.spent.dashes or (action == "dash" and model.spent.actions)):
            return NO_ACTION(by=model.id)
        return self._refusal(encounter, model, points_for(encounter.rules, model, action))

    def after_action(self, encounter: Encounter, model: Model, action: Action, reaction: bool) -> Model:
        return self._after(encounter, model, points_for(encounter.rules, model, action))

    def ability_refusal(self, encounter: Encounter, model: Model, cost: AbilityCost) -> Remark | None:
        if model.spent.dashes and cost.action == "action":
            return NO_ACTION(by=model.id)
        return self._refusal(encounter, model, _ability_points(encounter.rules, cost))

    def after_ability(self, encounter: Encounter, model: Model, cost: AbilityCost) -> Model:
        return self._after(encounter, model, _ability_points(encounter.rules, cost))

    def _refusal(self, encounter: Encounter, model: Model, points: float) -> Remark | None:
        left = self.left(encounter, model) / encounter.map.square
        return POOL_SHORT(by=model.id, cost=points, left=round(left, 1)) if points > left + 1e-9 else None

    def _after(self, encounter: Encounter, model: Model, points: float) -> Model:
        spent = model.spent
        return spend(model, movement=spent.movement + points * encounter.map.square, actions=spent.actions + 1)

    def facts(self, encounter: Encounter, model: Model) -> BudgetExtras:
        square = encounter.map.square
        return {"pool": {"left": self.left(encounter, model) / square, "full": self.total(encounter, model) / square}}
