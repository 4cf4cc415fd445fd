"""What a model does while its side knows of no enemy."""

import math

from refrega.computer import why
from refrega.computer.marching import march
from refrega.computer.plan import Plan
from refrega.computer.situation import Situation
from refrega.geometry.plane import distance
from refrega.model.mobility import Spent
from refrega.rules.actions.seeking import Seek
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.sight.memory import memory_of
from refrega.rules.sight.unexplored import is_in_fog, unexplored_test

# In rounds: how long a lead is followed, a side that has met nobody stays where it is, and a patrol keeps its goal.
LEAD_ROUNDS, QUIET_ROUNDS, PATROL_ROUNDS = 4, 3, 4
# So many points of the chart are tried for unexplored ground, and so many for a patrol.
_MOST_SAMPLES, _MOST_PATROLS = 800, 3
# Multiples of this never repeat, and so spread a patrol's goals evenly.
_GOLDEN = (math.sqrt(5) - 1) / 2


def search(now: Situation) -> Plan | None:
    """It follows its side's freshest lead. Without one it explores, and on known ground it patrols."""
    leads = memory_of(now.board, now.model.side).leads
    fresh = [
        lead
        for key, lead in leads.items()
        if key not in now.board.models and 0 <= now.round - lead.round <= LEAD_ROUNDS
    ]
    if fresh:
        at = min(fresh, key=lambda lead: (-lead.round, distance(lead.at, now.base.centre))).at
        is_there = distance(at, now.base.centre) <= now.base.radius + now.square
        if not (is_there or now.ways.is_stuck) and (plan := march(now, [now.ways.nearest(at)], why.TRACKS)):
            return plan
        return _seek(now)
    if now.ways.is_stuck or now.temperament in ("guard", "coward"):
        return None
    if is_in_fog(now.board, now.actor) and (plan := _explore(now)):
        return plan
    if now.round <= QUIET_ROUNDS:
        return None
    # Seeking comes first, or the action would go on haste, and a hidden enemy would never be found.
    return (_seek(now) if now.model.spent == Spent() else None) or _patrol(now)


def _explore(now: Situation) -> Plan | None:
    chart, is_unexplored = now.ways.chart, unexplored_test(now.board, now.actor)
    free = chart.is_free.nonzero()[0]
    samples = free[:: math.ceil(len(free) / _MOST_SAMPLES) or 1]
    goals = [
        point
        for point, (x, y) in zip(samples.tolist(), chart.centres[samples].tolist(), strict=True)
        if is_unexplored((x, y))
    ]
    return march(now, goals, why.SEARCHES) if goals else None


def _patrol(now: Situation) -> Plan | None:
    free = now.ways.chart.is_free.nonzero()[0]
    first = now.round // PATROL_ROUNDS * _MOST_PATROLS
    # One that has reached its goal takes no other in the same turn, or it would walk to and fro.
    tries = 1 if now.model.spent.has_moved else _MOST_PATROLS
    for number in range(first, first + tries) if len(free) else ():
        if plan := march(now, [int(free[int(number * _GOLDEN % 1 * len(free))])], why.SEARCHES):
            return plan
    return None


def _seek(now: Situation) -> Plan | None:
    """Where seeking is free, it would never stop."""
    seek, board, model = Seek(model=now.model.id), now.board, now.model
    is_free = budget_in_use(board.rules).after_action(board, model, "skill", False).spent == model.spent
    return now.plan(why.SEARCHES, seek) if not is_free and now.allows(seek) else None
