"""How models at different altitudes stand to each other. Every model counts as one square tall."""

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.scale import tolerance


def headroom(encounter: Encounter, model: Model, other: Model) -> float:
    """The empty height between the two. It is negative where they are at the same height."""
    return abs(model.altitude - other.altitude) - encounter.map.square


def passes_over(encounter: Encounter, model: Model, other: Model, clear_by: float = 0.0) -> bool:
    """Whether one of the two is wholly above the other, with at least `clear_by` between them."""
    return model.altitude != other.altitude and headroom(encounter, model, other) >= clear_by - tolerance(encounter)


def height_to(encounter: Encounter, start: float, altitude: float) -> float:
    """From the middle of a model at `start`, up or down to the nearest part of one at `altitude`."""
    return max(abs(altitude - start) - encounter.map.square / 2, 0.0)
