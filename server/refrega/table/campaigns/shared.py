"""What all the scenes of a campaign have in common. Each holds a copy, so that it plays like any lone table."""

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Any

from refrega.formats.derive import load
from refrega.model.declarations import declared
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules, Square
from refrega.model.notes import Handout
from refrega.model.presets import PRESETS
from refrega.model.records import record, replace
from refrega.model.values import CM_PER_SQUARE, Id
from refrega.table.seating.card import Card, Seat

# These describe one place, so every scene has its own: fog, light, weather and scale.
_OWN_RULES = ("fog", "ambient_light", "conditions", "square")
SHARED_RULES = tuple(name for name in declared(Rules) if name not in _OWN_RULES)
_ON_THE_CARD = ("join_code", "screen_keys", "seats", "removed", "archived")


@record
class Shared:
    join_code: str
    screen_keys: tuple[str, ...]
    seats: tuple[Seat, ...] = ()
    removed: tuple[str, ...] = ()
    archived: bool = False
    rules: Rules = field(default_factory=Rules)
    handouts: Mapping[Id, Handout] = field(default_factory=dict)

    @classmethod
    def of(cls, card: Card, encounter: Encounter) -> "Shared":
        on_card = {name: getattr(card, name) for name in _ON_THE_CARD}
        return cls(**on_card, rules=encounter.rules, handouts=encounter.handouts)

    @property
    def card_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _ON_THE_CARD}

    def differences(self, other: "Shared") -> list[str]:
        """The names of the parts that differ, such as `join_code`, `rules.zone_cm` and `seats.ID`."""
        if all(value is getattr(other, name) for name, value in vars(self).items()):
            return []
        mine, theirs = self._parts(), other._parts()
        return [name for name in mine | theirs if mine.get(name) != theirs.get(name)]

    def taking(self, other: "Shared", names: Collection[str]) -> "Shared":
        """With those parts as the other has them."""
        if not names:
            return self
        taken = {name: part for name, part in other._parts().items() if name in names}
        kept = {name: part for name, part in self._parts().items() if name in taken or name not in names}
        parts = kept | taken

        def under(prefix: str) -> dict[str, Any]:
            return {name.partition(".")[2]: part for name, part in parts.items() if name.startswith(f"{prefix}.")}

        whole = {name: part for name, part in parts.items() if "." not in name}
        seats, rules = tuple(under("seats").values()), replace(self.rules, **under("rules"))
        return Shared(**whole, seats=seats, rules=rules, handouts=under("handouts"))

    def _parts(self) -> dict[str, Any]:
        """They are small, so that changes in two scenes at once do not undo each other."""
        return {
            **{name: getattr(self, name) for name in _ON_THE_CARD if name != "seats"},
            **{f"seats.{seat.id}": seat for seat in self.seats},
            **{f"handouts.{key}": handout for key, handout in self.handouts.items()},
            **{f"rules.{name}": getattr(self.rules, name) for name in SHARED_RULES},
        }


def rule_changes(encounter: Encounter, shared: Rules) -> dict[str, Any]:
    """What a scene must change to play by the campaign's house rules.

    On a grid a zone is at least one square deep. A scene that had its preset's scale gets that of the new preset.
    """
    own, wanted = encounter.rules, {name: getattr(shared, name) for name in SHARED_RULES}
    if shared.zones and encounter.map.from_cm(shared.zone_cm) < encounter.map.geometry.grain:
        wanted["zone_cm"] = CM_PER_SQUARE
    if shared.zones:
        wanted["inner_cm"] = min(shared.inner_cm, wanted["zone_cm"])
    if own.preset != shared.preset and shared.preset in PRESETS and own.square == _square_of(own.preset):
        wanted["square"] = _square_of(shared.preset)
    return {name: value for name, value in wanted.items() if value != getattr(own, name)}


def _square_of(preset: str) -> Square | None:
    return load(Square, PRESETS[preset].rules.get("square", {})) if preset in PRESETS else None
