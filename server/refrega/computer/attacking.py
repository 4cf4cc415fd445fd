"""Picks the best attack or ability within a model's reach, with the move that it takes."""

from collections.abc import Iterator
from itertools import islice

from refrega.computer import why
from refrega.computer.abilities import Abilities
from refrega.computer.options import Option
from refrega.computer.plan import Plan
from refrega.computer.sheets import might_of
from refrega.computer.situation import Situation
from refrega.computer.stands import EFFORT, Stand, stands_beside, vantages
from refrega.computer.ways import Way
from refrega.computer.weapons import Weapons
from refrega.geometry.plane import Point, distance
from refrega.model.records import Json
from refrega.model.requests import Command
from refrega.model.words import Remark
from refrega.rules.board.bases import in_contact
from refrega.rules.movement.moves import Charge, Move
from refrega.rules.paths.provokes import guards

# How many enemies it thinks of going to, and how many ways one plan puts to the judge.
MOST_TARGETS, MOST_WAYS = 4, 8
# A shot with less chance than this is worth a look for a better spot.
_POOR_SHOT = 0.3
# Somebody has to take the blows, so the danger of a spot counts only this much for one that goes into a melee.
_DUTY = 0.25

_CHARGES = {"direct": why.CHARGES, "flank": why.FLANKS, "rear": why.FROM_BEHIND}


def best_attack(now: Situation) -> Plan | None:
    """Options are ranked by a guess. Only the best are judged, until none of the rest could be better."""
    ranked = sorted(((_score(now, option), option) for option in _options(now)), key=lambda each: -each[0])
    ways: dict[tuple[Point, float], Way | None] = {}
    best: tuple[float, Option, Way | None] | None = None
    for score, option in ranked:
        if best and best[0] >= score:
            break
        way, key = None, (option.stand.at, option.left)
        if option.stand.cost:
            if key not in ways and len(ways) < MOST_WAYS:
                ways[key] = _way_to(now, option)
            if (way := ways.get(key)) is None:
                continue
        toll = now.toll(way.verdict) if way else 0.0
        if best is None or score - toll > best[0]:
            best = score - toll, option, way
    return best and _plan(now, best[1], best[2])


def _options(now: Situation) -> Iterator[Option]:
    weapons, abilities = Weapons(now), Abilities(now)

    def at(stand: Stand) -> list[Option]:
        return [*weapons.options(stand), *abilities.options(stand)]

    here = at(Stand(now.model.at))
    yield from here
    left = max(weapons.left, abilities.left)
    if left <= 0:
        return
    if abilities.heals:
        for patient in (one for one in abilities.patients[:2] if one is not now.model):
            for stand in islice(stands_beside(now, patient, abilities.left), 2):
                yield from abilities.options(stand)
    if here and now.touching and guards(now.board, now.model, now.model.at):
        return
    if (weapons.strikes or abilities.strikes) and not (here and now.temperament == "coward"):
        near = [enemy for enemy in now.enemies if now.gaps[enemy.id] <= left + 2 * now.square]
        for enemy in near[:MOST_TARGETS]:
            for stand in stands_beside(now, enemy, left):
                yield from at(stand)
    has_shot = any(one.chance >= _POOR_SHOT if one.is_shot else one.why for one in here) and not now.touching
    if (reach := max(weapons.range, abilities.range)) and not has_shot:
        for stand in vantages(now, now.enemies, reach, left):
            yield from at(stand)


def _score(now: Situation, option: Option) -> float:
    """One that shoots from where it stands may still fall back afterwards."""
    stand = option.stand
    is_bound = stand.point is not None or (now.temperament in ("skirmisher", "coward") and (stand.cost or now.touching))
    danger = now.caution and now.caution * now.exposure_at(stand.at) * (1.0 if is_bound else _DUTY)
    effort = stand.cost and EFFORT * now.might.best * (1 + stand.cost / now.ways.left)
    return option.worth - danger - effort


def _way_to(now: Situation, option: Option) -> Way | None:
    stand = option.stand
    if stand.point is None:
        is_charge = stand.touches and stand.beside is not None and stand.beside.side != now.model.side
        return now.ways.to_spot(stand.at, option.left, stand.beside if is_charge else None)
    way = now.ways.to_point(stand.point, option.left)
    return way if way and distance(way.path[-1], stand.at) < now.square / 100 else None


def _plan(now: Situation, option: Option, way: Way | None) -> Plan:
    commands: list[Command] = []
    if way and way.verdict.targets:
        commands.append(Charge(model=now.model.id, targets=way.verdict.targets, path=way.path[1:]))
    elif way:
        commands.append(Move(model=now.model.id, path=way.path[1:], facing=now.facing_from(way.path[-1])))
    if not (way and way.may_roll):
        commands.append(option.command)
    return Plan(tuple(commands), option.why or _why(now, option, way), now.actor)


def _why(now: Situation, option: Option, way: Way | None) -> Remark:
    """The odds against a sheet that was guessed are not worth telling."""
    target, at = option.target or now.model, option.stand.at
    if now.is_guessed(target) or now.board.rules.movement_only:
        return why.ATTACKS(by=now.model.id, target=target.id)
    said: dict[str, Json] = {"by": now.model.id, "target": target.id, "chance": round(100 * option.chance)}
    if way and (approach := way.verdict.approaches.get(target.id)):
        return _CHARGES[approach](**said)
    if option.may_fell:
        return why.FINISHES(**said)
    if option.is_shot:
        if might_of(now.board, target).shots and now.covers(at, target):
            return why.SHOOTS_FROM_COVER(**said)
        return why.SHOOTS_SAFELY(**said, enemy=enemy.id) if (enemy := now.eluded(at)) else why.SHOOTS(**said)
    friends = (one for one in now.friends if way and not one.is_down and in_contact(now.board, one, target))
    return why.GANGS_UP(**said, friend=friend.id) if (friend := next(friends, None)) else why.STRIKES(**said)
