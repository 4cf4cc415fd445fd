"""Pins and handouts as they are sent."""

from collections.abc import Iterator
from hashlib import blake2s

from refrega.formats.derive import dump
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.notes import Handout, Pin
from refrega.model.records import Json, Same, per_record
from refrega.model.requests import Actor
from refrega.rules.sight.explored import explored_by, is_explored
from refrega.rules.sight.knowledge import Sides
from refrega.views.wording import Reader, reader_of

_PINS = GameCache(16)
_HANDOUTS = GameCache(128)


def pins_view(encounter: Encounter, sides: Sides | None, reader: Reader) -> list[Json]:
    """The GM has no sides. It is the same list for as long as nothing that it depends on changes."""
    pins, ground = encounter.pins, encounter.map
    explored = explored_by(encounter, sides) if pins and sides is not None and encounter.rules.fog else None

    def is_seen(pin: Pin) -> bool:
        return sides is None or (pin.shown and (explored is None or is_explored(explored, ground, pin.at)))

    key = Same(pins), sides is None, Same(explored), reader.language
    return _PINS.get(encounter, key, lambda: [_localised(_pin_view(pin), reader) for pin in pins if is_seen(pin)])


def handouts_view(encounter: Encounter, actor: Actor, language: str) -> list[Json]:
    def build() -> list[Json]:
        reader, view_of = reader_of(encounter, actor, language), _for_the_gm if actor.is_gm else _for_a_guest
        return [_localised(view_of(handout), reader) for handout in handouts_for(encounter, actor)]

    return _HANDOUTS.get(encounter, (Same(encounter.handouts), actor, language), build) if encounter.handouts else []


def handouts_for(encounter: Encounter, actor: Actor) -> Iterator[Handout]:
    for handout in encounter.handouts.values():
        if actor.is_gm or (handout.on_screen if actor.role == "screen" else handout.shown or actor.seat in handout.to):
            yield handout


def _localised(note: dict[str, Json], reader: Reader) -> Json:
    """A note that came with a ready map is in the reader's language. Any other stays the same object."""
    texts = {part: reader.local(note[part]) for part in ("title", "text")}
    return note if texts.items() <= note.items() else note | texts


@per_record
def _pin_view(pin: Pin) -> Json:
    return dump(pin)


@per_record
def _for_a_guest(handout: Handout) -> dict[str, Json]:
    """A picture's own hash would open it for good, also after it was taken back. So only a version of it is sent."""
    version = handout.picture and blake2s(handout.picture.encode(), digest_size=8).hexdigest()
    return {"id": handout.id, "title": handout.title, "text": handout.text, "picture": version}


@per_record
def _for_the_gm(handout: Handout) -> dict[str, Json]:
    return _for_a_guest(handout) | {"shown": handout.shown, "to": list(handout.to), "on_screen": handout.on_screen}
