"""What it costs to cross each low wall and ledge, worked out once for all the stretches that a search tries."""

import numpy as np

from refrega.geometry.arrays import Floats, cross
from refrega.geometry.routing.vectors import Lines, to_pairs, unit
from refrega.rules.board.scale import TOLERANCE_CM
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.terrain.outlines import Borders

# A toll is read off a step from this many cm before its line to as many beyond.
_STEP_CM = 0.1
# Shares of a stretch that differ by less are one spot.
_HAIR = 1e-6


class Tolls:
    """The `lines`, cut wherever the ground beside them changes, so that each piece has one toll each way."""

    def __init__(self, ground_costs: TableCosts, lines: Floats) -> None:
        self._ground_costs = ground_costs
        whole, cut = Lines.from_rows(lines), ground_costs.cut(lines[:, :2], lines[:, 2:])
        starts, runs = whole.a[cut.rows], (whole.b - whole.a)[cut.rows]
        pieces = Lines(starts + runs * cut.low, starts + runs * cut.high).take(cut.high > cut.low)
        middles, left = pieces.middles(), 1j * unit(pieces.b - pieces.a) * _STEP_CM
        steps = ground_costs.cut(*(to_pairs(np.append(middles + way, middles - way)) for way in (-left, left)))
        on_the_line = np.abs(steps.low - 0.5) < _HAIR
        # Leftwards and rightwards.
        tolls = np.bincount(steps.rows, steps.tolls * on_the_line, 2 * len(middles)).reshape(2, -1)
        charges = tolls.any(axis=0)
        self._tolls: Floats = tolls[:, charges].astype(np.float64)
        self._pieces = Borders(np.hstack(list(map(to_pairs, pieces.take(charges)))))
        self._directions = to_pairs(unit(pieces.b - pieces.a)[charges])

    def added_to(self, untolled: Floats, starts: Floats, ends: Floats) -> Floats:
        """What the stretches cost in all, given what they cost without tolls."""
        rows, pieces, shares = self._pieces.meetings(starts, ends)
        if not len(rows):
            return untolled
        rises = cross(self._directions[pieces], ends[rows] - starts[rows])
        costs = untolled + np.bincount(rows, self._tolls[(rises < 0).astype(np.intp), pieces], len(starts))
        # A stretch that starts on a line, or meets two at one spot, is left to the judge's own way of pricing.
        spots = np.sort(2 * rows + shares)
        at_joints = (spots[1:][spots[1:] - spots[:-1] < _HAIR] // 2).astype(np.intp)
        if len(unclear := np.append(at_joints, rows[np.abs(rises) * shares < 2 * TOLERANCE_CM])):
            costs[unclear] = self._ground_costs.stretch_costs(starts[unclear], ends[unclear])
        return costs
