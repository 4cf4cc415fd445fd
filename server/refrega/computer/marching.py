"""Where a model goes when it has nobody to attack: towards the enemy, or to look for one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from refrega.computer import why
from refrega.computer.chart import Indices
from refrega.computer.plan import Plan
from refrega.computer.sheets import might_of, temperament_of
from refrega.computer.situation import Situation, fastest_pace
from refrega.computer.ways import Way
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Point, heading
from refrega.model.model import Model
from refrega.model.records import Json
from refrega.model.requests import Command
from refrega.model.words import Phrase
from refrega.rules.actions.advance import Advance
from refrega.rules.actions.dash import Dash
from refrega.rules.actions.pace import PickPace
from refrega.rules.board.bases import base_of, centre_of, gap
from refrega.rules.budgets import budget
from refrega.rules.movement.doors import WorkDoor
from refrega.rules.movement.moves import Move
from refrega.rules.order.passing import EndTurn
from refrega.rules.routes.search import find_route

# How many stops are put to the judge.
MOST_STOPS = 3
# Two careful sides must not face each other for ever. Every `PATIENCE` rounds, one that has waited for nothing goes
# on. Every `LONG_PATIENCE` rounds, nobody holds back at all.
PATIENCE, LONG_PATIENCE = 2, 5
# A side does not wait for long once the enemy's shots are worth so many times its own.
_OUTSHOT = 1.25
# A model counts on only this share of its rate for its next turn, since others will be in the way.
_SURE_STRIDE = 0.9
# In squares: how near a friend must be for a model to keep pace with it, and how far it may be ahead.
_IN_COMPANY, _LEAD = 16, 1
# In points of the chart along the way: how near a door must be for a model to try it, and how far ahead the goal lies
# that is given to the rules' own search when the chart's stops fail.
_LOOK_AHEAD, _DETOUR_POINTS = 6, 12


def close_in(now: Situation) -> Plan | None:
    """Heads for the enemy that is quickest to get at. A careful model stops short of the enemy's reach."""
    if now.ways.is_stuck:
        return None
    goals = [now.ways.nearest(centre_of(now.board, enemy)) for enemy in now.enemies]
    return march(now, goals, why.GOES_FOR, holds_back=_holds_back(now), target=now.enemies[0].id)


def _holds_back(now: Situation) -> bool:
    """It pays to let the enemy come, until the melee has begun."""
    model = now.model
    has_gone_in = model.spent.has_moved and not model.spent.attacks and now.menacing(model.at)
    if has_gone_in or not (now.caution and now.menaces and now.round % LONG_PATIENCE):
        return False
    if now.temperament in ("skirmisher", "coward") and now.might.shots:
        return True
    is_coming = any(_fights_close(now, menace.enemy) for menace in now.menaces)
    return is_coming and not any(menace.is_busy for menace in now.menaces)


def _fights_close(now: Situation, model: Model) -> bool:
    might = might_of(now.board, model)
    return might.blows >= might.shots and not model.is_down


def _is_outshot(now: Situation) -> bool:
    own = [now.model, *(friend for friend in now.friends if not friend.is_down)]
    ours, theirs = (sum(might_of(now.board, one).shots for one in side) for side in (own, now.enemies))
    return theirs > _OUTSHOT * ours


def _line_of_friends(now: Situation) -> float:
    """How near to the enemy it may go without running ahead of the friends who fight at its side."""
    board, gaps = now.board, []
    for friend in now.friends:
        if _fights_close(now, friend) and temperament_of(board, friend) in ("bold", "cautious"):
            has_turn_to_come = board.combat and (friend.id not in board.combat.done or friend.id in board.combat.active)
            to_go = budget.allowance(board, friend).left if has_turn_to_come else 0.0
            is_with_it = now.gaps[friend.id] <= _IN_COMPANY * now.square
            gaps += [min(gap(board, friend, enemy) for enemy in now.enemies) - to_go] * is_with_it
    return sum(gaps) / len(gaps) - _LEAD * now.square if gaps else -np.inf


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
    if ways.door_on(route):
        # A shut door keeps the enemy's blows off too.
        holds_back = False
        door = ways.door_on(route[:_LOOK_AHEAD])
        if door and now.allows(opening := WorkDoor(door=door, open=True, model=now.model.id)):
            return now.plan(why.OPENS, opening)
    points, costs = ways.within(max(ways.left, now.square * ways.has_free_step))
    scores = field[points] + ways.detours(points) + costs / 100
    here = field[ways.home] - (0.9 * now.square if now.model.spent.has_moved else ways.chart.pitch / 2)
    held = _held_back(now, points, scores, here) if holds_back else None
    if held:
        scores, here, reason, params = held
    elif now.caution and now.enemies:
        scores, here = _least_exposed(now, field, points, scores, here)
    if not held and _wants_haste(now, field[ways.home], scores, costs) and (haste := haste_of(now)):
        return now.plan(reason, haste, **params)
    stops = [row for row in np.argsort(scores, kind="stable")[:MOST_STOPS].tolist() if scores[row] < here]
    way = next(filter(None, (ways.to_point(points[row], ways.left) for row in stops)), None)
    if stops and way is None and not held:
        way = ways.as_far_as_legal(find_route(now.board, now.model, ways.spot(route[-1])).path, ways.left)
    # A path that was cut short may end no nearer, and would then be tried again and again.
    is_futile = (
        way
        and np.isfinite(here)
        and field[ways.nearest(centre_of(now.board, now.model, way.path[-1]))] >= field[ways.home]
    )
    if way is None or (is_futile and now.model.spent.has_moved) or (way.verdict.provocations and now.caution):
        return now.plan(reason, *now.ending(), **params) if held else None
    ending = [EndTurn(model=now.model.id)] if held and not way.may_roll else []
    return now.plan(reason, move_along(now, way), *ending, **params)


class _Held(NamedTuple):
    """The scores of the stops that are left, the score to beat, and why the model goes no further."""

    scores: Floats
    here: float
    reason: Phrase
    params: dict[str, Json]


def _held_back(now: Situation, points: Indices, scores: Floats, here: float) -> _Held | None:
    """None if the best stop is safe and in line with its friends, if no stop is, or if it has waited long enough."""
    centres = now.ways.chart.centres[points]
    is_safe = now.exposure(centres) == 0
    if not is_safe.any():
        return None
    bases = [base_of(now.board, enemy) for enemy in now.enemies]
    gaps = np.min([now.gaps_at(centres, base) for base in bases], axis=0)
    line = min(_line_of_friends(now), now.gaps[now.enemies[0].id]) if _fights_close(now, now.model) else -np.inf
    allowed = is_safe & (gaps >= line) if (is_safe & (gaps >= line)).any() else is_safe
    best, is_menaced = scores.argmin(), bool(now.menacing(now.model.at))
    has_waited = not (is_menaced or now.model.spent.has_moved) and scores[is_safe].min() >= here
    if allowed[best] or (has_waited and (now.round % PATIENCE == 0 or _is_outshot(now))):
        return None
    scores = np.where(allowed, scores, np.inf)
    target = _nearest_menace(now, now.ways.spot(points[scores.argmin()]))
    reason = why.KEEPS_IN_LINE if is_safe[best] else why.KEEPS_CLEAR
    return _Held(scores, np.inf if is_menaced else here, reason, {"target": target})


def _least_exposed(now: Situation, field: Floats, points: Indices, scores: Floats, here: float) -> tuple[Floats, float]:
    """Of the stops from which it can attack on its next turn, only the safest are left. And the score to beat."""
    stride = _SURE_STRIDE * budget.rate(now.board, now.model)
    if not (is_close := field[points] <= stride).any():
        return scores, here
    exposure = now.exposure(now.ways.chart.centres[points])
    least = exposure[is_close].min()
    if field[now.ways.home] <= stride and now.exposure_at(now.model.at) > least + 1e-9 and not now.touching:
        here = np.inf
    return np.where(is_close & (exposure <= least), scores, np.inf), here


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
