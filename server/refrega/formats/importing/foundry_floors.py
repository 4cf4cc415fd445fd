"""A Foundry scene with several levels, as one map for each, linked by stairs."""

import secrets
from itertools import islice

from refrega.formats.importing.foundry import read_foundry
from refrega.formats.importing.foundry_canvas import lay_out
from refrega.formats.importing.foundry_levels import Levels
from refrega.formats.importing.foundry_stairs import stairways_in
from refrega.formats.importing.nodes import Node
from refrega.formats.importing.sketch import Sketch
from refrega.formats.importing.walls import check_wall_count
from refrega.model.map import MAX_EXITS, Exit
from refrega.model.records import Json

# These are only counted, as left out, so one level is given them all.
_LEFT_OUT = ("tiles", "drawings", "sounds", "regions")


def read_floors(document: Json) -> list[Sketch]:
    """The level where play begins, then the others from the lowest up. Empty for a scene with just one."""
    scene = Node(document)
    levels = Levels(scene)
    if len(levels.all) < 2:
        return []
    canvas, _ = lay_out(scene)
    stairways = list(islice(stairways_in(scene, levels, canvas.size), MAX_EXITS))
    used = {stairway.source for stairway in stairways}
    floors: list[Json] = [levels.scene_of(index) | dict.fromkeys(_LEFT_OUT) for index in range(len(levels.all))]
    for kind in _LEFT_OUT:
        floors[0][kind] = [part.value for part in scene[kind].items() if part.path not in used]
    check_wall_count(sum(len(floor["walls"]) for floor in floors))

    sketches = list(map(read_foundry, floors))
    for index, (level, sketch) in enumerate(zip(levels.all, sketches, strict=True)):
        sketch.name = level.name or f"{sketch.name} {index + 1}".strip()
        if box := levels.picture_of(index).box:
            sketch.frame = (*canvas.spot(*box[:2]), *canvas.spot(*box[2:]))
    for stairway in stairways:
        way_id = secrets.token_hex(6)
        for near, far in (stairway.ends, stairway.ends[::-1]):
            at, is_up = canvas.spot(*near.at), far.level > near.level
            if all(sketches[end.level].holds(canvas.spot(*end.at)) for end in stairway.ends):
                way = Exit(id=way_id, at=at, kind="up" if is_up else "down", hidden=near.hidden)
                sketches[near.level].exits.append(way)
    return [sketches.pop(levels.first), *sketches]
