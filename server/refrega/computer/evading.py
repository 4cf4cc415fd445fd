"""How a model keeps out of harm's way: it falls back, takes cover, or runs."""

import numpy as np

from refrega.computer import why
from refrega.computer.marching import haste_of, move_along
from refrega.computer.plan import Plan
from refrega.computer.sheets import might_of
from refrega.computer.situation import Situation
from refrega.computer.stands import EFFORT
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import heading, towards
from refrega.rules.board.bases import base_of, centre_of, gap
from refrega.rules.movement.moves import Disengage
from refrega.rules.order.passing import EndTurn

# How many spots are put to the judge, and how many are tried for cover.
MOST_STOPS, MOST_SHELTERS = 2, 6
# In squares: a coward that is this far beyond everybody's reach runs no further.
_FAR_ENOUGH = 6
# In squares: how far from the enemy a model steps back, to leave the front to a friend.
_STEP_BACK = 3


def fall_back(now: Situation) -> Plan | None:
    """For one that has made its attack: out of the enemy's reach, or else into cover from its shots."""
    ways = now.ways
    if not _may_slip_away(now):
        return None
    danger = now.exposure_at(now.model.at)
    archers = [
        one for one in now.enemies if (might := might_of(now.board, one)).shots and now.gaps[one.id] <= might.range
    ]
    wants_cover = bool(archers) and not now.covers(now.model.at, archers[0])
    if not (danger or wants_cover):
        return None
    points, costs = ways.within(ways.left)
    exposure = now.exposure(ways.chart.centres[points])
    order = np.argsort(exposure + EFFORT * now.might.best * (costs + ways.detours(points)) / ways.left, kind="stable")
    stops = [(why.FALLS_BACK, now.enemies[0], row) for row in order[:MOST_STOPS] if exposure[row] < danger - 1e-9]
    if wants_cover and len(order):
        sheltered = order[(ways.chart.shelter[points] & (exposure <= exposure.min()))[order]]
        tried = sheltered[:: ways.guesswork.shelter_stride][:MOST_SHELTERS]
        covered = (row for row in tried if now.covers(ways.spot(points[row]), archers[0]))
        if (row := next(covered, None)) is not None:
            stops.insert(0, (why.TAKES_COVER, archers[0], row))
    for reason, enemy, row in stops:
        if (way := ways.to_point(points[row], ways.left)) and not way.may_roll:
            return now.plan(reason, move_along(now, way), EndTurn(model=now.model.id), target=enemy.id)
    return None


def step_back(now: Situation) -> Plan | None:
    """For one that has made its attack and cannot get out of reach: behind a friend who can better take the blows."""
    ways, enemy = now.ways, now.enemies[0]
    room = _STEP_BACK * now.square
    if not _may_slip_away(now) or now.gaps[enemy.id] >= room:
        return None
    sturdier = (one for one in now.friends if not one.is_down and now.worth_of(1, one) < now.worth_of(1, now.model))
    if not any(gap(now.board, friend, enemy) < room for friend in sturdier):
        return None
    points, costs = ways.within(ways.left)
    enough = room + now.base.radius + base_of(now.board, enemy).radius
    scores = np.minimum(_room(now, ways.chart.centres[points]), enough) - (costs + ways.detours(points)) / 10
    here = _room(now, np.array([now.base.centre]))[0] + now.square / 2
    for row in np.argsort(-scores, kind="stable")[:MOST_STOPS]:
        if scores[row] > here and (way := ways.to_point(points[row], ways.left)) and not way.may_roll:
            return now.plan(why.FALLS_BACK, move_along(now, way), EndTurn(model=now.model.id), target=enemy.id)
    return None


def _may_slip_away(now: Situation) -> bool:
    rules = now.board.rules
    return now.ways.left >= now.square and not (now.touching and (rules.zones or rules.leaving_reach))


def flee(now: Situation) -> Plan | None:
    """As far from every enemy as it can get. One that is cornered has no plan."""
    ways, enemy = now.ways, now.enemies[0]
    reach = max((menace.reach for menace in now.menaces), default=0.0)
    if ways.is_stuck or now.gaps[enemy.id] > reach + _FAR_ENOUGH * now.square:
        return None
    if now.touching and (step := _disengage(now)):
        return now.plan(why.FLEES, step, target=enemy.id)
    points, costs = ways.within(ways.left)
    room = _room(now, ways.chart.centres[points]) - ways.detours(points)
    here = _room(now, np.array([now.base.centre]))[0] + now.square / 2
    for row in np.argsort(-room, kind="stable")[:MOST_STOPS]:
        if room[row] > here and (way := ways.to_point(points[row], ways.left)):
            is_too_short = now.menacing(way.path[-1]) and costs[row] >= ways.left - now.square
            return now.plan(why.FLEES, (is_too_short and haste_of(now)) or move_along(now, way), target=enemy.id)
    return None


def _room(now: Situation, centres: Floats) -> Floats:
    """How far each point is from the nearest enemy's centre."""
    return np.asarray(np.min([base_of(now.board, enemy).separations(centres) for enemy in now.enemies], axis=0))


def _disengage(now: Situation) -> Disengage | None:
    """Straight away from the enemy, or to one side of that, if leaving would provoke it."""
    board, model = now.board, now.model
    if not (board.rules.zones or board.rules.leaving_reach) or (model.trail and model.trail.disengaged):
        return None
    away, length = (
        heading(centre_of(board, now.touching[0]), now.base.centre),
        board.map.from_cm(board.rules.disengage_cm),
    )
    for turn in (0, 45, -45):
        to = board.map.geometry.spot(towards(now.base.centre, away + turn, 0.99 * length), 2 * now.base.radius)
        if now.allows(step := Disengage(model=model.id, to=to)):
            return step
    return None
