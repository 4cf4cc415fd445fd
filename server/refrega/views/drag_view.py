"""Somebody's drag, as another reader may see it."""

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json
from refrega.model.requests import Actor, Command
from refrega.model.ruling import Ruling
from refrega.rules.board.bases import base_of
from refrega.rules.sight.knowledge import known_to, sides_of
from refrega.views.wording import reader_of, word_ruling


def drag_view(
    encounter: Encounter, command: Command, ruling: Ruling, sender: Actor, receiver: Actor, language: str
) -> dict[str, Json] | None:
    """The ruling to show, or None if the receiver is to learn nothing of this drag.

    A ruling rests on what its sender knows: a route bends round a hidden model. So a receiver who may know less gets
    a straight line to the pointer and no verdict, and under fog nothing at all of another side's drags.
    """
    reader = reader_of(encounter, receiver, language)
    sides = sides_of(encounter, receiver)
    if receiver.is_gm or (not sender.is_gm and sides_of(encounter, sender) == sides):
        return word_ruling(ruling, reader)
    known = known_to(encounter, receiver)
    model = known.models.get(ruling.model or "")
    if model is None or (encounter.rules.fog and model.side not in sides):
        return None
    if (pointer := _pointer(known, model, command)) is None:
        return None
    return word_ruling(Ruling(outcome="done", path=(model.at, pointer)), reader) | {
        "legal": None,
        "outcome": None,
        "cost": None,
    }


def _pointer(known: Encounter, model: Model, command: Command) -> Point | None:
    if targets := getattr(command, "targets", ()):
        return _short_of(known, model, known.models[targets[0]]) if targets[0] in known.models else None
    spots = (
        getattr(command, "to", None),
        getattr(command, "at", None),
        *reversed(getattr(command, "path", None) or ()),
    )
    return next((spot for spot in spots if spot), None)


def _short_of(known: Encounter, model: Model, target: Model) -> Point:
    """Where the model would touch the target, coming straight at it."""
    base = base_of(known, model)
    return known.map.geometry.spot(base_of(known, target).edge_towards(base.centre, base.radius), 2 * base.radius)
