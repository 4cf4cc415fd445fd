"""A player's command that is carried out later, in somebody else's decision: an appeal or a declared action."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from refrega.model.declarations import named_models
from refrega.model.encounter import Encounter
from refrega.model.errors import RefregaError
from refrega.model.requests import GM, Actor, Command
from refrega.model.words import Remark
from refrega.rules.core.play import Impossible, NoDice, Play
from refrega.rules.core.ruleset import Ruleset


def commander_of(encounter: Encounter, model_id: str) -> Actor:
    """The model's player, or else the GM."""
    seat = encounter.claims.get(model_id)
    return Actor(role="player", seat=seat) if seat else GM


def broken_rules(ruleset: Ruleset, encounter: Encounter, command: Command, actor: Actor) -> list[Remark] | None:
    """The rules that the command would break now, or None if it could not be carried out at all."""
    if any(model not in encounter.models for model in named_models(command)):
        return None
    trial = Play(ruleset, encounter, encounter, command, actor, None)
    try:
        with suppress(NoDice):
            trial.carry_out(command)
    except (Impossible, RefregaError):
        return None
    return trial.reasons


@contextmanager
def acting_for(play: Play, actor: Actor, known: Encounter) -> Iterator[None]:
    """Handlers that run inside have that actor's rights and knowledge."""
    sender = play.actor, play.known
    play.actor, play.known = actor, known
    try:
        yield
    finally:
        play.actor, play.known = sender


@contextmanager
def off_the_ruling(play: Play) -> Iterator[None]:
    """What happens inside is logged, but does not show in the ruling that the sender gets, and cannot refuse it."""
    kept = play.subject, play.path, play.cost, play.reasons, play.notes, play.details, play.overriding
    play.reasons, play.notes, play.details, play.overriding = [], [], {}, True
    try:
        yield
    finally:
        play.subject, play.path, play.cost, play.reasons, play.notes, play.details, play.overriding = kept
