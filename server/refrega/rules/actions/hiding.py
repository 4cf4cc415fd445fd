"""Hiding, which lasts while no enemy sees the model."""

from collections.abc import Iterator

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.board.bases import centre_of
from refrega.rules.board.sides import enemies_of
from refrega.rules.budgets import budget
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import passive_perception, roll_check, stat
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import turn_reasons
from refrega.rules.costs.poor_visibility import overlooks
from refrega.rules.movement.travel import Walk
from refrega.rules.sight.reveal import reveal_model
from refrega.rules.sight.vision import sees
from refrega.rules.terrain.lines import can_block_sight

RULE = Rule()

IN_VIEW = Phrase("seen.hiding", N_("{by:model} has a clear view, so there is no hiding"), rule="hiding")
HIDES = Phrase("hides", N_("{by:model} hides"), rule="hiding")
STAYS_SEEN = Phrase("hides.failed", N_("{by:model} fails to hide"), rule="hiding")


@record
class Hide(ModelCommand, tag="hide"):
    """An action: Stealth against the best passive Perception among the enemies, none of whom may have it in view."""


def _watchers_of(encounter: Encounter, model: Model) -> Iterator[Model]:
    """The enemies that would see the model if it were not hiding. Its own light is shuttered while it hides."""
    exposed = replace(model, hidden=False, light=0.0) if model.hidden else model
    return (enemy for enemy in enemies_of(encounter, model) if sees(encounter, enemy, exposed))


def _may_notice(encounter: Encounter, enemy: Model, model: Model) -> bool:
    return not overlooks(encounter, enemy, centre_of(encounter, model))


@RULE.handles(Hide)
def _hide(play: Play, command: Hide) -> None:
    encounter, model = play.encounter, play.model(command.model)
    play.refuse(*turn_reasons(encounter, model))
    play.refuse(next((IN_VIEW(by=enemy.id) for enemy in _watchers_of(play.known, model)), None))
    budget.take_action(play, model.id, "hide")
    heedful = [enemy for enemy in enemies_of(encounter, model) if _may_notice(encounter, enemy, model)]
    keenest = max((passive_perception(encounter, enemy) for enemy in heedful), default=0)
    passed = roll_check(play, model.id, stat(model, "stealth"), keenest, secret_difficulty=True).passed
    if passed and (play.overriding or not any(_watchers_of(encounter, model))):
        # After an override it counts as hidden by the GM, or the next look would find it.
        play.update(model.id, hidden=True, hiding=not play.reasons)
        play.tell(HIDES(by=model.id))
    else:
        play.tell(STAYS_SEEN(by=model.id))


@RULE.hooks(SETTLE)
def _lose_cover(play: Play) -> None:
    """Stealth lasts only while no enemy has a clear view. A model that the GM hid stays hidden regardless."""
    parts = "models", "doors", "map", "rules", "agenda"
    if all(getattr(play.encounter, part) is getattr(play.before, part) for part in parts):
        return
    for model in play.encounter.models_with("hiding"):
        if not model.hidden or _is_exposed(play, model):
            reveal_model(play, model.id)
            play.update(model.id, hiding=False)


def _is_exposed(play: Play, model: Model) -> bool:
    """A charge from hiding keeps its surprise until it arrives, even if a question holds it up in the open."""
    walks = (task for task in play.tasks_to_come() if isinstance(task, Walk))
    if any(walk.model == model.id and walk.kind == "charge" for walk in walks):
        return False
    return any(_may_notice(play.encounter, enemy, model) for enemy in _watchers_of(play.encounter, model))


@RULE.hooks(OFFERS)
def _offer_hiding(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if encounter.combat and not model.hidden:
        has_cover = can_block_sight(encounter) or encounter.rules.ambient_light == "dark"
        is_apt = has_cover and not any(_watchers_of(encounter, model))
        yield Offer(Hide(model=model.id), N_("Hide"), icon="eye-off", minor=not is_apt)
