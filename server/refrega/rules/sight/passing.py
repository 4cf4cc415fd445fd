"""A mover that passes through sight shows only that stretch."""

from refrega.geometry.plane import Path, parts_where, path_length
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
    return parts_where(path, samples, (row in seen for row in range(len(samples))))
