"""Areas that last, such as fire or fog. Each is there for as long as an effect on its user is."""

import math
from collections.abc import Iterator, Sequence

from refrega.geometry.plane import Point, path_length, point_along
from refrega.model.abilities import MAX_LASTING, Ability, Lasting, LastingArea, Slope
from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.marks import Sketch
from refrega.model.model import Model
from refrega.model.records import per_record, record, replace
from refrega.model.terrain import Area
from refrega.model.values import MAX_AREAS, Id, ModelId
from refrega.model.waiting import Task
from refrega.model.words import Phrase
from refrega.rules.abilities.aiming import is_affected, rings_of
from refrega.rules.abilities.impact import bring_about, sufferings_of
from refrega.rules.board.areas import catches, reaches_altitude
from refrega.rules.board.bases import base_of
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import apply_effect
from refrega.rules.effects.durations import for_rounds
from refrega.rules.movement.events import Moved
from refrega.rules.paths.course import AIRBORNE

RULE = Rule()

HEADING = Phrase("card.lasting_area", "{name}", rule="abilities")

# The id of an area's terrain is this, and then that of its effect.
TERRAIN_PREFIX = "lasting-"


@record
class Engulf(Task, tag="engulf"):
    """The area of that `effect` acts on a model."""

    model: ModelId
    effect: Id


def leave_area(
    play: Play, user_id: str, ability: Ability, template: Sketch, slope: Slope, caught: Sequence[Model]
) -> None:
    """It takes the place of the last one that the ability left."""
    if play.refused:
        return
    lasts = ability.lasts or Lasting()
    effect = Effect(
        id=play.new_id(),
        name=ability.name,
        duration=for_rounds(play.encounter, user_id, lasts.rounds) if lasts.rounds else None,
        source=user_id,
        concentration=lasts.concentration,
    )
    apply_effect(play, user_id, effect)
    area = LastingArea(
        effect=effect.id, ability=ability, template=template, slope=slope, caught=tuple(one.id for one in caught)
    )
    play.update(user_id, lasting=(*_live(play.model(user_id)), area)[-MAX_LASTING:])


def _live(user: Model) -> list[LastingArea]:
    """One whose effect has ended is kept for now, since an amended attack may bring that back."""
    return [area for area in user.lasting if any(effect.id == area.effect for effect in user.effects)]


@per_record
def live_areas(encounter: Encounter) -> list[tuple[Model, LastingArea]]:
    return [(user, area) for user in encounter.models_with("lasting") for area in _live(user)]


@RULE.on(TurnStarted)
def _start_in_one(play: Play, event: TurnStarted) -> None:
    model = play.model(event.model)
    for user, area in live_areas(play.encounter):
        _note_caught(play, user.id, area, ())
        if _is_inside(play.encounter, area, model, model.at):
            play.then(Engulf(model=model.id, effect=area.effect))


@RULE.on(Moved)
def _enter(play: Play, event: Moved) -> None:
    encounter, model = play.encounter, play.model(event.model)
    for _, area in live_areas(encounter):
        if area.ability.has_impact and not _is_inside(encounter, area, model, event.path[0]):
            spots = event.path[-1:] if event.kind in AIRBORNE else _spots_along(encounter, event.path)
            if any(_is_inside(encounter, area, model, at) for at in spots):
                play.then(Engulf(model=model.id, effect=area.effect))


def _spots_along(encounter: Encounter, path: Sequence[Point]) -> Iterator[Point]:
    """Close enough together that a base does not skip an area between two."""
    length = path_length(path)
    steps = max(1, math.ceil(2 * length / encounter.map.square))
    return (point_along(path, length * step / steps) for step in range(1, steps + 1))


def _is_inside(encounter: Encounter, area: LastingArea, model: Model, at: Point) -> bool:
    base, template = base_of(encounter, model, at), area.template
    return catches(encounter, template, base) and reaches_altitude(
        encounter, template, area.slope, base, model.altitude
    )


@RULE.handles(Engulf)
def _engulf(play: Play, task: Engulf) -> None:
    """In a fight it acts on a model once in a turn."""
    model = play.model(task.model)
    for user, area in live_areas(play.encounter):
        is_spared = model.defeated or (play.encounter.combat is not None and model.id in area.caught)
        if area.effect == task.effect and not is_spared and is_affected(area.ability.target, user, model):
            _note_caught(play, user.id, area, tuple(dict.fromkeys((*area.caught, model.id))))
            heading = HEADING(by=user.id, name=area.ability.name)
            play.emit(Attempted(model=user.id, kind="lasting_area", heading=heading, quiet=True))
            bring_about(play, sufferings_of(play, user, area.ability, [model], area.template.points[0]))


def _note_caught(play: Play, user_id: str, area: LastingArea, caught: tuple[str, ...]) -> None:
    areas = play.model(user_id).lasting
    play.update(user_id, lasting=tuple(replace(one, caught=caught) if one is area else one for one in areas))


@RULE.hooks(SETTLE)
def _lay_the_terrain(play: Play) -> None:
    """The map has terrain for just those areas that are there."""
    encounter, before = play.encounter, play.settled
    has_lost_models = len(encounter.models) < len(before.models)
    if not (has_lost_models or any(model.lasting for model in play.changed_models())):
        return
    wanted = {
        TERRAIN_PREFIX + area.effect: (area.template, area.ability.lasts.terrain)
        for _, area in live_areas(encounter)
        if area.ability.lasts and area.ability.lasts.terrain
    }
    terrain = [one for one in encounter.map.terrain if one.id in wanted or not one.id.startswith(TERRAIN_PREFIX)]
    laid = {one.id for one in terrain}
    for key, (template, kind) in wanted.items():
        if key not in laid and len(terrain) < MAX_AREAS and (rings := rings_of(encounter, template)):
            terrain.append(Area(id=key, kind=kind[:64], points=max(rings, key=path_length)))
    if tuple(terrain) != encounter.map.terrain:
        play.change(map=replace(encounter.map, terrain=tuple(terrain)))
