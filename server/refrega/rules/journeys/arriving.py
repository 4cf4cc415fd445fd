"""Models arrive from another scene: they find room near a point, and join the fight if there is one."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import ClassVar

from refrega.geometry.plane import Point, distance
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import Degrees, Spot
from refrega.rules.board.bases import centre_of
from refrega.rules.board.walls import walls_of
from refrega.rules.conditions.binding import bonds_of
from refrega.rules.core.events import LeftCombat
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_autoplay
from refrega.rules.journeys.leaving import Traveller
from refrega.rules.order.joining import JoinCombat
from refrega.rules.spots.search import Floor, inside_map, placed_near, spots_beside
from refrega.rules.staging.models import bring_in

RULE = Rule()


@record
class Arrive(Command):
    """It has no tag, so no client can send it. The travellers' lengths are in this scene's unit already.

    Without `at` they join the characters who are here, or else come in by the first exit, or stand in the middle.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    travellers: tuple[Traveller, ...]
    at: Spot | None = None
    facing: Degrees | None = None


@RULE.handles(Arrive)
def _arrive(play: Play, command: Arrive) -> None:
    encounter = play.encounter
    models = [traveller.model for traveller in command.travellers]
    if command.facing is not None:
        models = [replace(model, facing=command.facing) for model in models]
    point = command.at or _meeting_point(encounter)
    bring_in(play, *_off_the_exits(encounter, models, point) or placed_near(encounter, models, point))
    for model in models:
        _stay_with_holder(play, model.id, point)
    _hand_over(play, command.travellers)
    for model in models:
        if play.encounter.combat is None:
            play.emit(LeftCombat(model=model.id))
        elif not model.defeated:
            play.carry_out(JoinCombat(models=(model.id,)))


def _off_the_exits(encounter: Encounter, models: Sequence[Model], point: Point) -> list[Model]:
    """The models round a point, with the exits left free for others. Nobody, if the room is too small for that."""
    floor, stand_in = Floor(encounter, encounter.models.values()), Model(id="exit", at=point)
    for way in encounter.map.exits:
        if distance(way.at, point) > encounter.map.square / 2:
            floor.add(replace(stand_in, at=inside_map(encounter, stand_in, way.at)))
    placed = [floor.place(model, point) for model in models]
    is_parted = any(walls_of(encounter).crosses(point, centre_of(encounter, model)) for model in placed)
    return [] if is_parted or floor.without_room else placed


def _meeting_point(encounter: Encounter) -> Point:
    hosts = (centre_of(encounter, model) for model in encounter.models.values() if model.pc)
    ways_in = (way.at for way in encounter.map.exits if not way.hidden)
    return next(chain(hosts, ways_in), (encounter.map.width / 2, encounter.map.height / 2))


def _stay_with_holder(play: Play, model_id: str, point: Point) -> None:
    """A captive who was dragged along arrives in contact with whoever holds it."""
    encounter, captive = play.encounter, play.model(model_id)
    for holder in _holders(encounter, captive):
        if spots := spots_beside(encounter, captive, holder):
            play.update(model_id, at=min(spots, key=lambda spot: distance(spot, point)))


def _holders(encounter: Encounter, captive: Model) -> Iterator[Model]:
    for bond in bonds_of(encounter, captive):
        holder = encounter.models.get(bond.effect.source or "")
        if bond.kind.held and holder and holder is not captive:
            yield holder


def _hand_over(play: Play, travellers: Sequence[Traveller]) -> None:
    """Each is played by whoever played it before, whatever was once arranged here for a model of that id."""
    seats = {key: seat for one in travellers for key, seat in zip(one.ids, (one.seat, one.mount_seat), strict=False)}
    play.change(claims={key: seat for key, seat in {**play.encounter.claims, **seats}.items() if seat})
    others = excluding(play.encounter.autoplay.models, seats)
    change_autoplay(play, models=(*others, *(one.model.id for one in travellers if one.auto)))
