"""Finds bases where none may stand, from the bare shapes and with none of the referee's own code for it."""

from itertools import combinations

import shapely

from refrega.rules.board.bases import base_of

# In squares: well above the referee's tolerance, and far below what anybody would see.
SLACK = 0.02


def misplaced(encounter):
    """Each standing model that is in a wall, in rock, off the map or in another base, and which of those."""
    ground = encounter.map
    bases = {key: _shape(encounter, model) for key, model in encounter.models.items() if not model.defeated}
    walls = shapely.MultiLineString([wall.points for wall in ground.walls if _is_solid(encounter, wall)])
    rock = shapely.union_all([_outline(area, ground.geometry) for area in ground.terrain if area.kind == "impassable"])
    board = shapely.box(0, 0, ground.width, ground.height)
    found = {}
    for key, base in bases.items():
        # On a grid only the squares' centres count, since walls and outlines need not follow its lines.
        core = _centres(encounter.models[key], encounter) if ground.surface != "table" else base
        faults = {
            "wall": core.intersects(walls),
            "rock": core.intersects(rock),
            "off": not board.covers(core if ground.geometry.sides else base),
        }
        if any(faults.values()):
            found[key] = max(faults, key=faults.get)
    for first, second in combinations(bases, 2):
        is_level = encounter.models[first].altitude == encounter.models[second].altitude
        if is_level and bases[first].intersects(bases[second]):
            found |= {first: f"in {second}", second: f"in {first}"}
    return found


def _shape(encounter, model):
    base = base_of(encounter, model)
    slack, surface = SLACK * encounter.map.square, encounter.map.geometry
    if base.shape == "disc":
        return shapely.Point(base.centre).buffer(base.radius - slack)
    return shapely.union_all(surface.shapes_of(surface.cells_of(base))).buffer(-slack)


def _centres(model, encounter):
    width = 2 * base_of(encounter, model).radius
    return shapely.MultiPoint(encounter.map.geometry.footing(model.at, width)).convex_hull.buffer(1e-6)


def _is_solid(encounter, wall):
    return wall.kind in ("wall", "window") or (wall.kind == "door" and not encounter.doors[wall.id].open)


def _outline(area, surface):
    return shapely.union_all([shapely.make_valid(shapely.Polygon(area.points)), *surface.shapes_of(area.squares)])
