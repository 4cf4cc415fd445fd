"""The commands that have the computer think and act."""

from typing import Annotated, ClassVar

from refrega.computer.plan import Plan
from refrega.computer.player import answer_to, giving_up, plan_for
from refrega.computer.suggest import check_may_ask
from refrega.computer.umpire import ruling_on
from refrega.computer.why import DONE
from refrega.geometry.plane import Point
from refrega.model.declarations import Size
from refrega.model.records import record
from refrega.model.requests import COMPUTER, GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.prompts import NOTHING_ASKED, WAITING, open_prompt
from refrega.rules.core.proxy import broken_rules, off_the_ruling
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import NOT_YOUR_TURN, PAUSED, change_autoplay, running_combat
from refrega.rules.fight.courage_offer import tests_in
from refrega.rules.fight.dodge import Dodge
from refrega.rules.fight.shots import Nominate
from refrega.rules.movement.face_and_place import Face
from refrega.rules.order.passing import EndTurn
from refrega.rules.referee import Referee
from refrega.rules.sight.knowledge import known_to

RULE = Rule()

# A turn that takes more steps is going round in circles, with people watching.
MOST_STEPS = 20

TAKEN_OVER = Phrase("taken_over", N_("The computer no longer plays {by:model}"))
FAILED = Phrase("computer_failed", N_("The computer could not play {by:model}, and ends the turn"))


@record
class PlaySuggestion(ModelCommand, tag="play_suggestion"):
    """Carries out what `suggest` answers for the model's turn, as one step. The log has the reason.

    For the GM it also ends the turn, if the model then has nothing more to do.
    """


@record
class ComputerAnswers(Command, tag="computer_answers"):
    """Has the computer answer a prompt. The server sends it to itself."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    prompt: Id


@record
class ComputerPasses(ModelCommand, tag="computer_passes"):
    """Ends a turn that the computer has failed to play, and says so. The server sends it to itself."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class FollowPlan(Task, tag="follow_plan"):
    """The rest of a plan. It lapses when anything unforeseen has happened, and the computer then thinks again."""

    model: ModelId
    commands: Annotated[tuple[Command, ...], Size(1, 100)]


@record
class RoundOff(Task, tag="round_off"):
    """Ends the turn after a suggestion, if that is all that would be suggested next. The model began at `start`."""

    model: ModelId
    turn: str
    start: Point


@RULE.handles(PlaySuggestion)
def _play_suggestion(play: Play, command: PlaySuggestion) -> None:
    model = command.model
    check_may_ask(play.known, model, play.actor)
    _check_turn(play, model)
    step = _count_step(play, model)
    plan = plan_for(Referee(play.ruleset), play.encounter, model)
    if (play.actor == COMPUTER and step > MOST_STEPS) or not (plan.commands and _is_legal(play, plan)):
        plan = giving_up(play.encounter, model)
    # That a turn ends once it has been played needs no reason.
    if step == 1 or plan.why != DONE(by=model):
        play.tell(plan.why)
    # Autoplay leaves time to read the roll, and a player may have more in mind than the hint.
    is_for_the_gm = play.actor.is_gm and play.actor != COMPUTER
    round_off = RoundOff(model=model, turn=running_combat(play).turn_id, start=play.encounter.models[model].at)
    _begin(play, plan)
    if rest := plan.commands[1:]:
        play.then(FollowPlan(model=model, commands=rest))
    if is_for_the_gm:
        play.then(round_off)


def _check_turn(play: Play, model_id: str) -> None:
    encounter, combat = play.encounter, running_combat(play)
    if combat.paused or encounter.is_waiting:
        raise Impossible(PAUSED() if combat.paused else WAITING())
    if model_id not in combat.active:
        raise Impossible(NOT_YOUR_TURN(by=model_id))
    # The GM may have stepped in while the computer was thinking.
    is_its_own = encounter.is_auto(model_id) or encounter.autoplay.solo
    if play.actor == COMPUTER and (combat.turn_id in encounter.autoplay.held or not is_its_own):
        raise Impossible(TAKEN_OVER(by=model_id))


def _count_step(play: Play, model_id: str) -> int:
    autoplay, turn = play.encounter.autoplay, running_combat(play).turn_id
    steps = autoplay.steps + 1 if (autoplay.turn, autoplay.model) == (turn, model_id) else 1
    change_autoplay(play, turn=turn, model=model_id, steps=steps)
    return steps


def _is_legal(play: Play, plan: Plan) -> bool:
    return broken_rules(play.ruleset, known_to(play.encounter, plan.actor), plan.commands[0], plan.actor) == []


def _begin(play: Play, plan: Plan) -> None:
    """From here on the decision is the side's, so that a walk is stopped by what the side could not see."""
    play.actor, play.known = plan.actor, known_to(play.encounter, plan.actor)
    play.carry_out(plan.commands[0])


@RULE.handles(FollowPlan)
def _follow_plan(play: Play, task: FollowPlan) -> None:
    command, rest = task.commands[0], task.commands[1:]
    # Another command is being judged if the plan had to wait for an answer.
    if not isinstance(play.command, PlaySuggestion) or play.stopped or play.rolled or play.revealed:
        return
    # Under fog a side looks round only after the command, and may then see something to do.
    if isinstance(command, EndTurn) and play.encounter.rules.fog:
        return
    play.known = known_to(play.encounter, play.actor)
    if all(broken_rules(play.ruleset, one, command, play.actor) == [] for one in (play.known, play.encounter)):
        with off_the_ruling(play):
            play.carry_out(command)
        if rest:
            play.then(FollowPlan(model=task.model, commands=rest))


@RULE.handles(RoundOff)
def _round_off(play: Play, task: RoundOff) -> None:
    encounter, combat = play.encounter, play.encounter.combat
    if not isinstance(play.command, PlaySuggestion) or play.stopped or play.revealed:
        return
    if combat is None or combat.turn_id != task.turn or task.model not in combat.active:
        return
    # An offer of Courage outlasts the turn, but other questions may not.
    if not all(map(tests_in, encounter.prompts)):
        return
    commands = plan_for(Referee(play.ruleset), encounter, task.model).commands
    is_over = commands and isinstance(commands[-1], EndTurn)
    if not (is_over and all(isinstance(one, Dodge | Face | Nominate) for one in commands[:-1])):
        return
    # Under fog a side looks round only after the command, and may then see something to do.
    if encounter.rules.fog and (commands[:-1] or encounter.models[task.model].at != task.start):
        return
    for command in commands:
        play.known = known_to(play.encounter, play.actor)
        with off_the_ruling(play):
            play.carry_out(command)


@RULE.handles(ComputerAnswers)
def _answer(play: Play, command: ComputerAnswers) -> None:
    encounter = play.encounter
    prompt = open_prompt(encounter, command.prompt)
    if prompt is None or prompt.id in encounter.autoplay.held:
        raise Impossible(NOTHING_ASKED())
    if not (encounter.autoplay.solo or prompt.model is None or encounter.is_auto(prompt.model)):
        raise Impossible(TAKEN_OVER(by=prompt.model))
    if prompt.gm_only:
        play.carry_out(ruling_on(encounter, prompt))
    else:
        _begin(play, answer_to(encounter, prompt))


@RULE.handles(ComputerPasses)
def _pass(play: Play, command: ComputerPasses) -> None:
    _check_turn(play, command.model)
    play.tell(FAILED(by=command.model))
    play.carry_out(EndTurn(model=command.model))
