"""The GM draws, changes and removes walls, terrain, lights and exits."""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, TypeVar

from refrega.geometry.joints import SNAP, join_ends, tidy_line
from refrega.geometry.openings import OPENINGS, cut_openings, walls_set_in
from refrega.geometry.plane import box_around
from refrega.model.declarations import Size, declared
from refrega.model.drafts import AreaDraft, ExitDraft, LightDraft, WallDraft
from refrega.model.errors import MalformedError, TooMuchError, UnknownError
from refrega.model.map import MAX_EXITS, Backdrop, Door, Exit, Light, Map, Wall, centred
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.tangles import refuse_tangles
from refrega.model.terrain import Area, on_whole_cells
from refrega.model.terrain_kinds import FloorKind
from refrega.model.values import MAX_AREAS, MAX_CORNERS, MAX_WALLS, Id
from refrega.model.words import N_, Phrase, Told
from refrega.rules.core.hooks import OBJECTIONS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.editor.floors import with_floor
from refrega.rules.effects.conditions import require_hazard_condition

RULE = Rule()

# Told to nobody else, because the change may be a trap or a secret door.
MAP_EDITED = Phrase("map_edited", N_("The map is changed"), told=Told.NOBODY)

Part = TypeVar("Part", Wall, Area, Light, Exit)
Ids = Annotated[tuple[Id, ...], Size(0, MAX_WALLS)]


@record
class Parts:
    """The ids of some of a map's parts."""

    walls: Ids = ()
    terrain: Ids = ()
    lights: Ids = ()
    exits: Ids = ()


@record
class EditMap(Command, tag="edit_map"):
    """Adds the parts that have no id, or a new one, replaces the others, and takes away those in `remove`.

    Wall ends snap to walls that they nearly touch, and a door or window cuts the wall that it lies on. The ruling's
    `saved` has the ids of what was added or replaced. A room that the `walls` close gets the `floor`, if one is named.
    With `close_behind`, a wall closes where one of its doors or windows is moved away.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    backdrop: Backdrop | None = None
    floor: FloorKind | None = None
    walls: Annotated[tuple[WallDraft, ...], Size(0, MAX_WALLS)] = ()
    terrain: Annotated[tuple[AreaDraft, ...], Size(0, MAX_AREAS)] = ()
    lights: Annotated[tuple[LightDraft, ...], Size(0, MAX_AREAS)] = ()
    exits: Annotated[tuple[ExitDraft, ...], Size(0, MAX_EXITS)] = ()
    remove: Parts = Parts()
    close_behind: bool = False


@RULE.handles(EditMap)
def edit_map(play: Play, command: EditMap) -> None:
    ground, gone = play.encounter.map, command.remove
    hazards = {area.id: area.hazard for area in ground.terrain}
    for index, area in enumerate(command.terrain):
        if area.hazard != hazards.get(area.id):
            require_hazard_condition(play.encounter.rules, area.hazard, f"terrain[{index}]")
    refuse_tangles(command.walls, command.terrain)
    drawn = [_built(play, Wall, draft) for draft in command.walls]
    areas = [on_whole_cells(_built(play, Area, draft), ground.geometry) for draft in command.terrain]
    lights = [_built(play, Light, draft) for draft in command.lights]
    exits = [centred(_built(play, Exit, draft), ground.geometry) for draft in command.exits]
    reach = SNAP * ground.square
    fresh = drawn + _walls_behind(play, command, reach) if command.close_behind else drawn
    walls = _merged(ground.walls, fresh, gone.walls)
    if fresh:
        walls = _fitted(play, walls, {wall.id for wall in fresh}, reach)
    states = {
        wall.id: Door(open=draft.open, locked=draft.locked, secret=draft.secret, see_through=draft.see_through)
        for wall, draft in zip(drawn, command.walls, strict=True)
    }
    edited = replace(
        ground,
        backdrop=command.backdrop or ground.backdrop,
        walls=walls,
        terrain=_merged(ground.terrain, areas, gone.terrain),
        lights=_merged(ground.lights, lights, gone.lights),
        exits=_merged(ground.exits, exits, gone.exits),
    )
    if command.floor:
        edited = replace(edited, terrain=with_floor(play, edited, drawn, command.floor))
    put_map(play, edited, {**play.encounter.doors, **states})
    play.tell(MAP_EDITED())
    play.details["saved"] = {
        "walls": [wall.id for wall in drawn],
        "terrain": [area.id for area in areas],
        "lights": [light.id for light in lights],
        "exits": [way.id for way in exits],
    }


def put_map(play: Play, ground: Map, doors: Mapping[str, Door]) -> None:
    """The one way in for a changed map: it holds the limits, and gives each door, and nothing else, a state."""
    corners = sum(len(wall.points) for wall in ground.walls)
    corners += sum(len(area.points) + len(area.squares) for area in ground.terrain)
    if (
        len(ground.walls) > MAX_WALLS
        or max(len(ground.terrain), len(ground.lights)) > MAX_AREAS
        or corners > MAX_CORNERS
    ):
        raise TooMuchError(
            N_("A map holds at most {walls} walls, {areas} areas or lights, and {points} points."),
            walls=MAX_WALLS,
            areas=MAX_AREAS,
            points=MAX_CORNERS,
        )
    if len(ground.exits) > MAX_EXITS:
        raise TooMuchError(N_("A map holds at most {most} stairs and exits."), most=MAX_EXITS)
    states = {wall.id: doors.get(wall.id, Door()) for wall in ground.walls if wall.kind == "door"}
    play.change(map=ground, doors=play.encounter.doors if states == play.encounter.doors else states)
    for reason in play.ruleset.gather(OBJECTIONS, play.encounter):
        raise Impossible(reason)


def _built(play: Play, kind: type[Part], draft: Part) -> Part:
    values = {name: getattr(draft, name) for name in declared(kind)}
    return kind(**{**values, "id": draft.id or play.new_id()})


def _merged(old: tuple[Part, ...], changed: list[Part], removed: Iterable[str]) -> tuple[Part, ...]:
    """The very same tuple if nothing changes, so that indexes built on it stay."""
    if not changed and not removed:
        return old
    parts = {part.id: part for part in old}
    for part_id in set(removed):
        if parts.pop(part_id, None) is None:
            raise UnknownError(N_("remove: the map has nothing with the id “{id}”."), id=part_id)
    return tuple((parts | {part.id: part for part in changed}).values())


def _walls_behind(play: Play, command: EditMap, reach: float) -> list[Wall]:
    """A stretch of wall for each place that an opening leaves, if it was set in a wall that stays."""
    walls, replaced = play.encounter.map.walls, {draft.id for draft in command.walls}
    leaving = replaced | set(command.remove.walls)
    moved = [wall for wall in walls if wall.id in replaced and wall.kind in OPENINGS]
    staying = [wall for wall in walls if wall.id not in leaving and wall.kind not in OPENINGS]
    set_in = walls_set_in([list(w.points) for w in staying], [list(w.points) for w in moved], reach)
    return [replace(staying[wall], id=play.new_id(), points=moved[opening].points) for opening, wall in set_in.items()]


def _fitted(play: Play, walls: tuple[Wall, ...], drawn: set[str], reach: float) -> tuple[Wall, ...]:
    """Cuts plain walls at openings where either was just drawn, then joins the loose ends that this leaves."""
    every = {wall.id: _with_length(wall) if wall.id in drawn else wall for wall in walls}
    left, bottom, right, top = box_around([point for key in drawn for point in every[key].points], 2 * reach)
    boxes = ((wall, box_around(wall.points)) for wall in every.values())
    near = [wall.id for wall, (x0, y0, x1, y1) in boxes if x0 <= right and x1 >= left and y0 <= top and y1 >= bottom]
    # First the new openings cut every wall, and then the old openings cut the new walls.
    for fresh_openings in (True, False):
        openings = [every[key] for key in near if every[key].kind in OPENINGS and (key in drawn) == fresh_openings]
        solid = [every[key] for key in near if every[key].kind not in OPENINGS and (fresh_openings or key in drawn)]
        remains, _ = cut_openings([list(w.points) for w in solid], [list(w.points) for w in openings], reach)
        for index, lines in sorted(remains.items()):
            whole = solid[index]
            pieces = [whole.id, *(play.new_id() for _ in lines[1:])]
            near.remove(whole.id)
            del every[whole.id]
            for key, line in zip(pieces, lines, strict=False):
                every[key] = replace(whole, id=key, points=tuple(line))
                near.append(key)
                drawn = drawn | {key} if whole.id in drawn else drawn
    loose = [key for key in near if key in drawn]
    lines = join_ends(
        [every[key].points for key in loose], reach, [every[key].points for key in near if key not in drawn]
    )
    every |= {key: replace(every[key], points=tuple(line)) for key, line in zip(loose, lines, strict=True)}
    return tuple(every.values())


def _with_length(wall: Wall) -> Wall:
    line = tidy_line(wall.points)
    if len(line) < 2:
        raise MalformedError(N_("walls: a wall needs two different points."))
    return replace(wall, points=tuple(line))
