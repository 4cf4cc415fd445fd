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
from refrega.rules.effects.bearing import EffectPhrase, bear, effects_in, end_effects, holder_of
from refrega.rules.effects.rolling import passes, roll_or_ask
from refrega.rules.fight.checks import stat
from refrega.rules.fight.damage import DAMAGED, DEFEATED
from refrega.rules.hooks import handles
from refrega.rules.moments import MODEL_LEAVING
from refrega.rules.play import Impossible, Play

CHECKS = EffectPhrase(
    "concentration", N_("{by:model} must keep Concentration: difficulty {dc}"), Told.SIDE, rule="concentration"
)
LOSES = EffectPhrase("concentration_lost", N_("{by:model} loses Concentration"), Told.SIDE, rule="concentration")
NOT_CONCENTRATING = Phrase("not_concentrating", N_("{by:model} is not concentrating"), rule="concentration")


@record
class DropConcentration(ModelCommand, tag="drop_concentration"):
    """Lets go of all that a model is concentrating on. It is free, at any time."""


@record
class KeepConcentration(Task, tag="keep_concentration"):
    model: ModelId
    dc: int
    asked: bool = False


def _held_by(encounter: Encounter, model_id: str) -> list[Effect]:
    """The effects that it concentrates on. One spell may lie on several models, under one name."""
    return [effect for bearer, effect in effects_in(encounter) if _is_held(bearer, effect, model_id)]


def _most_open(encounter: Encounter, model_id: str) -> Effect | None:
    """An effect that it concentrates on, and a secret one only if they all are."""
    return min(_held_by(encounter, model_id), key=lambda effect: effect.secret, default=None)


def apply_effect(play: Play, model_id: str, effect: Effect) -> None:
    """Puts an effect on a model. If its holder cannot concentrate on one more, they let go of another."""
    if effect.concentration:
        holder = holder_of(play.model(model_id), effect)
        others = list(dict.fromkeys(old.name for old in _held_by(play.encounter, holder) if old.name != effect.name))
        dropped = others[: max(len(others) + 1 - play.encounter.rules.concentration_limit, 0)]
        end_effects(play, lambda bearer, old: _is_held(bearer, old, holder) and old.name in dropped)
    bear(play, model_id, effect)


@handles(DropConcentration)
def _drop(play: Play, command: DropConcentration) -> None:
    """A player is never refused: what their model holds may be secret, or lie on a model out of sight."""
    if play.actor.is_gm and not _held_by(play.encounter, command.model):
        raise Impossible(NOT_CONCENTRATING(by=command.model))
    _lose(play, command.model)


@DAMAGED.listen()
def _shake(play: Play, model_id: str, damage: int) -> None:
    rules = play.encounter.rules
    if _held_by(play.encounter, model_id):
        dc = max(rules.concentration_dc, math.floor(damage * rules.concentration_share))
        play.then(KeepConcentration(model=model_id, dc=dc))


@handles(KeepConcentration)
def _keep(play: Play, task: KeepConcentration) -> None:
    """The difficulty is on the scale of the flat dice, so those are rolled at any table."""
    if (effect := _most_open(play.encounter, task.model)) is None:
        return
    test = CHECKS(task.model, effect, dc=task.dc)
    if task.asked or roll_or_ask(play, task.model, test, replace(task, asked=True), secret=effect.secret):
        bonus = stat(play.model(task.model), "constitution")
        if not passes(play, task.model, effect, bonus, task.dc, play.encounter.rules.flat_dice):
            _lose(play, task.model)


@DEFEATED.listen()
def _lose(play: Play, model_id: str) -> None:
    if held := _most_open(play.encounter, model_id):
        play.tell(LOSES(model_id, held))
        end_effects(play, lambda bearer, effect: _is_held(bearer, effect, model_id))


@MODEL_LEAVING.listen()
def _leave(play: Play, model: Model) -> None:
    """Nobody is left to pay an upkeep either."""
    _lose(play, model.id)
    end_effects(play, lambda _, effect: effect.source == model.id and any(p.kind == "upkeep" for p in effect.pulses))


def _is_held(bearer: Model, effect: Effect, model_id: str) -> bool:
    return effect.concentration and holder_of(bearer, effect) == model_id
