"""Hiding where no enemy has a line of sight, and seeking those who have."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.bases import base_of
from refrega.rules.board.sides import enemies_of
from refrega.rules.board.walls import clear_line
from refrega.rules.budgets import budget
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import ROLLS, opposing, passive_perception, roll_check, roll_with_bonus, stat, test_dice
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.sight.reveal import reveal_model
from refrega.rules.terrain.lines import can_block_sight, sight_lost_in, spans_between

RULE = Rule()

IN_VIEW = Phrase("seen.hiding", N_("{by:model} has a clear view, so there is no hiding"), rule="hiding")
HIDES = Phrase("hides", N_("{by:model} hides"), rule="hiding")
STAYS_SEEN = Phrase("hides.failed", N_("{by:model} fails to hide"), rule="hiding")
SEEKS = Phrase("seeks", N_("{by:model} looks for hidden enemies"), rule="hiding")
TOO_HASTY = Phrase(
    "seeks.reckless", N_("{by:model} was reckless, and notices nothing"), rule="reckless", told=Told.SIDE
)


@record
class Hide(ModelCommand, tag="hide"):
    """An action: Stealth against the best passive Perception among the enemies, none of whom may have it in view."""


@record
class Seek(ModelCommand, tag="seek"):
    """An action: Perception against the passive Stealth of each enemy that hides with no wall in between."""


def _no_wall_between(encounter: Encounter, model: Model, other: Model) -> bool:
    return clear_line(encounter, base_of(encounter, model).centre, base_of(encounter, other).centre)


def watchers_of(encounter: Encounter, model: Model) -> Iterator[Model]:
    """The enemies whose line to the model neither a wall nor the terrain breaks."""
    for enemy in enemies_of(encounter, model):
        if _no_wall_between(encounter, enemy, model):
            spans = spans_between(encounter, base_of(encounter, enemy), base_of(encounter, model))
            if sight_lost_in(encounter, spans) is None:
                yield enemy


@RULE.handles(Hide)
def _hide(play: Play, command: Hide) -> None:
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model))
    play.refuse(next((IN_VIEW(by=enemy.id) for enemy in watchers_of(play.known, model)), None))
    budget.take_action(play, model.id, "hide")
    heedful = [enemy for enemy in enemies_of(encounter, model) if not enemy.spent.reckless]
    keenest = max((passive_perception(encounter, enemy) for enemy in heedful), default=0)
    passed = roll_check(play, model.id, stat(model, "stealth"), keenest, secret_difficulty=True).passed
    if passed and (play.overriding or not any(watchers_of(encounter, model))):
        play.update(model.id, hidden=True, hiding=not play.reasons)
        play.tell(HIDES(by=model.id))
    else:
        play.tell(STAYS_SEEN(by=model.id))


@RULE.handles(Seek)
def _seek(play: Play, command: Seek) -> None:
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model))
    budget.take_action(play, model.id, "skill")
    play.tell(SEEKS(by=model.id))
    if model.spent.reckless:
        play.tell(TOO_HASTY(by=model.id))
        return
    throw = roll_with_bonus(play, test_dice(encounter), stat(model, "perception"))
    play.tell(ROLLS(by=model.id, roll=throw.text))
    for enemy in enemies_of(encounter, model):
        is_near = enemy.hidden and _no_wall_between(encounter, model, enemy)
        if is_near and throw.total >= opposing(encounter, stat(enemy, "stealth")):
            reveal_model(play, enemy.id, to=model.side)


@RULE.hooks(SETTLE)
def _lose_cover(play: Play) -> None:
    """Stealth lasts only while no enemy has a clear view. A model that the GM hid stays hidden regardless."""
    if play.encounter.models is play.before.models and play.encounter.doors is play.before.doors:
        return
    for model in [model for model in play.encounter.models.values() if model.hiding]:
        if not model.hidden or any(not enemy.spent.reckless for enemy in watchers_of(play.encounter, model)):
            reveal_model(play, model.id)
            play.update(model.id, hiding=False)


@RULE.hooks(OFFERS)
def _offer_stealth(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if encounter.combat is None:
        return
    if not model.hidden:
        is_apt = can_block_sight(encounter) and not any(watchers_of(encounter, model))
        yield Offer(Hide(model=model.id), N_("Hide"), icon="eye-off", minor=not is_apt)
    yield Offer(Seek(model=model.id), N_("Seek"), icon="eye", minor=True)
