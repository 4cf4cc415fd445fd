"""Tells in constant time that a box is clear of very many others, which spares most small questions an exact search."""

import numpy as np
from numpy.typing import NDArray

from refrega.geometry.plane import EPSILON, Box

# Cells along each side. Their number fits 16 bits.
_CELLS = 200


class Occupancy:
    """The cells of a lattice that some boxes touch, as a summed-area table. Threads may share it."""

    def __init__(self, boxes: NDArray[np.float64]) -> None:
        """One box a row: left, bottom, right and top."""
        corners = boxes.reshape(-1, 2) if len(boxes) else np.zeros((1, 2))
        origin, step = corners.min(axis=0), np.maximum(np.ptp(corners, axis=0), 1) / (_CELLS - 1)
        (self._x, self._y), (self._width, self._height) = origin.tolist(), step.tolist()
        left, bottom = ((boxes[:, :2] - origin) / step).astype(np.intp).T
        right, top = ((boxes[:, 2:] - origin) / step).astype(np.intp).T + 1
        # Summed along both axes, these marks at its corners count each box once in each of its cells.
        marks = np.zeros((_CELLS + 1, _CELLS + 1), dtype=np.int32)
        for columns, rows, sign in ((left, bottom, 1), (right, bottom, -1), (left, top, -1), (right, top, 1)):
            np.add.at(marks, (columns, rows), np.int32(sign))
        touched = marks.cumsum(0, np.int32).cumsum(1, np.int32)[:-1, :-1] > 0
        self._sums = np.pad(touched.cumsum(0, np.uint16).cumsum(1, np.uint16), (1, 0))

    def may_meet(self, box: Box) -> bool:
        """False only if the box touches none of them."""
        left, right = _cells(box[0] - self._x, box[2] - self._x, self._width)
        bottom, top = _cells(box[1] - self._y, box[3] - self._y, self._height)
        below = self._sums.item
        return bool(below(right, top) - below(left, top) - below(right, bottom) + below(left, bottom))


def _cells(low: float, high: float, step: float) -> tuple[int, int]:
    """The first cell that a range touches, and the one after its last."""
    first, after = (low - EPSILON) / step, (high + EPSILON) / step + 1
    return int(min(max(first, 0), _CELLS)), int(min(max(after, 0), _CELLS))
