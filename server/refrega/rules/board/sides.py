"""Who is against whom."""

from refrega.model.encounter import Encounter
from refrega.model.model import NEUTRAL, Model


def are_enemies(first: Model, second: Model) -> bool:
    return first.side != second.side and NEUTRAL not in (first.side, second.side)


def enemies_of(encounter: Encounter, model: Model) -> list[Model]:
    """The enemies that are not defeated."""
    return [other for other in encounter.models.values() if are_enemies(model, other) and not other.defeated]
