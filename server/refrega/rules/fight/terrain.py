"""What the ground does to an attack: cover, lost sight, and the disadvantage of height and obstacles."""

import math
from collections.abc import Iterator, Sequence
from typing import TypedDict

from refrega.geometry.plane import EPSILON, Point
from refrega.model.encounter import Encounter
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, gap
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike, modifiers_of, strike_reasons, weapons_of
from refrega.rules.terrain.cover import OBSTACLES, cover_from, obstacles_on
from refrega.rules.terrain.lines import sight_lost_in, spans_between
from refrega.rules.terrain.underfoot import height_of, stands_in

RULE = Rule()

FULL_COVER = Phrase("full_cover", N_("Full cover: {by:model} is prone behind an obstacle"), rule="cover")
NO_SHOT = Phrase("no_sight.cover", N_("No shot passes the obstacle"), rule="cover")
OUT_OF_SIGHT = Phrase("no_sight.terrain", N_("The terrain hides {by:model}"), rule="trees")
TOO_HIGH = Phrase("out_of_range.height", N_("No blow reaches across {levels} levels"), rule="height")
UPWARD = Phrase("disadvantage.height", N_("Disadvantage: striking upward"), rule="height")
HAMPERED = Phrase("disadvantage.obstacle", N_("Disadvantage: an obstacle is in the way"), rule="cover")


@record
class LineOfAttack(Query, tag="line_of_attack"):
    """The line from one model to another, and what bears on the first weapon that can strike along it."""

    model: ModelId
    target: ModelId


Ends = TypedDict("Ends", {"from": Point, "to": Point})


class LineOfAttackAnswer(Ends):
    target: str
    gap: float
    kind: str
    weapon: str
    reasons: Sequence[Remark]
    notes: Sequence[Remark]


@RULE.hooks(ATTACK_MODIFIERS)
def _cover_and_sight(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    origin, aim = base_of(encounter, strike.attacker), base_of(encounter, strike.target)
    if strike.kind == "ranged":
        spans = spans_between(encounter, origin, aim)
        if lost := sight_lost_in(encounter, spans):
            yield Modifier(OUT_OF_SIGHT(by=strike.target.id, at=lost.middle), refuses=True)
            return
        if sheltered := list(_full_cover(encounter, strike, obstacles_on(encounter, origin, aim, spans))):
            yield from map(Modifier, sheltered)
            yield Modifier(NO_SHOT(at=sheltered[0].at), refuses=True)
            return
    if cover := cover_from(encounter, origin, strike.target):
        yield Modifier(cover, defence=encounter.rules.cover_bonus)


def _full_cover(encounter: Encounter, strike: Strike, obstacles: list[tuple[Point, ...]]) -> Iterator[Remark]:
    """An obstacle stops shots at a prone model behind it. A house rule may limit how far behind."""
    rules = encounter.rules
    for model in (strike.target, strike.attacker) if rules.full_cover_both_ways else (strike.target,):
        base = base_of(encounter, model)
        reach = base.radius + (rules.full_cover_squares or math.inf) * encounter.map.square - EPSILON
        near = [points[0] for points in obstacles if min(map(base.separation, points)) < reach]
        if model.prone and near and rules.prone_full_cover:
            yield FULL_COVER(by=model.id, at=near[0])


@RULE.hooks(ATTACK_MODIFIERS)
def _footing(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    both = strike.attacker, strike.target
    if strike.kind == "ranged" or any(stands_in(encounter, model, "stairs") for model in both):
        return
    mine, theirs = (height_of(encounter, model) for model in both)
    if (levels := abs(theirs[0] - mine[0])) > encounter.rules.melee_levels:
        yield Modifier(TOO_HIGH(by=strike.target.id, levels=levels), refuses=True)
    elif theirs > mine and strike.kind == "melee":
        yield Modifier(UPWARD(), edge=-1)
    origin, aim = (base_of(encounter, model) for model in both)
    between = obstacles_on(encounter, origin, aim, spans_between(encounter, origin, aim))
    if between or any(stands_in(encounter, model, *OBSTACLES) for model in both):
        yield Modifier(HAMPERED(at=between[0][0] if between else None), edge=-1)


@RULE.handles(LineOfAttack)
def _line_of_attack(inquiry: Inquiry, query: LineOfAttack) -> LineOfAttackAnswer | None:
    known = inquiry.known
    if not known.obeys(query.model, inquiry.actor) or query.model == query.target:
        return None
    model, target = known.models[query.model], known.models[query.target]
    strikes = [Strike(model, target, weapon.kind, weapon) for weapon in weapons_of(known, model)]
    # Failing one that can strike, the weapon that reaches furthest has the most telling reasons.
    furthest = max(strikes, key=lambda strike: ("melee", "reach", "ranged").index(strike.kind))
    strike = next((strike for strike in strikes if not strike_reasons(inquiry.ruleset, known, strike)), furthest)
    return {
        "target": target.id,
        "from": base_of(known, model).centre,
        "to": base_of(known, target).centre,
        "gap": max(0.0, gap(known, model, target)),
        "kind": strike.kind,
        "weapon": strike.weapon.name,
        "reasons": strike_reasons(inquiry.ruleset, known, strike),
        "notes": [modifier.remark for modifier in modifiers_of(inquiry.ruleset, known, strike) if not modifier.refuses],
    }
