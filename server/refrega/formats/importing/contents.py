"""Says what an encounter holds, for the report of an import."""

import math

from refrega.formats.importing.sketch import HEXES
from refrega.geometry.hexes import CORNER, EDGE_MARGIN, PITCH
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.words import N_, Phrase, Remark

SQUARES = Phrase("size", N_("{kind:term}, {width} × {height} squares"))
CENTIMETRES = Phrase("size.cm", N_("{kind:term}, {width} × {height} cm"))
IN_HEXES = Phrase("size.hexes", N_("{kind:term}, {width} × {height} hexes"))
COUNTED = Phrase("counted", N_("{things:term}: {count}"))
PICTURED = Phrase("pictured", N_("With its picture"))
_WALL_KINDS = {
    "wall": N_("Walls"),
    "door": N_("Doors"),
    "window": N_("Windows"),
    "curtain": N_("Curtains"),
    "low": N_("Low walls"),
}


def describe(encounter: Encounter, kind: str) -> tuple[Remark, ...]:
    """What an encounter holds, a line for each sort of thing. `kind` is marked for translation."""
    ground = encounter.map
    counts = {label: sum(wall.kind == name for wall in ground.walls) for name, label in _WALL_KINDS.items()}
    counts |= {N_("Terrain areas"): len(ground.terrain), N_("Lights"): len(ground.lights)}
    counts |= {N_("Stairs and exits"): len(ground.exits)}
    counts |= {N_("Models"): len(encounter.models), N_("Handouts"): len(encounter.handouts)}
    things = (COUNTED(things=label, count=count) for label, count in counts.items() if count)
    return _size_of(ground, kind), *([PICTURED()] if ground.picture else []), *things


def _size_of(ground: Map, kind: str) -> Remark:
    if not (hexes := HEXES.get(ground.surface)):
        return (SQUARES if ground.surface == "grid" else CENTIMETRES)(
            kind=kind, width=ground.width, height=ground.height
        )
    along, across = hexes.turned((ground.width - EDGE_MARGIN, ground.height - EDGE_MARGIN))
    columns, rows = hexes.turned((math.floor(along - 0.5) + 1, math.floor((across - CORNER) / PITCH) + 1))
    return IN_HEXES(kind=kind, width=columns, height=rows)
