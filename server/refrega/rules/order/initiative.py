"""Initiative: rolling it, and the GM's changes to the order that it gave."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, ClassVar

from refrega.model.declarations import Size
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.order import Place
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import roll_with_bonus, stat
from refrega.rules.core.roster import require_models
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_combat, running_combat

RULE = Rule()

Places = Annotated[tuple[Place, ...], Size(0, MAX_MODELS)]

INITIATIVE = Phrase("initiative", N_("{by:model} rolls initiative: {roll}"), rule="initiative", told=Told.SIDE)
# A fight that is still being set up is the GM's secret, and its rolls may yet be thrown away.
IN_ADVANCE = Phrase("initiative.setup", N_("{by:model} rolls initiative: {roll}"), rule="initiative", told=Told.NOBODY)
STANDS_AT = Phrase("initiative.total", N_("{by:model} has initiative {total}"), rule="initiative", told=Told.SIDE)
OTHER_FIGHTERS = Phrase("stale.order", N_("The new order must list everybody who is in the fight"), rule="initiative")
REORDERED = Phrase("reordered", N_("The GM changes the order"), rule="initiative", told=Told.NOBODY)


@record
class RollInitiative(Command, tag="roll_initiative"):
    """Rolls for each place that has no initiative yet. The ruling's `places` are in order, ready for `start_combat`."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False
    places: Places


@record
class SetOrder(Command, tag="set_order"):
    """Reorders and regroups those in the fight. Whoever has had a turn in this round gets no other."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    places: Places


def check_places(encounter: Encounter, places: Sequence[Place]) -> list[str]:
    """The models in those places, each of which must exist and stand in only one."""
    listed = Counter(model for place in places for model in place.models)
    require_models(encounter, listed)
    for model, times in listed.items():
        if times > 1:
            raise MalformedError(N_("“{model}” is in the order twice."), model=model)
    return list(listed)


def roll_initiative(play: Play, place: Place, line: Phrase = INITIATIVE) -> Place:
    """The place with its initiative. A group rolls once, with the best modifier among it."""
    if place.initiative is not None:
        return place
    leader = max(map(play.model, place.models), key=lambda model: stat(model, "initiative"))
    throw = roll_with_bonus(play, play.encounter.rules.initiative_dice, stat(leader, "initiative"))
    play.tell(line(by=leader.id, roll=throw.text).showing(throw))
    return replace(place, initiative=throw.total)


def initiatives(places: Sequence[Place]) -> list[Remark]:
    """Tells each side the totals that were settled in the setup."""
    rolled = (place for place in places if place.initiative is not None and place.models)
    return [STANDS_AT(by=place.models[0], total=place.initiative) for place in rolled]


def standing_of(encounter: Encounter, place: Place) -> tuple[float, float]:
    """What the order is sorted by, highest first: initiative, then Dexterity."""
    models = [encounter.models[model] for model in place.models if model in encounter.models]
    return place.initiative or 0, max((stat(model, "dexterity") for model in models), default=0)


def rolled_order(play: Play, places: Sequence[Place], line: Phrase = INITIATIVE) -> tuple[Place, ...]:
    """The places, highest first. A tie that Dexterity does not break stays as it was given."""
    rolled = [roll_initiative(play, place, line) for place in places]
    return tuple(sorted(rolled, key=lambda place: standing_of(play.encounter, place), reverse=True))


@RULE.handles(RollInitiative)
def _roll_initiative(play: Play, command: RollInitiative) -> None:
    check_places(play.encounter, command.places)
    order = rolled_order(play, command.places, IN_ADVANCE)
    play.details["places"] = [{"models": list(place.models), "initiative": place.initiative} for place in order]


@RULE.handles(SetOrder)
def _set_order(play: Play, command: SetOrder) -> None:
    combat = running_combat(play)
    if set(check_places(play.encounter, command.places)) != set(combat.order):
        raise Impossible(OTHER_FIGHTERS())
    places = list(command.places)
    for index, place in enumerate(combat.places):
        if departed := tuple(model for model in place.models if model in combat.departed):
            places.insert(index, replace(place, models=departed))
    change_combat(play, places=tuple(places))
    play.tell(REORDERED())
