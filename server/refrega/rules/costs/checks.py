"""The checks that passing from one place to the next asks for: drops, climbs and hazards."""

from dataclasses import dataclass
from typing import Literal

from refrega.geometry.plane import Point
from refrega.model.house_rules import Rules
from refrega.model.records import record, replace
from refrega.model.terrain import MAX_DIFFICULTY, Hazard
from refrega.model.values import Name
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.costs.ground import Ground, rise

_FIELDS = ("dc", "damage")
DROP = Phrase("check.drop", N_("A drop: check against {dc}, or take {damage} damage"), rule="drop", fields=_FIELDS)
HARD_DROP = Phrase("hazard.drop", N_("A drop: {damage} damage, and prone"), rule="drop", fields=("damage",))
CLIMB = Phrase("check.climb", N_("A climb: check against {dc}"), rule="climb", fields=_FIELDS)
HAZARD = Phrase("check.hazard", N_("{kind:term}: check against {dc}"), rule="hazards", fields=_FIELDS)
HARMFUL_HAZARD = Phrase(
    "check.harmful", N_("{kind:term}: check against {dc}, or take {damage} damage"), rule="hazards", fields=_FIELDS
)
CERTAIN_HAZARD = Phrase("hazard", N_("{kind:term}: a hazard that allows no check"), rule="hazards", fields=("damage",))

CheckKind = Literal["drop", "climb", "hazard", "canopy"]


@record
class Demand:
    """One check. The hazard's `dc` already counts the encounter's conditions; `terrain` is a hazard's kind."""

    kind: CheckKind
    hazard: Hazard
    terrain: Name = ""
    area: Name = ""


@dataclass(frozen=True)
class PathCheck:
    """A demand at a point of a path. The model stands `after` that length along the path when it is rolled.

    `label` names a hazard's kind of terrain.
    """

    demand: Demand
    at: Point
    after: float
    label: str

    @property
    def note(self) -> Remark:
        """`after` tells two visits to a spot apart, since a ruling lists equal notes only once."""
        hazard = self.demand.hazard
        if self.demand.kind == "hazard":
            phrase = CERTAIN_HAZARD if hazard.dc is None else HARMFUL_HAZARD if hazard.damage else HAZARD
        elif self.demand.kind == "drop":
            phrase = HARD_DROP if hazard.dc is None else DROP
        else:
            phrase = CLIMB
        return phrase(at=self.at, after=self.after, kind=self.label, dc=hazard.dc, damage=hazard.damage)


def harder(rules: Rules, dc: int) -> int:
    """A difficulty under the encounter's conditions."""
    return min(max(0, dc + sum(condition.dc for condition in rules.conditions)), MAX_DIFFICULTY)


def demands(rules: Rules, before: Ground, after: Ground) -> list[Demand]:
    """In the order in which they are rolled. A hazard asks on the way in, and not again until it has been left."""
    found = []
    if levels := rise(before, after):
        dc = harder(rules, rules.level_dc * abs(levels))
        climb = Demand(kind="climb", hazard=Hazard(dc=dc, stop=True))
        found.append(climb if levels > 0 else drop_demand(rules, -levels))
    for danger in sorted(after.dangers - before.dangers, key=lambda danger: (danger.kind, danger.area)):
        found.append(hazard_demand(rules, danger.hazard, danger.kind, danger.area))
    return found


def drop_demand(rules: Rules, levels: int) -> Demand:
    dc = None if rules.hard_drops else harder(rules, rules.level_dc * levels)
    return Demand(kind="drop", hazard=Hazard(dc=dc, damage=f"{levels}d{rules.fall_die}", prone=rules.hard_drops))


def risk_of(rules: Rules, before: Ground, after: Ground) -> float:
    """A rough measure by which a route prefers one passage to another. It is 0 for one that asks for nothing."""
    return sum(3.0 if each.hazard.dc is None else 1.0 + each.hazard.dc / 100 for each in demands(rules, before, after))


def hazard_demand(rules: Rules, hazard: Hazard, terrain: str, area: str) -> Demand:
    hazard = hazard if hazard.dc is None else replace(hazard, dc=harder(rules, hazard.dc))
    return Demand(kind="hazard", hazard=hazard, terrain=terrain, area=area)
