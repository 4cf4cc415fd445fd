"""Ranks and screens: whose zones a charge may cross on the way to its target."""

from collections.abc import Sequence

from refrega.geometry.plane import Point, distance
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.bases import base_of, centre_of, gap, models_near
from refrega.rules.board.scale import tolerance
from refrega.rules.paths.zones import outer_ring, ring_against


def may_cross(encounter: Encounter, charger: Model, targets: Sequence[Model], other: Model) -> bool:
    """Whether a charge may cross another enemy's zone: a target's, or that of its rank unless it screens the target."""
    if any(other.id == target.id for target in targets):
        return True
    return encounter.rules.charge_ranks and any(
        _is_in_rank(encounter, other, target) and not is_screening(encounter, other, target, charger)
        for target in targets
    )


def is_screening(encounter: Encounter, guard: Model, target: Model, charger: Model) -> bool:
    """From where the charger began its turn, the guard is the nearer, or one of two in front of the target."""
    start = charger.trail.start if charger.trail else charger.at
    lead = encounter.map.from_cm(encounter.rules.screen_cm) + tolerance(encounter)
    if gap(encounter, charger, target, start) - gap(encounter, charger, guard, start) > lead:
        return True
    eye, (aim, radius, _) = centre_of(encounter, charger, start), base_of(encounter, target)

    def side_of(model: Model) -> int:
        """1 or -1 for a model that is far enough forward and to one side of the line, else 0."""
        forward, aside = _offsets(eye, aim, centre_of(encounter, model))
        return 0 if forward <= lead or abs(aside) <= tolerance(encounter) else 1 if aside > 0 else -1

    side = side_of(guard)
    return bool(side) and any(
        side_of(partner) == -side
        and ring_against(encounter, partner, charger)
        and _is_in_rank(encounter, partner, target)
        for partner in models_near(encounter, [aim], radius + 2 * outer_ring(encounter))
    )


def _is_in_rank(encounter: Encounter, other: Model, target: Model) -> bool:
    """Whether their outer rings overlap."""
    return gap(encounter, other, target) < 2 * outer_ring(encounter) - tolerance(encounter)


def _offsets(eye: Point, aim: Point, point: Point) -> tuple[float, float]:
    """How far a point lies in front of `aim` on the line from `eye`, and how far to one side of that line."""
    length = distance(eye, aim)
    if not length:
        return 0.0, 0.0
    x, y = (eye[0] - aim[0]) / length, (eye[1] - aim[1]) / length
    dx, dy = point[0] - aim[0], point[1] - aim[1]
    return dx * x + dy * y, dy * x - dx * y
