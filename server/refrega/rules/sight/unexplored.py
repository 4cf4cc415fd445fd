"""Where a plan, a reach or a cone goes into ground that its player has not explored, so that they can be told."""

from collections.abc import Callable, Iterable
from itertools import product

import numpy as np
from shapely.geometry.base import BaseGeometry

from refrega.geometry import cells
from refrega.geometry.arrays import Floats
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.requests import Actor
from refrega.rules.board.bases import centre_of
from refrega.rules.sight.explored import CELLS_A_SQUARE, cell_of, cells_in, explored_by
from refrega.rules.sight.knowledge import sides_of
from refrega.rules.sight.memory import player_sides

_LEAST_SQUARES = 4
_CLEAR_SQUARES = 4
_MOST_TRIED = 200
_MOST_PATCHES = 100


def is_in_fog(encounter: Encounter, actor: Actor) -> bool:
    """The GM's sides know the ground, also when the computer plays them."""
    return encounter.rules.fog and not actor.is_gm and (actor.side is None or actor.side in player_sides(encounter))


def unexplored_test(encounter: Encounter, actor: Actor) -> Callable[[Point], bool]:
    """Whether the actor has explored nothing of the square round a point."""
    explored, cell = explored_by(encounter, sides_of(encounter, actor)), cell_of(encounter.map)
    corners = list(product((-cell / 2, cell / 2), repeat=2))
    return lambda at: not any(cells.holds(explored, cell, (at[0] + dx, at[1] + dy)) for dx, dy in corners)


def unexplored_among(encounter: Encounter, actor: Actor, spots: Iterable[Point]) -> Point | None:
    """A point near the middle of those that are unexplored."""
    if not is_in_fog(encounter, actor):
        return None
    return _midmost(encounter, np.array(list(filter(unexplored_test(encounter, actor), spots))))


def unexplored_in(encounter: Encounter, actor: Actor, area: BaseGeometry) -> Point | None:
    """A point in the midst of an area's unexplored part, unless that is a mere sliver."""
    if not is_in_fog(encounter, actor):
        return None
    ground, cell = encounter.map, cell_of(encounter.map)
    patches = list(cells_in(ground, area).items())
    sample = dict(patches[:: len(patches) // _MOST_PATCHES + 1])
    spots = cells.centres_missing(sample, explored_by(encounter, sides_of(encounter, actor)), cell)
    spots = spots[(spots < (ground.width, ground.height)).all(axis=1)]
    return _midmost(encounter, spots) if len(spots) >= _LEAST_SQUARES * CELLS_A_SQUARE**2 else None


def _midmost(encounter: Encounter, spots: Floats) -> Point | None:
    """The board writes a label there, so it is clear of the models if it can be."""
    if not len(spots):
        return None
    spots = spots[:: len(spots) // _MOST_TRIED + 1]
    models = np.array([centre_of(encounter, model) for model in encounter.models.values()]).reshape(-1, 2)
    is_clear = (np.linalg.norm(spots[:, None] - models, axis=2) > _CLEAR_SQUARES * encounter.map.square).all(axis=1)
    choice = spots[is_clear] if is_clear.any() else spots
    x, y = choice[np.linalg.norm(choice - spots.mean(axis=0), axis=1).argmin()].tolist()
    return x, y
