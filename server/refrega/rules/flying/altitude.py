"""A flyer rises or comes down where it is."""

from collections.abc import Iterator, Sequence

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import Distance, ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.actions.plain import STILL_PRONE
from refrega.rules.board.bases import gap
from refrega.rules.board.placing import occupants
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import enemies_of
from refrega.rules.budgets import budget
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import refuse_if_held_up, turn_reasons
from refrega.rules.fight.opportunity import Provoke
from refrega.rules.flying.falling import come_down
from refrega.rules.movement.making_room import make_room
from refrega.rules.paths.facts import PROVOKES, Shortfall
from refrega.rules.paths.judge import pinned_refusal
from refrega.rules.paths.provokes import provoked_by_rising
from refrega.rules.paths.zones import ring_against
from refrega.rules.spots.standing import has_footing

RULE = Rule()

NO_WINGS = Phrase("no_flight", N_("{by:model} cannot fly"), rule="flying")
IN_THE_WAY = Phrase("base.altitude", N_("{by:model} is in the way"), rule="flying")
INTO_ZONE = Phrase("zone.altitude", N_("That is inside the Zone of Control of {by:model}"), rule="flying")
NO_LANDING = Phrase("wall.landing", N_("{by:model} cannot land on this ground"), rule="flying")
FLIES_AT = Phrase("flies", N_("{by:model} flies at an altitude of {altitude:length}"), rule="flying")
LANDS = Phrase("flies.lands", N_("{by:model} lands"), rule="flying")


@record
class Fly(ModelCommand, tag="fly"):
    """Rises or comes down to that `altitude` above the ground; 0 lands. Rising costs as much as the same distance."""

    altitude: Distance


@record
class Reach(Task, tag="reach_altitude"):
    """The change of altitude itself, once the enemies that it leaves have struck."""

    model: ModelId
    altitude: Distance


@RULE.handles(Fly)
def _fly(play: Play, command: Fly) -> None:
    provoked = _judge(play, command.model, command.altitude)
    _set_out(play, command.model, command.altitude, provoked)


def swoop(play: Play, model_id: str, altitude: float, onto: str) -> bool:
    """Takes that altitude on the way to an enemy. Returns whether it is there now, and waits for nobody's blow."""
    if provoked := _judge(play, model_id, altitude, onto):
        _set_out(play, model_id, altitude, provoked)
    else:
        play.carry_out(Reach(model=model_id, altitude=altitude))
    return not provoked


def _judge(play: Play, model_id: str, altitude: float, onto: str | None = None) -> Sequence[str]:
    """Judges it and pays for it, and returns the enemies that it provokes. It may enter the zone of `onto`."""
    known, model = play.known, play.known.models[model_id]
    there = replace(model, altitude=altitude)
    refuse_if_held_up(play, model)
    play.refuse(*turn_reasons(known, model, moving=True), cannot_move(known, model), pinned_refusal(model))
    play.refuse(*_obstacles(known, model, there, onto))
    if (rise := there.altitude - model.altitude) > 0:
        play.refuse(None if model.carrier.fly else NO_WINGS(by=model.id))
        play.refuse(STILL_PRONE(by=model.id) if model.prone else None)
        _pay(play, there, rise)
    provoked = provoked_by_rising(known, model, there)
    play.note(*(PROVOKES(by=enemy, at=model.at) for enemy in provoked))
    return provoked


def _set_out(play: Play, model_id: str, altitude: float, provoked: Sequence[str]) -> None:
    play.then(*(Provoke(mover=model_id, enemy=enemy) for enemy in provoked))
    play.then(Reach(model=model_id, altitude=altitude))


def _pay(play: Play, there: Model, rise: float) -> None:
    """It pays as a model in the air, so taking off already counts against its flying speed."""
    first = min(rise, play.known.map.square)
    steps = [step for step in (first, rise - first) if step]
    price, left = budget.price_move(play.known, there, steps, steps), budget.allowance(play.known, there).left
    play.refuse(*price.reasons, None if price.fits else Shortfall(there.at, rise, left).reason())
    play.note(*price.notes)
    play.cost, altitude = rise, play.model(there.id).altitude
    play.update(there.id, altitude=there.altitude)
    budget.pay_move(play, there.id, rise)
    if not play.previewing:
        play.update(there.id, altitude=altitude)


def _obstacles(known: Encounter, model: Model, there: Model, onto: str | None) -> Iterator[Remark]:
    for other in occupants(known, there, there.at):
        yield IN_THE_WAY(by=other.id)
    if model.altitude and not there.altitude and not has_footing(known, there, there.at):
        yield NO_LANDING(by=model.id)
    for enemy in enemies_of(known, model):
        ring = ring_against(known, enemy, there) - tolerance(known)
        if enemy.id != onto and gap(known, there, enemy) < ring <= gap(known, model, enemy):
            yield INTO_ZONE(by=enemy.id)


@RULE.handles(Reach)
def _reach(play: Play, task: Reach) -> None:
    model = play.model(task.model)
    is_struck_down = model.defeated or model.prone or cannot_move(play.encounter, model)
    if model.altitude == task.altitude or (is_struck_down and not play.overriding):
        return
    if task.altitude:
        play.update(model.id, altitude=task.altitude, kneeling=False, in_canopy=False)
        play.tell(FLIES_AT(by=model.id, altitude=task.altitude))
        make_room(play, model.id)
    else:
        play.tell(LANDS(by=model.id))
        come_down(play, model.id)
