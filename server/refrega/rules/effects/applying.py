"""Putting an effect on a model, and taking it off."""

from collections.abc import Callable, Iterator, Sequence

from refrega.model.effects import MAX_EFFECTS, Effect
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, per_record, record
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play


class EffectPhrase:
    """A line about an effect. Of a secret effect, only the GM is told."""

    def __init__(self, key: str, template: str, told: Told = Told.WITNESSES, rule: str = "effects") -> None:
        self._open = Phrase(key, template, rule=rule, told=told)
        self._secret = Phrase(f"{key}.secret", template, rule=rule, told=Told.NOBODY)

    def __call__(self, model_id: str, effect: Effect, **params: Json) -> Remark:
        return (self._secret if effect.secret else self._open)(by=model_id, name=effect.name, **params)


BEGINS = EffectPhrase("effect_begins", N_("{by:model} gains the effect {name}"))
ACTS = EffectPhrase("effect_acts", N_("{name} acts on {by:model}: {roll}"), Told.SIDE)
ENDS = EffectPhrase("effect_ends", N_("{name} ends for {by:model}"))


@record
class EffectBegan(ModelEvent):
    effect: Effect

    def lines(self) -> Iterator[Remark]:
        yield BEGINS(self.model, self.effect)


@record
class EffectEnded(ModelEvent):
    effect: Effect

    def lines(self) -> Iterator[Remark]:
        yield ENDS(self.model, self.effect)


@per_record
def effects_in(encounter: Encounter) -> Sequence[tuple[Model, Effect]]:
    """Every effect, with its bearer, which may be a ridden mount."""
    bearers = (*encounter.models_with("effects"), *filter(None, map(encounter.creature, encounter.riders)))
    return [(model, effect) for model in bearers if model.effects for effect in model.effects]


def find_effect(encounter: Encounter, bearer_id: str, effect_id: str) -> Effect | None:
    bearer = encounter.creature(bearer_id)
    return next((effect for effect in bearer.effects if effect.id == effect_id), None) if bearer else None


def holder_of(bearer: Model, effect: Effect) -> str:
    """Who pays the upkeep, and concentrates."""
    return effect.source or bearer.id


def kept_beside(bearer: Model, effect: Effect) -> list[Effect]:
    """The same effect from the same holder is renewed, not doubled. A secret one leaves its open namesake alone."""
    same = (effect.name, effect.secret, holder_of(bearer, effect))
    return [old for old in bearer.effects if (old.name, old.secret, holder_of(bearer, old)) != same]


def bear(play: Play, model_id: str, effect: Effect) -> None:
    """Adds the effect. A model with the most effects allowed loses its oldest."""
    play.update(model_id, effects=(*kept_beside(play.model(model_id), effect), effect)[-MAX_EFFECTS:])
    play.emit(EffectBegan(model=model_id, effect=effect))


def rewrite(play: Play, bearer_id: str, effect: Effect) -> None:
    effects = play.model(bearer_id).effects
    play.update(bearer_id, effects=tuple(effect if old.id == effect.id else old for old in effects))


def end_effect(play: Play, bearer_id: str, effect: Effect) -> None:
    play.update(bearer_id, effects=tuple(old for old in play.model(bearer_id).effects if old.id != effect.id))
    play.emit(EffectEnded(model=bearer_id, effect=effect))


def end_effects(play: Play, is_over: Callable[[Model, Effect], bool]) -> None:
    for bearer, effect in [pair for pair in effects_in(play.encounter) if is_over(*pair)]:
        end_effect(play, bearer.id, effect)


def held_by(encounter: Encounter, model_id: str) -> list[Effect]:
    """The effects that it concentrates on. One spell may lie on several models, under one name."""
    return [effect for bearer, effect in effects_in(encounter) if is_held(bearer, effect, model_id)]


def apply_effect(play: Play, model_id: str, effect: Effect) -> None:
    """Puts an effect on a model. If its holder cannot concentrate on one more, they let go of another."""
    if effect.concentration:
        holder = holder_of(play.model(model_id), effect)
        others = list(dict.fromkeys(old.name for old in held_by(play.encounter, holder) if old.name != effect.name))
        dropped = others[: max(len(others) + 1 - play.encounter.rules.concentration_limit, 0)]
        end_effects(play, lambda bearer, old: is_held(bearer, old, holder) and old.name in dropped)
    bear(play, model_id, effect)


def is_held(bearer: Model, effect: Effect, model_id: str) -> bool:
    return effect.concentration and holder_of(bearer, effect) == model_id
