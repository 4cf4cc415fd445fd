"""What each kind of terrain does at one table: the built-in kinds under its house rules, and the GM's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

from refrega.model.house_rules import Rules
from refrega.model.labels import Term
from refrega.model.records import per_record, record
from refrega.model.requests import Query
from refrega.model.terrain import Hazard
from refrega.model.terrain_kinds import GROUPS, KINDS
from refrega.rules.core.ruleset import Inquiry, Rule

RULE = Rule()


@dataclass(frozen=True)
class Kind:
    """`label` is marked for translation unless the kind is the GM's own."""

    label: str
    group: str = "custom"
    penalty: float = 0.0
    impassable: bool = False
    needs: str | None = None
    blocks_sight: bool = False
    hazard: Hazard | None = None


@per_record
def kinds_of(rules: Rules) -> Mapping[str, Kind]:
    kinds = {
        name: Kind(
            kind.label,
            kind.group,
            rules.penalties.get(name, kind.penalty),
            kind.impassable,
            "climbs" if name == "slope_60" and rules.steep_needs_support else kind.needs,
            kind.blocks_sight,
        )
        for name, kind in KINDS.items()
    }
    for own in rules.terrain_kinds:
        kinds[own.id] = Kind(
            own.name or own.id, "custom", own.penalty, own.impassable, None, own.blocks_sight, own.hazard
        )
    return kinds


def kind_named(rules: Rules, name: str) -> Kind:
    """A kind that nobody has defined is scenery."""
    return kinds_of(rules).get(name) or Kind(name)


@record
class TerrainKinds(Query, tag="terrain_kinds"):
    """Every kind of terrain that this table knows, the GM's own included."""


class TerrainKindView(TypedDict):
    id: str
    label: str
    group: str
    group_label: str
    penalty: float
    impassable: bool
    custom: bool


@RULE.handles(TerrainKinds)
def _terrain_kinds(inquiry: Inquiry, _: TerrainKinds) -> list[TerrainKindView]:
    return [
        {
            "id": name,
            "label": kind.label if kind.group == "custom" else Term(kind.label),
            "group": kind.group,
            "group_label": Term(GROUPS[kind.group]),
            "penalty": kind.penalty,
            "impassable": kind.impassable,
            "custom": kind.group == "custom",
        }
        for name, kind in kinds_of(inquiry.known.rules).items()
    ]
