"""Resolving one attack, whatever gave rise to it: the odds, the dice and the wound."""

from typing import Literal

from refrega.model.consequences import Consequence, DiceTest, Suffering
from refrega.model.dice import Roll, parse_dice
from refrega.model.encounter import Encounter
from refrega.model.fighting import AttackKind
from refrega.model.model import Model
from refrega.model.records import frozen, record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.board.bases import in_contact
from refrega.rules.conditions.binding import bound_by
from refrega.rules.consequences.amending import land_blow
from refrega.rules.consequences.impacts import plan_impact, with_damage_bonus
from refrega.rules.consequences.odds import show_odds
from refrega.rules.consequences.outcomes import NEEDS
from refrega.rules.consequences.resources import spend_resource
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import net_edge, opposing, stat, test_dice
from refrega.rules.core.ruleset import Hook
from refrega.rules.fight.modifiers import Modifier, Strike, shield_counts

SHIELD = Phrase("shield", N_("From the front: a shield counts"), rule="vision")
NO_SHIELD = Phrase("no_shield", N_("Past the guard: no shield counts"), rule="vision")
ODDS = Phrase("odds", N_("Rolls {dice}; damage {damage}"), rule="tests", told=Told.SIDE, fields=("dice", "damage"))


@record
class Attacked(ModelEvent):
    """The model has made an attack, whatever came of it. Where the table rolls its own dice, nothing else is known."""

    target: str
    kind: AttackKind


@frozen
class Manner:
    """How an attack differs from a plain one. `outcome` and `damage` stand in for the dice."""

    against_reflexes: bool = False
    unshielded: bool = False
    at_mount: bool = False
    bonus: int = 0
    edge: int = 0
    outcome: Literal["hit", "miss"] | None = None
    damage: Roll | None = None
    # Whether it was put off, and is being made now.
    resumed: bool = False


# Asked just before an attack is rolled. A listener that says True sees to it that the attack is resumed.
PUTS_OFF: Hook[[Play, Strike, list[Modifier], Manner], bool] = Hook()


@frozen
class Odds:
    """The dice, plus `bonus`, must reach `needs`."""

    bonus: int
    needs: int
    edge: int
    notes: tuple[Remark, ...]


def odds_of(encounter: Encounter, strike: Strike, modifiers: list[Modifier], manner: Manner) -> Odds:
    attacker, struck = strike.attacker, _struck(encounter, strike, manner)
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


def blow_of(play: Play, strike: Strike, modifiers: list[Modifier], manner: Manner) -> Suffering:
    """The attack as it is about to be rolled."""
    encounter, attacker, weapon = play.encounter, strike.attacker, strike.weapon
    struck, odds = _struck(encounter, strike, manner), odds_of(encounter, strike, modifiers, manner)
    criticals = encounter.rules.criticals
    is_helpless = bool(
        criticals
        and bound_by(encounter, struck, "critical_in_contact")
        and in_contact(encounter, attacker, strike.target)
    )
    return Suffering(
        model=struck.id,
        cause="attack",
        source=attacker.id,
        consequence=Consequence(
            damage=with_damage_bonus(weapon.damage, attacker),
            damage_type=weapon.damage_type,
            more_damage=weapon.more_damage,
        ),
        on_hit=tuple(plan_impact(play, impact, weapon.label, attacker, struck) for impact in weapon.on_hit),
        to_hit=DiceTest(
            dice=test_dice(encounter),
            bonus=odds.bonus,
            edge=odds.edge,
            needs=odds.needs,
            naturals=criticals,
            always_critical=is_helpless,
        ),
        critical=is_helpless and manner.outcome == "hit",
        lands=None if manner.outcome is None else manner.outcome == "hit",
        luck="open",
    )


def resolve_strike(play: Play, strike: Strike, modifiers: list[Modifier], manner: Manner) -> int | None:
    """Notes the odds, rolls and wounds. Returns the damage, or None if it has not come to a result."""
    attacker, encounter = strike.attacker, play.encounter
    odds = odds_of(encounter, strike, modifiers, manner)
    play.note(*odds.notes)
    attacked = Attacked(model=attacker.id, target=strike.target.id, kind=strike.kind)
    if not manner.resumed:
        spend_resource(play, attacker.id, strike.weapon.ammunition, 1)
    if encounter.rules.movement_only:
        play.emit(attacked)
        return None
    blow = blow_of(play, strike, modifiers, manner)
    formula = str(parse_dice(test_dice(encounter)).with_edge(odds.edge).plus(odds.bonus))
    damage = " + ".join(part.damage for part in blow.consequence.damage_parts())
    play.note(ODDS(by=attacker.id, dice=formula, damage=damage), NEEDS(by=blow.model, needs=odds.needs))
    show_odds(play, [blow])
    if play.previewing or play.refused:
        return None
    if not manner.resumed and any(play.ruleset.call(PUTS_OFF, play, strike, modifiers, manner)):
        return None
    dealt = land_blow(play, blow, manner.damage).dealt
    play.emit(attacked)
    return dealt


def _struck(encounter: Encounter, strike: Strike, manner: Manner) -> Model:
    return (encounter.mount_of(strike.target.id) if manner.at_mount else None) or strike.target
