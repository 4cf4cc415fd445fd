"""What one pulse of an effect does. `falling_due` says when."""

from refrega.model.consequences import Consequence, Suffering
from refrega.model.effects import Effect, Pulse
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.values import Id
from refrega.model.waiting import Task
from refrega.model.words import N_, Told
from refrega.rules.consequences.outcomes import roll_save
from refrega.rules.consequences.resources import spend_resource
from refrega.rules.consequences.saves import roll_or_ask, save_test
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import (
    EffectPhrase,
    end_effect,
    end_effects,
    find_effect,
    holder_of,
)

RULE = Rule()

HEADING = EffectPhrase("card.pulse", "{name}", Told.SIDE)
UNPAID = EffectPhrase("upkeep_unpaid", N_("{by:model} cannot keep up {name}"), Told.SIDE)
SAVES = EffectPhrase("effect_save", N_("{by:model} must save against {name}: difficulty {dc}"), Told.SIDE)
LEFT_TO_THE_TABLE = EffectPhrase("effect_due", N_("{name} is due to act on {by:model}: {roll}"), Told.SIDE)


@record
class Due:
    bearer: Id
    effect: Id


@record
class Act(Task, tag="effect_acts"):
    """One pulse of an effect or, without one, its lapse."""

    due: Due
    pulse: Pulse | None = None
    asked: bool = False


@RULE.handles(Act)
def _act(play: Play, task: Act) -> None:
    bearer_id, pulse = task.due.bearer, task.pulse
    if (effect := find_effect(play.encounter, bearer_id, task.due.effect)) is None:
        return
    if pulse and pulse.kind != "upkeep":
        heading = HEADING(bearer_id, effect)
        play.emit(
            Attempted(model=bearer_id, kind="pulse", heading=heading, quiet=True, name=effect.name, goes_on=task.asked)
        )
    if pulse is None:
        end_effect(play, bearer_id, effect)
    elif pulse.kind == "upkeep":
        _pay_upkeep(play, play.model(bearer_id), effect, pulse)
    elif pulse.kind == "save":
        question = SAVES(bearer_id, effect, dc=pulse.dc)
        if task.asked or roll_or_ask(play, bearer_id, question, replace(task, asked=True), secret=effect.secret):
            _save(play, play.model(bearer_id), effect, pulse)
    elif play.encounter.rules.movement_only:
        play.tell(LEFT_TO_THE_TABLE(bearer_id, effect, roll=pulse.amount))
    else:
        does = Consequence(damage=pulse.amount) if pulse.kind == "damage" else Consequence(heal=pulse.amount)
        inflict(play, _from_effect(bearer_id, effect, does))


def _from_effect(bearer_id: str, effect: Effect, does: Consequence) -> Suffering:
    return Suffering(model=bearer_id, cause="effect", consequence=does, name=effect.name, secret=effect.secret)


def _pay_upkeep(play: Play, bearer: Model, effect: Effect, pulse: Pulse) -> None:
    payer, amount = holder_of(bearer, effect), max(play.roll(pulse.amount).total, 0)
    if not play.encounter.creature(payer) or not spend_resource(play, payer, pulse.resource, amount):
        play.tell(UNPAID(payer, effect))
        end_effects(play, lambda model, other: holder_of(model, other) == payer and other.name == effect.name)


def _save(play: Play, bearer: Model, effect: Effect, pulse: Pulse) -> None:
    save = save_test(play.ruleset, play.encounter, bearer, pulse.stat, pulse.dc)
    if roll_save(play, _from_effect(bearer.id, effect, Consequence()), save).passed:
        end_effect(play, bearer.id, effect)
