"""An attack is remembered, so that the GM or a luck point can play it again with another result.

The model's hit points are worked out afresh, from before the attack and through every wound since. Then only the
differences are carried out, so that a fall which still stands does not happen twice.
"""

from collections.abc import Iterator
from typing import ClassVar, NotRequired, TypedDict

from refrega.model.consequences import Blow, Suffering, Wound
from refrega.model.declarations import Seen
from refrega.model.dice import Roll
from refrega.model.effects import MAX_EFFECTS
from refrega.model.encounter import Encounter
from refrega.model.fighting import Points
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.values import ModelId
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import in_contact
from refrega.rules.consequences.concentration import check_again, has_failed_a_check
from refrega.rules.consequences.damage import fall, revive, tell_of_dying
from refrega.rules.consequences.death_saves import dying_by_history, dying_on_falling
from refrega.rules.consequences.history import hp_history, remember, remember_wound, vitals_history
from refrega.rules.consequences.luck import DAMAGE, TO_HIT, is_grave, offer_luck, try_luck
from refrega.rules.consequences.mounts import reunite
from refrega.rules.consequences.outcomes import threaten
from refrega.rules.consequences.suffering import decree, land, land_all_but_damage, roll_damage, roll_outcome
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import with_their_mounts
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import EffectPhrase, end_effect, kept_beside
from refrega.rules.movement.melee import engage
from refrega.rules.spots.standing import can_stand

RULE = Rule()

NO_BLOW = Phrase("no_blow", N_("Nobody has attacked {by:model}"), rule="attacks")
AMENDED = Phrase("amended", N_("The last attack on {by:model} deals {damage} instead of {was}"), rule="attacks")
CHANGED = Phrase("card.amendment", N_("The last attack on {by:model} is changed"), rule="attacks")
RETURNS = EffectPhrase("effect_returns", N_("{name} is back on {by:model}"))


@record
class Amended(ModelEvent):
    damage: int
    was: int

    def lines(self) -> Iterator[Remark]:
        yield AMENDED(by=self.model, damage=self.damage, was=self.was)


@record
class Amend(ModelCommand, tag="amend"):
    """Plays the last attack on a model or its mount again, with this damage. With 0 it was a miss.

    Later damage and healing, a fall and Concentration are worked out afresh.
    """

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    damage: Points


@record
class RerollBlow(Task, tag="reroll_blow"):
    model: ModelId


def land_blow(play: Play, attack: Suffering, typed_damage: Roll | None = None) -> Suffering:
    """`inflict` for an attack. It lands at once, and a model with luck is asked afterwards."""
    threaten(play, attack)
    if attack.lands is not None:
        decree(play, attack)
        attack = replace(attack, to_hit=None)
    attack = roll_damage(play, roll_outcome(play, attack), typed_damage)
    target, figure = play.model(attack.model), play.encounter.figure_of(attack.model)
    _withdraw_luck(play, target.id)
    # A pair remembers one attack, so that there is no doubt which was the last.
    for other in with_their_mounts(play.encounter, [figure]):
        play.update(other.id, last_blow=None)
    play.update(
        target.id,
        last_blow=Blow(
            attack=attack,
            hp_before=target.hp,
            temp_hp_before=target.temp_hp,
            dying_before=target.dying,
            was_prone=play.model(figure).prone,
        ),
    )
    if not attack.dealt:
        remember_wound(play, target.id, Wound(amount=0))
    land(play, attack)
    if attack.luck == "open" and is_grave(play.encounter, attack.dealt, target.hp):
        offer_luck(play, target.id, RerollBlow(model=target.id), rolls=TO_HIT if attack.to_hit else DAMAGE)
    return attack


@RULE.handles(Amend)
def _amend(play: Play, command: Amend) -> None:
    for struck in with_their_mounts(play.encounter, [command.model]):
        if blow := struck.last_blow:
            play.emit(Attempted(model=struck.id, kind="amendment", heading=CHANGED(by=struck.id), quiet=True))
            _withdraw_luck(play, struck.id)
            attack = replace(blow.attack, model=struck.id, lands=command.damage > 0)
            _replay(play, blow, replace(attack, damage=command.damage, more_damage=(), taken=command.damage))
            return
    raise Impossible(NO_BLOW(by=command.model))


@RULE.handles(RerollBlow)
def _reroll(play: Play, task: RerollBlow) -> None:
    """The roll to hit is made again, and the damage only if nothing else was rolled."""
    model = play.model(task.model)
    if model.luck and (blow := model.last_blow):
        try_luck(play, model.id)
        attack = replace(blow.attack, model=model.id, luck="spending")
        attack = replace(attack, lands=None) if attack.to_hit else replace(attack, damage=None)
        attack = roll_outcome(play, attack)
        if attack.lands and attack.critical != blow.attack.critical:
            attack = replace(attack, damage=None)
        _replay(play, blow, roll_damage(play, attack))


def _withdraw_luck(play: Play, model_id: str) -> None:
    play.drop_prompts(lambda prompt: prompt.accept == RerollBlow(model=model_id))


def _replay(play: Play, old: Blow, attack: Suffering) -> None:
    model_id, was_down = attack.model, play.model(attack.model).hp == 0
    if attack.dealt != old.attack.dealt:
        play.emit(Amended(model=model_id, damage=attack.dealt, was=old.attack.dealt))
    had_fallen = 0 in hp_history(play.model(model_id))
    first = replace(old.wounds[0] if old.wounds else Wound(amount=0), amount=attack.dealt, critical=attack.critical)
    later = [wound for wound in old.wounds[1:] if attack.lands or not wound.on_hit]
    remember(play, model_id, attack=attack, wounds=(first, *later))
    play.update(model_id, temp_hp=vitals_history(play.model(model_id))[-1].temp_hp)
    history = hp_history(play.model(model_id))
    falls = 0 in history
    rules = play.encounter.rules
    dying, can_be_dying = dying_by_history(rules, play.model(model_id)), dying_on_falling(rules, play.model(model_id))
    if falls and not was_down and (history[-1] == 0 or not had_fallen):
        play.update(model_id, hp=0, dying=can_be_dying if history[-1] else dying)
        fall(play, model_id)
    before = play.model(model_id)
    hp = history[-1] and min(history[-1], before.max_hp or 0)
    play.update(model_id, hp=hp, dying=dying, defeated=before.defeated and dying is None)
    if before.hp == 0 and hp:
        revive(play, model_id)
    tell_of_dying(play, before)
    if had_fallen and can_be_dying and not falls:
        play.update(model_id, prone=before.prone and old.was_prone)
    if not falls:
        _take_back_losses(play, model_id, old)
        check_again(play, model_id)
    if attack.lands and not old.attack.lands:
        land_all_but_damage(play, attack)
    elif old.attack.lands and not attack.lands:
        _take_back_the_hit(play, old, attack)


def _take_back_losses(play: Play, model_id: str, blow: Blow) -> None:
    """For a model that never fell after all. What a failed check of Concentration cost it stays lost."""
    has_failed = has_failed_a_check(play.encounter, play.model(model_id))
    lost = tuple(one for one in blow.ended if has_failed and one.effect.concentration)
    remember(play, model_id, ended=lost, melee=(), parting=None)
    for one in blow.ended:
        if one not in lost and (bearer := play.encounter.creature(one.bearer)):
            play.update(bearer.id, effects=(*kept_beside(bearer, one.effect), one.effect)[-MAX_EFFECTS:])
            play.tell(RETURNS(bearer.id, one.effect))
    if blow.parting:
        reunite(play, blow.parting)
    for enemy in filter(None, map(play.encounter.models.get, blow.melee)):
        if not enemy.defeated and in_contact(play.encounter, play.model(model_id), enemy):
            engage(play, model_id, [enemy.id])


def _take_back_the_hit(play: Play, blow: Blow, attack: Suffering) -> None:
    """Its effects end, and the model is up again and where it stood, unless it has moved since."""

    def follows(task: Task | None) -> bool:
        return isinstance(task, Suffering) and (task.cause, task.model) == ("on_hit", attack.model)

    play.drop_tasks(follows)
    play.drop_prompts(lambda prompt: follows(prompt.accept))
    parts = [attack.consequence, *(more.consequence for more in attack.on_hit)]
    for given in filter(None, (does.effect for does in parts)):
        target = play.model(attack.model)
        for effect in target.effects:
            if effect not in kept_beside(target, given):
                end_effect(play, target.id, effect)
    figure = play.model(play.encounter.figure_of(attack.model))
    if any(does.prone for does in parts) and not blow.was_prone:
        play.update(figure.id, prone=False)
    if blow.pushed and blow.pushed[1] == figure.at and can_stand(play.encounter, figure, blow.pushed[0]):
        play.update(figure.id, at=blow.pushed[0])


class BlowFacts(TypedDict):
    last_damage: NotRequired[int]


@RULE.hooks(MODEL_FACTS)
def _last_damage(_: Encounter, model: Model, clearance: Seen) -> BlowFacts:
    blow = model.last_blow or model.carrier.last_blow
    return {"last_damage": blow.attack.dealt} if clearance is Seen.GM and blow else {}
