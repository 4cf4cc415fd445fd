"""How the turn passes on.

Nothing but `NextTurn` opens a turn. It comes last on the agenda whenever nobody is active, so everything that the
old turn set off is over before the new one starts.
"""

from collections.abc import Sequence

from refrega.model.encounter import Encounter
from refrega.model.order import Combat, SomeIds, among, excluding
from refrega.model.records import record
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.core.events import RoundStarted, TurnEnded, TurnMissed, TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import (
    change_combat,
    running_combat,
)

RULE = Rule()

ROUND = Phrase("round", N_("Round {round} begins"), fields=("round",))
TURN = Phrase("turn", N_("{by:model} takes the turn"))
SKIPPED = Phrase("skipped", N_("{by:model} is skipped"), rule="turns")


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
    play.tell(*(SKIPPED(by=model) for model in skipped))
    change_combat(play, skipped=(*excluding(combat.skipped, skipped), *skipped))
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
    if combat.owed:
        change_combat(play, owed=combat.owed[1:])
        _start(play, combat.owed[:1], given_back=True)
    elif due:
        change_combat(play, done=(*combat.done, *due), skipped=excluding(combat.skipped, due))
        _pass_over(play, [model for model in due if not _can_take_turn(play.encounter, combat, model)])
        _start(play, due)
    elif combat.delayed:
        change_combat(play, delayed=combat.delayed[1:])
        if _can_take_turn(play.encounter, combat, combat.delayed[0]):
            _open(play, combat.delayed[:1])
        else:
            play.then(FinishTurn(models=combat.delayed[:1]))
    else:
        change_combat(play, round=combat.round + 1, done=())
        play.tell(ROUND(round=combat.round + 1))
        play.emit(RoundStarted())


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
    play.tell(*(TURN(by=model) for model in model_ids))
