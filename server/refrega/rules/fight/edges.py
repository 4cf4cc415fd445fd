"""Advantage and disadvantage from lying prone, and on hard shots."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import enemies_touching, in_contact
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.core.ruleset import Rule
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike, range_reasons

RULE = Rule()

CROWDED = Phrase("disadvantage.contact", N_("Disadvantage: shooting with an enemy in contact"), rule="hard-shots")
LONG_RANGE = Phrase("disadvantage.range", N_("Disadvantage: long range"), rule="hard-shots")
LIES = Phrase("disadvantage.prone", N_("Disadvantage: {by:model} is prone"), rule="fighting-prone")
AT_ITS_FEET = Phrase("advantage.prone", N_("Advantage: {by:model} is prone"), rule="fighting-prone")


@RULE.hooks(ATTACK_MODIFIERS)
def _hard_shots(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    if strike.kind != "ranged":
        return
    rules, weapon = encounter.rules, strike.weapon
    # A hidden enemy does not count, or the roll would give it away.
    near = enemies_touching(encounter, strike.attacker) if rules.close_shots else ()
    if any(not (enemy.hidden or cannot_act(encounter, enemy)) for enemy in near):
        yield Modifier(CROWDED(), edge=-1)
    if rules.long_shots and weapon.short_range is not None:
        short = replace(strike, weapon=replace(weapon, range=weapon.short_range))
        if any(range_reasons(encounter, short)):
            yield Modifier(LONG_RANGE(), edge=-1)


@RULE.hooks(ATTACK_MODIFIERS)
def _prone(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    attacker, target = strike.attacker, strike.target
    if not encounter.rules.prone_edges:
        return
    if attacker.prone:
        yield Modifier(LIES(by=attacker.id), edge=-1)
    if target.prone and in_contact(encounter, attacker, target):
        yield Modifier(AT_ITS_FEET(by=target.id), edge=1)
    elif target.prone:
        yield Modifier(LIES(by=target.id), edge=-1)
