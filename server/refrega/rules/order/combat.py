"""The start and the end of combat, and what everybody is shown of it."""

from typing import Annotated, ClassVar, NotRequired, TypedDict

from refrega.model.declarations import Size
from refrega.model.encounter import Encounter, Ending
from refrega.model.model import NEUTRAL, Model
from refrega.model.order import Combat, Place
from refrega.model.records import per_record, record
from refrega.model.requests import GM_ONLY, Actor, Command, Role
from refrega.model.revisions import grouped
from refrega.model.ruling import PlaceView
from refrega.model.values import MAX_MODELS, ModelId
from refrega.model.words import N_, Phrase
from refrega.rules.core.events import CombatEnded, CombatStarted, LeftCombat
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import running_combat
from refrega.rules.order.initiative import Places, check_places, initiatives, rolled_order
from refrega.rules.sight.knowledge import knows, sides_of
from refrega.rules.sight.meeting import elsewhere
from refrega.rules.sight.memory import player_sides

RULE = Rule()

IN_COMBAT = Phrase("in_combat", N_("Combat has already begun"), rule="initiative")
NOBODY_FIGHTS = Phrase("no_fighters", N_("There is nobody to fight"), rule="initiative")


@record
class StartCombat(Command, tag="start_combat"):
    """Starts round 1 in the order of `places`. Without them, all who stand and take a side roll initiative.

    Under fog, that leaves out those whom nobody has met. `surprised` replaces the models' own marks.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    places: Places | None = None
    surprised: Annotated[tuple[ModelId, ...], Size(0, MAX_MODELS)] | None = None


@record
class EndCombat(Command, tag="end_combat"):
    """Ends the fight at once. Whatever was waiting for an answer is dropped."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


@RULE.handles(StartCombat)
def _start_combat(play: Play, command: StartCombat) -> None:
    if play.encounter.combat:
        raise Impossible(IN_COMBAT())
    places = command.places
    if places is None:
        absent = set(elsewhere(play.encounter))
        models = (model for model in play.encounter.models.values() if model.id not in absent)
        fighters = [
            model
            for model in models
            if not model.defeated and (model.pc or model.side != NEUTRAL) and not model.rideable
        ]
        places = rolled_order(play, [Place(models=(model.id,)) for model in fighters])
    order = check_places(play.encounter, places)
    if all(play.model(model).defeated for model in order):
        raise Impossible(NOBODY_FIGHTS())
    # In round 0 everybody is done, so the first step along the order opens round 1.
    play.change(combat=Combat(places=places, done=tuple(order), turn_id=play.new_id()), endings={})
    play.tell(*initiatives(command.places or ()))
    for model_id in order:
        if command.surprised is not None:
            play.update(model_id, surprised=model_id in command.surprised)
    play.emit(CombatStarted(surprised=tuple(model for model in order if play.model(model).surprised)))


@RULE.handles(EndCombat)
def _end_combat(play: Play, _: EndCombat) -> None:
    fighters = [play.model(model) for model in running_combat(play).order]
    sides = sorted(player_sides(play.encounter) - {NEUTRAL})
    endings = {side: ending for side in sides if (ending := _ending_for(play.encounter, side, fighters))}
    play.drop_prompts(lambda prompt: prompt.blocking)
    play.change(combat=None, agenda=(), endings=endings)
    for model_id in play.encounter.models:
        play.emit(LeftCombat(model=model_id))
    play.emit(CombatEnded())


def _ending_for(encounter: Encounter, side: str, fighters: list[Model]) -> Ending | None:
    """It goes by the fighters that the side knows of, and so betrays no others. To see no enemy is no victory."""
    known = [model for model in fighters if model.side != NEUTRAL and knows(encounter, (side,), model)]
    present, standing = {model.side for model in known}, {model.side for model in known if not model.defeated}
    if side in present - standing:
        return "defeat"
    return "victory" if standing == {side} and len(present) > 1 else None


@RULE.on(LeftCombat)
def _get_over_surprise(play: Play, event: LeftCombat) -> None:
    play.update(event.model, surprised=False)


def _standing_sides(encounter: Encounter, combat: Combat) -> set[str]:
    standing = grouped(encounter.models, _side_if_standing)
    return {side for side, keys in standing.items() if not _fighters(combat).isdisjoint(keys)} - {NEUTRAL}


def _side_if_standing(model: Model) -> str | None:
    return None if model.defeated else model.side


@per_record
def _fighters(combat: Combat) -> frozenset[str]:
    return frozenset(combat.order)


class CombatView(TypedDict):
    """Only the GM is told whether the fight is `decided`."""

    places: list[PlaceView]
    done: list[str]
    skipped: list[str]
    owed: list[str]
    delayed: list[str]
    paused: bool
    decided: NotRequired[bool]
    victor: NotRequired[str | None]


class CombatFacts(TypedDict):
    combat: CombatView | None


@RULE.hooks(TABLE_FACTS)
def _combat_facts(encounter: Encounter, actor: Actor) -> CombatFacts:
    if encounter.combat is None:
        return {"combat": None}
    facts = _order_facts(encounter.combat)
    if not actor.is_gm:
        return {"combat": facts}
    sides = _standing_sides(encounter, encounter.combat)
    return {"combat": {**facts, "decided": len(sides) <= 1, "victor": min(sides) if len(sides) == 1 else None}}


class EndingFacts(TypedDict):
    """How the last fight went for the reader, if they won or lost it. The GM has no side."""

    ending: Ending | None


@RULE.hooks(TABLE_FACTS)
def _ending_facts(encounter: Encounter, actor: Actor) -> EndingFacts:
    endings = set() if actor.is_gm else {encounter.endings.get(side) for side in sides_of(encounter, actor)}
    return {"ending": "victory" if "victory" in endings else "defeat" if endings == {"defeat"} else None}


@per_record
def _order_facts(whole: Combat) -> CombatView:
    combat = whole.without(set(whole.departed))
    return {
        "places": [{"models": list(place.models), "initiative": place.initiative} for place in combat.places],
        "done": list(combat.done),
        "skipped": list(combat.skipped),
        "owed": list(combat.owed),
        "delayed": list(combat.delayed),
        "paused": combat.paused,
    }
