"""The abilities that a model could use. Cheap geometry picks a few aims, and the referee's preview gives their odds."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice

from refrega.computer import why
from refrega.computer.options import Option, is_boon, worth_of_blows, worth_of_effects
from refrega.computer.sheets import hp_of, mean_of, might_of, share_left
from refrega.computer.situation import Situation
from refrega.computer.stands import Stand
from refrega.geometry.bases import Base
from refrega.geometry.plane import Point, between, distance, heading, towards
from refrega.model.abilities import Ability
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.ruling import Ruling
from refrega.model.words import Remark
from refrega.rules.abilities.aiming import is_affected, pick_of
from refrega.rules.abilities.costs import cost_reasons
from refrega.rules.abilities.using import Use
from refrega.rules.board.bases import base_of
from refrega.rules.board.sides import are_enemies
from refrega.rules.budgets import budget
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.effects.applying import held_by

# One plan puts at most so many uses to the referee, and so many for one ability from one spot.
MOST_PREVIEWS, MOST_AIMS = 48, 3
# A friend is healed once it has no more than this share of its hit points.
_HURT = 0.5
# Harm to a friend or a bystander weighs so many times more than the same harm to an enemy.
_FRIENDLY_FIRE = 2.0
# As a share of the model's might: what a use must be worth if it does not come back.
_THRIFT = 0.08
# In squares: a boon is not spent while every enemy is further away.
_FAR = 12


def _is_endless(ability: Ability) -> bool:
    return ability.cost.action == "free" and not (ability.most_uses or (ability.cost.resource and ability.cost.amount))


class Abilities:
    def __init__(self, now: Situation) -> None:
        self._now, self._previews = now, 0
        self._abilities = [ability for ability in now.model.abilities if self._is_usable(ability)]
        self.patients = [one for one in (now.model, *now.friends) if one.dying or share_left(one) <= _HURT]
        self._lefts = {ability.name: self._left_after(ability) for ability in self._abilities}
        # The most movement that one of them leaves, and the range of the furthest that harms.
        self.left = max(self._lefts.values(), default=0.0)
        harms = [self._reach_of(one) for one in self._abilities if not (self._is_aid(one) or one.multiattack)]
        self.range = max((reach for reach in harms if reach > now.square), default=0.0)
        self.strikes = any(not self._is_aid(one) for one in self._abilities)
        self.heals = any(ability.heal and ability.target.shape != "self" for ability in self._abilities)

    def _is_aid(self, ability: Ability) -> bool:
        """Whether it is meant for friends."""
        is_kind = ability.heal or ability.temp_hp or (ability.effect and is_boon(self._now.board.rules, ability.effect))
        return bool(is_kind) and not ability.is_harmful

    def _is_usable(self, ability: Ability) -> bool:
        """The computer cannot judge one that is only text, and would use one that costs nothing for ever."""
        now = self._now
        if (
            ability.trigger
            or ability.teleport
            or _is_endless(ability)
            or not (ability.has_impact or ability.multiattack)
        ):
            return False
        needs_concentration = any(part and part.concentration for part in (ability.effect, ability.lasts))
        if (
            needs_concentration
            and len({one.name for one in held_by(now.board, now.model.id)}) >= now.board.rules.concentration_limit
        ):
            return False
        return not cost_reasons(now.board, now.model, ability)

    def _left_after(self, ability: Ability) -> float:
        board = self._now.board
        paid = budget_in_use(board.rules).after_ability(board, self._now.model, ability.cost)
        return min(self._now.ways.left, budget.allowance(board, paid).left)

    @staticmethod
    def _reach_of(ability: Ability) -> float:
        target = ability.target
        if target.shape in ("cone", "line"):
            return target.size
        return float("inf") if target.range is None else target.range + target.size

    def options(self, stand: Stand) -> Iterator[Option]:
        now = self._now
        if not self._abilities:
            return
        user = replace(now.model, at=stand.at) if stand.cost else now.model
        board = now.board_with(user)
        for ability in self._abilities:
            left = self._lefts[ability.name]
            for use in islice(self._uses(ability, user, stand), MOST_AIMS) if stand.cost <= left + 1e-6 else ():
                if self._previews == MOST_PREVIEWS:
                    return
                self._previews += 1
                if (ruling := now.preview(use, board)).legal and (option := self._weighed(ability, use, ruling, stand)):
                    yield option._replace(left=left)

    def _uses(self, ability: Ability, user: Model, stand: Stand) -> Iterator[Use]:
        now, base, reach = self._now, base_of(self._now.board, user), self._reach_of(ability)
        use = Use(model=user.id, ability=ability.name)
        wanted = self._wanted(ability)
        if stand.beside and not ability.target.is_area:
            wanted = [one for one in wanted if one is stand.beside and (ability.multiattack or reach <= 2 * now.square)]
        near = [
            one for one in wanted if one is now.model or base.gap(base_of(now.board, one)) <= reach + now.square / 10
        ]
        pick = pick_of(ability)
        if not near or (pick is None and not ability.target.is_area and (stand.cost or now.model not in near)):
            return
        if pick is None:
            yield use
        elif pick == "point":
            yield from (replace(use, at=at) for at in self._aims(ability, base, near))
        elif ability.target.count > 1 and not (ability.target.repeats or ability.multiattack):
            most = min(ability.target.count, len(near))
            yield from (
                replace(use, targets=tuple(one.id for one in near[:count])) for count in sorted({most, 1})[::-1]
            )
        else:
            touching = [one for one in near if one in now.touching] if ability.multiattack else []
            yield from (replace(use, targets=(one.id,)) for one in touching or near)

    def _wanted(self, ability: Ability) -> list[Model]:
        """Those that it is worth using on, the best first."""
        now = self._now
        if not self._is_aid(ability):
            return sorted(now.enemies, key=lambda enemy: -now.worth_of(1, enemy))
        if ability.heal:
            return sorted(self.patients, key=share_left)
        is_near = now.enemies and now.gaps[now.enemies[0].id] <= _FAR * now.square
        return [one for one in (now.model, *now.friends) if not one.is_down] if is_near else []

    def _aims(self, ability: Ability, base: Base, wanted: list[Model]) -> list[Point]:
        """On each, between each two, and beyond each as seen from those to be spared. The best guess comes first."""
        now, target = self._now, ability.target
        bases = [base_of(now.board, one) for one in wanted[:5]]
        pairs = (pair for pair in combinations(bases, 2) if pair[0].gap(pair[1]) < 2 * target.size)
        points = [*(between(a.centre, b.centre, 0.5) for a, b in pairs), *(one.centre for one in bases)]
        if target.shape != "circle":
            return [at for at in points if at != base.centre]
        own_side = (
            one
            for one in (now.model, *now.friends)
            if not self._is_aid(ability) and is_affected(target, now.model, one)
        )
        spared = [base if one is now.model else base_of(now.board, one) for one in own_side]
        for at in points[:] if spared else ():
            friend = min(spared, key=lambda one: distance(one.centre, at))
            points += [towards(at, heading(friend.centre, at), share * target.size) for share in (0.5, 1.0)]

        def count(at: Point, models: list[Base]) -> int:
            return sum(distance(at, one.centre) < target.size + 1.3 * one.radius for one in models)

        most = float("inf") if target.range is None else target.range + base.radius
        points = [(round(x, 2), round(y, 2)) for x, y in points if base.separation((x, y)) < most]
        return sorted(points, key=lambda at: _FRIENDLY_FIRE * count(at, spared) - count(at, bases))

    def _weighed(self, ability: Ability, use: Use, ruling: Ruling, stand: Stand) -> Option | None:
        now, worths = self._now, defaultdict[str, float](float)
        for odds in ruling.details.get("odds", []):
            if target := now.board.creature(odds["model"]):
                worths[target.id] += self._worth_to(ability, target, odds.get("chance", 1.0), odds.get("damage", 0.0))
        if now.board.rules.movement_only:
            worths |= dict.fromkeys(use.targets[:1], now.might.best / 2)
        is_scarce = bool(ability.cost.uses or ability.cost.resource)
        worth = sum(worths.values()) - _THRIFT * now.might.best * is_scarce
        gains = [key for key in sorted(worths, key=lambda key: -worths[key]) if worths[key] > 0]
        if worth <= 0 or not gains:
            return None
        return Option(worth, stand, use, 0.0, self._why(ability, gains, min(worths.values()) < 0))

    def _worth_to(self, ability: Ability, target: Model, chance: float, damage: float) -> float:
        """For the user's side."""
        now = self._now
        if target.defeated:
            return 0.0
        harm = 0.0 if target.dying else worth_of_blows(now, target, chance, damage)
        harm += chance * worth_of_effects(now, ability.name, (ability, *ability.on_hit), target)
        missing = (target.max_hp or 0) - (target.hp or 0)
        gained = min(mean_of(ability.heal), missing) + (0 if target.temp_hp else mean_of(ability.temp_hp))
        if gained:
            harm -= might_of(now.board, target).best * (1.0 if target.dying else gained / (hp_of(target) + gained))
        if are_enemies(now.model, target):
            return harm
        return -_FRIENDLY_FIRE * (harm + now.worth_of(damage, target) * bool(target.dying)) if damage else -harm

    def _why(self, ability: Ability, gains: list[str], harms_friends: bool) -> Remark:
        by, gains = self._now.model.id, [key for key in gains if key in self._now.board.models] or gains
        if self._is_aid(ability):
            return why.AIDS(by=by, name=ability.name, target=gains[0])
        if ability.target.is_area:
            return (why.CATCHES_ALLIES_TOO if harms_friends else why.CATCHES)(by=by, name=ability.name, targets=gains)
        return why.USES(by=by, name=ability.name, target=gains[0])
