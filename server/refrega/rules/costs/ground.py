"""What one place means for one mover, and what it takes to pass from one place to the next. Both surfaces ask here."""

from collections.abc import Sequence
from dataclasses import dataclass

from refrega.model.house_rules import Rules
from refrega.model.records import replace
from refrega.model.terrain import Hazard
from refrega.rules.terrain.index import Features, level_of
from refrega.rules.terrain.kinds import kind_named


@dataclass(frozen=True)
class Mover:
    """All that the ground needs to know about a model. `width` is in cells, so 0 on the open table."""

    width: int = 1
    own_penalty: float = 0.0
    abilities: frozenset[str] = frozenset()
    reckless: bool = False
    pays_on_leaving: bool = False
    flies: bool = False


@dataclass(frozen=True)
class Danger:
    """A hazard, with the kind of terrain that it is in, and its area if it is that area's own."""

    hazard: Hazard
    kind: str
    area: str


@dataclass(frozen=True)
class Ground:
    """`rough` is the penalty that a low wall does not add to, and `other` is all the rest."""

    rough: float = 0.0
    other: float = 0.0
    blocked: bool = False
    level: int = 0
    stairs: bool = False
    cliff: bool = False
    murky: bool = False
    dangers: frozenset[Danger] = frozenset()


@dataclass(frozen=True)
class Hurdles:
    """The penalties that belong to a passage itself and to neither place. Stairs take the roughness out of it."""

    low_wall: float = 0.0
    climb: float = 0.0
    by_stairs: bool = False


NO_HURDLES = Hurdles()


def ground_of(rules: Rules, mover: Mover, features: Features) -> Ground:
    if mover.flies:
        # Only what is solid all the way up stops a flyer.
        under = (kind_named(rules, feature.kind) for feature in features)
        return Ground(other=mover.own_penalty, blocked=any(kind.impassable and kind.blocks_sight for kind in under))
    worst: dict[str, float] = {}
    dangers, blocked, murky = set(), False, False
    for feature in features:
        kind = kind_named(rules, feature.kind)
        penalty = kind.penalty if feature.penalty is None else feature.penalty
        murky |= kind.group == "visibility" and penalty > 0
        if kind.group != "visibility" or not mover.reckless:
            worst[feature.kind] = max(worst.get(feature.kind, 0.0), penalty)
        blocked |= kind.impassable or (kind.needs is not None and kind.needs not in mover.abilities)
        if hazard := feature.hazard or kind.hazard:
            dangers.add(Danger(hazard, feature.kind, feature.area))
    rough = [worst.pop(name) for name in sorted(worst) if kind_named(rules, name).group == "rough"]
    kinds = {feature.kind for feature in features}
    return Ground(
        rough=_together(rough, _rough_adds_up(rules)),
        other=_together([mover.own_penalty, *sorted(worst.values())], rules.terrain_stacking == "add"),
        blocked=blocked,
        level=level_of(features),
        stairs="stairs" in kinds,
        cliff="cliff" in kinds,
        murky=murky,
        dangers=frozenset(dangers),
    )


def underfoot(grounds: Sequence[Ground]) -> Ground:
    """The squares of a large model as one place, so that it climbs an edge or enters a hazard only once."""
    if len(grounds) == 1:
        return grounds[0]
    return replace(
        max(grounds, key=lambda ground: ground.level),
        stairs=any(ground.stairs for ground in grounds),
        cliff=any(ground.cliff for ground in grounds),
        murky=any(ground.murky for ground in grounds),
        dangers=frozenset().union(*(ground.dangers for ground in grounds)),
    )


def rise(before: Ground, after: Ground) -> int:
    """The levels climbed, or dropped if negative. Stairs make nothing of them."""
    return 0 if before.stairs or after.stairs else after.level - before.level


def hurdles(rules: Rules, before: Ground, after: Ground, over_low_wall: bool) -> Hurdles:
    return Hurdles(
        low_wall=rules.low_wall_penalty if over_low_wall else 0.0,
        climb=rules.climb_penalty if rise(before, after) > 0 and not before.cliff else 0.0,
        by_stairs=before.stairs or after.stairs,
    )


def penalty_of(rules: Rules, ground: Ground, passage: Hurdles = NO_HURDLES) -> float:
    """The extra squares that one square of that place costs."""
    is_eased = passage.by_stairs or ground.stairs
    rough = 0.0 if is_eased else _together([ground.rough, passage.low_wall], _rough_adds_up(rules))
    return _together([rough, passage.climb, ground.other], rules.terrain_stacking == "add")


def _rough_adds_up(rules: Rules) -> bool:
    return rules.rough_adds_up and rules.terrain_stacking == "add"


def _together(penalties: Sequence[float], adding: bool) -> float:
    return sum(penalties) if adding else max(penalties, default=0.0)
