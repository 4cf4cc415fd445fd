"""Takes a map, and then everything that stands on it, through one change of scale or origin."""

import math
from collections.abc import Iterator, Sequence

from refrega.geometry.plane import Point, distance
from refrega.model.encounter import Encounter
from refrega.model.map import SURFACES, Map, SurfaceKind, centred
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.model.terrain import Area
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import tolerance
from refrega.rules.core.play import Impossible, Play
from refrega.rules.editor.cutting import as_outlines
from refrega.rules.editor.edit_map import put_map
from refrega.rules.editor.scaling import Change, bounded, require_on_a_map
from refrega.rules.spots.search import Floor, inside_map
from refrega.rules.spots.standing import has_footing, is_walled_off

NO_ROOM = Phrase("base.map", N_("That map has no room for {by:model}"), rule="bases")
UNANSWERED = Phrase("waiting.layout", N_("Answer the open questions first"), rule="reactions")


def changed_map(play: Play, ground: Map, change: Change, size: Point, surface: SurfaceKind | None = None) -> Map:
    surface = surface or ground.surface
    width, height = (max(1.0, SURFACES[surface].extent(side)) for side in size)
    # On the map, lengths belong to the ground: a lamp's range grows with the room.
    change = replace(change, lengths=change.scale)
    return Map(
        surface=surface,
        width=bounded(width),
        height=bounded(height),
        backdrop=ground.backdrop,
        walls=tuple(replace(wall, points=tuple(map(change.point, wall.points))) for wall in ground.walls),
        terrain=_changed_terrain(play, ground, change, surface),
        lights=tuple(map(change.applied, ground.lights)),
        exits=tuple(centred(change.applied(way), SURFACES[surface]) for way in ground.exits),
        picture=ground.picture and change.framed(ground.picture),
        missing_picture=ground.missing_picture and change.framed(ground.missing_picture),
    )


def _changed_terrain(play: Play, ground: Map, change: Change, surface: SurfaceKind) -> tuple[Area, ...]:
    """Cells stay cells if they land on whole ones of the same shape, and become outlines if not."""
    old, new = ground.geometry, SURFACES[surface]
    are_alike = old.cell_shape == new.cell_shape and math.isclose(change.scale * old.square, new.square)
    terrain: list[Area] = []
    for area in ground.terrain:
        cells = new.shifted_cells(area.squares, change.shift) if are_alike else None
        if cells is None and area.squares:
            terrain += map(change.applied, as_outlines(play, area, old))
        else:
            require_on_a_map(max((abs(number) for cell in cells or () for number in cell), default=0))
            terrain.append(replace(area, points=tuple(map(change.point, area.points)), squares=cells or ()))
    return tuple(terrain)


def refuse_while_waiting(encounter: Encounter) -> None:
    """A move that waits for an answer would go on along a path that no longer means the same."""
    if encounter.prompts or encounter.agenda:
        raise Impossible(UNANSWERED())


def lay_out(play: Play, ground: Map, change: Change) -> None:
    """Puts the changed map in place and takes everything else along. Every model stays in its room, on a free spot."""
    before = play.encounter
    refuse_while_waiting(before)
    put_map(play, ground, before.doors)
    # Explored ground is counted in squares from the origin, so it outlasts a switch of surface but no shift or scaling.
    remembered = before.memories if change == Change() or ground.surface != before.map.surface else {}
    play.change(
        rules=change.applied(before.rules),
        veils=tuple(map(change.applied, before.veils)),
        drawings={key: change.applied(drawing) for key, drawing in before.drawings.items()},
        pins=tuple(map(change.applied, before.pins)),
        clock=change.applied(before.clock),
        memories={side: change.applied(memory) for side, memory in remembered.items()},
    )
    floor = Floor(play.encounter)
    put_models(play, floor, list(_moved_models(before, play.encounter, floor, change)))


def put_models(play: Play, floor: Floor, placed: Sequence[Model]) -> None:
    """A map that is too small for its models takes the GM's override."""
    play.put(*placed)
    play.refuse(*(NO_ROOM(by=model_id) for model_id in floor.without_room[:1]))


def _moved_models(before: Encounter, after: Encounter, floor: Floor, change: Change) -> Iterator[Model]:
    """Those that are merely shifted come first, and stay wherever the GM put them.

    Then come those that fit where the change takes them. The others take the nearest spots that are left.
    """
    moved, displaced = [], []
    for old in before.models.values():
        centre = change.point(centre_of(before, old))
        model = replace(change.applied(old), at=inside_map(after, old, centre))
        if change.scale == 1 and distance(centre, centre_of(after, model)) <= tolerance(after):
            floor.add(model)
            yield model
        else:
            moved.append((model, centre))
    for model, centre in moved:
        fits = has_footing(after, model, model.at) if model.defeated else floor.has_room(model, model.at)
        if fits and not is_walled_off(after, model, centre, model.at):
            floor.add(model)
            yield model
        else:
            displaced.append((model, centre))
    for model, centre in displaced:
        yield floor.place(model, centre)
