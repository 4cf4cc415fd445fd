"""Where the enemies that a model's side knows of could charge or strike it on their next turn.

An enemy whose sheet the asker may not read is taken to have the usual speed and a melee weapon.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import shapely

from refrega.geometry.routing.outline import as_polygons
from refrega.geometry.routing.steps import Square
from refrega.model.encounter import Encounter
from refrega.model.records import Json, record
from refrega.model.requests import Actor
from refrega.model.values import MAX_COORDINATE, Spot
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import base_of, gap, in_contact, width_of
from refrega.rules.board.scale import on_grid
from refrega.rules.hooks import handles
from refrega.rules.movement.zones import outer_ring, ring_against, zones_apply
from refrega.rules.routes import grid
from refrega.rules.routes.errand import Errand, SearchLimitError
from refrega.rules.routes.shelf import ANSWERS
from refrega.rules.tactics.asking import ModelQuery, errand_for, rings_of
from refrega.rules.tactics.contact import cheapest_contact, engaging
from refrega.rules.tactics.next_turn import Menace, menaces
from refrega.rules.tactics.reach import reachable_area

CHARGED = Phrase("threat", N_("{ids:models} could charge here next turn"), rule="charge", fields=("ids",))
STRUCK = Phrase("threat.strike", N_("{ids:models} could strike here next turn"), rule="attacks", fields=("ids",))
AT_A_STRETCH = Phrase("threat.further", N_("{ids:models} could get here by hurrying"), rule="advance", fields=("ids",))

# No more enemies than this, the nearest, are searched for one answer.
MOST_ENEMIES = 16
# The picture of a threat is coarser than the reach, since there are many of them.
_FINENESS = 0.4


@record
class Threats(ModelQuery, tag="threats"):
    """The `threats` to the model: for each enemy (`by`), where the model's standing would let it charge or strike.

    That is an `outline` of rings on the open table and `squares` on a grid. The picture errs towards danger.
    `estimated` says that some enemy's speed is a guess, and `partial` that further enemies were left out.
    """


@record
class Threatened(ModelQuery, tag="threatened"):
    """Who could charge or strike the model next turn if it stood `at` a spot, as `warnings` to show."""

    at: Spot


@handles(Threats)
def threats(known: Encounter, actor: Actor, query: Threats) -> Json:
    errand = errand_for(known, actor, query)
    found = menaces(known, actor, errand.model, further=query.further)
    # What matters is where the model can go, so enemies are ranked by how near their own range comes to it.
    found.sort(key=lambda menace: gap(known, menace.enemy, errand.model) - menace.range)
    draw = _squares if on_grid(known) else _outline
    return {
        "threats": [
            {"by": menace.enemy.id}
            | ANSWERS.get((errand.key, menace.is_guessed, menace.enemy.id), partial(draw, menace))
            for menace in found[:MOST_ENEMIES]
        ],
        "estimated": any(menace.is_guessed for menace in found[:MOST_ENEMIES]),
        "partial": len(found) > MOST_ENEMIES,
    }


@handles(Threatened)
def threatened(known: Encounter, actor: Actor, query: Threatened) -> Json:
    model = replace(errand_for(known, actor, query).model, at=query.at, engaged_with=())
    there = replace(known, models={**known.models, model.id: model})
    sure = _able(menaces(there, actor, model))
    hurrying = _able(menace for menace in menaces(there, actor, model, further=True) if menace.enemy.id not in sure)
    groups = (
        (CHARGED, [enemy for enemy, charges in sure.items() if charges]),
        (STRUCK, [enemy for enemy, charges in sure.items() if not charges]),
        (AT_A_STRETCH, list(hurrying)),
    )
    return {"warnings": [phrase(ids=ids) for phrase, ids in groups if ids]}


def _able(found: Iterable[Menace]) -> dict[str, bool]:
    """The enemies that can get at their prey, and whether it is by a charge."""
    near = sorted((menace for menace in found if menace.gap <= menace.range), key=lambda menace: menace.gap)
    able = {}
    for menace in near[:MOST_ENEMIES]:
        walk, prey = menace.errand(), menace.prey
        errand = engaging(walk, prey)
        if in_contact(menace.encounter, menace.enemy, prey):
            able[menace.enemy.id] = False
        elif errand and cheapest_contact(errand, prey):
            able[menace.enemy.id] = bool(errand.targets)
        elif menace.arm and (menace.has_prey_in_reach or cheapest_contact(walk, prey, menace.arm)):
            able[menace.enemy.id] = False
    return able


def _stages(menace: Menace) -> Iterator[tuple[Errand, float]]:
    """The enemy's walks with the prey off the board, each with the widest gap to the prey that it holds for.

    The further off the prey stands, the more of its friends screen it. Those that do not, the charge may cross.
    """
    encounter, enemy, prey = menace.encounter, menace.enemy, menace.prey
    without = replace(encounter, models={key: model for key, model in encounter.models.items() if key != prey.id})
    walk = replace(menace.errand(), encounter=without)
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


def _outline(menace: Menace) -> Json:
    encounter = menace.encounter
    enemy, prey = base_of(encounter, menace.enemy), base_of(encounter, menace.prey)
    touching = enemy.radius + prey.radius
    parts = [shapely.Point(enemy.centre).buffer(touching + menace.arm)]
    for errand, widest in _stages(menace):
        with suppress(SearchLimitError):
            area = reachable_area(errand, fineness=_FINENESS)[0].buffer(touching + menace.arm, quad_segs=6)
            parts.append(area if math.isinf(widest) else area & shapely.Point(enemy.centre).buffer(widest + touching))
    return {"outline": rings_of(as_polygons(shapely.union_all(parts).simplify(0.05)).geoms)}


def _squares(menace: Menace) -> Json:
    encounter = menace.encounter
    found: set[Square] = set()
    prey = Errand(encounter, menace.prey, (menace.prey.at,))
    for errand, widest in _stages(menace):
        for way in grid.stops(errand)[0]:
            found.update(
                square
                for square in grid.squares_round(prey, replace(menace.enemy, at=way.square), menace.arm, unless=found)
                if gap(encounter, menace.prey, menace.enemy, square) <= widest
            )
    width, board = width_of(encounter, menace.prey), encounter.map
    return {
        "squares": [
            [x, y] for x, y in sorted(found) if 0 <= x <= board.width - width and 0 <= y <= board.height - width
        ]
    }
