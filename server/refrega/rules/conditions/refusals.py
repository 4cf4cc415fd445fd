"""The reason `condition`. It names the condition and its source, as far as the reader may know them."""

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.conditions.binding import Bond, bonds_of, bound_by, moving_bonds


class BondPhrase:
    """A sentence about a bearer, in three forms: with no cause, with the condition, and with its source as well.

    A secret effect gets the first, so a player learns only what they have run into. A source that the reader does
    not know of is called "someone".
    """

    def __init__(self, key: str, bare: str, named: str, sourced: str) -> None:
        def phrase(suffix: str, template: str, *fields: str) -> Phrase:
            return Phrase(key + suffix, template, rule="conditions", told=Told.ANY_WITNESS, fields=fields)

        self._bare = phrase(".secret", bare)
        self._named = phrase("", named, "condition")
        self._sourced = phrase(".sourced", sourced, "condition")

    def __call__(self, bond: Bond, at: Point | None = None) -> Remark:
        if bond.effect.secret:
            return self._bare(by=bond.bearer, at=at)
        source, kind = bond.effect.source, bond.kind
        if source in (None, bond.bearer):
            return self._named(by=bond.bearer, at=at, kind=kind.label, condition=kind.id)
        return self._sourced(by=bond.bearer, at=at, kind=kind.label, condition=kind.id, source=source)


CANNOT_MOVE = BondPhrase(
    "condition.move",
    N_("{by:model} cannot move"),
    N_("{by:model} cannot move: {kind:term}"),
    N_("{by:model} cannot move: {kind:term} (source: {source:model})"),
)
CANNOT_ACT = BondPhrase(
    "condition.act",
    N_("{by:model} cannot act"),
    N_("{by:model} cannot act: {kind:term}"),
    N_("{by:model} cannot act: {kind:term} (source: {source:model})"),
)
NO_NEARER = BondPhrase(
    "condition.nearer",
    N_("{by:model} cannot go that way"),
    N_("{by:model} cannot go that way: {kind:term}"),
    N_("{by:model} cannot go nearer to {source:model}: {kind:term}"),
)
SPARES = BondPhrase(
    "condition.spares",
    N_("{by:model} cannot attack that target"),
    N_("{by:model} cannot attack that target: {kind:term}"),
    N_("{by:model} cannot attack {source:model}: {kind:term}"),
)


def cannot_act(encounter: Encounter, model: Model) -> Remark | None:
    bond = bound_by(encounter, model, "cannot_act")
    return bond and CANNOT_ACT(bond)


def cannot_move(encounter: Encounter, model: Model) -> Remark | None:
    for bond in moving_bonds(encounter, model):
        if bond.kind.cannot_move:
            return CANNOT_MOVE(bond)
    return None


def cannot_stir(encounter: Encounter, model: Model) -> Remark | None:
    """Why it cannot even turn or lie down: it can neither move nor act."""
    return cannot_act(encounter, model) and cannot_move(encounter, model)


def cannot_rise(encounter: Encounter, model: Model) -> Remark | None:
    floored = bound_by(encounter, model, "prone")
    return CANNOT_MOVE(floored) if floored else cannot_move(encounter, model)


def cannot_harm(encounter: Encounter, model: Model, target: Model) -> Remark | None:
    """Why it will not attack that model, with a weapon or in any other way."""
    for bond in bonds_of(encounter, model):
        if bond.kind.spares_source and bond.effect.source == target.id:
            return SPARES(bond)
    return None
