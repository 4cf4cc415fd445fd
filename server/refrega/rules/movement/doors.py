"""Opening and closing doors."""

from refrega.geometry.plane import Point, between, distance, nearest_on_segment, stretches
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError, UnknownError
from refrega.model.map import Door, Wall
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import Command
from refrega.model.values import Id, ModelId
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.bases import base_of, centre_of, models_near
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import doors_of, walls_of
from refrega.rules.budgets import budget
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.paths.trail import with_witnesses_only
from refrega.rules.sight.reveal import reveal_model

RULE = Rule()

NOT_YOURS = Phrase("not_yours.door", N_("{by:model} is not yours to command"), rule="turns")
NOT_NEXT_TO = Phrase("out_of_range.door", N_("{by:model} is not next to that door"), rule="doors")
LOCKED = Phrase("locked", N_("The door is locked"), rule="doors")
IN_DOORWAY = Phrase("base.doorway", N_("{by:model} is standing in the doorway"), rule="doors")
ALREADY = {
    True: Phrase("no_change.open", N_("The door is already open"), rule="doors"),
    False: Phrase("no_change.closed", N_("The door is already closed"), rule="doors"),
}
WORKED = {
    True: Phrase("door.opens", N_("{by:model} opens a door"), rule="doors"),
    False: Phrase("door.closes", N_("{by:model} closes a door"), rule="doors"),
}
# Nobody is named, so there is no telling who saw it happen; players learn of it from the board.
WORKED_BY_GM = {
    True: Phrase("door.opened", N_("The GM opens a door"), rule="doors", told=Told.NOBODY),
    False: Phrase("door.closed", N_("The GM closes a door"), rule="doors", told=Told.NOBODY),
}


@record
class WorkDoor(Command, tag="door"):
    """Opens or closes a door. The `model` must stand next to it, and in a fight spends its interaction.

    The GM needs no model. For a player who names none, it is the nearest of theirs.
    """

    door: Id
    open: bool
    model: ModelId | None = None


def is_next_to(encounter: Encounter, model: Model, door: Wall) -> bool:
    """Within a square of the base (on a grid, with no whole square between), and with no other wall in the way."""
    base = base_of(encounter, model)
    handle, slack = _handle(door, base.centre), tolerance(encounter)
    if not encounter.map.geometry.is_beside(base, handle, slack):
        return False
    # It stops a little short, and a little way along the door, so as to meet neither the door nor its frame.
    aim = between(between(handle, between(door.points[0], door.points[-1], 0.5), 0.05), base.centre, 0.05)
    return distance(base.centre, handle) <= slack or not walls_of(encounter).crosses(base.centre, aim)


@RULE.handles(WorkDoor)
def work_door(play: Play, command: WorkDoor) -> None:
    encounter = play.encounter
    if (door := doors_of(play.known.map).get(command.door)) is None:
        raise UnknownError(N_("There is no door “{door}”."), door=command.door)
    model, state = _operator(play, command, door), encounter.doors.get(door.id, Door())
    at = _handle(door, centre_of(encounter, model)) if model else door.points[0]
    if model:
        play.subject = model.id
        play.refuse(*turn_reasons(encounter, model))
        play.refuse(None if is_next_to(encounter, model, door) else NOT_NEXT_TO(by=model.id, at=at))
        budget.take_action(play, model.id, "interaction")
        if not play.refused and state.open == command.open:
            raise Impossible(ALREADY[command.open](at=at))
    # Only somebody who can try the handle learns that it is locked.
    if command.open and state.locked and not state.open and not play.refused:
        play.refuse(LOCKED(at=at))
    if model and not command.open:
        play.refuse(*(IN_DOORWAY(by=other.id, at=at) for other in _in_doorway(play.known, door)))
        if not play.reasons and (unseen := _in_doorway(encounter, door)):
            _stop_against(play, model, unseen, at)
            return
    _remember_who_saw(play)
    play.change(doors={**encounter.doors, door.id: replace(state, open=command.open)})
    play.tell(WORKED[command.open](by=model.id) if model else WORKED_BY_GM[command.open]())


def _stop_against(play: Play, model: Model, unseen: list[Model], at: Point) -> None:
    """The door stays open, and whoever stands in it is found."""
    for other in unseen:
        reveal_model(play, other.id, to=model.side)
        play.note(IN_DOORWAY(by=other.id, at=at))
        play.tell(IN_DOORWAY(by=other.id))
    play.stopped = play.revealed = True


def _operator(play: Play, command: WorkDoor, door: Wall) -> Model | None:
    encounter = play.encounter
    if command.model is not None:
        if not encounter.obeys(command.model, play.actor):
            raise Impossible(NOT_YOURS(by=command.model))
        return play.model(command.model)
    if play.actor.is_gm:
        return None
    own = [model for model in encounter.models.values() if encounter.obeys(model.id, play.actor)]
    if not own:
        raise MalformedError(N_("model: you need a model to work a door."))
    return min(
        own, key=lambda model: (bool(turn_reasons(encounter, model)), distance(model.at, _handle(door, model.at)))
    )


def _handle(door: Wall, point: Point) -> Point:
    return min((nearest_on_segment(point, leaf) for leaf in stretches(door.points)), key=lambda at: distance(at, point))


def _in_doorway(encounter: Encounter, door: Wall) -> list[Model]:
    surface, slack = encounter.map.geometry, tolerance(encounter)
    bases = ((model, base_of(encounter, model)) for model in models_near(encounter, door.points, 0))
    return [model for model, base in bases if surface.is_under(base, _handle(door, base.centre), slack)]


def _remember_who_saw(play: Play) -> None:
    """Whether a charger was seen depends on the doors as they stood while it walked."""
    encounter = play.encounter
    for model in map(encounter.models.get, encounter.combat.active if encounter.combat else ()):
        if model and model.trail and model.trail.legs:
            play.update(model.id, trail=with_witnesses_only(encounter, model, model.trail))
