"""All that bears on one attack before the dice: range and sight, the shield, and what other rules add."""

from collections.abc import Iterable, Iterator
from typing import get_args

from refrega.model.encounter import Encounter
from refrega.model.fighting import AttackKind, Weapon
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.records import frozen, per_record
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import bearing, centre_of, gap, in_contact
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import clear_line, walls_of
from refrega.rules.core.ruleset import Hook, Ruleset
from refrega.rules.paths.zones import reach_with

NOT_TOUCHING = Phrase("out_of_range.melee", N_("Not in contact with {by:model}"), rule="attacks")
TOO_FAR = Phrase("out_of_range", N_("{by:model} is {excess:length} out of range"), rule="attacks")
WALLED_OFF = Phrase("out_of_range.wall", N_("A wall keeps the blow from {by:model}"), rule="attacks")
NO_WEAPON = Phrase("no_weapon", N_("{by:model} has no such weapon"), rule="attacks")
NO_SIGHT = Phrase("no_sight", N_("No line of sight to {by:model}"), rule="attacks")

# Bearings come from trigonometry, so exactly 90 degrees may arrive a hair short.
_DEGREE_SLACK = 1e-6


@frozen
class Strike:
    attacker: Model
    target: Model
    kind: AttackKind
    weapon: Weapon


@frozen
class Modifier:
    """`bonus` adds to the roll and `defence` to what it must reach; `edge` is +1 for advantage, -1 for disadvantage.

    The remark is a note of the ruling, or a reason if the modifier `refuses` the attack.
    """

    remark: Remark
    bonus: int = 0
    defence: int = 0
    edge: int = 0
    refuses: bool = False


ATTACK_MODIFIERS: Hook[[Encounter, Strike], Iterable[Modifier]] = Hook()


def modifiers_of(ruleset: Ruleset, encounter: Encounter, strike: Strike) -> list[Modifier]:
    """What other rules say of the attack. Its range is a separate question."""
    return ruleset.gather(ATTACK_MODIFIERS, encounter, strike)


def strike_reasons(ruleset: Ruleset, encounter: Encounter, strike: Strike) -> list[Remark]:
    """Why the attack cannot be made from where the two stand."""
    refusals = [modifier.remark for modifier in modifiers_of(ruleset, encounter, strike) if modifier.refuses]
    return [*range_reasons(encounter, strike), *refusals]


def range_reasons(encounter: Encounter, strike: Strike) -> Iterator[Remark]:
    attacker, target = strike.attacker, strike.target
    if strike.kind == "melee":
        if not in_contact(encounter, attacker, target):
            yield NOT_TOUCHING(by=target.id)
        return
    line = centre_of(encounter, attacker), centre_of(encounter, target)
    if (excess := gap(encounter, attacker, target) - _widest_gap(encounter, strike)) > tolerance(encounter):
        yield TOO_FAR(by=target.id, excess=excess)
    if strike.kind == "ranged" and not clear_line(encounter, *line):
        yield NO_SIGHT(by=target.id)
    if strike.kind == "reach" and walls_of(encounter).crosses(*line) and not in_contact(encounter, attacker, target):
        yield WALLED_OFF(by=target.id)


def _widest_gap(encounter: Encounter, strike: Strike) -> float:
    if strike.kind == "reach":
        return reach_with(encounter, strike.weapon)
    if strike.weapon.range is None:
        return float("inf")
    # On a grid the target's own square counts towards the range.
    return strike.weapon.range - encounter.map.geometry.grain


def shield_counts(encounter: Encounter, strike: Strike) -> bool:
    """A charge settles it for the rest of the charger's turn; otherwise the attacker must stand in front."""
    attacker, target = strike.attacker, strike.target
    if encounter.is_turn_of(attacker.id) and attacker.trail and target.id in attacker.trail.charged:
        return attacker.trail.charged[target.id] == "direct"
    return bearing(encounter, target, centre_of(encounter, attacker)) < encounter.rules.shield_deg - _DEGREE_SLACK


def weapons_of(encounter: Encounter, model: Model) -> tuple[Weapon, ...]:
    """A model with no weapon listed may make any kind of attack."""
    return model.weapons or _of_every_kind(encounter.rules)


@per_record
def _of_every_kind(rules: Rules) -> tuple[Weapon, ...]:
    return tuple(Weapon(kind=kind, damage=rules.default_damage) for kind in get_args(AttackKind))


def improvised(encounter: Encounter, kind: AttackKind) -> Weapon:
    return next(weapon for weapon in _of_every_kind(encounter.rules) if weapon.kind == kind)


def shots_at(encounter: Encounter, attacker: Model, target: Model) -> list[Strike]:
    """One for each of the attacker's ranged weapons."""
    return [Strike(attacker, target, "ranged", one) for one in weapons_of(encounter, attacker) if one.kind == "ranged"]


def blows_at(encounter: Encounter, attacker: Model, target: Model) -> list[Strike]:
    """One for each of the attacker's melee and reach weapons. An archer who has neither strikes bare-handed."""
    weapons = [weapon for weapon in weapons_of(encounter, attacker) if weapon.kind != "ranged"]
    return [Strike(attacker, target, weapon.kind, weapon) for weapon in weapons or [improvised(encounter, "melee")]]


def distinct(strikes: list[Strike]) -> list[Strike]:
    """Those among which it is worth asking. A model with no weapon listed has nothing to choose."""
    choices = list({strike.weapon: strike for strike in strikes}.values())
    return choices if choices and choices[0].attacker.weapons else choices[:1]
