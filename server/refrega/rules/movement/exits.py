"""Going through stairs and exits.

The rules know one scene only. They say who may go, and the table then sends those models to the other end.
"""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.errors import UnknownError
from refrega.model.map import Exit, ExitKind
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.values import Id
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import base_of, centre_of, gap
from refrega.rules.board.scale import tolerance
from refrega.rules.board.walls import walls_of
from refrega.rules.conditions.refusals import cannot_move
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.prompts import WAITING
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import refuse_if_held_up, turn_reasons

RULE = Rule()

NOT_THERE = Phrase("out_of_range.exit", N_("{by:model} must first reach the way out"), rule="exits")
LOCKED = Phrase("locked.exit", N_("The way is locked"), rule="exits")
IN_MELEE = Phrase("engaged.exit", N_("{by:model} must first get out of the melee"), rule="engagement")
ALOFT = Phrase("out_of_range.aloft", N_("{by:model} must first fly lower"), rule="exits")
ONE_BY_ONE = Phrase("in_combat.exit", N_("In a fight, each model leaves in its own turn"), rule="exits")

LABELS: dict[ExitKind, str] = {"up": N_("Go up"), "down": N_("Go down"), "way": N_("Go through")}

# In squares: friends this near go along.
_COMPANY = 6
# More names than this do not fit on a phone's button.
_MOST_NAMED = 3


@record
class TakeExit(ModelCommand, tag="take_exit"):
    """Goes through stairs or an exit, to another scene of the campaign. The ruling's `models` are those who go.

    Outside combat, `together` takes the model's friends along.
    """

    exit: Id
    together: bool = False


@RULE.handles(TakeExit)
def _take_exit(play: Play, command: TakeExit) -> None:
    encounter, model = play.encounter, play.model(command.model)
    if (way := next((way for way in play.known.map.exits if way.id == command.exit), None)) is None:
        raise UnknownError(N_("There is no exit “{exit}”."), exit=command.exit)
    # Not even for the GM: what waits for the answer may need the model.
    if encounter.is_waiting:
        raise Impossible(WAITING())
    refuse_if_held_up(play, model)
    play.refuse(*_hindrances(encounter, model))
    play.refuse(None if is_at(encounter, model, way) else NOT_THERE(by=model.id, at=way.at))
    play.refuse(ONE_BY_ONE() if command.together and encounter.combat else None)
    # Only somebody who can try it learns that it is locked.
    if way.locked and not play.refused:
        play.refuse(LOCKED(at=way.at))
    # An appeal that was allowed would be carried out by the rules alone, and so go nowhere. The GM can send the model.
    if play.refused and not play.actor.is_gm:
        raise Impossible(play.reasons[0])
    company = _company_of(play.known, model) if command.together else []
    play.details["models"] = [model.id, *(friend.id for friend in company)]


def is_at(encounter: Encounter, model: Model, way: Exit) -> bool:
    """In a fight it must stand on it, so an enemy can hold the stairs. Otherwise next to it is near enough."""
    base, slack = base_of(encounter, model), tolerance(encounter)
    is_on = base.separation(way.at) < base.radius + encounter.map.square / 2 - slack
    is_near = is_on or (not encounter.combat and encounter.map.geometry.is_beside(base, way.at, slack))
    return is_near and not walls_of(encounter).crosses(base.centre, way.at)


def _hindrances(encounter: Encounter, model: Model) -> list[Remark]:
    reasons = *turn_reasons(encounter, model, moving=True), cannot_move(encounter, model)
    in_melee = IN_MELEE(by=model.id) if model.engaged_with else None
    aloft = ALOFT(by=model.id) if model.altitude > encounter.map.square + tolerance(encounter) else None
    return list(filter(None, (*reasons, in_melee, aloft)))


def _company_of(encounter: Encounter, model: Model) -> list[Model]:
    """Those of its side who are near, in the same room and free to go. Characters and the GM's models keep apart."""

    def is_character(one: Model) -> bool:
        return one.pc or one.id in encounter.claims

    return [
        other
        for other in encounter.models.values()
        if other.id != model.id
        and (other.side, is_character(other)) == (model.side, is_character(model))
        and gap(encounter, model, other) <= _COMPANY * encounter.map.square
        and not walls_of(encounter).crosses(centre_of(encounter, model), centre_of(encounter, other))
        and not _hindrances(encounter, other)
    ]


@RULE.hooks(OFFERS)
def _offer_exits(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    for way in encounter.map.exits:
        if not is_at(encounter, model, way):
            continue
        icon = f"exit-{way.kind}"
        yield Offer(TakeExit(model=model.id, exit=way.id), LABELS[way.kind], icon=icon, group=Group.URGENT)
        if not (encounter.combat or way.locked) and (company := _company_of(encounter, model)):
            command, names = TakeExit(model=model.id, exit=way.id, together=True), [one.label for one in company]
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 1 :] = [f"+{len(names) - _MOST_NAMED + 1}"]
            yield Offer(command, N_("Go together"), icon="users", group=Group.URGENT, detail=", ".join(names))
