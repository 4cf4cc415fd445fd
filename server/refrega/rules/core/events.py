"""The events that rules of several packages listen for. A listener may queue tasks and open prompts."""

from refrega.model.events import Event
from refrega.model.records import record


@record
class ModelEvent(Event):
    """Something that happened to one model, given by its id."""

    model: str


@record
class CombatStarted(Event):
    """The order stands, and the first round is about to open."""


@record
class CombatEnded(Event):
    """`encounter.combat` is already gone."""


@record
class RoundStarted(Event):
    pass


@record
class TurnStarted(ModelEvent):
    """A skipped turn starts and ends like any other."""


@record
class TurnEnded(ModelEvent):
    pass


@record
class TurnMissed(ModelEvent):
    """The place of a model that is down or has left went by. It may no longer be in the encounter."""


@record
class ModelLeaving(ModelEvent):
    """The model is about to be taken out of the encounter."""
