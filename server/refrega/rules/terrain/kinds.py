"""What each kind of terrain does at one table: the built-in kinds under its house rules, and the GM's own."""

from collections.abc import Mapping
from typing import TypedDict

from refrega.model.house_rules import Rules
from refrega.model.labels import Term
from refrega.model.records import per_record, record, replace, values_of
from refrega.model.requests import Query
from refrega.model.terrain import Hazard
from refrega.model.terrain_kinds import GROUPS, KINDS, BuiltInKind
from refrega.rules.core.ruleset import Inquiry, Rule

RULE = Rule()


@record
class Kind(BuiltInKind):
    """`label` is marked for translation unless the kind is the GM's own."""

    group: str = "custom"
    hazard: Hazard | None = None


@per_record
def kinds_of(rules: Rules) -> Mapping[str, Kind]:
    kinds = {name: Kind(**values_of(kind)) for name, kind in KINDS.items()}
    kinds |= {name: replace(kinds[name], penalty=penalty) for name, penalty in rules.penalties.items()}
    if rules.steep_needs_support:
        kinds["slope_60"] = replace(kinds["slope_60"], needs="climbs")
    for own in rules.terrain_kinds:
        kinds[own.id] = Kind(
            label=own.name or own.id,
            penalty=own.penalty,
            impassable=own.impassable,
            blocks_sight=own.blocks_sight,
            hazard=own.hazard,
        )
    return kinds


def kind_named(rules: Rules, name: str) -> Kind:
    """A kind that nobody has defined is scenery."""
    return kinds_of(rules).get(name) or Kind(label=name)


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
