"""A lattice over the obstacles. It draws outlines and sifts out hopeless stretches, but never lets one pass."""

import math
from collections.abc import Iterator

import numpy as np

from refrega.geometry.plane import Box
from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.vectors import Indices, Lines, Numbers, Points

_MOST_SIEVE_CELLS = 250_000
# The shares of a stretch at which the sieve looks, in rounds: most hopeless stretches fall in the first.
_ROUNDS = [(np.arange(count)[:, None] + 0.5) / count for count in (3, 8, 20)]


class Lattice:
    """Points `step` apart, numbered row by row from the bottom left."""

    def __init__(self, box: Box, step: float) -> None:
        left, bottom, right, top = box
        self.step = step
        self.xs = left + step * np.arange(math.ceil((right - left) / step) + 2)
        self.ys = bottom + step * np.arange(math.ceil((top - bottom) / step) + 2)
        self.shape = len(self.ys), len(self.xs)
        self.points: Points = (self.xs + 1j * self.ys[:, None]).ravel()

    def nearest(self, points: Points) -> Indices:
        columns = ((points.real - self.xs[0]) / self.step + 0.5).astype(np.intp).clip(0, len(self.xs) - 1)
        rows = ((points.imag - self.ys[0]) / self.step + 0.5).astype(np.intp).clip(0, len(self.ys) - 1)
        return np.asarray(rows * len(self.xs) + columns)

    def within(self, centre: complex, radius: float) -> Indices:
        columns = np.flatnonzero(np.abs(self.xs - centre.real) < radius)
        rows = np.flatnonzero(np.abs(self.ys - centre.imag) < radius)
        cells = (rows[:, None] * len(self.xs) + columns).ravel()
        squared = (self.xs[columns] - centre.real) ** 2 + (self.ys[rows, None] - centre.imag) ** 2
        return np.asarray(cells[squared.ravel() < radius**2])

    def clearance(self, lines: Lines, radii: Numbers, limit: float) -> Numbers:
        """How far each point is outside the lines, each grown by its radius, up to `limit`; negative inside."""
        clearance = np.full(len(self.points), limit)
        for cells, gaps in self._near(lines, radii, limit) if len(radii) else ():
            np.minimum.at(clearance, cells.ravel(), gaps.ravel())
        return clearance

    def _near(self, lines: Lines, radii: Numbers, limit: float) -> Iterator[tuple[Indices, Numbers]]:
        reach, lengths = max(float(radii.max()) + limit, self.step), np.sort(np.abs(lines.b - lines.a))
        # Each piece of line is measured against a window of points, which is the smaller the shorter the pieces are.
        longest = min(max(float(lengths[len(lengths) * 4 // 5]), reach / 2), 2 * reach)
        box = self.xs[0] - reach, self.ys[0] - reach, self.xs[-1] + reach, self.ys[-1] + reach
        pieces, sources = lines.pieces_in(box, longest)
        radii, cells = radii[sources], self.nearest(pieces.middles())
        steps = (reach + longest / 2) / self.step + 1
        rows, columns = (np.arange(-min(int(steps), count), min(int(steps), count) + 1) for count in self.shape)
        window = (rows[:, None] * len(self.xs) + columns)[np.hypot(rows[:, None], columns) <= steps]
        batch = max(30_000 // len(window), 1)
        for first in range(0, len(cells), batch):
            some = slice(first, first + batch)
            # A window that runs off the lattice lands on other points, whose true distances do no harm.
            found = (cells[some, None] + window).clip(0, len(self.points) - 1)
            points = self.points[found]
            nearest = Lines(pieces.a[some, None], pieces.b[some, None]).nearest(points)
            yield found, np.abs(nearest - points) - radii[some, None]


class Sieve:
    """Knows cells that lie wholly inside an obstacle. It never changes, so threads may share it."""

    def __init__(self, obstacles: Obstacles) -> None:
        left, bottom, right, top = obstacles.box
        finest = math.sqrt((right - left) * (top - bottom) / _MOST_SIEVE_CELLS)
        lattice = Lattice(obstacles.box, max(float(obstacles.radii.max(initial=0)) * 0.45, finest, 0.3))
        margin = lattice.step * math.sqrt(0.5) + obstacles.tolerance
        blocked = lattice.clearance(obstacles.walls, obstacles.radii, -margin) < -margin
        discs = obstacles.discs
        for disc, (centre, radius) in enumerate(zip(discs.centres, discs.lit_radii, strict=True)):
            cells = lattice.within(centre, radius - margin)
            if discs.lanes.counts[disc]:
                cells = cells[~discs.in_lanes_of(disc, lattice.points[cells], margin)]
            blocked[cells] = True
        self._blocked, self._columns = blocked, len(lattice.xs)
        self._step, self._corner = lattice.step, lattice.points[0] - lattice.step * (0.5 + 0.5j)

    def may_be_clear(self, stretches: Lines) -> Indices:
        """The stretches that were not seen to pass through an obstacle. Their ends must lie in the obstacles' box."""
        starts, runs = (stretches.a - self._corner) / self._step, (stretches.b - stretches.a) / self._step
        x, y, dx, dy = (part.astype(np.float32) for part in (starts.real, starts.imag, runs.real, runs.imag))
        kept = np.arange(len(x))
        for shares in _ROUNDS:
            along = shares.astype(np.float32)
            cells = (y + dy * along).astype(np.int32) * self._columns + (x + dx * along).astype(np.int32)
            hopeful = ~self._blocked.take(cells, mode="clip").any(axis=0)
            kept, x, y, dx, dy = kept[hopeful], x[hopeful], y[hopeful], dx[hopeful], dy[hopeful]
        return kept
