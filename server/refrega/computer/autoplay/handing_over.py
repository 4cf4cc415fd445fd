"""Handing models to the computer, and taking them back."""

from typing import Annotated, ClassVar, TypedDict

from refrega.computer.autoplay.duties import has_given_up, is_held
from refrega.model.declarations import Size
from refrega.model.encounter import Encounter
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, Actor, Command, Role
from refrega.model.values import MAX_MODELS, ModelId
from refrega.model.words import N_, Phrase, Told
from refrega.rules.clock.skipping import withdraw_questions_about
from refrega.rules.core.events import CombatStarted
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import change_autoplay

RULE = Rule()

# Everybody is told of a stand-in for a player. How the GM runs their own models is for the GM alone.
STANDS_IN = {
    True: Phrase("autoplay.on", N_("The computer now plays {by:model}")),
    False: Phrase("autoplay.off", N_("The computer no longer plays {by:model}")),
}
HANDED = {
    True: Phrase("autoplay.all_on", N_("The computer now plays {ids:models}"), told=Told.NOBODY),
    False: Phrase("autoplay.all_off", N_("The computer no longer plays {ids:models}"), told=Told.NOBODY),
}


@record
class SetAutoplay(Command, tag="autoplay"):
    """The server plays those models' turns and answers their prompts, until told otherwise. It is never undone.

    With `on`, the computer also goes on where it was waiting, as it does after an undo.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    is_game: ClassVar[bool] = False

    models: Annotated[tuple[ModelId, ...], Size(0, MAX_MODELS)]
    on: bool = True


@RULE.handles(SetAutoplay)
def _set_autoplay(play: Play, command: SetAutoplay) -> None:
    combat, before = play.encounter.combat, play.encounter.autoplay.models
    named = tuple(dict.fromkeys(command.models))
    changing, claims = [model for model in named if (model in before) != command.on], play.encounter.claims
    play.tell(*(STANDS_IN[command.on](by=model) for model in changing if model in claims))
    if unclaimed := [model for model in changing if model not in claims]:
        play.tell(HANDED[command.on](ids=unclaimed))
    others = excluding(before, named)
    if not command.on:
        change_autoplay(play, models=others)
        return
    # Removed models stay listed, since an undo may bring them back. The oldest make room.
    change_autoplay(play, models=(*others, *named)[-2 * MAX_MODELS :], held=(), since=combat.round if combat else 0)
    for model in named:
        withdraw_questions_about(play, model)


@RULE.on(CombatStarted)
def _count_rounds_afresh(play: Play, _: CombatStarted) -> None:
    change_autoplay(play, since=0)


def holding_back(encounter: Encounter) -> Encounter:
    """For an encounter that was taken back to an earlier state, so that the computer does not repeat it at once."""
    combat = encounter.combat
    turn = [combat.turn_id] if combat and any(map(encounter.is_auto, combat.active)) else []
    prompts = [prompt.id for prompt in encounter.prompts if prompt.model and encounter.is_auto(prompt.model)]
    held = (*turn, *prompts)[:MAX_MODELS]
    if held == encounter.autoplay.held:
        return encounter
    return replace(encounter, autoplay=replace(encounter.autoplay, held=held))


class AutoplayFacts(TypedDict):
    """Only the GM is told that the computer waits: after an undo, or in a fight that only it plays and cannot end."""

    computer_held: bool
    computer_stuck: bool


@RULE.hooks(TABLE_FACTS)
def _autoplay_facts(encounter: Encounter, actor: Actor) -> AutoplayFacts:
    return {
        "computer_held": actor.is_gm and is_held(encounter),
        "computer_stuck": actor.is_gm and has_given_up(encounter),
    }
