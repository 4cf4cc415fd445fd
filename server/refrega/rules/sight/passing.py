"""A mover that passes through sight shows only that stretch."""

from itertools import groupby

from refrega.geometry.plane import Path, path_length
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.sight.spotting import spotted, watchers

_MOST_SAMPLES = 400


def stretches_in_sight(encounter: Encounter, side: str, model: Model, path: Path) -> tuple[Path, ...]:
    """The parts of a path along which the side saw the model; the path itself if they saw it all."""
    spacing = max(encounter.map.square / 2, path_length(path) / _MOST_SAMPLES)
    samples = encounter.map.geometry.stops(path, spacing)
    seen = spotted(encounter, watchers(encounter, side), [(model, at) for at in samples])
    if len(seen) == len(samples):
        return (path,)
    corners = set(path)
    runs = (
        [samples[row] for row in run] for is_seen, run in groupby(range(len(samples)), seen.__contains__) if is_seen
    )
    return tuple(tuple(at for at in run if at in corners or at in (run[0], run[-1])) for run in runs)
