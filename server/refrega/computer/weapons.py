"""The attacks that a model could make with its weapons, weighed by their exact odds."""

from collections.abc import Iterator

from refrega.computer.options import Option, may_fell, worth_of_blows, worth_of_effects
from refrega.computer.sheets import mean_damage, usual_weapons
from refrega.computer.situation import Situation
from refrega.computer.stands import Stand
from refrega.model.fighting import Weapon
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.requests import GM
from refrega.rules.budgets import budget
from refrega.rules.budgets.base import spend
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.consequences.odds import odds_against
from refrega.rules.core.play import Play
from refrega.rules.fight.attacks import Attack
from refrega.rules.fight.modifiers import Strike, modifiers_of, range_reasons
from refrega.rules.fight.resolving import Manner, blow_of
from refrega.rules.paths.zones import reach_with

MOST_WEAPONS = 6
# How many of the enemies in range are weighed as targets for a shot, and how many attacks are counted ahead.
MOST_TARGETS, MOST_ATTACKS = 4, 4


class Weapons:
    def __init__(self, now: Situation) -> None:
        self._now, board, model = now, now.board, now.model
        self._budget = budget_in_use(board.rules)
        can_attack = budget.action_refusal(board, model, "attack") is None
        by_label: dict[str, Weapon] = {}
        for weapon in usual_weapons(board, model) if can_attack else ():
            by_label.setdefault(weapon.label, weapon)
        self._weapons = list(by_label.values())[:MOST_WEAPONS]
        is_free = budget.has_charge_blow(board, model)
        paid = model if is_free else self._budget.after_action(board, model, "attack", False)
        # The movement that an attack leaves, and how far the best shot carries.
        self.left = min(now.ways.left, budget.allowance(board, paid).left) if self._weapons else 0.0
        ranges = [one.short_range or one.range or float("inf") for one in self._weapons if one.kind == "ranged"]
        self.range = max(ranges, default=0.0)
        self.strikes = any(weapon.kind != "ranged" for weapon in self._weapons)

    def options(self, stand: Stand) -> Iterator[Option]:
        now = self._now
        if not self._weapons or stand.cost > self.left + 1e-6:
            return
        attacker = replace(now.model, at=stand.at) if stand.cost else now.model
        times = self._times(stand.cost)
        for weapon in self._weapons:
            if stand.beside and weapon.kind == "ranged":
                continue
            for target in self._targets(stand, weapon):
                if option := self._option(stand, Strike(attacker, target, weapon.kind, weapon), times):
                    yield option

    def _targets(self, stand: Stand, weapon: Weapon) -> list[Model]:
        now = self._now
        if stand.beside:
            return [stand.beside] if stand.beside.side != now.model.side else []
        if weapon.kind == "melee":
            return [] if stand.cost else now.touching
        reach = (weapon.range if weapon.kind == "ranged" else reach_with(now.board, weapon)) or float("inf")
        near = [enemy for enemy in now.enemies if now.gaps[enemy.id] <= reach + stand.cost + now.square]
        return sorted(near, key=lambda enemy: -now.worth_of(1, enemy))[:MOST_TARGETS] if len(near) > 1 else near

    def _times(self, cost: float) -> int:
        """How many attacks it could make after a move of that cost."""
        board, model = self._now.board, self._now.model
        if budget.attacks_left(board, model) == 1:
            return 1
        if cost:
            model = model if model.spent.has_moved else self._budget.start_moving(board, model)
            model = spend(model, has_moved=True, movement=model.spent.movement + cost)
        times = 0
        while times < min(MOST_ATTACKS, model.attacks) and not budget.action_refusal(board, model, "attack"):
            model = spend(self._budget.after_action(board, model, "attack", False), attacks=model.spent.attacks + 1)
            times += 1
        return max(times, 1)

    def _option(self, stand: Stand, strike: Strike, times: int) -> Option | None:
        now, target, weapon = self._now, strike.target, strike.weapon
        if any(range_reasons(now.board, strike)):
            return None
        modifiers = modifiers_of(now.referee.ruleset, now.board, strike)
        if any(modifier.refuses for modifier in modifiers):
            return None
        name = weapon.label if now.model.weapons else None
        attack = Attack(model=now.model.id, target=target.id, weapon=name, kind=weapon.kind)
        play = Play(now.referee.ruleset, now.board, now.board, attack, GM, None)
        odds = odds_against(target, blow_of(play, strike, modifiers, Manner()))
        chance, damage = odds.get("chance", 0.5), odds.get("damage", mean_damage(weapon) / 2)
        worth = times * worth_of_blows(now, target, chance, damage)
        if weapon.on_hit:
            worth += chance * worth_of_effects(now, weapon.label, weapon.on_hit, target) / 2
        is_shot, fells = weapon.kind == "ranged", may_fell(target, chance, damage)
        return Option(worth, stand, attack, self.left, None, target, chance, is_shot, fells) if worth > 0 else None
