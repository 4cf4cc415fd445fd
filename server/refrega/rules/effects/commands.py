"""The GM adds and removes effects."""

from dataclasses import field
from typing import ClassVar

from refrega.model.effects import MAX_EFFECTS, Count, Duration, Effect, Modifiers, Moment, Pulses
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError, TooMuchError, UnknownError
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.values import Id, ModelId, Name
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.core.roster import aimed_at, with_their_mounts
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import apply_effect, end_effect, find_effect, kept_beside
from refrega.rules.effects.conditions import name_for, require_condition
from refrega.rules.effects.durations import for_rounds

RULE = Rule()


@record
class AddEffect(ModelCommand, tag="add_effect"):
    """Puts an effect on a model. It lasts `until` the start or the end of the next turn `of` a model (by default its
    bearer), or for that model's next `turns`, or for `rounds`, or with none of these until it is removed.

    A `condition` binds the bearer, and `modifiers` add to its numbers; the `name` alone does nothing.
    `pulses` act each turn. `source` pays any upkeep, and holds the effect if it needs `concentration`. With `mount`,
    the bearer is the mount under the model.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    name: Name = ""
    condition: Name | None = None
    modifiers: Modifiers = field(default_factory=dict)
    until: Moment | None = None
    of: ModelId | None = None
    turns: Count | None = None
    rounds: Count | None = None
    pulses: Pulses = ()
    source: ModelId | None = None
    concentration: bool = False
    secret: bool = False
    mount: bool = False


@record
class RemoveEffect(ModelCommand, tag="remove_effect"):
    """Ends one of the effects of a model or its mount, given by its id."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    effect: Id


@RULE.handles(AddEffect)
def add_effect(play: Play, command: AddEffect) -> None:
    if any(pulse.kind == "upkeep" and not pulse.resource for pulse in command.pulses):
        raise MalformedError(N_("pulses: an upkeep needs a resource."))
    require_condition(play.encounter.rules, command.condition)
    if not (name := name_for(play.encounter.rules, command.name, command.condition)):
        raise MalformedError(N_("An effect needs a name or a condition.")).in_field("name")
    bearer = aimed_at(play.encounter, command.model, mount=command.mount)
    effect = Effect(
        id=play.new_id(),
        name=name,
        condition=command.condition,
        modifiers=command.modifiers,
        duration=_duration(play.encounter, command, bearer.id),
        pulses=command.pulses,
        source=command.source,
        concentration=command.concentration,
        secret=command.secret,
    )
    if len(kept_beside(bearer, effect)) >= MAX_EFFECTS:
        raise TooMuchError(N_("A model bears at most {most} effects."), most=MAX_EFFECTS)
    apply_effect(play, bearer.id, effect)
    play.details["effect"] = effect.id


@RULE.handles(RemoveEffect)
def remove_effect(play: Play, command: RemoveEffect) -> None:
    for bearer in with_their_mounts(play.encounter, [command.model]):
        if effect := find_effect(play.encounter, bearer.id, command.effect):
            end_effect(play, bearer.id, effect)
            return
    raise UnknownError(N_("effect: that model bears no effect “{effect}”."), effect=command.effect)


def _duration(encounter: Encounter, command: AddEffect, bearer_id: str) -> Duration | None:
    counts_turns = command.until or command.of or command.turns
    if command.rounds and counts_turns:
        raise MalformedError(N_("rounds: an effect counts either rounds or turns."))
    if command.rounds:
        return for_rounds(encounter, bearer_id, command.rounds)
    if not counts_turns:
        return None
    return Duration(until=command.until or "end", of=command.of or bearer_id, count=command.turns or 1)
