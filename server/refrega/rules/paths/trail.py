"""What a model's earlier moves in this turn mean for its next one."""

from refrega.geometry.plane import Path
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of, enemies_touching, models_near
from refrega.rules.board.sides import are_enemies
from refrega.rules.sight.cones import vision_range
from refrega.rules.sight.vision import first_sighting

# Beyond this many points, a trail is boiled down to who saw it, so that a fidgeting model stays cheap to judge.
MAX_TRAIL_POINTS = 200


def fresh_trail(encounter: Encounter, model: Model) -> Trail:
    return Trail(start=model.at, touched=tuple(enemy.id for enemy in enemies_touching(encounter, model)))


def trail_of(encounter: Encounter, model: Model) -> Trail:
    return model.trail or fresh_trail(encounter, model)


def with_leg(encounter: Encounter, model: Model, trail: Trail, leg: Path) -> Trail:
    longer = replace(trail, legs=(*trail.legs, leg))
    return boiled_down(encounter, model, longer) if sum(map(len, longer.legs)) > MAX_TRAIL_POINTS else longer


def boiled_down(encounter: Encounter, model: Model, trail: Trail) -> Trail:
    """The trail without its legs, but with the enemies that see it on them as the board now stands."""
    legs = [[centre_of(encounter, model, at) for at in leg] for leg in trail.legs]
    witnesses = [
        other.id
        for other in models_near(encounter, [centre for leg in legs for centre in leg], vision_range(encounter))
        if other.id not in trail.seen_by
        and are_enemies(model, other)
        and any(first_sighting(encounter, other, leg) for leg in legs)
    ]
    return replace(trail, legs=(), seen_by=(*trail.seen_by, *witnesses))
