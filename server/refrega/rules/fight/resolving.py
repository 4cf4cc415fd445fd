"""Resolving one attack, whatever gave rise to it: the odds, the dice and the wound."""

from dataclasses import dataclass
from typing import Literal

from refrega.model.dice import parse_dice
from refrega.model.encounter import Encounter
from refrega.model.fighting import MAX_POINTS, Blow, Creature
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.consequences.damage import BlowLanded, deal_damage
from refrega.rules.consequences.mounts import wound_mount
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import ROLLS, opposing, roll_with_bonus, stat, test_dice
from refrega.rules.fight.modifiers import Modifier, Strike, net_edge, shield_counts

SHIELD = Phrase("shield", N_("From the front: a shield counts"), rule="vision")
NO_SHIELD = Phrase("no_shield", N_("Past the guard: no shield counts"), rule="vision")
ODDS = Phrase("odds", N_("Rolls {dice}; damage {damage}"), rule="tests", told=Told.SIDE, fields=("dice", "damage"))
NEEDS = Phrase("needs", N_("Needs {needs} to hit {by:model}"), rule="tests", told=Told.SIDE, fields=("needs",))
HITS = Phrase("hit", N_("{by:model} hits {target:model}"), rule="attacks", told=Told.ANY_WITNESS)
MISSES = Phrase("miss", N_("{by:model} misses {target:model}"), rule="attacks", told=Told.ANY_WITNESS)
DAMAGE_ROLLED = Phrase("damage_rolled", N_("Damage: {roll}"), rule="attacks", told=Told.SIDE)
DECREED = Phrase("decreed", N_("The GM decides the result"), rule="tests")


@dataclass(frozen=True)
class Manner:
    """How an attack differs from a plain one. `outcome` and `damage` stand in for the dice."""

    against_reflexes: bool = False
    unshielded: bool = False
    at_mount: bool = False
    bonus: int = 0
    edge: int = 0
    outcome: Literal["hit", "miss"] | None = None
    damage: int | None = None


@dataclass(frozen=True)
class Odds:
    """The dice, plus `bonus`, must reach `needs`."""

    bonus: int
    needs: int
    edge: int
    notes: tuple[Remark, ...]


def odds_of(encounter: Encounter, strike: Strike, modifiers: list[Modifier], manner: Manner) -> Odds:
    attacker, target = strike.attacker, strike.target
    struck: Creature = target.mount if manner.at_mount and target.mount else target
    notes = [modifier.remark for modifier in modifiers if not modifier.refuses]
    if encounter.rules.tests == "flat":
        skill, needs = stat(attacker, "attack"), stat(struck, "ac")
    else:
        skill = stat(attacker, "ranged" if strike.kind == "ranged" else "combat")
        needs = opposing(encounter, stat(struck, "reflexes" if manner.against_reflexes else "defence"))
        if not manner.against_reflexes:
            # The note reads the same whether or not there is a shield, which is on the target's sheet.
            is_shielded = not manner.unshielded and shield_counts(encounter, strike)
            notes.append(SHIELD() if is_shielded else NO_SHIELD())
            needs += stat(struck, "shield") * is_shielded
    return Odds(
        bonus=skill + strike.weapon.bonus + manner.bonus + sum(modifier.bonus for modifier in modifiers),
        needs=needs + sum(modifier.defence for modifier in modifiers),
        edge=net_edge([manner.edge, *(modifier.edge for modifier in modifiers)]),
        notes=tuple(notes),
    )


def resolve_strike(play: Play, strike: Strike, modifiers: list[Modifier], manner: Manner) -> int | None:
    """Notes the odds, rolls and wounds. Returns the damage, or None if it never came to a result."""
    attacker, target, encounter = strike.attacker, strike.target, play.encounter
    odds = odds_of(encounter, strike, modifiers, manner)
    play.note(*odds.notes)
    if encounter.rules.movement_only:
        return None
    formula = str(parse_dice(test_dice(encounter)).with_edge(odds.edge).plus(odds.bonus))
    needs = NEEDS(by=target.id, needs=odds.needs)
    play.note(ODDS(by=attacker.id, dice=formula, damage=strike.weapon.damage), needs)
    if play.previewing or play.refused:
        return None
    if manner.outcome is None:
        throw = roll_with_bonus(play, test_dice(encounter), odds.bonus, odds.edge)
        play.tell(ROLLS(by=attacker.id, roll=throw.text), needs)
        is_hit = throw.total >= odds.needs
    else:
        play.tell(DECREED(by=attacker.id))
        is_hit = manner.outcome == "hit"
    verdict = (HITS if is_hit else MISSES)(by=attacker.id, target=target.id)
    play.tell(verdict)
    play.note(verdict)
    damage = _damage_of(play, strike, manner) if is_hit else 0
    land_blow(play, target.id, attacker.id, strike.weapon.damage, damage, at_mount=manner.at_mount)
    play.emit(BlowLanded(model=target.id, damage=damage, hp_before=target.hp))
    return damage


def land_blow(play: Play, target_id: str, attacker_id: str, dice: str, damage: int, *, at_mount: bool = False) -> None:
    """Wounds a model or its mount, and remembers the blow so that it can be amended."""
    target = play.model(target_id)
    mount = target.mount if at_mount else None
    lost = min(damage, (mount or target).hp or 0)
    play.update(target_id, last_blow=Blow(by=attacker_id, dice=dice, damage=damage, lost=lost, on_mount=bool(mount)))
    (wound_mount if mount else deal_damage)(play, target_id, damage)


def roll_damage(play: Play, attacker_id: str, dice: str) -> int:
    throw = play.roll(dice)
    if throw.text != str(throw.total):
        play.tell(DAMAGE_ROLLED(by=attacker_id, roll=throw.text))
    return min(max(throw.total, 0), MAX_POINTS)


def _damage_of(play: Play, strike: Strike, manner: Manner) -> int:
    return roll_damage(play, strike.attacker.id, strike.weapon.damage) if manner.damage is None else manner.damage
