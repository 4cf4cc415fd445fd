"""Picking a pace, and the manoeuvre roll that scales it."""

from collections.abc import Iterator
from typing import ClassVar

from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.mobility import Result
from refrega.model.model import Model
from refrega.model.pace import GRADES, Build, PaceName
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.budgets import pace
from refrega.rules.budgets.base import spend
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.consequences.luck import offer_luck, spend_luck
from refrega.rules.core.events import CombatEnded, TurnEnded
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import roll_with_bonus
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import HELD_UP, running_combat, turn_reasons

RULE = Rule()

# The result of a manoeuvre that loses no ground.
FULL_RESULT = 100

NO_PACES = Phrase("pace_limit.no_paces", N_("This table does not play with paces"), rule="pace")
SETTLED = Phrase("pace_limit.settled", N_("{by:model} is committed to its pace for this round"), rule="paces")
PICKS = Phrase("pace", N_("{by:model} sets the pace: {pace:term}"), rule="paces")
CALL = Phrase("manoeuvre", N_("Roll a manoeuvre for {by:model}? Difficulty: {grade:term}"), rule="manoeuvre")
ROLLED = Phrase("manoeuvre.rolled", N_("Manoeuvre roll: {roll}"), rule="manoeuvre", told=Told.SIDE)
MANAGES = Phrase("manoeuvre.result", N_("{by:model} manages {result}% of the distance"), rule="manoeuvre")
UNDECIDED = Phrase("waiting.manoeuvre", N_("The GM has yet to decide the manoeuvre of {by:model}"), rule="manoeuvre")


@record
class PickPace(ModelCommand, tag="pace"):
    """Picks this round's pace, before moving. Only the GM may give the manoeuvre's `result`."""

    pace: PaceName
    result: Result | None = None


@record
class CallManoeuvre(ModelCommand, tag="manoeuvre"):
    """Rolls a manoeuvre at the model's present pace, or sets its `result`."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    result: Result | None = None


@record
class RollManoeuvre(Task, tag="roll_manoeuvre"):
    model: ModelId
    lucky: bool = False


def _running_paces(play: Play) -> None:
    running_combat(play)
    if not isinstance(budget_in_use(play.encounter.rules), pace.PaceAndBurden):
        raise Impossible(NO_PACES())


def pace_refusals(encounter: Encounter, model: Model, name: PaceName) -> list[Remark]:
    """A pace is settled once the model has moved at it, or knows how its manoeuvre went."""
    spent = model.spent
    is_settled = (spent.has_moved or spent.result is not None) and name != spent.pace
    return [*pace.pace_limits(encounter.rules, model, name), *([SETTLED(by=model.id)] if is_settled else [])]


@RULE.handles(PickPace)
def _pick(play: Play, command: PickPace) -> None:
    if command.result is not None and not play.actor.is_gm:
        raise ForbiddenError(N_("result: only the GM sets the result of a manoeuvre."))
    _running_paces(play)
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model, moving=True), *pace_refusals(encounter, model, command.pace))
    play.put(pace.at_pace(encounter.rules, model, command.pace))
    play.tell(PICKS(by=model.id, pace=pace.label_of(command.pace)))
    row = pace.row_of(encounter.rules, command.pace)
    if command.result is not None:
        _set_result(play, model.id, command.result)
    elif command.pace != model.spent.pace:
        _withdraw_call(play, model.id)
        if row.offers_roll:
            call = CALL(by=model.id, grade=GRADES[row.difficulty])
            play.ask(
                call, model=model.id, accept=RollManoeuvre(model=model.id), gm_only=True, blocking=False, rolls=True
            )


@RULE.handles(CallManoeuvre)
def _call(play: Play, command: CallManoeuvre) -> None:
    _running_paces(play)
    if command.result is None:
        _roll(play, RollManoeuvre(model=command.model))
    else:
        _set_result(play, command.model, command.result)


@RULE.handles(RollManoeuvre)
def _roll(play: Play, task: RollManoeuvre) -> None:
    rules, model = play.encounter.rules, play.model(task.model)
    if task.lucky and not model.luck:
        return
    grade = pace.row_of(rules, model.spent.pace or pace.USUAL_PACE).difficulty
    bonus = (model.carrier.build or Build()).manoeuvre + getattr(rules.manoeuvre_grades, grade)
    throw = roll_with_bonus(play, rules.manoeuvre_dice, bonus)
    play.tell(ROLLED(by=model.id, roll=throw.text).showing(throw))
    if task.lucky:
        spend_luck(play, model.id, throw.total)
    _set_result(play, model.id, min(max(throw.total, 0), rules.best_manoeuvre))
    if throw.total < min(FULL_RESULT, rules.best_manoeuvre) and not task.lucky:
        offer_luck(play, model.id, replace(task, lucky=True), blocking=False)


def _set_result(play: Play, model_id: str, result: int) -> None:
    model = play.model(model_id)
    paced = model if model.spent.pace else pace.at_pace(play.encounter.rules, model, pace.USUAL_PACE)
    play.put(spend(paced, result=result))
    play.tell(MANAGES(by=model_id, result=result))
    _withdraw_call(play, model_id)


@RULE.hooks(HELD_UP)
def _wait_for_the_gm(encounter: Encounter, model: Model) -> Iterator[Remark]:
    if any(prompt.accept == RollManoeuvre(model=model.id) for prompt in encounter.prompts):
        yield UNDECIDED(by=model.id)


@RULE.hooks(SETTLE)
def _withdraw_once_moved(play: Play) -> None:
    """To move is to waive the roll, for the GM, and to keep its result, for a player who was offered luck."""
    for prompt in play.encounter.prompts:
        if isinstance(roll := prompt.accept, RollManoeuvre) and prompt in play.before.prompts:
            was, now = play.before.models.get(roll.model), play.encounter.models.get(roll.model)
            if was and now and now.spent.movement > was.spent.movement:
                _withdraw_call(play, roll.model)


@RULE.on(TurnEnded)
def _withdraw_at_the_end(play: Play, event: TurnEnded) -> None:
    _withdraw_call(play, event.model)


def _withdraw_call(play: Play, model_id: str) -> None:
    play.drop_prompts(lambda prompt: isinstance(prompt.accept, RollManoeuvre) and prompt.model == model_id)


@RULE.on(CombatEnded)
def _withdraw_all_calls(play: Play, _: CombatEnded) -> None:
    play.drop_prompts(lambda prompt: isinstance(prompt.accept, RollManoeuvre))
