"""How finely the referee measures. `Map.square` and `Map.from_cm` convert lengths."""

from refrega.model.encounter import Encounter

TOLERANCE_CM = 0.01


def tolerance(encounter: Encounter) -> float:
    """A limit is broken only when it is passed by more than this. The hair on top lets exactly 0.01 cm pass."""
    return encounter.map.from_cm(TOLERANCE_CM + 1e-9)
