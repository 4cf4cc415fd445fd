"""Holding a model: taking hold, dragging the captive along, letting go and breaking free.

The hold is an effect on the captive whose condition is `held`, however it came by it.
"""

from collections.abc import Collection, Iterator

from refrega.geometry.plane import Path, Point, distance, path_length
from refrega.model.conditions import GRAPPLED
from refrega.model.consequences import Consequence, Suffering
from refrega.model.effects import Effect
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import ModelId
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.bases import in_contact
from refrega.rules.budgets import budget
from refrega.rules.conditions.binding import Bond, bonds_of, moving_bonds, source_of
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import opposing, roll_check, stat
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.effects.applying import effects_in, end_effect
from refrega.rules.fight.contests import agility_or_might, likely_target, overpowers, wins
from refrega.rules.fight.modifiers import blows_at, range_reasons
from refrega.rules.movement.events import Moved
from refrega.rules.movement.forced import set_down
from refrega.rules.paths.course import FORCED, split_course
from refrega.rules.spots.search import spots_beside

RULE = Rule()

GRABS = Phrase("grapples", N_("{by:model} tries to grapple {target:model}"), rule="grapple", told=Told.ANY_WITNESS)
STRUGGLES = Phrase("struggles", N_("{by:model} tries to break free"), rule="grapple")
DRAGGED = Phrase("dragged", N_("{by:model} is dragged along"), rule="grapple")
NOT_HELD = Phrase("not_held", N_("Nothing holds {by:model}"), rule="grapple")
HOLDS_NOBODY = Phrase("not_held.holding", N_("{by:model} holds nobody"), rule="grapple")


@record
class Grapple(ModelCommand, tag="grapple"):
    """In place of one attack, takes hold of a `target` in contact, which is then grappled."""

    target: ModelId


@record
class BreakFree(ModelCommand, tag="break_free"):
    """An action: the better of Athletics and Acrobatics against the Athletics of whoever holds the model."""


@record
class LetGo(ModelCommand, tag="let_go"):
    """Lets go of every model that it holds. It is free, at any time."""


@RULE.handles(Grapple)
def _grapple(play: Play, command: Grapple) -> None:
    if overpowers(play, command.model, command.target, GRABS):
        hold = Effect(id=play.new_id(), name=GRAPPLED.name, condition=GRAPPLED.id, source=command.model)
        does = Consequence(effect=hold)
        inflict(play, Suffering(model=command.target, cause="attack", source=command.model, consequence=does))


@RULE.handles(BreakFree)
def _break_free(play: Play, command: BreakFree) -> None:
    """A hold with a save of its own is broken against that difficulty, and so is one with nobody behind it."""
    encounter, model = play.encounter, play.model(command.model)
    if (hold := _hold_on(encounter, model)) is None:
        raise Impossible(NOT_HELD(by=model.id))
    play.refuse(*turn_reasons(encounter, model))
    budget.take_action(play, model.id, "skill")
    play.emit(Attempted(model=model.id, kind="test", heading=STRUGGLES(by=model.id), name=hold.effect.name))
    holder, bonus = source_of(encounter, hold), agility_or_might(play.model(hold.bearer))
    difficulty = next((pulse.dc for pulse in hold.effect.pulses if pulse.kind == "save"), None)
    if holder and difficulty is None:
        is_free = wins(play, model, bonus, holder, stat(holder, "athletics"))
    else:
        needs = opposing(encounter, 0) if difficulty is None else difficulty
        is_free = not encounter.rules.movement_only and roll_check(play, model.id, bonus, needs).passed
    if is_free:
        _end_hold(play, hold)


@RULE.handles(LetGo)
def _let_go(play: Play, command: LetGo) -> None:
    holds = [hold for hold in _holds(play.encounter) if hold.effect.source == command.model]
    if not holds:
        raise Impossible(HOLDS_NOBODY(by=command.model))
    for hold in holds:
        _end_hold(play, hold)


def end_holds_between(play: Play, company: Collection[str]) -> None:
    """Ends each hold between one of those models and one of the others."""
    for hold in _holds(play.encounter):
        if (hold.bearer in company) != (hold.effect.source in company):
            _end_hold(play, hold)


def _end_hold(play: Play, hold: Bond) -> None:
    """A grip may also restrain or blind, as a crocodile's does. That has no duration of its own, and ends with it."""
    holder = hold.effect.source
    for effect in play.model(hold.bearer).effects:
        is_open_ended = not (effect.duration or effect.concentration)
        is_part = is_open_ended and (effect.condition or "").casefold() in ("restrained", "blinded")
        if effect.id == hold.effect.id or (holder and effect.source == holder and is_part):
            end_effect(play, hold.bearer, effect)


def _hold_on(encounter: Encounter, model: Model) -> Bond | None:
    return next((bond for bond in moving_bonds(encounter, model) if bond.kind.held), None)


def _holds(encounter: Encounter) -> list[Bond]:
    """Those that have a holder."""
    bearers = {bearer.id: bearer for bearer, effect in effects_in(encounter) if effect.condition and effect.source}
    bonds = (bond for bearer in bearers.values() for bond in bonds_of(encounter, bearer))
    return [bond for bond in bonds if bond.kind.held and bond.effect.source not in (None, bond.bearer)]


def _is_in_reach(encounter: Encounter, holder: Model, captive: Model) -> bool:
    blows = blows_at(encounter, holder, captive) if holder.weapons else []
    return in_contact(encounter, holder, captive) or any(not any(range_reasons(encounter, blow)) for blow in blows)


@RULE.hooks(SETTLE)
def _keep_or_lose_hold(play: Play) -> None:
    """A hold that was laid from afar, as by a spell, lasts until one of the two is moved, and drags nobody."""
    captives: dict[str, list[str]] = {model.id: [] for model in play.encounter.models_with("holding")}
    for hold in _holds(play.encounter):
        encounter = play.encounter
        holder, captive = source_of(encounter, hold), encounter.models[encounter.figure_of(hold.bearer)]
        if holder is None or captive.defeated or cannot_act(encounter, holder):
            _end_hold(play, hold)
        elif _is_in_reach(encounter, holder, captive):
            captives.setdefault(holder.id, []).append(captive.id)
        elif captive.id in holder.holding or any(_was_moved(play, one) for one in (holder, captive)):
            _end_hold(play, hold)
    for holder_id, held in captives.items():
        play.update(holder_id, holding=tuple(dict.fromkeys(held)))


def _was_moved(play: Play, model: Model) -> bool:
    return play.before.models.get(model.id, model).at != model.at


@RULE.on(Moved)
def _drag_along(play: Play, event: Moved) -> None:
    """The captive follows in its holder's tracks, and meets the ground where it comes to lie."""
    if event.kind in FORCED:
        return
    for captive_id in play.model(event.model).holding:
        encounter, holder = play.encounter, play.model(event.model)
        captive = encounter.models.get(captive_id)
        if captive and not in_contact(encounter, holder, captive):
            behind = _a_little_back(encounter, event.path)
            if spots := spots_beside(encounter, captive, holder):
                play.tell(DRAGGED(by=captive_id))
                set_down(play, captive_id, min(spots, key=lambda spot: distance(spot, behind)), provokes=False)


def _a_little_back(encounter: Encounter, path: Path) -> Point:
    return split_course(encounter, path, max(path_length(path) - encounter.map.square, 0.0))[0][-1]


@RULE.hooks(OFFERS)
def _offer_holds(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if (hold := _hold_on(inquiry.known, model)) and (inquiry.actor.is_gm or not hold.effect.secret):
        yield Offer(BreakFree(model=model.id), N_("Break free"), "grapple", group=Group.URGENT)
    if model.holding:
        yield Offer(LetGo(model=model.id), N_("Release the captive"), "hand", group=Group.ATTACKING)
    if target := likely_target(inquiry.known, model):
        command = Grapple(model=model.id, target=target.id)
        yield Offer(command, N_("Grapple"), "grapple", group=Group.ATTACKING, pick="model", field="target", minor=True)
