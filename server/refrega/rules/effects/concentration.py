"""Concentration: a model holds an effect by it, risks it with each wound, and loses it when it falls."""

import math
from dataclasses import replace

from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.effects.bearing import bear, effects_in, end_effects, holder_of
from refrega.rules.effects.rolling import roll_or_ask
from refrega.rules.fight.checks import roll_check, stat
from refrega.rules.fight.damage import DAMAGED, DEFEATED
from refrega.rules.hooks import handles
from refrega.rules.moments import MODEL_LEAVING
from refrega.rules.play import Impossible, Play

CHECKS = Phrase(
    "concentration", N_("{by:model} must keep Concentration: difficulty {dc}"), rule="concentration", told=Told.SIDE
)
LOSES = Phrase("concentration_lost", N_("{by:model} loses Concentration"), rule="concentration", told=Told.SIDE)
NOT_CONCENTRATING = Phrase("not_concentrating", N_("{by:model} is not concentrating"), rule="concentration")


@record
class DropConcentration(ModelCommand, tag="drop_concentration"):
    """Lets go of all that a model is concentrating on. It is free, at any time."""


@record
class KeepConcentration(Task, tag="keep_concentration"):
    model: ModelId
    dc: int
    asked: bool = False


def held_by(encounter: Encounter, model_id: str) -> list[str]:
    """The names of the effects that it concentrates on. One of them may lie on several models."""
    held = (effect for bearer, effect in effects_in(encounter) if _is_held(bearer, effect, model_id))
    return list(dict.fromkeys(effect.name for effect in held))


def apply_effect(play: Play, model_id: str, effect: Effect) -> None:
    """Puts an effect on a model. If its holder cannot concentrate on one more, they let go of another."""
    if effect.concentration:
        holder = holder_of(play.model(model_id), effect)
        others = [name for name in held_by(play.encounter, holder) if name != effect.name]
        dropped = others[: max(len(others) + 1 - play.encounter.rules.concentration_limit, 0)]
        end_effects(play, lambda bearer, old: _is_held(bearer, old, holder) and old.name in dropped)
    bear(play, model_id, effect)


@handles(DropConcentration)
def _drop(play: Play, command: DropConcentration) -> None:
    if not held_by(play.encounter, command.model):
        raise Impossible(NOT_CONCENTRATING(by=command.model))
    _lose(play, command.model)


@DAMAGED.listen()
def _shake(play: Play, model_id: str, damage: int) -> None:
    rules = play.encounter.rules
    if held_by(play.encounter, model_id):
        dc = max(rules.concentration_dc, math.floor(damage * rules.concentration_share))
        play.then(KeepConcentration(model=model_id, dc=dc))


@handles(KeepConcentration)
def _keep(play: Play, task: KeepConcentration) -> None:
    """The difficulty is on the scale of the flat dice, so those are rolled at any table."""
    if not held_by(play.encounter, task.model):
        return
    if task.asked or roll_or_ask(play, task.model, CHECKS(by=task.model, dc=task.dc), replace(task, asked=True)):
        bonus = stat(play.model(task.model), "constitution")
        if not roll_check(play, task.model, bonus, task.dc, dice=play.encounter.rules.flat_dice).passed:
            _lose(play, task.model)


@DEFEATED.listen()
def _lose(play: Play, model_id: str) -> None:
    if held_by(play.encounter, model_id):
        play.tell(LOSES(by=model_id))
        end_effects(play, lambda bearer, effect: _is_held(bearer, effect, model_id))


@MODEL_LEAVING.listen()
def _leave(play: Play, model: Model) -> None:
    """Nobody is left to pay an upkeep either."""
    _lose(play, model.id)
    end_effects(play, lambda _, effect: effect.source == model.id and any(p.kind == "upkeep" for p in effect.pulses))


def _is_held(bearer: Model, effect: Effect, model_id: str) -> bool:
    return effect.concentration and holder_of(bearer, effect) == model_id
