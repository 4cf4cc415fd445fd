"""Where an ability may be aimed, and whom it then catches."""

import math
from collections.abc import Iterator
from typing import Literal

import shapely

from refrega.geometry.areas import rounded_rings
from refrega.geometry.bases import Base
from refrega.geometry.plane import EPSILON, Path, Point, between, distance, heading, towards
from refrega.geometry.spans import WHOLE
from refrega.geometry.sweeps import in_capsule
from refrega.model.abilities import Ability, AbilityTarget, Slope
from refrega.model.encounter import Encounter
from refrega.model.fighting import Weapon
from refrega.model.marks import Sketch
from refrega.model.model import Model
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.areas import cut_by_walls, is_sheltered, models_touched, reaches_altitude
from refrega.rules.board.bases import base_of, models_near
from refrega.rules.board.heights import height_to
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import are_enemies
from refrega.rules.board.walls import SIGHT, clear_line, walls_of
from refrega.rules.core.ruleset import Ruleset
from refrega.rules.fight.modifiers import NO_SIGHT, Strike, range_reasons, strike_reasons
from refrega.rules.terrain.lines import ground_blocks_sight

POINT_TOO_FAR = Phrase("out_of_range.point", N_("That point is {excess:length} out of range"), rule="abilities")
POINT_HIDDEN = Phrase("no_sight.point", N_("No line of sight to that point"), rule="abilities")

# A wall is taken to be so thick, as a share of the line that meets it.
_HAIR = 10 * EPSILON


def pick_of(ability: Ability) -> Literal["point", "model"] | None:
    """What it has to be aimed at. One that is only text is aimed at nothing."""
    target = ability.target
    if ability.teleport or (target.is_area and not (target.shape == "circle" and target.range == 0)):
        return "point"
    if ability.multiattack or (target.shape == "model" and (ability.attack or ability.has_impact)):
        return "model"
    return None


def template_of(target: AbilityTarget, user: Base, at: Point, square: float) -> Sketch:
    """A cone or a line starts at the user's centre, and is longer by what a large base would swallow of it."""
    if target.shape == "circle":
        own = _overhang(user, square) if at == user.centre and target.range == 0 else 0.0
        return Sketch(kind="circle", points=(at, (at[0] + target.size + own, at[1])))
    points = user.centre, towards(user.centre, heading(user.centre, at), target.size + _overhang(user, square))
    if target.shape == "line":
        return Sketch(kind="line", points=points, width=target.width or 0.0)
    spread = 2 * math.degrees(math.atan((target.width or target.size) / 2 / target.size))
    return Sketch(kind="cone", points=points, spread=max(spread, 1.0))


def altitude_aimed_at(known: Encounter, user: Model, at: Point) -> float:
    """That of the model under the point, and of an enemy before any other. Where there is none, the ground."""
    bases = ((model, base_of(known, model)) for model in models_near(known, [at], 0.0))
    under = [model for model, base in bases if base.separation(at) < base.radius]
    return min(((not are_enemies(user, model), model.altitude) for model in under), default=(True, 0.0))[1]


def slope_of(known: Encounter, target: AbilityTarget, user: Model, at: Point, altitude: float) -> Slope:
    if target.shape == "circle":
        return Slope(start=altitude, end=altitude)
    return Slope(start=user.altitude, end=altitude, run=min(distance(base_of(known, user).centre, at), target.size))


def _overhang(user: Base, square: float) -> float:
    return max(0.0, user.radius - square / 2)


def is_affected(target: AbilityTarget, user: Model, model: Model) -> bool:
    """A cone or a line never catches its user."""
    if model.id == user.id:
        return target.shape == "circle" and target.affects in ("all", "allies")
    return {"enemies": are_enemies(user, model), "allies": model.side == user.side}.get(target.affects, True)


def caught_in(encounter: Encounter, template: Sketch, slope: Slope, target: AbilityTarget, user: Model) -> list[Model]:
    """Nearest to its origin first."""
    return [
        one
        for one in models_touched(encounter, template)
        if is_affected(target, user, one)
        and not is_sheltered(encounter, template, one)
        and reaches_altitude(encounter, template, slope, base_of(encounter, one), one.altitude)
    ]


def rings_of(encounter: Encounter, template: Sketch) -> list[Path]:
    """Its outline as the walls cut it."""
    return outline_of(encounter, cut_by_walls(encounter, template))


def outline_of(encounter: Encounter, shape: shapely.Geometry) -> list[Path]:
    return rounded_rings([shapely.simplify(shape, encounter.map.square / 200)], 3)


def point_reasons(
    encounter: Encounter, user: Model, at: Point, altitude: float, reach: float | None
) -> Iterator[Remark]:
    base = base_of(encounter, user)
    across, up = max(base.separation(at) - base.radius, 0.0), height_to(encounter, user.altitude, altitude)
    if reach is not None and (excess := encounter.map.geometry.with_height(across, up) - reach) > tolerance(encounter):
        yield POINT_TOO_FAR(at=at, excess=excess)
    if not clear_line(encounter, base.centre, at) or ground_blocks_sight(encounter, base, Base(at, 0.0)):
        yield POINT_HIDDEN(at=at)


def short_of_walls(encounter: Encounter, start: Point, at: Point) -> Point:
    """The point or, if a wall is in the way, the last one before it."""
    line, length = (start, at), distance(start, at)
    if not (length and (walls := walls_of(encounter, SIGHT).near(line, EPSILON))):
        return at
    met = filter(None, (in_capsule(line, wall, _HAIR * max(length, 1)) for wall in walls))
    return between(start, at, max(0.0, min(met, default=WHOLE)[0] - tolerance(encounter) / length))


def target_reasons(ruleset: Ruleset, encounter: Encounter, user: Model, ability: Ability, model: Model) -> list[Remark]:
    """For an ability with no roll to hit. What forbids a shot at a model forbids all that would harm it."""
    if model.id == user.id:
        return []
    reach = ability.target.range
    strike = Strike(user, model, "melee" if reach == 0 else "ranged", Weapon(range=reach))
    if ability.is_harmful:
        return strike_reasons(ruleset, encounter, strike)
    is_hidden = reach != 0 and ground_blocks_sight(encounter, base_of(encounter, user), base_of(encounter, model))
    return [*range_reasons(encounter, strike), *([NO_SIGHT(by=model.id)] if is_hidden else [])]
