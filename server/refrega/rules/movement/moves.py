"""The commands that walk a model: `move`, `charge` and `disengage`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from refrega.geometry.plane import without_repeats
from refrega.model.declarations import Size
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import MAX_WAYPOINTS, Degrees, ModelId, Spot, Waypoints
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import enemies_touching
from refrega.rules.board.placing import spot_meant
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import refuse_if_held_up, turn_reasons
from refrega.rules.movement.plotting import Aim, plot
from refrega.rules.movement.unknown_ground import UNEXPLORED, as_foreseen, leaves_the_known
from refrega.rules.movement.walk import set_out
from refrega.rules.paths.charge import charge_refusals
from refrega.rules.paths.course import Course, Verdict
from refrega.rules.paths.judge import judge, pinned_refusal
from refrega.rules.paths.price import judge_cost
from refrega.rules.paths.provokes import guards
from refrega.rules.paths.trail import trail_of
from refrega.rules.routes.search import furthest_legal, hopeless_charge

RULE = Rule()

DISENGAGES = Phrase("disengages", N_("{by:model} disengages"), rule="disengage")


@record
class Move(ModelCommand, tag="move"):
    """Moves a model along `path` (the waypoints after the start; on a grid, every square stepped on), or by the
    cheapest legal route `to` a point, through the waypoints `via`. A move that ends against an enemy is a charge.
    """

    path: Waypoints | None = None
    to: Spot | None = None
    via: Waypoints = ()
    facing: Degrees | None = None
    reckless: bool = False


@record
class Charge(ModelCommand, tag="charge"):
    """Charges `targets` along `path`. Without one it takes the cheapest legal way through the waypoints `via`, to the
    point of contact closest to `near` if that is given.
    """

    targets: Annotated[tuple[ModelId, ...], Size(1, 8)]
    path: Waypoints | None = None
    via: Waypoints = ()
    near: Spot | None = None
    reckless: bool = False


@record
class Disengage(ModelCommand, tag="disengage"):
    """Spends an action to step away safely, `to` a spot close by. Those it leaves cannot strike at it this turn."""

    to: Spot | None = None


@RULE.handles(Move)
def move(play: Play, command: Move) -> None:
    if (command.path is None) == (command.to is None):
        raise MalformedError(N_("path: a move needs either “path” or “to”."))
    aim = Aim(path=command.path, to=command.to, via=command.via, reckless=command.reckless)
    _carry_out(play, *plot(play.known, play.known.models[command.model], aim), command.facing)


@RULE.handles(Charge)
def charge(play: Play, command: Charge) -> None:
    aim = Aim(path=command.path, to=command.near, via=command.via, targets=command.targets, reckless=command.reckless)
    known, model = play.known, play.known.models[command.model]
    # A charge that the GM lets pass is really walked, so its way has to be found however far it is.
    if play.overriding or not _refuse_from_afar(play, model, aim):
        _carry_out(play, *plot(known, model, aim))


def _refuse_from_afar(play: Play, model: Model, aim: Aim) -> bool:
    """Refuses a charge for its distance alone, without a search. Returns whether it did.

    What stands on the straight line goes unsaid, since there may be a way round it.
    """
    known, targets = play.known, [play.known.models[key] for key in dict.fromkeys(aim.targets)]
    if aim.path is not None or aim.via or model in targets or any(charge_refusals(known, model, targets)):
        return False
    if pinned_refusal(model) or not (line := hopeless_charge(known, model, targets, aim.reckless)):
        return False
    course = Course(model, line, "charge", tuple(target.id for target in targets), aim.reckless)
    price = judge_cost(known, course)
    if price.shortfall is None:
        return False
    _carry_out(play, course, verdict=replace(price, end=line[-1], targets=course.targets))
    play.details["unrouted"] = True
    return True


@RULE.handles(Disengage)
def disengage(play: Play, command: Disengage) -> None:
    known, model = play.known, play.known.models[command.model]
    to = spot_meant(known, "to", command.to or model.at)
    play.refuse(cannot_act(known, model))
    budget.take_action(play, model.id, "disengage")
    if known.combat is not None:
        trail = trail_of(play.encounter, play.model(model.id))
        eluded = dict.fromkeys([*trail.eluded, *(enemy.id for enemy in guards(known, model, model.at))])
        play.update(model.id, trail=replace(trail, disengaged=True, eluded=tuple(eluded)))
    play.tell(DISENGAGES(by=model.id))
    path = tuple(islice(known.map.geometry.straight(model.at, to), MAX_WAYPOINTS))
    _carry_out(play, Course(model, without_repeats(path), "disengage"))


@RULE.hooks(OFFERS)
def _offer_disengage(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    command, label = Disengage(model=model.id), N_("Disengage")
    if guards(encounter, model, model.at):
        yield Offer(command, label, "disengage", group=Group.MOVING, pick="point", field="to")
    elif encounter.combat is not None and encounter.rules.leaving_reach:
        yield Offer(command, label, "disengage", group=Group.MOVING, minor=not enemies_touching(encounter, model))


def _carry_out(
    play: Play,
    course: Course,
    failure: Remark | None = None,
    facing: float | None = None,
    verdict: Verdict | None = None,
) -> None:
    """Judges the course, unless a `verdict` is given, and walks it. `failure` says why a search found no way."""
    known, model = play.known, course.model
    refuse_if_held_up(play, model)
    verdict = verdict or judge(known, course)
    out_of_turn = turn_reasons(known, model, moving=True)
    play.refuse(*out_of_turn, *(verdict.reasons if out_of_turn else _with_furthest(known, course, verdict)), failure)
    play.note(*as_foreseen(known, play.actor, course, verdict).notes)
    if play.previewing and leaves_the_known(known, play.actor, course):
        play.note(UNEXPLORED())
    if play.previewing or play.refused:
        play.path, play.cost = course.path, verdict.cost
        budget.pay_move(play, model.id, verdict.cost)
    else:
        play.subject, play.path, play.cost = model.id, (), 0.0
        set_out(play, course, verdict, play.actor, known, facing)
    if known.map.geometry.pays_by_the_step:
        play.details["steps"] = list(verdict.steps)


def _with_furthest(encounter: Encounter, course: Course, verdict: Verdict) -> list[Remark]:
    """A move that is too far offers the furthest legal point along it."""
    if verdict.shortfall is None:
        return list(verdict.reasons)
    plain = verdict.shortfall.reason()
    furthest = furthest_legal(encounter, course.model, course.path, course.reckless, verdict)
    return [verdict.shortfall.reason(furthest) if reason == plain else reason for reason in verdict.reasons]
