"""Where a model goes when it has nobody to attack: towards the enemy, or to look for one."""

from collections.abc import Sequence

import numpy as np

from refrega.computer import why
from refrega.computer.plan import Plan
from refrega.computer.sheets import might_of
from refrega.computer.situation import Situation, fastest_pace
from refrega.computer.ways import Way
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Point, heading
from refrega.model.records import Json
from refrega.model.requests import Command
from refrega.model.words import Phrase
from refrega.rules.actions.advance import Advance
from refrega.rules.actions.dash import Dash
from refrega.rules.actions.pace import PickPace
from refrega.rules.board.bases import centre_of, gap
from refrega.rules.budgets import budget
from refrega.rules.movement.doors import WorkDoor
from refrega.rules.movement.moves import Move
from refrega.rules.order.passing import EndTurn
from refrega.rules.routes.search import find_route

# How many stops are put to the judge.
MOST_STOPS = 3
# Two careful sides must not face each other for ever. Every so many rounds, one that has waited for nothing goes on;
# and every so many, nobody holds back at all.
PATIENCE, LONG_PATIENCE = 2, 5
# A side does not hold back once the enemy's shots are worth so many times its own.
_OUTSHOT = 1.25
# A way is followed for so many points to find the door on it, and a goal for the rules' own search.
_LOOK_AHEAD, _DETOUR_POINTS = 6, 12


def close_in(now: Situation) -> Plan | None:
    """Heads for the enemy that is quickest to get at. A careful model stops short of the enemy's reach."""
    ways, target = now.ways, now.enemies[0]
    if ways.is_stuck:
        return None
    goals = [ways.nearest(centre_of(now.board, enemy)) for enemy in now.enemies]
    return march(now, goals, why.GOES_FOR, holds_back=_holds_back(now), target=target.id)


def _holds_back(now: Situation) -> bool:
    """It pays to let the enemy come, unless the melee has begun or the enemy shoots better."""
    if not (now.caution and now.menaces and now.round % LONG_PATIENCE) or _has_gone_in(now):
        return False
    if now.is_walled_off(now.menaces[0].enemy):
        return False
    if now.temperament in ("skirmisher", "coward") and now.might.shots:
        return True
    board, own = now.board, [now.model, *(friend for friend in now.friends if not friend.is_down)]
    ours, theirs = (sum(might_of(board, one).shots for one in side) for side in (own, now.enemies))
    nearest = might_of(board, now.menaces[0].enemy)
    is_coming = nearest.blows >= nearest.shots and not any(menace.is_busy for menace in now.menaces)
    return is_coming and theirs <= _OUTSHOT * ours


def _has_gone_in(now: Situation) -> bool:
    """Whether it has chosen, in this very turn, to come within the enemy's reach."""
    model = now.model
    return model.spent.has_moved and not model.spent.attacks and bool(now.menacing(model.at))


def march(
    now: Situation, goals: Sequence[int], reason: Phrase, *, holds_back: bool = False, **params: Json
) -> Plan | None:
    """The next step towards the nearest of those points of the chart: a door, more speed, or a move."""
    ways = now.ways
    field, onward = ways.costs_to(goals)
    if not np.isfinite(field[ways.home]):
        return None
    route = [ways.home]
    while len(route) <= _DETOUR_POINTS and onward[route[-1]] >= 0:
        route.append(int(onward[route[-1]]))
    if door := ways.door_on(route[:_LOOK_AHEAD]):
        opening = WorkDoor(door=door, open=True, model=now.model.id)
        if now.allows(opening):
            return now.plan(why.OPENS, opening)
    left = max(ways.left, now.square * ways.has_free_step)
    points, costs = ways.within(left)
    scores = field[points] + ways.detours(points) + costs / 100
    here, is_held = field[ways.home] - (0.9 * now.square if now.model.spent.has_moved else ways.chart.pitch / 2), False
    if holds_back and (is_safe := now.exposure(ways.chart.centres[points]) == 0).any():
        is_menaced = bool(now.menacing(now.model.at))
        has_waited = not (is_menaced or now.model.spent.has_moved) and scores[is_safe].min() >= here
        is_held = not is_safe[scores.argmin()] and not (has_waited and now.round % PATIENCE == 0)
        if is_held:
            scores, here = np.where(is_safe, scores, np.inf), np.inf if is_menaced else here
    if is_held:
        reason, params = why.KEEPS_CLEAR, {"target": _nearest_menace(now, ways.spot(points[scores.argmin()]))}
    elif _wants_haste(now, field[ways.home], scores, costs) and (haste := haste_of(now)):
        return now.plan(reason, haste, **params)
    stops = [row for row in np.argsort(scores, kind="stable")[:MOST_STOPS].tolist() if scores[row] < here]
    way = next(filter(None, (ways.to_point(points[row], ways.left) for row in stops)), None)
    if stops and way is None and not is_held:
        way = ways.as_far_as_legal(find_route(now.board, now.model, ways.spot(route[-1])).path, ways.left)
    if way is None or (way.verdict.provocations and now.caution):
        return now.plan(reason, *now.ending(), **params) if is_held else None
    ending = [EndTurn(model=now.model.id)] if is_held and not way.may_roll else []
    return now.plan(reason, move_along(now, way), *ending, **params)


def _wants_haste(now: Situation, distance: float, scores: Floats, costs: Floats) -> bool:
    """Whether the best stop is as far as the budget goes, and not the end of the way."""
    left = now.ways.left
    if distance <= left + 2 * now.square or not len(scores):
        return False
    return bool(costs[scores.argmin()] >= left - 2 * now.square)


def _nearest_menace(now: Situation, at: Point) -> str:
    return min(now.menaces, key=lambda one: gap(now.board, now.model, one.enemy, at) - one.reach).enemy.id


def haste_of(now: Situation) -> Command | None:
    """Whatever lengthens this turn's move: a pace, a dash or an advance."""
    board, model = now.board, now.model
    if name := fastest_pace(board, model):
        return PickPace(model=model.id, pace=name)
    haste = Dash(model=model.id) if board.rules.dash else Advance(model=model.id)
    may_hurry = board.rules.dash or budget.allowance(board, model).further
    return haste if may_hurry and now.allows(haste) else None


def move_along(now: Situation, way: Way) -> Move:
    """It ends facing the enemy, or else the way that it went."""
    facing = now.facing_from(way.path[-1])
    if facing is None and now.board.rules.vision_deg < 360:
        facing = round(heading(*way.path[-2:])) % 360
    return Move(model=now.model.id, path=way.path[1:], facing=facing)
