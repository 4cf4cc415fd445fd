"""Whether a model may move, act or react now. The package `order` passes the turn on."""

from collections.abc import Iterable
from typing import Any

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.order import Combat, excluding
from refrega.model.records import replace
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.conditions.refusals import cannot_act, cannot_stir
from refrega.rules.core.events import SURPRISED
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Hook

NO_COMBAT = Phrase("no_combat", N_("There is no combat"), rule="turns")
NOT_YOUR_TURN = Phrase("not_your_turn", N_("It is not the turn of {by:model}"), rule="turns")
IS_DOWN = Phrase("defeated", N_("{by:model} is down"), rule="attacks")
PAUSED = Phrase("paused", N_("The GM has paused the fight"), rule="turns")
NO_REACTION = Phrase("no_action.reaction", N_("{by:model} has already reacted"), rule="reactions")

# Why a model's move has to wait, although play as a whole goes on. The GM is never kept waiting.
HELD_UP: Hook[[Encounter, Model], Iterable[Remark]] = Hook()


def turn_reasons(encounter: Encounter, model: Model, *, reaction: bool = False, moving: bool = False) -> list[Remark]:
    """Why the model may not act now, or with `reaction`, why it may not react.

    What is only `moving` takes no ability to act. Whether it can leave its spot is for the judge of paths to say.
    """
    if model.defeated:
        return [IS_DOWN(by=model.id)]
    bound = (cannot_stir if moving else cannot_act)(encounter, model)
    combat, reasons = encounter.combat, [bound] if bound else []
    if combat is None:
        return reasons
    broken = (
        combat.paused and PAUSED(),
        not reaction and model.id not in combat.active and NOT_YOUR_TURN(by=model.id),
        (model.surprised if reaction else loses_turn(encounter, model)) and SURPRISED(by=model.id),
        reaction and not has_reaction(encounter, model) and NO_REACTION(by=model.id),
    )
    return [*(reason for reason in broken if reason), *reasons]


def refuse_if_held_up(play: Play, model: Model) -> None:
    if not play.actor.is_gm:
        for reason in play.ruleset.gather(HELD_UP, play.known, model):
            raise Impossible(reason)


def wait_out_pause(play: Play, task: Task) -> bool:
    """If the fight is paused, keeps the task until it goes on, and says so."""
    combat = running_combat(play)
    if combat.paused:
        change_combat(play, after_pause=(*combat.after_pause, task))
    return combat.paused


def loses_turn(encounter: Encounter, model: Model) -> bool:
    return model.surprised and encounter.rules.surprise_takes_turn


def has_reaction(encounter: Encounter, model: Model) -> bool:
    return not (model.reacted and encounter.rules.one_reaction)


def use_reaction(play: Play, model_id: str) -> None:
    if play.encounter.combat and play.encounter.rules.one_reaction:
        play.update(model_id, reacted=True)


def may_react_late(encounter: Encounter, model: Model) -> bool:
    """With deferred reactions, a turn opens with a last chance to spend the one from before it."""
    combat = encounter.combat
    is_fresh = combat is not None and model.id in combat.active and model.id not in combat.under_way
    return is_fresh and encounter.rules.reactions == "deferred" and not (model.surprised or model.spent.has_moved)


def set_under_way(play: Play, model_id: str, under_way: bool = True) -> None:
    combat = running_combat(play)
    if play.encounter.rules.reactions == "deferred" and (model_id in combat.under_way) != under_way:
        others = excluding(combat.under_way, [model_id])
        change_combat(play, under_way=(*others, model_id) if under_way else others)


def running_combat(play: Play) -> Combat:
    """The fight, for a command that is impossible without one."""
    if play.encounter.combat is None:
        raise Impossible(NO_COMBAT())
    return play.encounter.combat


def change_autoplay(play: Play, **fields: Any) -> None:
    if (autoplay := replace(play.encounter.autoplay, **fields)) != play.encounter.autoplay:
        play.change(autoplay=autoplay)


def change_combat(play: Play, **fields: Any) -> None:
    play.change(combat=replace(running_combat(play), **fields))
