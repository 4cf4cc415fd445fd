"""What conditions do to an attack, and attacking what cannot be seen."""

from collections.abc import Iterator

from refrega.model.conditions import EDGES
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.board.bases import in_contact
from refrega.rules.conditions.binding import Bond, bonds_of, bound_by, source_of
from refrega.rules.conditions.refusals import BondPhrase, cannot_harm
from refrega.rules.core.ruleset import Rule
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike
from refrega.rules.sight.vision import sees

RULE = Rule()

EDGE = {
    1: Phrase("advantage.condition", N_("Advantage ({by:model}: {kind:term})"), rule="conditions"),
    -1: Phrase("disadvantage.condition", N_("Disadvantage ({by:model}: {kind:term})"), rule="conditions"),
}
SECRET_EDGE = {
    edge: Phrase(f"{phrase.key}.secret", phrase.template, rule="conditions", told=Told.NOBODY)
    for edge, phrase in EDGE.items()
}
GROPES = BondPhrase(
    "condition.blind",
    N_("{by:model} cannot tell where the target is"),
    N_("{by:model} cannot tell where the target is: {kind:term}"),
    N_("{by:model} cannot tell where the target is: {kind:term} (source: {source:model})"),
)
UNFOUND = BondPhrase(
    "condition.unseen",
    N_("Nobody can tell where {by:model} is"),
    N_("Nobody can tell where {by:model} is: {kind:term}"),
    N_("Nobody can tell where {by:model} is: {kind:term} (source: {source:model})"),
)


@RULE.hooks(ATTACK_MODIFIERS)
def _bound_attacks(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    attacker, target = strike.attacker, strike.target
    if reason := cannot_harm(encounter, attacker, target) or cannot_find(encounter, attacker, target):
        yield Modifier(reason, refuses=True)
    for bond in bonds_of(encounter, attacker):
        yield from _edge(bond, bond.kind.attacks)
        if bond.kind.attacks_in_sight != "usual" and _sees_source(encounter, attacker, bond):
            yield from _edge(bond, bond.kind.attacks_in_sight)
    for bond in bonds_of(encounter, target):
        yield from _edge(bond, bond.kind.attacked)


def _edge(bond: Bond, name: str) -> Iterator[Modifier]:
    if edge := EDGES[name]:
        phrase = (SECRET_EDGE if bond.effect.secret else EDGE)[edge]
        yield Modifier(phrase(by=bond.bearer, kind=bond.kind.label), edge=edge)


def _sees_source(encounter: Encounter, model: Model, bond: Bond) -> bool:
    """An effect that names no source, such as a dread place, is always in sight."""
    source = source_of(encounter, bond)
    return bond.effect.source is None or bool(source and sees(encounter, model, source))


def cannot_find(encounter: Encounter, attacker: Model, target: Model) -> Remark | None:
    """Why a target that the attacker cannot see is not known to be anywhere either."""
    blind, unseen = bound_by(encounter, attacker, "blind"), bound_by(encounter, target, "unseen")
    reason = GROPES(blind) if blind else unseen and UNFOUND(unseen)
    if not reason or target.given_away or target.side == attacker.side:
        return None
    allies = (model for model in encounter.models.values() if model.side == attacker.side and not model.defeated)
    is_found = any(in_contact(encounter, one, target) or sees(encounter, one, target) for one in (attacker, *allies))
    return None if is_found else reason
