"""The GM changes the map as a whole: its picture, scale, size and surface, or swaps it for another."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar, Literal

from refrega.model.declarations import Between, Size
from refrega.model.errors import MalformedError
from refrega.model.map import SURFACES, Door, Extent, Frame, Map, Picture, SurfaceKind
from refrega.model.mobility import Spent
from refrega.model.notes import MAX_PINS, Pin
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.tangles import refuse_tangles
from refrega.model.terrain import on_whole_cells
from refrega.model.values import Id, Spot
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.editor.edit_map import MAP_EDITED, put_map
from refrega.rules.editor.reshaping import changed_map, lay_out, put_models, refuse_while_waiting
from refrega.rules.editor.scaling import Change
from refrega.rules.spots.search import Floor

RULE = Rule()

IN_COMBAT = Phrase("in_combat.layout", N_("This can only be changed outside combat"), rule="coordinates")
NOW_GRID = Phrase("surface.grid", N_("The game moves onto a grid"), rule="grid")
NOW_TABLE = Phrase("surface.table", N_("The game moves onto the open table"), rule="coordinates")
NOW_HEXES = Phrase("surface.hexes", N_("The game moves onto hexes"), rule="hexes")
NOW_ON: dict[SurfaceKind, Phrase] = {
    "table": NOW_TABLE,
    "grid": NOW_GRID,
    "hex_rows": NOW_HEXES,
    "hex_columns": NOW_HEXES,
}
NEW_MAP = Phrase("new_map", N_("A new map is laid out"))


@record
class LayoutCommand(Command):
    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class SetPicture(LayoutCommand, tag="set_picture"):
    """Lays an uploaded picture under the map, moves it, or with null takes it away."""

    picture: Picture | None


@record
class ScaleMap(LayoutCommand, tag="scale_map"):
    """Enlarges the map and all that is on it, but not bases or speeds.

    `corner` then comes to lie on a crossing of the grid, or on the centre of a hex.
    """

    factor: Annotated[float, Between(0.001, 1_000)]
    corner: Spot | None = None


@record
class ResizeMap(LayoutCommand, tag="resize_map"):
    """Moves the map's edges. `shift` is how much is added on the left and at the bottom."""

    width: Extent
    height: Extent
    shift: Spot = (0.0, 0.0)


@record
class SetSurface(LayoutCommand, tag="set_surface"):
    """Switches between the open table, squares and hexes, outside combat, and converts every position and length."""

    surface: SurfaceKind


@record
class ReplaceMap(LayoutCommand, tag="replace_map"):
    """Swaps the map and its pins for others, converted to the table's surface. The models gather in its middle.

    With an `entrance`, in the new map's own unit, they gather there. `ambient_light`, if given, becomes the house rule.
    """

    map: Map
    doors: Mapping[Id, Door] = field(default_factory=dict)
    pins: Annotated[tuple[Pin, ...], Size(0, MAX_PINS)] = ()
    ambient_light: Literal["bright", "dim", "dark"] | None = None
    entrance: Spot | None = None


@RULE.handles(SetPicture)
def set_picture(play: Play, command: SetPicture) -> None:
    play.change(map=replace(play.encounter.map, picture=command.picture, missing_picture=None))
    play.tell(MAP_EDITED())


@RULE.handles(ScaleMap)
def scale_map(play: Play, command: ScaleMap) -> None:
    ground = play.encounter.map
    frame = ground.picture or Frame(width=ground.width, height=ground.height)
    # A map that is just its picture, and a margin of less than two squares, is fitted to the picture again.
    if max(ground.width - frame.width, ground.height - frame.height) >= 2 * ground.square:
        frame = Frame(width=ground.width, height=ground.height)
    factor, margin = command.factor, (0.0, 0.0)
    if command.corner:
        corner = command.corner[0] - frame.x, command.corner[1] - frame.y
        factor, margin = ground.geometry.line_up((frame.width, frame.height), corner, factor)
    change = Change(factor, (margin[0] - frame.x * factor, margin[1] - frame.y * factor))
    lay_out(
        play,
        changed_map(play, ground, change, (margin[0] + frame.width * factor, margin[1] + frame.height * factor)),
        change,
    )
    play.tell(MAP_EDITED())


@RULE.handles(ResizeMap)
def resize_map(play: Play, command: ResizeMap) -> None:
    change = Change(shift=command.shift)
    lay_out(play, changed_map(play, play.encounter.map, change, (command.width, command.height)), change)
    play.tell(MAP_EDITED())


@RULE.handles(SetSurface)
def set_surface(play: Play, command: SetSurface) -> None:
    ground = play.encounter.map
    if command.surface == ground.surface:
        return
    if play.encounter.combat:
        raise Impossible(IN_COMBAT())
    lay_out(play, _on_surface(play, ground, command.surface), _surface_change(ground, command.surface))
    play.put(*(replace(model, spent=Spent(), trail=None) for model in play.encounter.models.values()))
    play.tell(NOW_ON[command.surface]())


@RULE.handles(ReplaceMap)
def replace_map(play: Play, command: ReplaceMap) -> None:
    before = play.encounter
    refuse_while_waiting(before)
    for parts in (command.map.walls, command.map.terrain, command.map.lights, command.map.exits, command.pins):
        if len({part.id for part in parts}) < len(parts):
            raise MalformedError(N_("map: two of its parts have the same id."))
    refuse_tangles(command.map.walls, command.map.terrain)
    terrain = tuple(on_whole_cells(area, command.map.geometry) for area in command.map.terrain)
    ground = _on_surface(play, replace(command.map, terrain=terrain), before.map.surface)
    put_map(play, ground, command.doors)
    if command.ambient_light not in (None, before.rules.ambient_light):
        play.change(rules=replace(before.rules, ambient_light=command.ambient_light))
    change = _surface_change(command.map, ground.surface)
    play.change(memories={}, veils=(), drawings={}, pins=tuple(map(change.applied, command.pins)))
    by_side = sorted(before.models.values(), key=lambda model: model.side)
    models = (replace(model, trail=None, lasting=()) for model in by_side)
    entrance = change.point(command.entrance or (command.map.width / 2, command.map.height / 2))
    floor = Floor(play.encounter)
    put_models(play, floor, [floor.place(model, entrance) for model in models])
    play.tell(NEW_MAP())


def _surface_change(ground: Map, surface: SurfaceKind) -> Change:
    factor = ground.geometry.unit_cm / SURFACES[surface].unit_cm
    return Change(factor, lengths=factor)


def _on_surface(play: Play, ground: Map, surface: SurfaceKind) -> Map:
    if surface == ground.surface:
        return ground
    change = _surface_change(ground, surface)
    return changed_map(play, ground, change, change.point((ground.width, ground.height)), surface)
