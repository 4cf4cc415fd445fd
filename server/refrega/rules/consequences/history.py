"""What has come of the last attack on a model: its wounds since, and what they cost it. `amending` plays it again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from refrega.model.consequences import MAX_WOUNDS, Ended, Wound
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.core.play import Play
from refrega.rules.effects.applying import EffectEnded, held_by


class Vitals(NamedTuple):
    hp: int | None
    temp_hp: int


def after_wound(before: Vitals, max_hp: int | None, wound: Wound) -> Vitals:
    """The one sum by which hit points change, the first time and when an attack is played again."""
    hp, temp_hp = before
    if wound.death_save is not None and hp != 0:
        return before
    if wound.kind == "temp_hp":
        return Vitals(hp, wound.amount if wound.by_hand else max(temp_hp, wound.amount))
    if wound.kind == "heal":
        return Vitals(None if hp is None else min(hp + wound.amount, max_hp or wound.amount), temp_hp)
    soaked = 0 if wound.by_hand else min(temp_hp, wound.amount)
    return Vitals(None if hp is None else max(hp - wound.amount + soaked, 0), temp_hp - soaked)


def wounds_of(model: Model) -> tuple[Wound, ...]:
    return model.last_blow.wounds if model.last_blow else ()


def vitals_history(model: Model) -> list[Vitals]:
    """As they were before the last attack on it, and then after each wound."""
    blow = model.last_blow
    history = [Vitals(blow.hp_before, blow.temp_hp_before) if blow else Vitals(model.hp, model.temp_hp)]
    for wound in wounds_of(model):
        history.append(after_wound(history[-1], model.max_hp, wound))
    return history


def hp_history(model: Model) -> list[int | None]:
    return [vitals.hp for vitals in vitals_history(model)]


def remember(play: Play, model_id: str, **changes: Any) -> None:
    """Changes fields of the last blow on a model, if it has had one."""
    if blow := play.model(model_id).last_blow:
        play.update(model_id, last_blow=replace(blow, **changes))


def remember_wound(play: Play, model_id: str, wound: Wound, *, shakes: bool = True) -> None:
    """A wound that comes after Concentration was lost is still marked, since that loss may yet be taken back."""
    blow = play.model(model_id).last_blow
    if blow is None or len(blow.wounds) == MAX_WOUNDS:
        play.update(model_id, last_blow=None)
        return
    held = bool(held_by(play.encounter, model_id)) or any(one.effect.concentration for one in blow.ended)
    wound = replace(wound, concentrating=held and shakes and wound.kind == "damage")
    remember(play, model_id, wounds=(*blow.wounds, wound))


def catch_up(play: Play, model_id: str) -> None:
    """Hit points that were set by hand count as one more wound, or healing."""
    model = play.model(model_id)
    expected, temp_hp = vitals_history(model)[-1]
    if temp_hp != model.temp_hp:
        remember_wound(play, model_id, Wound(kind="temp_hp", amount=model.temp_hp, by_hand=True))
    if expected == model.hp:
        return
    if expected is None or model.hp is None:
        play.update(model_id, last_blow=None)
    else:
        wound = Wound(kind="damage" if model.hp < expected else "heal", amount=abs(model.hp - expected), by_hand=True)
        remember_wound(play, model_id, wound, shakes=False)


@contextmanager
def remembering_losses(play: Play, model_id: str) -> Iterator[None]:
    """The effects that end within it are put down to the model's wounds."""
    first = len(play.events)
    yield
    ended = [Ended(bearer=one.model, effect=one.effect) for one in play.events[first:] if isinstance(one, EffectEnded)]
    if blow := play.model(model_id).last_blow:
        remember(play, model_id, ended=(*blow.ended, *ended))
