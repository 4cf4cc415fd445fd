"""Making an encounter from a file ready for play."""

from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.words import N_, Remark
from refrega.rules.moments import OBJECTIONS
from refrega.rules.sight.looking import first_look


def objections(encounter: Encounter) -> list[Remark]:
    """Why the encounter cannot be played as it is."""
    return [reason for reasons in OBJECTIONS(encounter) for reason in reasons]


def opened(encounter: Encounter) -> Encounter:
    """Refuses an encounter that makes no sense, and lets each side take its first look at one that does."""
    for reason in objections(encounter):
        raise MalformedError(N_("{field}: {cause}"), field="rules", cause=reason)
    return first_look(encounter)
