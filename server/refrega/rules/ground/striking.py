"""What the ground does to an attack: cover, lost sight, and the disadvantage of height and obstacles."""

from collections.abc import Iterator

from refrega.geometry.bases import Base
from refrega.geometry.plane import EPSILON, Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, record
from refrega.model.requests import Actor, Query
from refrega.model.terrain_kinds import TREES
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, gap
from refrega.rules.fight.modifiers import ATTACK_MODIFIERS, Modifier, Strike, modifiers_of, strike_reasons, weapons_of
from refrega.rules.ground.cover import Span, low_walls_between, sight_lost_in, spans_between
from refrega.rules.ground.standing import height_of, stands_in
from refrega.rules.hooks import handles

OBSTACLES = frozenset({"obstacle"})

TREE_COVER = Phrase("partial_cover.trees", N_("Partial cover from trees: +{bonus} to defend"), rule="trees")
COVER = Phrase("partial_cover", N_("Partial cover: +{bonus} to defend"), rule="cover")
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


def cover_from(encounter: Encounter, origin: Base, target: Model) -> Remark | None:
    """The partial cover that a model has against whatever comes from there."""
    base, rules = base_of(encounter, target), encounter.rules
    spans = spans_between(encounter, origin, base)
    if obstacles := _obstacles(encounter, origin, base, spans):
        return COVER(by=target.id, at=obstacles[-1][0], bonus=rules.cover_bonus)
    trees = [span.middle for span in spans if span.has(TREES)]
    if trees or (rules.own_tree_covers and stands_in(encounter, target, *TREES)):
        return TREE_COVER(by=target.id, at=trees[-1] if trees else base.centre, bonus=rules.cover_bonus)
    return None


def save_edge(encounter: Encounter, origin: Point | None, model: Model, stat: str) -> int:
    """1, for advantage, on a Dexterity save against something from which the model has cover."""
    if origin is None or stat.casefold() != "dexterity":
        return 0
    return int(cover_from(encounter, Base(origin, 0.0), model) is not None)


def _obstacles(encounter: Encounter, first: Base, second: Base, spans: list[Span]) -> list[tuple[Point, ...]]:
    """Each obstacle on the line: its middle, and then its ends if it has any depth."""
    walls = [(point,) for point in low_walls_between(encounter, first.centre, second.centre)]
    return [*((span.middle, span.start, span.end) for span in spans if span.has(OBSTACLES)), *walls]


@ATTACK_MODIFIERS.listen()
def _cover_and_sight(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    origin, aim = base_of(encounter, strike.attacker), base_of(encounter, strike.target)
    if strike.kind == "ranged":
        spans = spans_between(encounter, origin, aim)
        if lost := sight_lost_in(encounter, spans):
            yield Modifier(OUT_OF_SIGHT(by=strike.target.id, at=lost.middle), refuses=True)
            return
        if sheltered := list(_full_cover(encounter, strike, _obstacles(encounter, origin, aim, spans))):
            yield from map(Modifier, sheltered)
            yield Modifier(NO_SHOT(at=sheltered[0].at), refuses=True)
            return
    if cover := cover_from(encounter, origin, strike.target):
        yield Modifier(cover, defence=encounter.rules.cover_bonus)


def _full_cover(encounter: Encounter, strike: Strike, obstacles: list[tuple[Point, ...]]) -> Iterator[Remark]:
    """An obstacle that a prone model lies close to stops shots."""
    rules = encounter.rules
    for model in (strike.target, strike.attacker) if rules.full_cover_both_ways else (strike.target,):
        base = base_of(encounter, model)
        reach = base.radius + rules.full_cover_squares * encounter.map.square - EPSILON
        near = [points[0] for points in obstacles if min(map(base.separation, points)) < reach]
        if model.prone and near and rules.prone_full_cover:
            yield FULL_COVER(by=model.id, at=near[0])


@ATTACK_MODIFIERS.listen()
def _footing(encounter: Encounter, strike: Strike) -> Iterator[Modifier]:
    both = strike.attacker, strike.target
    if strike.kind == "ranged" or any(stands_in(encounter, model, "stairs") for model in both):
        return
    mine, theirs = (height_of(encounter, model) for model in both)
    if (levels := abs(theirs[0] - mine[0])) > encounter.rules.melee_levels:
        yield Modifier(TOO_HIGH(by=strike.target.id, levels=levels), refuses=True)
    elif theirs > mine and strike.kind == "melee":
        yield Modifier(UPWARD(), edge=-1)
    walls = low_walls_between(encounter, *(base_of(encounter, model).centre for model in both))
    if walls or any(stands_in(encounter, model, *OBSTACLES) for model in both):
        yield Modifier(HAMPERED(at=walls[0] if walls else None), edge=-1)


@handles(LineOfAttack)
def _line_of_attack(known: Encounter, actor: Actor, query: LineOfAttack) -> Json:
    if not known.obeys(query.model, actor) or query.model == query.target:
        return None
    model, target = known.models[query.model], known.models[query.target]
    strikes = [Strike(model, target, weapon.kind, weapon) for weapon in weapons_of(known, model)]
    # Failing one that can strike, the weapon that reaches furthest has the most telling reasons.
    furthest = max(strikes, key=lambda strike: ("melee", "reach", "ranged").index(strike.kind))
    strike = next((strike for strike in strikes if not strike_reasons(known, strike)), furthest)
    return {
        "target": target.id,
        "from": base_of(known, model).centre,
        "to": base_of(known, target).centre,
        "gap": max(0.0, gap(known, model, target)),
        "kind": strike.kind,
        "weapon": strike.weapon.name,
        "reasons": strike_reasons(known, strike),
        "notes": [modifier.remark for modifier in modifiers_of(known, strike) if not modifier.refuses],
    }
