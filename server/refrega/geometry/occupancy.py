"""Tells quickly that a box is clear of very many others, which spares most small questions an exact search."""

import math
from itertools import count

import numpy as np
from numpy.typing import NDArray

from refrega.geometry.plane import EPSILON, Box
from refrega.lazy import cached_property

# Cells along each side. The largest number of them fits 16 bits.
_FEWEST_CELLS, _MOST_CELLS = 128, 200
# So many looks at every box take about as long as laying the lattice.
_SCANS = 30


class Occupancy:
    """Where some boxes lie. Threads may share it.

    It lays a lattice only once it has been asked often: under fog, a side's map is replaced after a few questions.
    """

    def __init__(self, boxes: NDArray[np.float64]) -> None:
        """One box a row: left, bottom, right and top."""
        self._sides = np.ascontiguousarray(boxes.T)
        self._asked = count()

    def meeting(self, left: float, bottom: float, right: float, top: float) -> NDArray[np.intp]:
        """The rows of those that touch a box."""
        lefts, bottoms, rights, tops = self._sides
        return np.nonzero((lefts <= right) & (rights >= left) & (bottoms <= top) & (tops >= bottom))[0]

    def may_meet(self, box: Box) -> bool:
        """False only if the box touches none of them."""
        if next(self._asked) >= _SCANS:
            return self._lattice.may_meet(box)
        return len(self.meeting(box[0] - EPSILON, box[1] - EPSILON, box[2] + EPSILON, box[3] + EPSILON)) > 0

    @cached_property
    def _lattice(self) -> "_Lattice":
        return _Lattice(self._sides.T)


class _Lattice:
    """The cells that some boxes touch, as a summed-area table, which answers in constant time."""

    def __init__(self, boxes: NDArray[np.float64]) -> None:
        self._cells = cells = min(max(3 * math.isqrt(len(boxes)), _FEWEST_CELLS), _MOST_CELLS)
        corners = np.ascontiguousarray(boxes.reshape(-1, 2).T) if len(boxes) else np.zeros((2, 1))
        origin = corners.min(axis=1)
        step = np.maximum(corners.max(axis=1) - origin, 1) / (cells - 1)
        (self._x, self._y), (self._width, self._height) = origin.tolist(), step.tolist()
        left, bottom = ((boxes[:, :2] - origin) / step).astype(np.intp).T
        right, top = ((boxes[:, 2:] - origin) / step).astype(np.intp).T + 1
        # Summed along both axes, these marks at its corners count each box once in each of its cells.
        marks = np.zeros((cells + 1, cells + 1), dtype=np.int32)
        for columns, rows, sign in ((left, bottom, 1), (right, bottom, -1), (left, top, -1), (right, top, 1)):
            np.add.at(marks, (columns, rows), np.int32(sign))
        touched = marks.cumsum(0, np.int32).cumsum(1, np.int32)[:-1, :-1] > 0
        self._sums = np.zeros_like(marks, np.uint16)
        self._sums[1:, 1:] = touched.cumsum(0, np.uint16).cumsum(1, np.uint16)

    def may_meet(self, box: Box) -> bool:
        left, right = self._touched(box[0] - self._x, box[2] - self._x, self._width)
        bottom, top = self._touched(box[1] - self._y, box[3] - self._y, self._height)
        below = self._sums.item
        return bool(below(right, top) - below(left, top) - below(right, bottom) + below(left, bottom))

    def _touched(self, low: float, high: float, step: float) -> tuple[int, int]:
        """The first cell that a range touches, and the one after its last."""
        first, after = (low - EPSILON) / step, (high + EPSILON) / step + 1
        return int(min(max(first, 0), self._cells)), int(min(max(after, 0), self._cells))
