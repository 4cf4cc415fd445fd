"""What a model's earlier moves in this turn mean for its next one."""

from dataclasses import replace

from refrega.geometry.plane import Path
from refrega.model.encounter import Encounter
from refrega.model.footing import Trail
from refrega.model.model import Model
from refrega.rules.board.bases import enemies_touching
from refrega.rules.board.sides import enemies_of
from refrega.rules.movement.vision import sees_walk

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
    witnesses = [
        enemy.id
        for enemy in enemies_of(encounter, model)
        if enemy.id in trail.seen_by or any(sees_walk(encounter, enemy, model, leg) for leg in trail.legs)
    ]
    return replace(trail, legs=(), seen_by=tuple(witnesses))
