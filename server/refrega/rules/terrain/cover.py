"""The partial cover that trees, obstacles and low walls give."""

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.terrain_kinds import TREES
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of
from refrega.rules.terrain.lines import Span, low_walls_between, spans_between
from refrega.rules.terrain.underfoot import stands_in

OBSTACLES = frozenset({"obstacle", "impassable_cover"})
TREE_COVER = Phrase("partial_cover.trees", N_("Partial cover from trees: +{bonus} to defend"), rule="trees")
COVER = Phrase("partial_cover", N_("Partial cover: +{bonus} to defend"), rule="cover")


def cover_from(encounter: Encounter, origin: Base, target: Model) -> Remark | None:
    """The partial cover that a model has against whatever comes from there."""
    base, rules = base_of(encounter, target), encounter.rules
    spans = spans_between(encounter, origin, base)
    if obstacles := obstacles_on(encounter, origin, base, spans):
        return COVER(by=target.id, at=obstacles[-1][0], bonus=rules.cover_bonus)
    trees = [span.middle for span in spans if span.has(TREES)]
    if trees or (rules.own_tree_covers and stands_in(encounter, target, *TREES)):
        return TREE_COVER(by=target.id, at=trees[-1] if trees else base.centre, bonus=rules.cover_bonus)
    return None


def obstacles_on(encounter: Encounter, first: Base, second: Base, spans: list[Span]) -> list[tuple[Point, ...]]:
    """Each obstacle on the line: its middle, and then its ends if it has any depth."""
    walls = [(point,) for point in low_walls_between(encounter, first.centre, second.centre)]
    return [*((span.middle, span.start, span.end) for span in spans if span.has(OBSTACLES)), *walls]
