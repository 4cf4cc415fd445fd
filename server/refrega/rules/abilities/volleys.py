"""The attacks of an ability, one after another: a roll to hit, several rays, or a multiattack."""

from collections.abc import Sequence

from refrega.model.abilities import Ability
from refrega.model.fighting import Impact, Weapon
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.values import Id, ModelId, Name
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.abilities.aiming import target_reasons
from refrega.rules.abilities.costs import is_in_stock, take_from_stock
from refrega.rules.abilities.impact import bring_about, sufferings_of
from refrega.rules.conditions.refusals import cannot_act
from refrega.rules.consequences.odds import show_odds
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import test_dice
from refrega.rules.core.ruleset import Rule
from refrega.rules.core.turns import IS_DOWN
from refrega.rules.fight.attacks import NOT_ITSELF, announce_attack
from refrega.rules.fight.modifiers import NO_WEAPON, Strike, modifiers_of, strike_reasons
from refrega.rules.fight.reactions import make_strike
from refrega.rules.fight.resolving import Manner, blow_of
from refrega.rules.sight.reveal import reveal_model

RULE = Rule()

NO_TARGET_LEFT = Phrase("attack_lost", N_("{by:model} has no target for {name}"), rule="abilities", told=Told.SIDE)


@record
class NextAttack(Task, tag="next_attack"):
    """One attack with the weapon or the ability of that name, on the first of the `targets` that it can strike.

    One that is `overridden` needs only a target that stands. One that is `paid` takes no further use or resource.
    """

    model: ModelId
    name: Name
    targets: tuple[Id, ...]
    overridden: bool = False
    paid: bool = False


def attack_names(ability: Ability, picked: int) -> list[str]:
    """One for each attack that it makes, when that many targets were picked."""
    if ability.multiattack:
        return [part.name for part in ability.multiattack for _ in range(part.count)]
    return [ability.name] * (ability.target.count if ability.target.repeats else picked)


def weapon_of(ability: Ability) -> Weapon:
    """An ability with a roll to hit, as the weapon that it is rolled as."""
    attack, reach = ability.attack, ability.target.range
    is_close = attack is not None and attack.kind == "melee"
    rest = Impact(
        heal=ability.heal, temp_hp=ability.temp_hp, push=ability.push, prone=ability.prone, effect=ability.effect
    )
    return Weapon(
        name=ability.name,
        kind="melee" if reach == 0 or (is_close and reach is None) else "reach" if is_close else "ranged",
        bonus=attack.bonus if attack else 0,
        range=reach,
        reach=reach,
        damage=ability.damage or "0",
        damage_type=ability.damage_type,
        more_damage=ability.more_damage,
        on_hit=ability.on_hit if rest == Impact() else (rest, *ability.on_hit),
    )


def launch(play: Play, user: Model, ability: Ability, targets: Sequence[Model]) -> None:
    """The last target stands for those that were not picked. A multiattack needs only one of its attacks to reach."""
    names = attack_names(ability, len(targets))
    pairs = [(name, targets[min(index, len(targets) - 1)]) for index, name in enumerate(names)]
    paid = not ability.multiattack
    means = {name: _means_of(user, name, paid=paid) for name in names}
    obstacles = [_reasons(play, user, means[name], target) for name, target in pairs]
    if paid or all(obstacles):
        play.refuse(*(reason for reasons in obstacles for reason in reasons))
    is_overridden = play.overriding and (paid or all(obstacles))
    for (name, target), reasons in zip(pairs, obstacles, strict=True):
        if play.previewing and (not reasons or all(obstacles)):
            _foresee(play, user, means[name], target)
    ids = [target.id for target in targets]
    play.then(
        *(
            NextAttack(
                model=user.id,
                name=name,
                targets=tuple(dict.fromkeys([target.id, *ids])),
                overridden=is_overridden,
                paid=paid,
            )
            for name, target in pairs
        )
    )


def attacks_on_each(play: Play, user: Model, ability: Ability, models: Sequence[Model]) -> None:
    """For an area with a roll to hit. To be caught in it is to be in range."""
    for model in models:
        if play.previewing:
            _foresee(play, user, weapon_of(ability), model)
        play.then(NextAttack(model=user.id, name=ability.name, targets=(model.id,), overridden=True, paid=True))


def _means_of(user: Model, name: str, *, paid: bool) -> Weapon | Ability | None:
    """A multiattack looks among the weapons first."""
    weapons = [] if paid else [one for one in user.weapons if one.label.casefold() == name.casefold()]
    ability = user.ability_named(name)
    if weapons or ability is None:
        return next(iter(weapons), None)
    if not paid and (ability.multiattack or ability.target.is_area or not is_in_stock(user, ability)):
        return None
    return weapon_of(ability) if ability.attack else ability


def _reasons(play: Play, user: Model, means: Weapon | Ability | None, target: Model) -> list[Remark]:
    if means is None:
        return [NO_WEAPON(by=user.id)]
    if target.defeated:
        return [IS_DOWN(by=target.id)]
    if isinstance(means, Ability):
        return target_reasons(play.ruleset, play.encounter, user, means, target)
    if target.id == user.id:
        return [NOT_ITSELF()]
    return strike_reasons(play.ruleset, play.encounter, Strike(user, target, means.kind, means))


def _foresee(play: Play, user: Model, means: Weapon | Ability | None, target: Model) -> None:
    if isinstance(means, Ability):
        bring_about(play, sufferings_of(play, user, means, [target]))
    elif means:
        strike = Strike(user, target, means.kind, means)
        modifiers = modifiers_of(play.ruleset, play.encounter, strike)
        play.note(*(modifier.remark for modifier in modifiers if not modifier.refuses))
        show_odds(play, [blow_of(play, strike, modifiers, Manner())])
        play.details["dice"] = test_dice(play.encounter)


@RULE.handles(NextAttack)
def _attack(play: Play, task: NextAttack) -> None:
    user = play.model(task.model)
    if user.defeated or (cannot_act(play.encounter, user) and not task.overridden):
        return
    means = _means_of(user, task.name, paid=task.paid)
    standing = [one for one in map(play.encounter.models.get, task.targets) if one and not one.defeated]
    target = next((one for one in standing if task.overridden or not _reasons(play, user, means, one)), None)
    if means is None or target is None:
        play.tell(NO_TARGET_LEFT(by=user.id, name=task.name))
        return
    reveal_model(play, user.id, to=target.side)
    announce_attack(play, user.id, target.id, task.name, goes_on=True)
    if not task.paid and means not in user.weapons and (ability := user.ability_named(task.name)):
        take_from_stock(play, user.id, ability)
    if isinstance(means, Ability):
        bring_about(play, sufferings_of(play, user, means, [target]))
        return
    strike = Strike(user, target, means.kind, means)
    make_strike(play, strike, modifiers_of(play.ruleset, play.encounter, strike), Manner())
