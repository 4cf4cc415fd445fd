"""Draws where enemies could get at a model, by widening where each could walk by the length of its blow."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import as_polygons, polygons_in, rounded_rings
from refrega.geometry.plane import box_around
from refrega.geometry.spread import spread
from refrega.geometry.surface import Cell
from refrega.model.encounter import Encounter
from refrega.model.records import Json, replace
from refrega.model.values import MAX_COORDINATE
from refrega.rules.board.bases import base_of, gap, width_of
from refrega.rules.board.placing import is_on_map
from refrega.rules.board.walls import walls_of
from refrega.rules.paths.zones import outer_ring, ring_against, zones_apply
from refrega.rules.routes import grid
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.routes.table_charge import ring_round
from refrega.rules.tactics.next_turn import FINENESS, Menace
from refrega.rules.tactics.reach import reachable_area
from refrega.rules.tactics.threat_shots import shot_area, shot_squares

# A blow's reach is led round walls in steps of this many cm.
_STEP_CM = 1.0
# Only so many of the prey's friends, the nearest to the enemy, are taken to screen it.
_MOST_SCREENS = 12
# In squares. An enemy that gets further than this is fast.
_FAST = 30
# In squares. A fast enemy's way through the zones of the prey's friends may be this much longer than the straight line.
_DETOUR = 10
# As a searched reach does, the rest overlaps a zone a little, so that a narrow passage stays open.
_SPILL_CM = 0.3


def picture_of(encounter: Encounter, menaces: Sequence[Menace]) -> Json:
    """The ground that they threaten together, and in `threats` each one's share."""
    draw = encounter.map.geometry.pick(table=_as_outlines, grid=_as_squares)
    *shares, whole = (blows | {"shots": shots} for blows, shots in zip(*draw(menaces), strict=True))
    return whole | {"threats": [{"by": menace.enemy.id} | share for menace, share in zip(menaces, shares, strict=True)]}


def _as_outlines(menaces: Sequence[Menace]) -> Iterator[list[Json]]:
    """For blows and then for shots: each enemy's ground, and last that of all."""
    for ground in (_area, shot_area):
        areas = [shapely.union_all([ground(option) for option in menace.widest_options]) for menace in menaces]
        yield [{"outline": rounded_rings([as_polygons(part)], 2)} for part in (*areas, shapely.union_all(areas))]


def _as_squares(menaces: Sequence[Menace]) -> Iterator[list[Json]]:
    for ground in (_squares, _shot_squares):
        squares = [_with_room(menace, ground(menace)) for menace in menaces]
        yield [{"squares": sorted(map(list, part))} for part in (*squares, set().union(*squares))]


def _shot_squares(menace: Menace) -> set[Cell]:
    return {at for option in menace.widest_options for at in shot_squares(option)}


def _with_room(menace: Menace, squares: set[Cell]) -> set[Cell]:
    """A large base is drawn whole, so it must not lie across a wall."""
    encounter, prey = menace.encounter, menace.prey
    surface, width, walls = encounter.map.geometry, width_of(encounter, prey), walls_of(encounter)
    on_map = {square for square in squares if is_on_map(encounter, prey, square)}
    return on_map if width == 1 else {at for at in on_map if not surface.is_in_wall(at, width, walls, 0.0)}


def _stages(menace: Menace) -> Iterator[tuple[RouteRequest, float]]:
    """The enemy's walks with the prey off the board, each with the widest gap to the prey that it holds for.

    The further off the prey stands, the more of its friends are far enough in front to screen it. A charge may cross
    the zones of the others. So there is one walk for each number of friends that screen.
    """
    encounter, enemy, prey = menace.encounter, menace.enemy, menace.prey
    if not menace.can_close:
        return
    walk = menace.walk()
    without = walk.encounter
    if not zones_apply(encounter):
        yield walk, math.inf
        return
    # A target that is nowhere makes the walk a charge, which has no lanes, and opens no zone.
    nowhere = replace(prey, at=(-MAX_COORDINATE, -MAX_COORDINATE))
    lead = encounter.map.from_cm(encounter.rules.screen_cm)
    guards = sorted(
        (gap(without, enemy, other) + lead, other.id)
        for other in without.models.values()
        if encounter.rules.charge_ranks and ring_against(without, other, enemy)
    )
    guards = [guard for guard in guards if guard[0] < menace.range + 2 * outer_ring(encounter)]
    for screening, widest in enumerate([*(lead for lead, _ in guards[:_MOST_SCREENS]), math.inf]):
        crossed = (without.models[guard] for _, guard in guards[screening:])
        yield replace(walk, targets=(nowhere, *crossed)), widest
        if widest >= menace.range:
            return


def _is_fast(menace: Menace) -> bool:
    return menace.range > _FAST * menace.encounter.map.square


def _longest_way(menace: Menace, widest: float) -> float:
    """How far the stage for that gap is searched. The last one, which holds for the whole range, has no limit."""
    return widest + _DETOUR * menace.encounter.map.square if _is_fast(menace) and widest < menace.range else math.inf


def _area(menace: Menace) -> BaseGeometry:
    encounter = menace.encounter
    enemy, prey = base_of(encounter, menace.enemy), base_of(encounter, menace.prey)
    touching = enemy.radius + prey.radius
    far = touching + menace.arm

    def widened(stands: BaseGeometry) -> BaseGeometry:
        walls = walls_of(encounter).in_box(*box_around([enemy.centre], menace.range + 2 * far))
        return spread(stands, far, walls, _STEP_CM)

    start, parts, drawn = shapely.Point(enemy.centre), [], 0.0
    for stands, widest in _stands(menace):
        # A stage has less ground than those before, so it adds nothing where they drew, unless they stopped short.
        goes_further = _is_fast(menace) and widest >= menace.range
        band = stands if goes_further else stands - start.buffer(drawn - far - _STEP_CM)
        drawn = widest + touching
        parts.append(
            widened(band) if math.isinf(drawn) else widened(band & start.buffer(drawn + far)) & start.buffer(drawn)
        )
    return shapely.union_all([widened(start), *parts]).simplify(0.05) if menace.can_close else shapely.Polygon()


def _stands(menace: Menace) -> Iterator[tuple[BaseGeometry, float]]:
    """Where the enemy can stop in each of its stages. Only the first and the last are searched.

    Each between is the first less the zones that screen by then. That leaves out the way round them, and so errs
    towards danger.
    """
    stages, searched = list(_stages(menace)), list[BaseGeometry]()
    # The first serves all but the last.
    for request, widest in [(stages[0][0], stages[-2][1]), stages[-1]] if len(stages) > 1 else stages:
        searched.append(shapely.Polygon())
        with suppress(SearchLimitError):
            searched[-1] = reachable_area(request, FINENESS, _longest_way(menace, widest))[0]
    if not stages:
        return
    (first, widest), stands = stages[0], searched[0]
    yield stands, widest
    start = shapely.Point(first.start)
    for guard, (request, widest) in zip(first.targets[1:], stages[1:-1], strict=False):
        centre, radius = ring_round(request, guard, outer_ring(menace.encounter))
        zone = shapely.Point(centre).buffer(min(radius, math.dist(centre, first.start)) - _SPILL_CM)
        stands = shapely.MultiPolygon([part for part in polygons_in(stands - zone) if part.dwithin(start, _SPILL_CM)])
        yield stands, widest
    if len(stages) > 1:
        yield searched[-1], stages[-1][1]


def _squares(menace: Menace) -> set[Cell]:
    found: set[Cell] = set()
    for option in menace.widest_options:
        encounter, drawn = option.encounter, -math.inf
        prey = RouteRequest(encounter, option.prey, (option.prey.at,))
        beyond = option.arm + width_of(encounter, option.enemy) + width_of(encounter, option.prey)
        for request, widest in _stages(option):
            if widest == drawn:
                continue
            drawn = widest
            for way in grid.stops(request, _longest_way(option, widest) * request.ground_costs.base_rate)[0]:
                if widest >= option.range or gap(encounter, option.enemy, option.enemy, way.square) <= widest + beyond:
                    near = grid.squares_round(prey, replace(option.enemy, at=way.square), option.arm, unless=found)
                    found.update(at for at in near if gap(encounter, option.prey, option.enemy, at) <= widest)
    return found
