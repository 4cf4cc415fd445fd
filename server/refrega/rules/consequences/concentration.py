"""Concentration: a model holds an effect by it, risks it with each wound, and loses it when it falls."""

import math

from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.consequences.damage import Damaged, Fell
from refrega.rules.consequences.saves import passes, roll_or_ask
from refrega.rules.core.events import ModelLeaving
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import stat
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import (
    EffectPhrase,
    end_effects,
    held_by,
    is_held,
)

RULE = Rule()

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


def _most_open(encounter: Encounter, model_id: str) -> Effect | None:
    """An effect that it concentrates on, and a secret one only if they all are."""
    return min(held_by(encounter, model_id), key=lambda effect: effect.secret, default=None)


@RULE.handles(DropConcentration)
def _drop(play: Play, command: DropConcentration) -> None:
    """A player is never refused: what their model holds may be secret, or lie on a model out of sight."""
    if play.actor.is_gm and not held_by(play.encounter, command.model):
        raise Impossible(NOT_CONCENTRATING(by=command.model))
    _lose(play, command.model)


@RULE.on(Damaged)
def _shake(play: Play, event: Damaged) -> None:
    rules = play.encounter.rules
    if held_by(play.encounter, event.model):
        dc = max(rules.concentration_dc, math.floor(event.amount * rules.concentration_share))
        play.then(KeepConcentration(model=event.model, dc=dc))


@RULE.handles(KeepConcentration)
def _keep(play: Play, task: KeepConcentration) -> None:
    """The difficulty is on the scale of the flat dice, so those are rolled at any table."""
    if (effect := _most_open(play.encounter, task.model)) is None:
        return
    test = CHECKS(task.model, effect, dc=task.dc)
    if task.asked or roll_or_ask(play, task.model, test, replace(task, asked=True), secret=effect.secret):
        bonus = stat(play.model(task.model), "constitution")
        if not passes(play, task.model, effect, bonus, task.dc, play.encounter.rules.flat_dice):
            _lose(play, task.model)


@RULE.on(Fell)
def _fall(play: Play, event: Fell) -> None:
    _lose(play, event.model)


def _lose(play: Play, model_id: str) -> None:
    if held := _most_open(play.encounter, model_id):
        play.tell(LOSES(model_id, held))
        end_effects(play, lambda bearer, effect: is_held(bearer, effect, model_id))


@RULE.on(ModelLeaving)
def _leave(play: Play, event: ModelLeaving) -> None:
    """Nobody is left to pay an upkeep either."""
    _lose(play, event.model)
    end_effects(play, lambda _, effect: effect.source == event.model and any(p.kind == "upkeep" for p in effect.pulses))
