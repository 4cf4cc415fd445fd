"""Draws where enemies could get at a model, by walking each of them and widening that by its arm."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

import shapely

from refrega.geometry.areas import as_polygons
from refrega.geometry.surface import Cell
from refrega.model.encounter import Encounter
from refrega.model.records import Json, replace
from refrega.model.values import MAX_COORDINATE
from refrega.rules.board.bases import base_of, gap
from refrega.rules.board.placing import is_on_map
from refrega.rules.paths.zones import outer_ring, ring_against, zones_apply
from refrega.rules.routes import grid
from refrega.rules.routes.request import RouteRequest, SearchLimitError
from refrega.rules.tactics.asking import rings_of
from refrega.rules.tactics.next_turn import Menace
from refrega.rules.tactics.reach import reachable_area

# The picture of a threat is coarser than the reach, since there are many of them.
_FINENESS = 0.4


def picture_of(encounter: Encounter, menaces: Sequence[Menace]) -> Json:
    """The ground that they threaten together, and in `threats` each one's share."""
    *shares, whole = encounter.map.geometry.pick(table=_as_outlines, grid=_as_squares)(menaces)
    return whole | {"threats": [{"by": menace.enemy.id} | share for menace, share in zip(menaces, shares, strict=True)]}


def _as_outlines(menaces: Sequence[Menace]) -> list[Json]:
    areas = [_area(menace) for menace in menaces]
    return [{"outline": rings_of(as_polygons(part).geoms)} for part in (*areas, shapely.union_all(areas))]


def _as_squares(menaces: Sequence[Menace]) -> list[Json]:
    squares = [_squares(menace) for menace in menaces]
    return [{"squares": sorted(map(list, part))} for part in (*squares, set().union(*squares))]


def _stages(menace: Menace) -> Iterator[tuple[RouteRequest, float]]:
    """The enemy's walks with the prey off the board, each with the widest gap to the prey that it holds for.

    The further off the prey stands, the more of its friends screen it. Those that do not, the charge may cross.
    """
    encounter, enemy, prey = menace.encounter, menace.enemy, menace.prey
    without = replace(encounter, models={key: model for key, model in encounter.models.items() if key != prey.id})
    walk = replace(menace.request(), encounter=without)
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
    for screening, widest in enumerate([*(lead for lead, _ in guards), math.inf]):
        crossed = (without.models[guard] for _, guard in guards[screening:])
        yield replace(walk, targets=(nowhere, *crossed)), widest
        if widest >= menace.range:
            return


def _area(menace: Menace) -> shapely.Geometry:
    encounter = menace.encounter
    enemy, prey = base_of(encounter, menace.enemy), base_of(encounter, menace.prey)
    touching = enemy.radius + prey.radius
    parts: list[shapely.Geometry] = [shapely.Point(enemy.centre).buffer(touching + menace.arm)]
    for request, widest in _stages(menace):
        with suppress(SearchLimitError):
            area = reachable_area(request, fineness=_FINENESS)[0].buffer(touching + menace.arm, quad_segs=6)
            parts.append(area if math.isinf(widest) else area & shapely.Point(enemy.centre).buffer(widest + touching))
    return shapely.union_all(parts).simplify(0.05)


def _squares(menace: Menace) -> set[Cell]:
    encounter = menace.encounter
    found: set[Cell] = set()
    prey = RouteRequest(encounter, menace.prey, (menace.prey.at,))
    for request, widest in _stages(menace):
        for way in grid.stops(request)[0]:
            found.update(
                square
                for square in grid.squares_round(prey, replace(menace.enemy, at=way.square), menace.arm, unless=found)
                if gap(encounter, menace.prey, menace.enemy, square) <= widest
            )
    return {square for square in found if is_on_map(encounter, menace.prey, square)}
