"""The GM writes, shows and removes pins and handouts.

A pin is part of the map, so its changes can be undone. A handout is table talk, which undo leaves alone.
"""

from typing import ClassVar, TypeVar

from refrega.model.declarations import declared
from refrega.model.errors import MalformedError, TooMuchError, UnknownError
from refrega.model.notes import MAX_HANDOUTS, MAX_PINS, Handout, LongText, Pin, Seats
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import Id, Name, PictureHash, Spot, Text
from refrega.model.words import N_, Phrase, Told
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

PIN_SET = Phrase("pin", N_("A pin is changed"), told=Told.NOBODY)
PIN_REMOVED = Phrase("pin.removed", N_("A pin is removed"), told=Told.NOBODY)

Note = TypeVar("Note", Pin, Handout)


@record
class NoteCommand(Command):
    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class SetPin(NoteCommand, tag="set_pin"):
    """Changes the given fields of a `pin`. Without one it adds a pin `at` a point. The ruling's `pin` is its id."""

    pin: Id | None = None
    at: Spot | None = None
    title: Name | None = None
    text: Text | None = None
    shown: bool | None = None


@record
class RemovePin(NoteCommand, tag="remove_pin"):
    """Takes a pin off the map."""

    pin: Id


@record
class SetHandout(NoteCommand, tag="set_handout"):
    """Changes the given fields of a `handout`, or without one adds a handout. The ruling's `handout` is its id.

    It is `shown` to every player, `to` some seats, or `on_screen`, where it takes the place of any other.
    """

    is_game = False

    handout: Id | None = None
    title: Name | None = None
    text: LongText | None = None
    picture: PictureHash | None = None
    remove_picture: bool = False
    shown: bool | None = None
    to: Seats | None = None
    on_screen: bool | None = None


@record
class RemoveHandout(NoteCommand, tag="remove_handout"):
    """Deletes a handout for good."""

    is_game = False

    handout: Id


@RULE.handles(SetPin)
def set_pin(play: Play, command: SetPin) -> None:
    pins = play.encounter.pins
    if command.pin:
        old = _pin(play, command.pin)
    elif command.at is None:
        raise MalformedError(N_("at: a new pin needs a place."))
    elif len(pins) >= MAX_PINS:
        raise TooMuchError(N_("A map holds at most {most} pins."), most=MAX_PINS)
    else:
        old = Pin(id=play.new_id(), at=command.at)
    new = _changed(old, command)
    play.change(pins=tuple(new if pin is old else pin for pin in pins) if command.pin else (*pins, new))
    play.details["pin"] = old.id
    play.tell(PIN_SET())


@RULE.handles(RemovePin)
def remove_pin(play: Play, command: RemovePin) -> None:
    gone = _pin(play, command.pin)
    play.change(pins=tuple(pin for pin in play.encounter.pins if pin is not gone))
    play.tell(PIN_REMOVED())


@RULE.handles(SetHandout)
def set_handout(play: Play, command: SetHandout) -> None:
    handouts = play.encounter.handouts
    if not command.handout and len(handouts) >= MAX_HANDOUTS:
        raise TooMuchError(N_("There is room for {most} handouts. Delete some first."), most=MAX_HANDOUTS)
    old = _handout(play, command.handout) if command.handout else Handout(id=play.new_id())
    new = _changed(replace(old, picture=None) if command.remove_picture else old, command)
    if not (new.title.strip() or new.text.strip() or new.picture):
        raise MalformedError(N_("title: a handout needs a title, a text or a picture."))
    if command.on_screen:
        handouts = {key: replace(one, on_screen=False) if one.on_screen else one for key, one in handouts.items()}
    play.change(handouts={**handouts, new.id: new})
    play.details["handout"] = new.id


@RULE.handles(RemoveHandout)
def remove_handout(play: Play, command: RemoveHandout) -> None:
    gone = _handout(play, command.handout)
    play.change(handouts={key: one for key, one in play.encounter.handouts.items() if one is not gone})


def _pin(play: Play, key: str) -> Pin:
    if found := next((pin for pin in play.encounter.pins if pin.id == key), None):
        return found
    raise UnknownError(N_("pin: there is no such pin."))


def _handout(play: Play, key: str) -> Handout:
    if found := play.encounter.handouts.get(key):
        return found
    raise UnknownError(N_("handout: there is no such handout."))


def _changed(note: Note, command: Command) -> Note:
    """With each field that the command gives. The command's `id` is its own."""
    given = {name: getattr(command, name) for name in declared(type(note)) if name != "id"}
    return replace(note, **{name: value for name, value in given.items() if value is not None})
