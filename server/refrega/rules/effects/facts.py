"""What views say of effects."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from refrega.model.conditions import CONDITION_NAMES
from refrega.model.declarations import Public, Seen
from refrega.model.effects import Duration, Effect, Moment, Pulse
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.labels import Term
from refrega.model.model import Creature, Model
from refrega.model.requests import Actor
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.conditions.binding import kind_of
from refrega.rules.core.hooks import MODEL_FACTS, TABLE_FACTS
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import effects_in, holder_of
from refrega.rules.sight.knowledge import Sides

RULE = Rule()

NEXT_TURN: dict[Moment, Phrase] = {
    "start": Phrase("lasts.start", N_("Until the next turn of {by:model} starts"), rule="effects"),
    "end": Phrase("lasts.end", N_("Until the next turn of {by:model} ends"), rule="effects"),
}
THIS_TURN = Phrase("lasts.this_turn", N_("Until this turn ends"), rule="effects")
TURNS = Phrase("lasts.turns", N_("For {count} more turns of {by:model}"), rule="effects")
ROUNDS = Phrase("lasts.rounds", N_("For {count} more rounds"), rule="effects")
LAST_ROUND = Phrase("lasts.last_round", N_("Ends within a round"), rule="effects")
OPEN_ENDED = Phrase("lasts.open", N_("Until it is removed"), rule="effects")


class EffectView(TypedDict):
    id: str
    name: str
    concentration: bool
    pulses: tuple[Pulse, ...]
    condition: str | None
    condition_name: str | None
    modifiers: Mapping[str, float]
    secret: NotRequired[bool]
    mount: NotRequired[bool]


class EffectFacts(TypedDict):
    effects: Public[list[EffectView]]


class EffectEnds(TypedDict):
    effect_ends: dict[str, dict[str, Remark]]


@RULE.hooks(MODEL_FACTS)
def _effects_of(encounter: Encounter, model: Model, clearance: Seen) -> EffectFacts:
    """Other models are named only in the table's facts, which are worked out from what the reader knows."""

    def shown(creature: Creature) -> list[EffectView]:
        return [
            _summary(encounter.rules, one, clearance)
            for one in creature.effects
            if clearance is Seen.GM or not one.secret
        ]

    of_the_mount = [summary | {"mount": True} for summary in shown(model.mount)] if model.mount else []
    return {"effects": [*shown(model), *of_the_mount]}


@RULE.hooks(TABLE_FACTS)
def _effects_in_play(known: Encounter, actor: Actor) -> EffectEnds:
    """`effect_ends` is by bearer and effect id. A ridden mount's are listed under its rider."""
    ends: dict[str, dict[str, Remark]] = {}
    for bearer, effect in effects_in(known):
        if actor.is_gm or not effect.secret:
            ends.setdefault(known.figure_of(bearer.id), {})[effect.id] = _lasts(known, effect.duration)
    return {"effect_ends": ends}


def concentrating(truth: Encounter, known: Encounter, sides: Sides | None) -> dict[str, list[str]]:
    """The names of what each model holds. Its own side knows of a spell even when the bearer is out of sight."""
    held: dict[str, dict[str, None]] = {}
    for bearer, effect in effects_in(truth):
        holder = known.models.get(holder_of(bearer, effect)) if effect.concentration else None
        if holder and (sides is None or (not effect.secret and (known.creature(bearer.id) or holder.side in sides))):
            held.setdefault(holder.id, {})[effect.name] = None
    return {holder: list(names) for holder, names in held.items()}


def _summary(rules: Rules, effect: Effect, clearance: Seen) -> EffectView:
    pulses: tuple[Pulse, ...] = effect.pulses if clearance >= Seen.SIDE else ()
    summary: EffectView = {
        "id": effect.id,
        "name": Term(effect.name) if effect.name in CONDITION_NAMES else effect.name,
        "concentration": effect.concentration,
        "pulses": pulses,
        "condition": effect.condition,
        "condition_name": Term(kind.label) if (kind := kind_of(rules, effect.condition)) else None,
        "modifiers": effect.modifiers if clearance >= Seen.SIDE else {},
    }
    return summary | {"secret": True} if effect.secret else summary


def _lasts(known: Encounter, duration: Duration | None) -> Remark:
    """The turns of a model that the reader does not know of are given as rounds."""
    if duration is None:
        return OPEN_ENDED()
    if duration.of is None or not known.creature(duration.of):
        return ROUNDS(count=duration.count) if duration.count > 1 else LAST_ROUND()
    if duration.count > 1:
        return TURNS(by=duration.of, count=duration.count)
    return THIS_TURN() if duration.running else NEXT_TURN[duration.until](by=duration.of)
