"""Concentration: a model holds an effect by it, risks it with each wound, and loses it when it falls."""

import math

from refrega.model.consequences import Suffering, Wound
from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Told
from refrega.rules.conditions.binding import bound_by
from refrega.rules.consequences.damage import Damaged, Fell
from refrega.rules.consequences.history import remember, remembering_losses, wounds_of
from refrega.rules.consequences.outcomes import roll_save
from refrega.rules.consequences.saves import roll_or_ask, save_test
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelLeaving
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import (
    EffectBegan,
    EffectPhrase,
    effects_in,
    end_effects,
    held_by,
    holder_of,
    is_held,
)

RULE = Rule()

CHECKS = EffectPhrase(
    "concentration", N_("{by:model} must keep Concentration: difficulty {dc}"), Told.SIDE, rule="concentration"
)
HEADING = EffectPhrase("card.concentration", N_("Concentration on {name}"), Told.SIDE, rule="concentration")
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


def _difficulty(rules: Rules, damage: int) -> int:
    return max(rules.concentration_dc, math.floor(damage * rules.concentration_share))


@RULE.on(Damaged)
def _shake(play: Play, event: Damaged) -> None:
    if held_by(play.encounter, event.model):
        play.then(KeepConcentration(model=event.model, dc=_difficulty(play.encounter.rules, event.amount)))


@RULE.handles(KeepConcentration)
def _keep(play: Play, task: KeepConcentration) -> None:
    """The difficulty is on the scale of the flat dice, so those are rolled at any table."""
    if (effect := _most_open(play.encounter, task.model)) is None:
        return
    heading = HEADING(task.model, effect)
    play.emit(
        Attempted(
            model=task.model, kind="concentration", heading=heading, quiet=True, name=effect.name, goes_on=task.asked
        )
    )
    test = CHECKS(task.model, effect, dc=task.dc)
    if task.asked or roll_or_ask(play, task.model, test, replace(task, asked=True), secret=effect.secret):
        save = save_test(play.ruleset, play.encounter, play.model(task.model), "constitution", task.dc)
        save = replace(save, dice=play.encounter.rules.flat_dice)
        risk = Suffering(model=task.model, cause="concentration", name=effect.name, secret=effect.secret)
        check = roll_save(play, risk, save)
        _remember_check(play, task, check.total)
        if not check.passed:
            with remembering_losses(play, task.model):
                _lose(play, task.model)


def _remember_check(play: Play, task: KeepConcentration, total: int) -> None:
    wounds = wounds_of(play.model(task.model))
    for index, wound in enumerate(wounds):
        if _is_unchecked(wound) and _difficulty(play.encounter.rules, wound.amount) == task.dc:
            remember(play, task.model, wounds=(*wounds[:index], replace(wound, check=total), *wounds[index + 1 :]))
            return


def _is_unchecked(wound: Wound) -> bool:
    return wound.concentrating and wound.amount > 0 and wound.check is None


def has_failed_a_check(encounter: Encounter, model: Model) -> bool:
    """Whether a roll made since the last attack on it falls short of its wound, as that now stands."""
    checks = [(wound.check, wound.amount) for wound in wounds_of(model) if wound.concentrating and wound.amount > 0]
    return any(total is not None and total < _difficulty(encounter.rules, damage) for total, damage in checks)


def check_again(play: Play, model_id: str) -> None:
    """After an attack was changed. A roll that was made stands, and a wound that had none gets one."""

    def is_its_check(task: Task | None) -> bool:
        return isinstance(task, KeepConcentration) and task.model == model_id

    play.drop_tasks(is_its_check)
    play.drop_prompts(lambda prompt: is_its_check(prompt.accept))
    model, rules = play.model(model_id), play.encounter.rules
    if has_failed_a_check(play.encounter, model):
        with remembering_losses(play, model_id):
            _lose(play, model_id)
    unchecked = filter(_is_unchecked, wounds_of(model))
    play.then(*(KeepConcentration(model=model_id, dc=_difficulty(rules, wound.amount)) for wound in unchecked))


@RULE.on(EffectBegan)
def _start_afresh(play: Play, event: EffectBegan) -> None:
    """Earlier wounds have no bearing on a new spell."""
    holder = play.encounter.creature(event.effect.source or event.model)
    if event.effect.concentration and holder and (blow := holder.last_blow):
        wounds = tuple(replace(wound, concentrating=False) for wound in blow.wounds)
        remember(play, holder.id, wounds=wounds, ended=tuple(one for one in blow.ended if not one.effect.concentration))


@RULE.on(Fell)
def _fall(play: Play, event: Fell) -> None:
    _lose(play, event.model)


@RULE.hooks(SETTLE)
def _lose_when_bound(play: Play) -> None:
    for bearer, effect in effects_in(play.encounter):
        holder = play.encounter.creature(holder_of(bearer, effect)) if effect.concentration else None
        if holder and bound_by(play.encounter, holder, "breaks_concentration"):
            _lose(play, holder.id)


def _lose(play: Play, model_id: str) -> None:
    if held := _most_open(play.encounter, model_id):
        play.tell(LOSES(model_id, held))
        end_effects(play, lambda bearer, effect: is_held(bearer, effect, model_id))


@RULE.on(ModelLeaving)
def _leave(play: Play, event: ModelLeaving) -> None:
    """Nobody is left to pay an upkeep either."""
    _lose(play, event.model)
    end_effects(play, lambda _, effect: effect.source == event.model and any(p.kind == "upkeep" for p in effect.pulses))
