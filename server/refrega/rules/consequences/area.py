"""One save, one roll of damage and one effect for everybody in an area."""

from typing import Annotated, ClassVar

from refrega.geometry.plane import Point
from refrega.model.effects import Count
from refrega.model.errors import MalformedError
from refrega.model.fighting import Formula
from refrega.model.model import Model
from refrega.model.records import Between, Size, record
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import MAX_MODELS, ModelId, Name, Spot
from refrega.model.words import N_, Phrase, Told
from refrega.rules.consequences.damage import deal_damage
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import roll_check, stat
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.commands import AddEffect, add_effect
from refrega.rules.terrain.cover import save_edge

RULE = Rule()

CAUGHT = Phrase("area", N_("{by:model} is caught in the area"), rule="effects")
DAMAGE_ROLLED = Phrase("area_damage", N_("Damage for the area: {roll}"), rule="dice", told=Told.NOBODY)


@record
class Save:
    """A test of `stat` against `dc`. Passing it wards off the effect, and half of the damage or else all of it."""

    dc: Annotated[int, Between(0, 1_000)]
    stat: Name = ""
    halves: bool = True


@record
class AffectArea(Command, tag="affect_area"):
    """Rolls `damage` once and deals it to the `models`, with an `effect` that lasts `rounds`, each after its `save`.

    Cover from its `origin` may help the save. The ruling's `saved` lists those that passed.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    models: Annotated[tuple[ModelId, ...], Size(1, MAX_MODELS)]
    save: Save | None = None
    damage: Formula | None = None
    effect: Name = ""
    rounds: Count | None = None
    origin: Spot | None = None


@RULE.handles(AffectArea)
def affect_area(play: Play, command: AffectArea) -> None:
    save, effect = command.save, command.effect.strip()
    if not (save or command.damage or effect):
        raise MalformedError(N_("Give a save, damage or an effect."))
    damage = 0
    if command.damage:
        throw = play.roll(command.damage)
        play.tell(DAMAGE_ROLLED(roll=throw.text))
        damage = throw.total
    saved = []
    for model_id in dict.fromkeys(command.models):
        play.tell(CAUGHT(by=model_id))
        if save and _saves(play, play.model(model_id), save, command.origin):
            saved.append(model_id)
            deal_damage(play, model_id, damage // 2 if save.halves else 0)
            continue
        deal_damage(play, model_id, damage)
        if effect:
            add_effect(play, AddEffect(model=model_id, name=effect, rounds=command.rounds))
    play.details["saved"] = saved


def _saves(play: Play, model: Model, save: Save, origin: Point | None) -> bool:
    edge = save_edge(play.encounter, origin, model, save.stat)
    return roll_check(play, model.id, stat(model, save.stat), save.dc, edge=edge).passed
