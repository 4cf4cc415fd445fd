"""The few spots from which a model thinks of attacking. They come from cheap geometry, and are not yet judged."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from refrega.computer.guesswork import guesswork_on
from refrega.computer.situation import Situation
from refrega.geometry.plane import Point, distance
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, bearing, centre_of, in_contact, models_near
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import clear_line
from refrega.rules.paths.charge import approach, charge_refusals, was_seen
from refrega.rules.paths.zones import reach_of, zones_apply

# How many spots are tried in front of a target, and how many past its guard.
_SPOTS_A_SIDE = 2
MOST_VANTAGES = 4
# To spread vantages out, the ground is cut into blocks, `_SPREAD` of them to the length of the model's move. Only the
# best point of each is looked at, and no more than `_MOST_LOOKS`.
_SPREAD, _MOST_LOOKS = 2.5, 16
# As shares of the model's own might: the worth of cover, and the cost of a whole move.
SHELTER, EFFORT = 0.1, 0.02


class Stand(NamedTuple):
    """A spot that costs at least `cost`. It is `beside` a model, or else a `point` of the chart, or where it stands."""

    at: Point
    cost: float = 0.0
    beside: Model | None = None
    point: int | None = None
    touches: bool = False


def stands_beside(now: Situation, other: Model, left: float) -> Iterator[Stand]:
    """The nearest free spots at its front and past its guard, and one at the length of a reach weapon."""
    board, model, surface = now.board, now.model, now.board.map.geometry
    theirs, width, slack = base_of(board, other), 2 * now.base.radius, tolerance(board)
    is_enemy = other.side != model.side
    if (arm := reach_of(board, model)) and is_enemy and 0 < now.gaps[other.id] - arm <= left:
        at = surface.spot(theirs.edge_towards(now.base.centre, now.base.radius + arm), width)
        yield Stand(at, now.gaps[other.id] - arm, other)
    is_charge = is_enemy and zones_apply(board)
    if not slack < now.gaps[other.id] <= left + slack or (is_charge and any(charge_refusals(board, model, [other]))):
        return
    is_seen = is_charge and was_seen(board, model, other, [model.at])
    crowd = [
        base_of(board, one)
        for one in models_near(board, [theirs.centre], theirs.radius + width)
        if one.id not in (model.id, other.id) and one.altitude == model.altitude
    ]
    spots = guesswork_on(surface).spots_to_try(theirs, other.facing, now.base)
    found: dict[bool, list[Stand]] = {False: [], True: []}
    for at in sorted(spots, key=lambda at: distance(at, model.at)):
        base = surface.base(at, width)
        cost = now.base.separation(base.centre)
        kept = found[bearing(board, other, base.centre) > board.rules.shield_deg and board.rules.tests == "opposed"]
        is_wanted = len(kept) < _SPOTS_A_SIDE and cost <= left + slack and all(base.gap(one) > -slack for one in crowd)
        is_allowed = is_wanted and not (is_seen and approach(board, other, base.centre, seen=True) is None)
        if is_allowed and in_contact(board, model, other, at) and now.ways.has_footing(at):
            kept.append(Stand(at, cost, other, touches=True))
    yield from (*found[False], *found[True])


def vantages(now: Situation, targets: list[Model], reach: float, left: float) -> Iterator[Stand]:
    """Spots with a line to one of the targets within `reach`. Safe and sheltered ones come first, spread apart."""
    near = [base_of(now.board, one) for one in targets if now.gaps[one.id] <= left + reach]
    if not near or left <= 0:
        return
    points, costs = now.ways.within(left)
    centres = now.ways.chart.centres[points]
    gaps = np.array([now.gaps_at(centres, base) for base in near])
    in_range = gaps <= reach - now.board.map.geometry.grain
    scores = now.might.best * (
        SHELTER * now.ways.chart.shelter[points] - EFFORT * (costs + now.ways.detours(points)) / left
    )
    scores -= now.caution * now.exposure(centres) + now.might.best * (gaps.min(axis=0) < now.square / 2)
    rows = np.flatnonzero(in_range.any(axis=0))
    rows = rows[np.argsort(-scores[rows], kind="stable")]
    blocks = np.floor((centres[rows] - now.base.centre) * _SPREAD / left) @ (1, 100)
    found = 0
    for row in rows[np.sort(np.unique(blocks, return_index=True)[1])[:_MOST_LOOKS]].tolist():
        at = now.ways.spot(points[row])
        centre = centre_of(now.board, now.model, at)
        seen = (
            clear_line(now.board, centre, base.centre)
            for base, is_near in zip(near, in_range[:, row], strict=True)
            if is_near
        )
        if at != now.model.at and any(seen):
            yield Stand(at, float(costs[row]), point=int(points[row]))
            if (found := found + 1) == MOST_VANTAGES:
                return
