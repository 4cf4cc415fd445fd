"""What it costs to cross each low wall, worked out once for all the stretches that a search tries."""

import numpy as np

from refrega.geometry.arrays import Floats, cross
from refrega.geometry.routing.vectors import Lines, to_pairs, unit
from refrega.rules.costs.on_table import TableCosts
from refrega.rules.terrain.outlines import Borders

# A toll is read off a step from this many cm before its wall to as many beyond.
_STEP_CM = 0.1
# Shares of a stretch that differ by less are one spot.
_HAIR = 1e-6


class Tolls:
    """The low `walls`, cut wherever the ground beside them changes, so that each piece has one toll each way."""

    def __init__(self, ground_costs: TableCosts, walls: Floats) -> None:
        whole, cut = Lines.from_rows(walls), ground_costs.cut(walls[:, :2], walls[:, 2:])
        starts, runs = whole.a[cut.rows], (whole.b - whole.a)[cut.rows]
        pieces = Lines(starts + runs * cut.low, starts + runs * cut.high).take(cut.high > cut.low)
        middles, left = pieces.middles(), 1j * unit(pieces.b - pieces.a) * _STEP_CM
        steps = ground_costs.cut(*(to_pairs(np.append(middles + way, middles - way)) for way in (-left, left)))
        at_the_wall = np.abs(steps.low - 0.5) < _HAIR
        # Leftwards and rightwards.
        self._tolls = np.bincount(steps.rows, steps.tolls * at_the_wall, 2 * len(middles)).reshape(2, -1)
        self._runs = to_pairs(pieces.b - pieces.a)
        self._pieces = Borders(np.hstack(list(map(to_pairs, pieces))))

    def on(self, starts: Floats, ends: Floats) -> Floats:
        """What each stretch pays."""
        rows, pieces, shares = self._pieces.meetings(starts, ends)
        if not len(rows):
            return np.zeros(len(starts))
        is_rightwards = cross(self._runs.take(pieces, axis=0), (ends - starts).take(rows, axis=0)) < 0
        tolls = self._tolls[is_rightwards.astype(np.intp), pieces]
        # Of pieces that meet a stretch at one spot, as they do at a joint, only the dearest is paid for.
        order = np.argsort(spots := 2 * rows + shares)
        firsts = np.flatnonzero(np.diff(spots[order], prepend=-1) > _HAIR)
        return np.bincount(rows[order[firsts]], np.maximum.reduceat(tolls[order], firsts), len(starts)).astype(float)
