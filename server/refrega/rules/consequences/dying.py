"""A dying character rolls a death save on each of its turns. `death_saves` has the sums."""

from collections.abc import Iterator

from refrega.model.consequences import Wound
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.budgets.base import spend
from refrega.rules.consequences.damage import Died, Fell, Rose, count_death_save, has_befallen
from refrega.rules.consequences.death_saves import DEATH_DIE, REVIVES, dying_by_history, dying_on_falling
from refrega.rules.consequences.history import catch_up
from refrega.rules.consequences.saves import roll_or_ask
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import TurnStarted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import Rolled
from refrega.rules.core.ruleset import Inquiry, Rule

RULE = Rule()

HEADING = Phrase("card.death_save", N_("Death save"), rule="dying")
MUST_ROLL = Phrase("death_save", N_("{by:model} must make a death save"), rule="dying")
ROLLS = Phrase("death_save.rolled", N_("Death save of {by:model}: {roll}"), rule="dying")
NOT_DYING = Phrase("not_dying", N_("{by:model} needs no death save"), rule="dying")
IN_TURN = Phrase("not_your_turn.death_save", N_("In a fight it is rolled as the turn starts"), rule="dying")


@record
class DeathSave(ModelCommand, tag="death_save"):
    """Rolls a death save outside a fight. In one, the referee rolls it as each turn starts."""


@record
class RollDeathSave(Task, tag="roll_death_save"):
    model: ModelId
    asked: bool = False


def _must_roll(model: Model) -> bool:
    return model.dying is not None and not model.dying.is_stable


@RULE.on(TurnStarted)
def _at_the_start(play: Play, event: TurnStarted) -> None:
    """A turn that was skipped and is given back starts twice."""
    model = play.model(event.model)
    if _must_roll(model) and not model.spent.death_save:
        play.put(spend(model, death_save=True))
        play.then(RollDeathSave(model=model.id))


@RULE.handles(RollDeathSave)
def _roll_in_turn(play: Play, task: RollDeathSave) -> None:
    if not _must_roll(play.model(task.model)):
        return
    _announce(play, task.model, goes_on=task.asked)
    if task.asked or roll_or_ask(play, task.model, MUST_ROLL(by=task.model), replace(task, asked=True)):
        _roll(play, task.model)


@RULE.handles(DeathSave)
def _roll_on_request(play: Play, command: DeathSave) -> None:
    if not _must_roll(play.model(command.model)):
        raise Impossible(NOT_DYING(by=command.model))
    play.refuse(IN_TURN() if play.encounter.combat else None)
    _announce(play, command.model)
    _roll(play, command.model)


def _announce(play: Play, model_id: str, *, goes_on: bool = False) -> None:
    play.emit(Attempted(model=model_id, kind="death_save", heading=HEADING(by=model_id), quiet=True, goes_on=goes_on))


def _roll(play: Play, model_id: str) -> None:
    roll = play.roll(DEATH_DIE)
    play.emit(Rolled(model=model_id, roll=roll, purpose="save", line=ROLLS(by=model_id, roll=roll.text)))
    face = min(max(roll.total, 1), REVIVES)
    count_death_save(play, model_id, Wound(kind="heal", amount=int(face == REVIVES), death_save=face))


@RULE.hooks(SETTLE)
def _follow_the_sheet(play: Play) -> None:
    """The GM may start or end it just by editing the model, and a rest ends it too."""
    rules = play.encounter.rules
    for model in play.changed_models():
        before = play.before.creature(model.id)
        if before is None:
            continue
        if before.hp and model.hp == 0 and not has_befallen(play, model.id, Fell):
            if dying := model.dying or dying_on_falling(rules, model):
                play.update(model.id, dying=dying, defeated=False)
        elif before.dying and not model.dying and not has_befallen(play, model.id, Died, Rose):
            play.emit((Died if model.defeated else Rose)(model=model.id))
        if model.last_blow and (before.dying or model.dying):
            _forget_if_overruled(play, model.id)


def _forget_if_overruled(play: Play, model_id: str) -> None:
    """Death saves that were set by hand would be lost if the last attack were played again."""
    catch_up(play, model_id)
    if dying_by_history(play.encounter.rules, play.model(model_id)) != play.model(model_id).dying:
        play.update(model_id, last_blow=None)


@RULE.hooks(OFFERS)
def _offer_death_save(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if _must_roll(model) and inquiry.known.combat is None:
        yield Offer(DeathSave(model=model.id), N_("Death save"), icon="heart", group=Group.URGENT)
