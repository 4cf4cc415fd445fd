"""Seeking: one roll of Perception against every hidden enemy and trap around."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from refrega.geometry.areas import mended
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.terrain import Area
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.bases import centre_of
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import enemies_of
from refrega.rules.budgets import budget
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import ROLLS, opposing, roll_skill, stat
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.costs.poor_visibility import rushed_area
from refrega.rules.sight.memory import player_sides
from refrega.rules.sight.reveal import reveal_area, reveal_ground, reveal_model
from refrega.rules.sight.vision import is_visible, searched_ground
from refrega.rules.terrain.kinds import kind_named
from refrega.rules.terrain.outlines import outline

RULE = Rule()

SEEKS = Phrase("seeks", N_("{by:model} looks for hidden enemies and traps"), rule="hiding")
TOO_HASTY = Phrase(
    "seeks.reckless",
    N_("{by:model} was reckless, and notices nothing in the poor visibility that it rushed through"),
    rule="reckless",
    told=Told.SIDE,
)
FINDS_TRAP = Phrase("seeks.trap", N_("{by:model} finds something hidden: {kind:term}"), rule="hiding")


@record
class Seek(ModelCommand, tag="seek"):
    """An action: Perception against each hidden enemy and trap within the range of vision and behind no wall."""


@RULE.handles(Seek)
def _seek(play: Play, command: Seek) -> None:
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model))
    budget.take_action(play, model.id, "skill")
    play.tell(SEEKS(by=model.id))
    searched = mended(searched_ground(encounter, model))
    if model.spent.reckless:
        play.tell(TOO_HASTY(by=model.id))
        searched -= rushed_area(encounter, model, model.spent.rushed)
    throw = roll_skill(play, model, stat(model, "perception"))
    play.tell(ROLLS(by=model.id, roll=throw.text).showing(throw))
    for enemy in enemies_of(encounter, model):
        is_near = not is_visible(encounter, enemy) and searched.intersects(shapely.Point(centre_of(encounter, enemy)))
        if is_near and throw.total >= opposing(encounter, stat(enemy, "stealth")):
            reveal_model(play, enemy.id, to=model.side)
    for trap in _traps_in(encounter, model, searched):
        if throw.total >= _difficulty(encounter, trap):
            reveal_area(play, trap.id)
            reveal_ground(play, searched & outline(trap, encounter.map.geometry), to=model.side)
            play.tell(FINDS_TRAP(by=model.id, kind=kind_named(encounter.rules, trap.kind).label))


def _traps_in(encounter: Encounter, seeker: Model, searched: BaseGeometry) -> list[Area]:
    """A trap that is found is on every player's map, so the GM's own sides do not look for any."""
    if (sides := player_sides(encounter)) and seeker.side not in sides:
        return []
    # A trap that only borders on the far side of a wall is not within what was searched.
    inside = searched.buffer(-tolerance(encounter))
    traps = (area for area in encounter.map.terrain if area.hidden)
    return [trap for trap in traps if inside.intersects(outline(trap, encounter.map.geometry))]


def _difficulty(encounter: Encounter, trap: Area) -> int:
    hazard = trap.hazard or kind_named(encounter.rules, trap.kind).hazard
    return hazard.dc if hazard and hazard.dc is not None else opposing(encounter, 0)


@RULE.hooks(OFFERS)
def _offer_seeking(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    """Its prominence must not depend on whether there is anything to find."""
    is_exploring = inquiry.known.combat is None and inquiry.known.rules.fog
    yield Offer(Seek(model=model.id), N_("Seek"), icon="eye", minor=not is_exploring)
