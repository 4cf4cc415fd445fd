"""A mover that passes through sight shows only that stretch."""

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model


def stretches_in_sight(
    encounter: Encounter, side: str, model: Model, path: tuple[Point, ...]
) -> tuple[tuple[Point, ...], ...]:
    return ()
