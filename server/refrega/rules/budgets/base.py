"""What every kind of budget has to say. The defaults are the plain turn: movement, an action and an interaction."""

from typing import Any, ClassVar, Literal, TypedDict

from refrega.model.abilities import AbilityCost
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.pace import PaceName
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.conditions.binding import modifier

Action = Literal[
    "attack", "spell", "skill", "defend", "stand", "mount", "dismount", "disengage", "trample", "hide", "bonus",
    "interaction", "dash",
]  # fmt: skip

NO_ACTION = Phrase("no_action", N_("{by:model} has no action left"), rule="turns")
NO_BONUS = Phrase("no_action.bonus", N_("{by:model} has no bonus action"), rule="turns")
NO_INTERACTION = Phrase("no_action.interaction", N_("{by:model} has had this turn's interaction"), rule="turns")
CANNOT_RISE = Phrase("no_action.rise", N_("Standing up takes {cost:length} of movement"), rule="standing")


def row_for(action: Action) -> str:
    """The field of a table of costs that prices an action."""
    return "mount" if action == "dismount" else action


def spend(model: Model, **changes: Any) -> Model:
    """The model with those fields of what it has spent replaced."""
    return replace(model, spent=replace(model.spent, **changes))


class ActionsLeft(TypedDict):
    actions: int | None
    bonus: int | None
    interaction: int | None


class PoolLeft(TypedDict):
    left: float
    full: float


class BudgetExtras(TypedDict, total=False):
    """What one kind of budget shows, and the others do not."""

    pool: PoolLeft
    pace: PaceName
    stamina: float


class Budget:
    """One way to budget a turn. It holds no state, and is asked only during combat."""

    label: ClassVar[str] = N_("Speed in squares")
    # Whether a step pays for the square that it leaves, and whether darkness slows it.
    pays_on_leaving: ClassVar[bool] = False
    feels_darkness: ClassVar[bool] = False
    # Whether actions out of turn draw on the budget too.
    pays_out_of_turn: ClassVar[bool] = False
    # Otherwise the first attack of a turn pays for the rest.
    pays_each_attack: ClassVar[bool] = False

    def rate(self, encounter: Encounter, model: Model) -> float:
        """A whole round's movement, before an advance or a pace lengthens it. In the air it is the flying speed."""
        own = (model.altitude and model.carrier.fly) or self.own_rate(encounter, model)
        return max(0.0, own + modifier(model.carrier, "speed"))

    def own_rate(self, encounter: Encounter, model: Model) -> float:
        """What its sheet gives it on the ground."""
        return model.speed if model.speed is not None else encounter.rules.usual_speed * encounter.map.square

    def total(self, encounter: Encounter, model: Model) -> float:
        """This round's movement, spent or not."""
        return self.rate(encounter, model) * (1 + model.spent.dashes)

    def left(self, encounter: Encounter, model: Model) -> float:
        return max(0.0, self.total(encounter, model) - model.spent.movement)

    def further(self, encounter: Encounter, model: Model) -> float:
        """The most that the model could still add to its total."""
        return 0.0

    def own_penalty(self, rules: Rules, model: Model) -> float:
        """What the model itself adds to every step."""
        return 0.0

    def has_free_step(self, encounter: Encounter, model: Model) -> bool:
        """Whether one step is allowed whatever it costs."""
        return False

    def move_refusal(self, encounter: Encounter, model: Model) -> Remark | None:
        return None

    def start_moving(self, encounter: Encounter, model: Model) -> Model:
        """The model once it has paid whatever its first move of a round takes, beside the distance."""
        return model

    def actions_left(self, rules: Rules, model: Model) -> ActionsLeft:
        """None is for a slot that this budget, or this model, does not have."""
        spent = model.spent
        return {
            "actions": max(0, rules.plain_actions - spent.actions),
            "bonus": max(0, 1 - spent.bonus) if model.has_bonus_action else None,
            "interaction": max(0, 1 - spent.interaction),
        }

    def action_refusal(self, encounter: Encounter, model: Model, action: Action, reaction: bool) -> Remark | None:
        left = self.actions_left(encounter.rules, model)
        if action == "bonus":
            return None if left["bonus"] else NO_BONUS(by=model.id)
        if reaction:
            return None
        if action == "interaction":
            # A second interaction takes the action.
            return NO_INTERACTION(by=model.id) if left["interaction"] == 0 and not left["actions"] else None
        if (cost := self._cost_to_rise(encounter, model, action)) is not None:
            return CANNOT_RISE(by=model.id, cost=cost) if cost > self.left(encounter, model) + 1e-9 else None
        needed = self._actions_for(encounter.rules, model, action)
        return NO_ACTION(by=model.id) if needed > (left["actions"] or 0) else None

    def after_action(self, encounter: Encounter, model: Model, action: Action, reaction: bool) -> Model:
        spent = model.spent
        if action == "bonus":
            return spend(model, bonus=spent.bonus + 1)
        if reaction:
            return model
        if action == "interaction" and self.actions_left(encounter.rules, model)["interaction"] != 0:
            return spend(model, interaction=spent.interaction + 1)
        if (cost := self._cost_to_rise(encounter, model, action)) is not None:
            return spend(model, movement=spent.movement + cost)
        return spend(model, actions=spent.actions + self._actions_for(encounter.rules, model, action))

    def ability_refusal(self, encounter: Encounter, model: Model, cost: AbilityCost) -> Remark | None:
        """An ability that takes a bonus action brings the slot for it."""
        if cost.action == "bonus":
            return NO_BONUS(by=model.id) if model.spent.bonus else None
        return self.action_refusal(encounter, model, "spell", False) if cost.action == "action" else None

    def after_ability(self, encounter: Encounter, model: Model, cost: AbilityCost) -> Model:
        if cost.action in ("reaction", "free"):
            return model
        return self.after_action(encounter, model, "bonus" if cost.action == "bonus" else "spell", False)

    def facts(self, encounter: Encounter, model: Model) -> BudgetExtras:
        """What more the model's own side is shown."""
        return {}

    def _actions_for(self, rules: Rules, model: Model, action: Action) -> int:
        if action == "attack" and model.spent.attacks and not self.pays_each_attack:
            return 0
        if action == "stand" and not model.prone:
            return 0
        if action in ("interaction", "dash"):
            return 1
        cost: int = getattr(rules.action_costs, row_for(action))
        # Only one disengage is ever free, or a model could cross the table by them.
        return max(cost, 1) if action == "disengage" and model.trail and model.trail.disengaged else cost

    def _cost_to_rise(self, encounter: Encounter, model: Model, action: Action) -> float | None:
        if action == "stand" and model.prone and encounter.rules.standing_up == "half_speed":
            return self.rate(encounter, model) * encounter.rules.standing_share / 100
        return None
