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
    rock = shapely.union_all([_outline(area, ground.square) for area in ground.terrain if area.kind == "impassable"])
    board = shapely.box(0, 0, ground.width, ground.height)
    found = {}
    for key, base in bases.items():
        # On a grid only the squares' centres count, since walls and outlines need not follow its lines.
        core = _centres(encounter.models[key], encounter) if ground.surface == "grid" else base
        faults = {"wall": core.intersects(walls), "rock": core.intersects(rock), "off": not board.covers(base)}
        if any(faults.values()):
            found[key] = max(faults, key=faults.get)
    for first, second in combinations(bases, 2):
        if bases[first].intersects(bases[second]):
            found |= {first: f"in {second}", second: f"in {first}"}
    return found


def _shape(encounter, model):
    base = base_of(encounter, model)
    radius = base.radius - SLACK * encounter.map.square
    return shapely.Point(base.centre).buffer(radius, cap_style="square" if base.square else "round")


def _centres(model, encounter):
    base = base_of(encounter, model)
    return shapely.Point(base.centre).buffer(base.radius - 0.5 + 1e-6, cap_style="square")


def _is_solid(encounter, wall):
    return wall.kind in ("wall", "window") or (wall.kind == "door" and not encounter.doors[wall.id].open)


def _outline(area, square):
    boxes = [shapely.box(x * square, y * square, (x + 1) * square, (y + 1) * square) for x, y in area.squares]
    return shapely.union_all([shapely.make_valid(shapely.Polygon(area.points)), *boxes])
