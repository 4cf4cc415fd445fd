"""What the computer reads off a sheet: how hard a model hits, and its temperament."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from refrega.model.abilities import Ability
from refrega.model.chances import chances_of
from refrega.model.encounter import Encounter
from refrega.model.fighting import Impact, Temperament, Weapon
from refrega.model.model import Model
from refrega.model.records import per_record, replace
from refrega.rules.budgets import budget
from refrega.rules.consequences.damage import rough_health
from refrega.rules.consequences.resources import has_resource
from refrega.rules.core.rolls import stat
from refrega.rules.fight.modifiers import improvised
from refrega.rules.tactics.next_turn import as_guessed

# The hit points that a model counts as having if its sheet has none.
USUAL_HP = 10
# A roll with too many dice for exact odds counts as this much.
_A_LOT = 1_000.0
# A usual roll hits this often, and each point of a bonus adds so much.
_USUAL_CHANCE, _CHANCE_PER_POINT = 0.45, 0.05
# A model is bold with this much Courage, or with no more Intelligence than this.
_FEARLESS, _MINDLESS = 6, -3


class Might(NamedTuple):
    """The damage that a model deals in a usual round, with blows and with shots, and how far it shoots."""

    blows: float
    shots: float
    range: float

    @property
    def best(self) -> float:
        """Even the harmless are worth something."""
        return max(self.blows, self.shots, 0.5)


def mean_of(formula: str | None) -> float:
    return _mean(formula) if formula else 0.0


@lru_cache(maxsize=256)
def _mean(formula: str) -> float:
    chances = chances_of(formula)
    return _A_LOT if chances is None else float(chances.totals.clip(0) @ chances.shares)


def mean_damage(source: Weapon | Impact) -> float:
    return mean_of(source.damage) + sum(mean_of(more.damage) for more in source.more_damage)


def usual_weapons(encounter: Encounter, model: Model) -> tuple[Weapon, ...]:
    """One with no weapon listed may also shoot, but is not taken for an archer."""
    return model.weapons or (improvised(encounter, "melee"),)


def might_of(encounter: Encounter, model: Model) -> Might:
    """A rough figure, by which enemies are ranked and feared. The attacks that are made are weighed by exact odds."""
    known, table = _mights(model), (encounter.rules.tests, encounter.rules.default_damage, encounter.map.square)
    if table not in known:
        known[table] = _might(encounter, model)
    return known[table]


@per_record
def _mights(_: Model) -> dict[Hashable, Might]:
    """By all that `_might` reads beside the sheet."""
    return {}


def _might(encounter: Encounter, model: Model) -> Might:
    def chance(is_shot: bool, bonus: int) -> float:
        skill = "attack" if encounter.rules.tests == "flat" else "ranged" if is_shot else "combat"
        return min(max(_USUAL_CHANCE + _CHANCE_PER_POINT * (stat(model, skill) + bonus), 0.1), 0.95)

    times = max([model.attacks, *(sum(part.count for part in one.multiattack) for one in model.abilities)])
    blows, shots = [0.0], [(0.0, 0.0)]
    for weapon in usual_weapons(encounter, model):
        if weapon.ammunition and not has_resource(model, weapon.ammunition, 1):
            continue
        damage = times * mean_damage(weapon) * chance(weapon.kind == "ranged", weapon.bonus)
        if weapon.kind == "ranged":
            shots.append((damage, weapon.short_range or weapon.range or float("inf")))
        else:
            blows.append(damage)
    for ability in filter(_is_routine, model.abilities):
        damage = (
            mean_damage(ability) * ability.target.count * chance(True, ability.attack.bonus if ability.attack else 0)
        )
        reach = float("inf") if ability.target.range is None else ability.target.range
        if reach > encounter.map.square:
            shots.append((damage, reach))
        else:
            blows.append(damage)
    return Might(max(blows), *max(shots))


def _is_routine(ability: Ability) -> bool:
    return not (ability.trigger or ability.most_uses or ability.cost.resource)


def hp_of(model: Model) -> float:
    return max(1, (USUAL_HP if model.hp is None else model.hp) + model.temp_hp)


def share_left(model: Model) -> float:
    """Of its hit points."""
    return (model.hp or 0) / model.max_hp if model.max_hp else 1.0


def temperament_of(encounter: Encounter, model: Model) -> Temperament:
    """Its own, or else the one that suits its sheet."""
    if model.temperament:
        return model.temperament
    might = might_of(encounter, model)
    if not (might.blows or might.shots or model.abilities) or stat(model, "courage") < 0:
        return "coward"
    if not budget.rate(encounter, model):
        return "guard"
    if might.shots > might.blows:
        return "skirmisher"
    is_fearless = stat(model, "courage") >= _FEARLESS or stat(model, "intelligence") <= _MINDLESS
    return "bold" if is_fearless else "cautious"


def as_its_side_guesses(known: Encounter, model: Model) -> Encounter:
    """A side that a player holds may not read its enemies' sheets, so each is taken to be much like the model itself.

    The GM's sides are played as the GM would play them, who reads every sheet.
    """
    if not any(known.models[key].side == model.side for key in known.claims if key in known.models):
        return known

    def guess(other: Model) -> Model:
        full = model.max_hp or USUAL_HP
        hp = 0 if other.is_down else max(1, full // 2) if rough_health(other) == "hurt" else full
        plain = {"engaged_with": other.engaged_with, "pinned": other.pinned, "holding": other.holding}
        return replace(as_guessed(other), hp=hp, max_hp=full, stats=model.stats, **plain)

    closed = (other for other in known.models.values() if other.side != model.side and not other.sheet_open)
    return known.with_models(*map(guess, closed))
