"""Resistances, vulnerabilities and immunities to types of damage."""

from collections.abc import Iterator

from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark, Told

RESISTS = Phrase("resistant", N_("{by:model} resists {kind}"), rule="damage-types", told=Told.SIDE)
IMMUNE = Phrase("immune", N_("{by:model} is immune to {kind}"), rule="damage-types", told=Told.SIDE)
VULNERABLE = Phrase("vulnerable", N_("{by:model} is vulnerable to {kind}"), rule="damage-types", told=Told.SIDE)


def damage_taken(model: Model, amount: int, kind: str) -> int:
    if not kind:
        return amount
    if _lists(model.immune, kind):
        return 0
    return amount // (2 if _lists(model.resists, kind) else 1) * (2 if _lists(model.vulnerable, kind) else 1)


def resistance_lines(model: Model, kind: str) -> Iterator[Remark]:
    for kinds, phrase in ((model.immune, IMMUNE), (model.resists, RESISTS), (model.vulnerable, VULNERABLE)):
        if kind and _lists(kinds, kind):
            yield phrase(by=model.id, kind=kind)


def _lists(kinds: tuple[str, ...], kind: str) -> bool:
    return any(listed.strip().casefold() == kind.strip().casefold() for listed in kinds)
