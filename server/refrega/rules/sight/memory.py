"""What each side remembers under fog."""

from refrega.model.encounter import Encounter
from refrega.model.records import per_record
from refrega.model.sight import Memory


@per_record
def player_sides(encounter: Encounter) -> frozenset[str]:
    """The sides that players look through."""
    claimed = filter(None, map(encounter.models.get, encounter.claims))
    return frozenset(model.side for model in (*encounter.models_with("pc"), *claimed))


def memory_of(encounter: Encounter, side: str) -> Memory:
    return encounter.memories.get(side) or Memory()
