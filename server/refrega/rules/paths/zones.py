"""The Zone of Control: two rings round a base, measured from its edge."""

from refrega.geometry.plane import Point, Segment, between
from refrega.geometry.spans import Span
from refrega.geometry.sweeps import in_shadow
from refrega.model.encounter import Encounter
from refrega.model.fighting import Weapon
from refrega.model.model import Model
from refrega.model.records import per_record
from refrega.rules.board.bases import centre_of
from refrega.rules.board.heights import passes_over
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import ZONE, walls_of
from refrega.rules.conditions.binding import bound_by


def zones_apply(encounter: Encounter) -> bool:
    return encounter.rules.zones and encounter.combat is not None


def outer_ring(encounter: Encounter) -> float:
    return encounter.map.from_cm(encounter.rules.zone_cm)


def inner_ring(encounter: Encounter) -> float:
    return encounter.map.from_cm(encounter.rules.inner_cm)


def weapon_reach(encounter: Encounter) -> float:
    """The widest gap that a `reach` attack crosses."""
    return outer_ring(encounter) if encounter.rules.zones else encounter.rules.reach_squares * encounter.map.square


def reach_with(encounter: Encounter, weapon: Weapon) -> float:
    """The widest gap that one reach weapon crosses. On a grid its own `reach` counts the target's square."""
    return weapon_reach(encounter) if weapon.reach is None else max(0.0, weapon.reach - encounter.map.geometry.grain)


@per_record
def longest_reach(encounter: Encounter) -> float:
    return max([weapon_reach(encounter), *(reach_of(encounter, model) for model in encounter.models_with("weapons"))])


def reach_of(encounter: Encounter, model: Model) -> float:
    """The widest gap across which it strikes with the weapons that it has listed, shooting aside."""
    return max((reach_with(encounter, weapon) for weapon in model.weapons if weapon.kind == "reach"), default=0.0)


def has_zone(encounter: Encounter, model: Model) -> bool:
    """Whether its zone is active."""
    is_free = zones_apply(encounter) and not model.engaged_with and not model.defeated
    return is_free and not bound_by(encounter, model, "no_zone")


def ring_against(encounter: Encounter, owner: Model, mover: Model) -> float:
    """How far from its base one model keeps another: the outer ring for an active enemy, else nothing."""
    is_against = are_enemies(owner, mover) and owner.id not in mover.holding
    ring = outer_ring(encounter) if is_against and has_zone(encounter, owner) else 0.0
    return 0.0 if ring and passes_over(encounter, owner, mover, clear_by=ring) else ring


def zone_reaches(encounter: Encounter, owner: Model, centre: Point) -> bool:
    """Whether no wall or closed door shelters a model whose centre is there."""
    walls = walls_of(encounter, ZONE)
    return encounter.rules.zones_cross_walls or not walls.crosses(centre_of(encounter, owner), centre)


def sheltered(encounter: Encounter, owner: Model, stretch: Segment, within: Span = (0, 1)) -> list[Span | None]:
    """The parts of a stretch that the owner's zone does not reach. Outside of `within`, some may be missed."""
    if encounter.rules.zones_cross_walls:
        return []
    eye, part = centre_of(encounter, owner), (between(*stretch, within[0]), between(*stretch, within[1]))
    return [in_shadow(stretch, eye, wall) for wall in walls_of(encounter, ZONE).seen_from(eye, part)]
