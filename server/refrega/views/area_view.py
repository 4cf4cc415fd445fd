"""The lasting areas that a reader sees, whether or not they see who made them."""

import shapely

from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.rules.abilities.aiming import outline_of
from refrega.rules.abilities.lasting import live_areas
from refrega.rules.board.areas import cut_by_walls
from refrega.rules.sight.knowledge import Sides
from refrega.rules.sight.outlook import outlook, veiled
from refrega.rules.sight.spotting import watchers


def areas_seen(encounter: Encounter, known: Encounter, sides: Sides | None) -> list[dict[str, Json]]:
    """Under fog, a side has the whole of its own, and of any other the part that is in sight."""
    areas = []
    for user, area in live_areas(encounter):
        if sides is None or user.side in sides or not encounter.rules.fog:
            shape = cut_by_walls(known, area.template)
        else:
            shape = part_in_sight(encounter, sides, cut_by_walls(encounter, area.template))
        if rings := outline_of(encounter, shape):
            points = [[list(point) for point in ring] for ring in rings]
            areas.append({"effect": area.effect, "name": area.ability.name, "area": points})
    return areas


def part_in_sight(encounter: Encounter, sides: Sides, shape: shapely.Geometry) -> shapely.Geometry:
    seen = [outlook(encounter, viewer) for side in sorted(sides) for viewer in watchers(encounter, side)]
    return shapely.union_all([shapely.intersection(shape, part) for part in (*seen, veiled(encounter.veils).revealed)])
