"""A mover that passes through sight shows only that stretch."""

import math
from itertools import groupby

from refrega.geometry.plane import Path, Point, between, path_length, stretches
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.scale import on_grid
from refrega.rules.sight.spotting import spotted, watchers

_MOST_SAMPLES = 400


def stretches_in_sight(encounter: Encounter, side: str, model: Model, path: Path) -> tuple[Path, ...]:
    """The parts of a path along which the side saw the model; the path itself if they saw it all."""
    spacing = max(encounter.map.square / 2, path_length(path) / _MOST_SAMPLES)
    samples = path if on_grid(encounter) else _sampled(path, spacing)
    seen = spotted(encounter, watchers(encounter, side), [(model, at) for at in samples])
    if len(seen) == len(samples):
        return (path,)
    corners = set(path)
    runs = (
        [samples[row] for row in run] for is_seen, run in groupby(range(len(samples)), seen.__contains__) if is_seen
    )
    return tuple(tuple(at for at in run if at in corners or at in (run[0], run[-1])) for run in runs)


def _sampled(path: Path, spacing: float) -> Path:
    """The corners, and the points where the path crosses a fixed lattice, which say nothing of where it began."""
    samples: list[Point] = [path[0]]
    for start, end in stretches(path):
        axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
        low, high = sorted((start[axis], end[axis]))
        lines = range(math.floor(low / spacing) + 1, math.ceil(high / spacing))
        shares = sorted((line * spacing - start[axis]) / (end[axis] - start[axis]) for line in lines)
        samples += [(round(x, 3), round(y, 3)) for x, y in (between(start, end, share) for share in shares)]
        samples.append(end)
    return tuple(samples)
