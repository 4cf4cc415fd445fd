"""Pairs many stretches with the segments whose bounding boxes meet their own."""

import numpy as np
import shapely
from numpy.typing import NDArray

from refrega.geometry.arrays import Floats, rows_and_columns, shapes_of
from refrega.lazy import cached_property

# Up to this many, comparing every box is quicker than making shapes to ask a tree.
_FEW = 400


class BoxIndex:
    """Points are rows of x and y. It never changes, so threads may share it."""

    def __init__(self, starts: Floats, ends: Floats, margins: Floats | float = 0.0) -> None:
        self._lows, self._highs = np.minimum(starts, ends).T - margins, np.maximum(starts, ends).T + margins

    def meeting(self, starts: Floats, ends: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """For each pair, the stretch and the segment."""
        if self._lows.shape[1] > _FEW:
            stretches, segments = self._tree.query(_diagonals(starts, ends))
            return stretches, segments
        (left, bottom), (right, top) = self._lows[..., None], self._highs[..., None]
        (x0, y0), (x1, y1) = starts.T, ends.T
        overlap = (np.minimum(x0, x1) <= right) & (np.maximum(x0, x1) >= left)
        overlap &= (np.minimum(y0, y1) <= top) & (np.maximum(y0, y1) >= bottom)
        segments, stretches = rows_and_columns(np.flatnonzero(overlap), len(starts))
        return stretches, segments

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(_diagonals(self._lows.T, self._highs.T))


def _diagonals(starts: Floats, ends: Floats) -> NDArray[np.object_]:
    return shapes_of(np.hstack([starts, ends]))
