"""How the turn passes on.

Nothing but `NextTurn` opens a turn. It comes last on the agenda whenever nobody is active, so everything that the
old turn set off is over before the new one starts.
"""

from collections.abc import Sequence

from refrega.model.encounter import Encounter
from refrega.model.order import Combat, SomeIds, among, excluding
from refrega.model.records import record
from refrega.model.waiting import Task
from refrega.rules.core.events import RoundStarted, TurnEnded, TurnMissed, TurnResumed, TurnSkipped, TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import (
    change_combat,
    running_combat,
)

RULE = Rule()


@record
class NextTurn(Task, tag="next_turn"):
    """Takes one step along the order: to a turn, past the fallen, or into a new round."""


@record
class FinishTurn(Task, tag="finish_turn"):
    """Ends the turns of those models, each once all that the one before set off is over."""

    models: SomeIds


def close_turn(play: Play, model_ids: Sequence[str]) -> None:
    """Ends those models' turns. One whose turn is not open is left alone."""
    combat = running_combat(play)
    if closing := among(combat.active, model_ids):
        change_combat(play, active=excluding(combat.active, closing))
        play.change(agenda=(*play.encounter.agenda, FinishTurn(models=closing)))


def skip_turn(play: Play, model_ids: Sequence[str]) -> None:
    """Ends those models' turns, and remembers that the GM may give them back."""
    combat = running_combat(play)
    skipped = among(combat.active, model_ids)
    change_combat(play, skipped=(*excluding(combat.skipped, skipped), *skipped))
    for model_id in skipped:
        play.emit(TurnSkipped(model=model_id))
    close_turn(play, skipped)


@RULE.handles(FinishTurn)
def _finish_turn(play: Play, task: FinishTurn) -> None:
    model_id, rest = task.models[0], task.models[1:]
    if model_id in play.encounter.models:
        play.update(model_id, surprised=False)
        play.emit(TurnEnded(model=model_id))
    if rest:
        play.then(FinishTurn(models=rest))


@RULE.hooks(SETTLE)
def _keep_the_order_moving(play: Play) -> None:
    encounter, combat = play.encounter, play.encounter.combat
    if combat is None or combat.active or NextTurn() in encounter.agenda[-1:]:
        return
    # With nobody left standing, rounds would pass for ever.
    if any(_can_take_turn(encounter, combat, model) for model in combat.order):
        play.change(agenda=(*encounter.agenda, NextTurn()))


@RULE.handles(NextTurn)
def _next_turn(play: Play, _: NextTurn) -> None:
    combat = play.encounter.combat
    if combat is None or combat.active or play.encounter.agenda:
        return
    change_combat(play, given_back=False)
    done = frozenset(combat.done)
    due = next((left for place in combat.places if (left := excluding(place.models, done))), ())
    if unfinished := among(combat.delayed, combat.owed[:1] or due):
        # Nobody starts a turn while their last one is still open.
        _resume(play, unfinished[0])
    elif combat.owed:
        change_combat(play, owed=combat.owed[1:])
        _start(play, combat.owed[:1], given_back=True)
    elif due:
        change_combat(play, done=(*combat.done, *due), skipped=excluding(combat.skipped, due))
        _pass_over(play, [model for model in due if not _can_take_turn(play.encounter, combat, model)])
        _start(play, due)
    elif combat.delayed:
        _resume(play, combat.delayed[0])
    else:
        change_combat(play, round=combat.round + 1, done=())
        play.emit(RoundStarted(round=combat.round + 1))


def _resume(play: Play, model_id: str) -> None:
    combat = running_combat(play)
    change_combat(play, delayed=excluding(combat.delayed, [model_id]))
    if _can_take_turn(play.encounter, combat, model_id):
        _open(play, (model_id,))
        play.emit(TurnResumed(model=model_id))
    else:
        play.then(FinishTurn(models=(model_id,)))


def _can_take_turn(encounter: Encounter, combat: Combat, model_id: str) -> bool:
    return model_id not in combat.departed and not encounter.models[model_id].defeated


def _pass_over(play: Play, model_ids: Sequence[str]) -> None:
    for model_id in model_ids:
        if model_id in play.encounter.models:
            play.update(model_id, surprised=False)
        play.emit(TurnMissed(model=model_id))


def _start(play: Play, model_ids: Sequence[str], given_back: bool = False) -> None:
    combat = running_combat(play)
    able = tuple(model for model in model_ids if _can_take_turn(play.encounter, combat, model))
    play.change(combat=combat.without(set(model_ids) & set(combat.departed)))
    if able:
        _open(play, able, given_back)
    for model_id in able:
        play.emit(TurnStarted(model=model_id))


def _open(play: Play, model_ids: tuple[str, ...], given_back: bool = False) -> None:
    change_combat(play, active=model_ids, turn_id=play.new_id(), given_back=given_back)
