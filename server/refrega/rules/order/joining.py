"""Joining a fight that is under way, and leaving it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from refrega.model.declarations import Size
from refrega.model.encounter import Encounter
from refrega.model.model import NEUTRAL, Model
from refrega.model.order import Combat, Place, excluding
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, ModelCommand, Role
from refrega.model.values import MAX_MODELS, ModelId, Number
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of, width_of
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.events import LeftCombat, ModelLeaving, TurnEnded
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import take_out
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import change_combat, running_combat, turn_reasons
from refrega.rules.order.initiative import check_places, roll_initiative, standing_of
from refrega.rules.order.passing import NOT_FIGHTING

RULE = Rule()

ALREADY_IN = Phrase("already_fighting", N_("{by:model} is already in the fight"), rule="initiative")
NOT_AT_EDGE = Phrase("not_at_edge", N_("{by:model} must first reach the edge of the map"), rule="turns")
IN_MELEE = Phrase("engaged.leaving", N_("{by:model} must first get out of the melee"), rule="engagement")
JOINS = Phrase("joins_combat", N_("{by:model} joins the fight"))
SURRENDERS = Phrase("surrenders", N_("{by:model} surrenders"))
FLEES = Phrase("leaves_map", N_("{by:model} flees the field"))


@record
class JoinCombat(Command, tag="join_combat"):
    """Reinforcements take one place, by initiative or beside the model that they `share` a turn with.

    If that place has gone by, they first act in the next round.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    models: Annotated[tuple[ModelId, ...], Size(1, MAX_MODELS)]
    initiative: Number | None = None
    share: ModelId | None = None


@record
class Surrender(ModelCommand, tag="surrender"):
    """The model leaves the order and becomes neutral."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


@record
class LeaveMap(ModelCommand, tag="leave_map"):
    """A model at the map's edge flees, and is removed."""


@RULE.handles(JoinCombat)
def _join_combat(play: Play, command: JoinCombat) -> None:
    combat = running_combat(play)
    joining = Place(models=command.models, initiative=command.initiative)
    for model in check_places(play.encounter, [joining]):
        if model in combat.order:
            raise Impossible(ALREADY_IN(by=model))
    if command.share is not None and command.share not in combat.order:
        raise Impossible(NOT_FIGHTING(by=command.share))
    # One that left earlier in this round, after its turn, gets no second one by coming back.
    done = combat.done
    combat = combat.without(command.models)
    places = list(combat.places)
    if command.share is None:
        joining = roll_initiative(play, joining)
        index = _index_for(play.encounter, combat, joining)
        places.insert(index, joining)
    else:
        index = next(index for index, place in enumerate(places) if command.share in place.models)
        places[index] = replace(places[index], models=(*places[index].models, *command.models))
    if _has_gone_by(combat, places, index):
        done = (*excluding(done, command.models), *command.models)
    play.change(combat=replace(combat, places=tuple(places), done=done))
    for model in command.models:
        play.tell(JOINS(by=model))


def _index_for(encounter: Encounter, combat: Combat, joining: Place) -> int:
    """Before the first that rolled lower. An order that was never rolled takes newcomers at its end."""
    mine = standing_of(encounter, joining)
    lower = (place.initiative is not None and standing_of(encounter, place) < mine for place in combat.places)
    return next((index for index, is_lower in enumerate(lower) if is_lower), len(combat.places))


def _has_gone_by(combat: Combat, places: list[Place], index: int) -> bool:
    """Whether this round has already passed that place in the order."""
    present = set(combat.done if combat.given_back or not combat.active else combat.active)
    gone = set(combat.done) - set(combat.active)
    return bool(gone & set(places[index].models)) or any(present & set(place.models) for place in places[index + 1 :])


@RULE.handles(Surrender)
def _surrender(play: Play, command: Surrender) -> None:
    play.tell(SURRENDERS(by=command.model))
    _depart(play, play.model(command.model))
    play.emit(LeftCombat(model=command.model))
    play.update(command.model, side=NEUTRAL, hidden=False)


@RULE.handles(LeaveMap)
def _leave_map(play: Play, command: LeaveMap) -> None:
    model = play.model(command.model)
    running_combat(play)
    play.refuse(*turn_reasons(play.encounter, model), cannot_move(play.encounter, model))
    if not is_at_edge(play.encounter, model):
        play.refuse(NOT_AT_EDGE(by=model.id))
    if model.engaged_with:
        play.refuse(IN_MELEE(by=model.id))
    play.tell(FLEES(by=model.id))
    take_out(play, model.id)


def is_at_edge(encounter: Encounter, model: Model) -> bool:
    """Whether less than one square lies between its base and the map's edge."""
    x, y = centre_of(encounter, model)
    room = min(x, y, encounter.map.width - x, encounter.map.height - y) - width_of(encounter, model) / 2
    return room < encounter.map.square


@RULE.on(ModelLeaving)
def _leave_the_order(play: Play, event: ModelLeaving) -> None:
    _depart(play, play.model(event.model))


def _depart(play: Play, model: Model) -> None:
    combat, gone = play.encounter.combat, [model.id]
    if combat is None or model.id not in combat.order:
        return
    change_combat(
        play,
        departed=(*combat.departed, model.id),
        active=excluding(combat.active, gone),
        skipped=excluding(combat.skipped, gone),
        owed=excluding(combat.owed, gone),
        delayed=excluding(combat.delayed, gone),
    )
    if model.id in (*combat.active, *combat.delayed):
        play.emit(TurnEnded(model=model.id))


@RULE.hooks(OFFERS)
def _offer_flight(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if encounter.combat and is_at_edge(encounter, model):
        yield Offer(LeaveMap(model=model.id), N_("Flee the map"), icon="flag", group=Group.LEAVING, minor=True)
