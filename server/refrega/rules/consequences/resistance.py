"""Resistances, vulnerabilities and immunities to types of damage."""

from collections.abc import Iterator
from typing import Literal

from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.events import ModelEvent

RESISTS = Phrase("resistant", N_("{by:model} resists {kind}"), rule="damage-types", told=Told.SIDE)
IMMUNE = Phrase("immune", N_("{by:model} is immune to {kind}"), rule="damage-types", told=Told.SIDE)
VULNERABLE = Phrase("vulnerable", N_("{by:model} is vulnerable to {kind}"), rule="damage-types", told=Told.SIDE)

Resistance = Literal["immune", "resistant", "vulnerable"]
PHRASES: dict[Resistance, Phrase] = {"immune": IMMUNE, "resistant": RESISTS, "vulnerable": VULNERABLE}


@record
class ResistanceMet(ModelEvent):
    resistance: Resistance
    damage_type: str

    def lines(self) -> Iterator[Remark]:
        yield PHRASES[self.resistance](by=self.model, kind=self.damage_type)


def damage_taken(model: Model, amount: int, kind: str) -> int:
    if not kind:
        return amount
    if _lists(model.immune, kind):
        return 0
    return amount // (2 if _lists(model.resists, kind) else 1) * (2 if _lists(model.vulnerable, kind) else 1)


def resistances_to(model: Model, kind: str) -> Iterator[ResistanceMet]:
    for resistance, kinds in zip(PHRASES, (model.immune, model.resists, model.vulnerable), strict=True):
        if kind and _lists(kinds, kind):
            yield ResistanceMet(model=model.id, resistance=resistance, damage_type=kind)


def _lists(kinds: tuple[str, ...], kind: str) -> bool:
    return any(listed.strip().casefold() == kind.strip().casefold() for listed in kinds)
