"""The reaction shot: a character names an enemy, and shoots first if that enemy charges any character."""

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from refrega.geometry.plane import Point, path_length
from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter
from refrega.model.mobility import Spent
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import Actor, ModelCommand
from refrega.model.values import Id, ModelId
from refrega.model.waiting import Choice, Prompt, Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.board.bases import gap
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import are_enemies, enemies_of
from refrega.rules.core.events import CombatEnded, CombatStarted, LeftCombat, RoundStarted
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.core.offers import OFFERS, Offer
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.fight.modifiers import shots_at, strike_reasons, weapons_of
from refrega.rules.fight.reactions import React, trigger
from refrega.rules.movement.interruptions import INTERRUPTIONS, Interruption
from refrega.rules.paths.course import Course
from refrega.rules.sight.knowledge import known_to
from refrega.rules.sight.vision import sees_walk

RULE = Rule()

CANNOT_SHOOT = Phrase("no_shot", N_("Only a character with a ranged attack has a reaction shot"), rule="reaction-shot")
NOT_AN_ENEMY = Phrase("no_target.friend", N_("{by:model} is not an enemy"), rule="reaction-shot")
_OF_TARGET: dict[str, Any] = {"rule": "reaction-shot", "told": Told.SIDE, "fields": ("target",)}
WATCHES = Phrase("nominates", N_("{by:model} watches {target:model}"), **_OF_TARGET)
WILL_WATCH = Phrase("nominates.later", N_("{by:model} watches {target:model} from the next round"), **_OF_TARGET)
STANDS_DOWN = Phrase("nominates.nobody", N_("{by:model} watches nobody"), rule="reaction-shot", told=Told.SIDE)
WHOM = Phrase("nominate", N_("Does {by:model} name an enemy for a reaction shot?"), rule="reaction-shot")
CANDIDATE = Phrase("candidate", "{by:model}")

MAX_CANDIDATES = 8
# A path on the table is tried at this spacing, and the first point in sight and range is then narrowed down.
SAMPLE_CM = 0.5
MAX_SAMPLES = 400


@record
class Nominate(ModelCommand, tag="nominate"):
    """Names the enemy to shoot at if it charges; without a `target`, nobody.

    Once the round is under way, it holds from the next.
    """

    target: ModelId | None = None


@record
class Watch(Task, tag="watch"):
    """The nomination that is made at initiative, which holds at once."""

    model: ModelId
    target: Id


@record
class Shoot(Task, tag="shoot"):
    model: ModelId
    target: ModelId


def may_nominate(encounter: Encounter, model: Model) -> bool:
    may_shoot = encounter.rules.reaction_shots and encounter.rules.zones and model.pc
    return may_shoot and any(weapon.kind == "ranged" for weapon in weapons_of(encounter, model))


@RULE.handles(Nominate)
def _nominate(play: Play, command: Nominate) -> None:
    model, target = play.model(command.model), command.target
    if not may_nominate(play.encounter, model):
        play.refuse(CANNOT_SHOOT())
    if target is None:
        play.update(model.id, nominated=None, next_nominated=None)
        play.tell(STANDS_DOWN(by=model.id))
        return
    if not are_enemies(model, play.model(target)):
        play.refuse(NOT_AN_ENEMY(by=target))
    is_asked = any(_asks_whom(prompt) and prompt.model == model.id for prompt in play.encounter.prompts)
    if is_asked or not _is_under_way(play.encounter):
        play.drop_prompts(lambda prompt: _asks_whom(prompt) and prompt.model == model.id)
        _watch(play, Watch(model=model.id, target=target))
    else:
        play.update(model.id, next_nominated=target)
        play.tell(WILL_WATCH(by=model.id, target=target))


def _asks_whom(prompt: Prompt) -> bool:
    return any(isinstance(choice.task, Watch) for choice in prompt.choices)


def _is_under_way(encounter: Encounter) -> bool:
    """Whether anybody has moved, acted or ended a turn in this round."""
    combat = encounter.combat
    if combat is None:
        return False
    has_begun = any(encounter.models[model].spent != Spent() for model in combat.active)
    return has_begun or combat.done != combat.active or encounter.is_waiting


@RULE.handles(Watch)
def _watch(play: Play, task: Watch) -> None:
    if task.target in play.encounter.models:
        play.update(task.model, nominated=task.target, next_nominated=task.target)
        play.tell(WATCHES(by=task.model, target=task.target))


@RULE.on(CombatStarted)
def _ask_for_nominations(play: Play, _: CombatStarted) -> None:
    """Players who have named nobody are asked, but the fight does not wait for them."""
    encounter = play.encounter
    for model_id, seat in encounter.claims.items():
        model = encounter.models.get(model_id)
        if model and model.weapons and may_nominate(encounter, model) and not (model.nominated or model.defeated):
            known = known_to(encounter, Actor(role="player", seat=seat))
            enemies = sorted((gap(known, model, enemy), enemy.id) for enemy in enemies_of(known, model))
            choices = tuple(
                Choice(id=enemy, label=CANDIDATE(by=enemy), task=Watch(model=model_id, target=enemy))
                for _, enemy in enemies[:MAX_CANDIDATES]
            )
            if choices:
                play.ask(WHOM(by=model_id), model=model_id, choices=choices, blocking=False)


@RULE.on(RoundStarted)
def _renew_shots(play: Play, event: RoundStarted) -> None:
    if event.round > 1:
        play.drop_prompts(_asks_whom)
    for model in play.encounter.models.values():
        play.update(model.id, has_shot=False, nominated=model.next_nominated)


@RULE.on(CombatEnded)
def _stop_asking(play: Play, _: CombatEnded) -> None:
    play.drop_prompts(_asks_whom)


@RULE.on(LeftCombat)
def _forget_nominations(play: Play, event: LeftCombat) -> None:
    play.update(event.model, has_shot=False, nominated=None, next_nominated=None)


@RULE.hooks(INTERRUPTIONS)
def _shoot_at_chargers(play: Play, course: Course) -> Iterator[Interruption]:
    encounter, rules, charger = play.encounter, play.encounter.rules, course.model
    if course.kind != "charge" or not any(encounter.models[target].pc for target in course.targets):
        return
    for shooter in encounter.models_with("nominated"):
        is_busy = (shooter.has_shot and not rules.repeat_shots) or (shooter.engaged_with and not rules.engaged_shots)
        if shooter.nominated == charger.id and not is_busy and may_nominate(encounter, shooter):
            after = _first_chance(play, shooter, course)
            if after is not None:
                yield Interruption(after, f"shot:{shooter.id}", Shoot(model=shooter.id, target=charger.id))


@RULE.handles(Shoot)
def _shoot(play: Play, task: Shoot) -> None:
    trigger(play, React(kind="shot", model=task.model, target=task.target))


def _first_chance(play: Play, shooter: Model, course: Course) -> float | None:
    """How far the charger has come when it is first in sight and range. Once it has arrived, it is too late."""
    encounter, path, length = play.encounter, course.path, path_length(course.path)

    def is_exposed(at: Point) -> bool:
        strikes = shots_at(encounter, shooter, replace(course.model, at=at))
        is_seen = sees_walk(encounter, shooter, course.model, [at])
        return is_seen and any(not strike_reasons(play.ruleset, encounter, strike) for strike in strikes)

    spacing = max(SAMPLE_CM, length / MAX_SAMPLES)
    return encounter.map.geometry.first_stop(path, is_exposed, spacing, tolerance(encounter))


@RULE.hooks(OFFERS)
def _offer_nomination(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    encounter = inquiry.known
    if encounter.combat and may_nominate(encounter, model):
        label = N_("Ready a reaction shot")
        yield Offer(Nominate(model=model.id), label, icon="target", pick="model", field="target", minor=True)


class WatchFacts(TypedDict):
    watching: NotRequired[Remark | None]


@RULE.hooks(MODEL_FACTS)
def _watching(encounter: Encounter, model: Model, clearance: Seen) -> WatchFacts:
    if clearance < Seen.SIDE or not may_nominate(encounter, model):
        return {}
    # A remark, so that an enemy who has slipped out of sight is not named.
    phrase = WATCHES if model.nominated == model.next_nominated else WILL_WATCH
    return {"watching": phrase(by=model.id, target=model.next_nominated) if model.next_nominated else None}
