"""The parts of the rules combine freely. These few mixes would leave the referee with nothing to go by."""

from collections import Counter
from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.terrain_kinds import KINDS
from refrega.model.values import CM_PER_SQUARE
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.budgets.choices import BUDGETS
from refrega.rules.core.hooks import OBJECTIONS
from refrega.rules.core.ruleset import Rule

RULE = Rule()

NO_SUCH_BUDGET = Phrase("mix.budget", N_("The budget “{budget}” is not one of: {choices}"), rule="parts")
RINGS = Phrase(
    "mix.rings", N_("The inner ring ({inner:length}) cannot be wider than the outer ({outer:length})"), rule="zones"
)
THIN_ZONE = Phrase("mix.thin_zone", N_("On a grid a zone must be at least one square, {square} cm, deep"), rule="zones")
ARCS = Phrase("mix.arcs", N_("The rear ({rear}°) cannot begin before the flank ({flank}°)"), rule="vision")
KIND_TAKEN = Phrase("mix.kind", N_("There is already a kind of terrain called “{kind}”"), rule="hazards")


@RULE.hooks(OBJECTIONS)
def _senseless_mixes(encounter: Encounter) -> Iterator[Remark]:
    rules = encounter.rules
    if rules.budget not in BUDGETS:
        yield NO_SUCH_BUDGET(budget=rules.budget, choices=", ".join(BUDGETS))
    if rules.zones and rules.inner_cm > rules.zone_cm:
        yield RINGS(inner=encounter.map.from_cm(rules.inner_cm), outer=encounter.map.from_cm(rules.zone_cm))
    if rules.zones and encounter.map.from_cm(rules.zone_cm) < encounter.map.geometry.grain:
        yield THIN_ZONE(square=CM_PER_SQUARE)
    if rules.zones and rules.rear_deg < rules.flank_deg:
        yield ARCS(rear=rules.rear_deg, flank=rules.flank_deg)
    for kind, count in Counter(own.id for own in rules.terrain_kinds).items():
        if count > 1 or kind in KINDS:
            yield KIND_TAKEN(kind=kind)
