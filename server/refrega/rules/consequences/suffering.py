"""The one path by which a model suffers anything: a roll to hit or a save, then damage, healing, an effect, a push.

`roll_outcome` and `roll_damage` settle it, and `land` makes the changes. In between, a `Suffering` is a task that
can wait for an answer.
"""

from collections.abc import Sequence

from refrega.model.consequences import Suffering
from refrega.model.dice import Roll, parse_dice
from refrega.model.effects import Effect
from refrega.model.fighting import MAX_POINTS
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Told
from refrega.rules.board.bases import centre_of
from refrega.rules.budgets import budget
from refrega.rules.consequences.damage import deal_damage, give_temp_hp, heal
from refrega.rules.consequences.history import remember
from refrega.rules.consequences.luck import DAMAGE, SAVE, is_grave, offer_luck, spend_luck
from refrega.rules.consequences.outcomes import (
    CLIMBS,
    Caught,
    Decreed,
    FellProne,
    Hit,
    Missed,
    Stopped,
    announce,
    roll_save,
    roll_to_hit,
    tell_amount,
    threaten,
)
from refrega.rules.consequences.resistance import damage_taken, resistances_to
from refrega.rules.consequences.saves import roll_or_ask
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import apply_effect
from refrega.rules.movement.forced import push
from refrega.rules.movement.walk import halt_walk

RULE = Rule()

MUST_SAVE = Phrase("must_save", N_("{by:model} must save: difficulty {dc}"), rule="saves", told=Told.SIDE)


@RULE.handles(Suffering)
def inflict(play: Play, suffering: Suffering) -> Suffering:
    """Carries it out, and returns it as far as it is settled. A model with luck is asked before a mishap lands."""
    settled, is_due = _settle(play, suffering)
    if is_due:
        land(play, settled)
    return settled


def inflict_on_all(play: Play, sufferings: Sequence[Suffering], *, typed_save: int | None = None) -> list[Suffering]:
    """One consequence for several models, nearest first, each with its own save. The damage is rolled once.

    Whether a pair is stopped, floored or pushed goes by the rider's roll. `typed_save` stands for the first save.
    """
    rolled = roll_damage(play, replace(sufferings[0], lands=True))
    ridden, results, pushed = play.encounter.riders, [], []
    if typed_save is not None:
        play.type_in(typed_save)
        sufferings = [replace(sufferings[0], asks=False), *sufferings[1:]]
    for suffering in sufferings:
        does = suffering.consequence
        if suffering.model in ridden:
            does = replace(does, stop=False, prone=False, push=0.0)
        if suffering.origin or suffering.cause == "area":
            announce(play, Caught, suffering)
        caught = replace(suffering, consequence=does, damage=rolled.damage, more_damage=rolled.more_damage)
        settled, is_due = _settle(play, caught)
        if typed_save is not None:
            play.skip_roll()
        if is_due:
            land(play, replace(settled, consequence=replace(does, push=0.0)))
            pushed += [settled] if settled.lands else []
        results.append(settled)
    for settled in in_order_of_pushing(pushed):
        _push(play, settled)
    return results


def in_order_of_pushing(nearest_first: Sequence[Suffering]) -> Sequence[Suffering]:
    """Whoever is in front goes first, so that they do not stop each other."""
    return nearest_first[::-1] if any(one.consequence.push > 0 for one in nearest_first) else nearest_first


def _settle(play: Play, suffering: Suffering) -> tuple[Suffering, bool]:
    """Rolls what can be rolled, and says whether it is to land now or waits for an answer."""
    threaten(play, suffering)
    if suffering.asks and (save := suffering.save) and not save.fails:
        suffering = replace(suffering, asks=False)
        if not roll_or_ask(play, suffering.model, MUST_SAVE(by=suffering.model, dc=save.needs), suffering):
            return suffering, False
    settled = roll_outcome(play, suffering)
    is_rolled = suffering.save and not suffering.save.fails
    if is_rolled and settled.lands and _offers_luck(play, replace(settled, lands=None), settled):
        return settled, False
    settled = roll_damage(play, settled)
    is_worth_asking = suffering.save is None and _is_worth_a_reroll(play, settled)
    return settled, not (is_worth_asking and _offers_luck(play, replace(settled, damage=None), settled))


def _offers_luck(play: Play, again: Suffering, as_it_is: Suffering) -> bool:
    reroll, otherwise = replace(again, luck="spending"), replace(as_it_is, luck="barred")
    rolls = SAVE if again.save else DAMAGE
    return as_it_is.luck == "open" and offer_luck(play, as_it_is.model, reroll, otherwise, rolls=rolls)


def _is_worth_a_reroll(play: Play, settled: Suffering) -> bool:
    has_dice = bool(parse_dice(settled.consequence.damage or "0").groups)
    return has_dice and is_grave(play.encounter, settled.dealt, play.model(settled.model).hp)


def roll_outcome(play: Play, suffering: Suffering) -> Suffering:
    """Settles whether it `lands`."""
    if suffering.lands is not None:
        return suffering
    if suffering.to_hit:
        lands, total = roll_to_hit(play, suffering, suffering.to_hit)
        suffering = replace(suffering, critical=suffering.to_hit.is_critical(total - suffering.to_hit.bonus))
    elif suffering.save:
        passed, total = roll_save(play, suffering, suffering.save)
        lands = not passed
    else:
        return replace(suffering, lands=True)
    return replace(_pay_luck(play, suffering, total), lands=lands)


def decree(play: Play, suffering: Suffering) -> None:
    """Tells of a hit or a miss that the GM has set in place of the roll."""
    play.skip_roll()
    announce(play, Decreed, suffering)
    announce(play, Hit if suffering.lands else Missed, suffering, noted=True)


def roll_damage(play: Play, suffering: Suffering, typed: Roll | None = None) -> Suffering:
    """Settles its damage, if any can get through, and how much of it is taken. `typed` stands for the first part."""
    parts = suffering.consequence.damage_parts(critical=suffering.critical)
    if not parts or not (suffering.lands or suffering.halves):
        return replace(suffering, taken=None)
    if suffering.damage is None:
        first = tell_amount(play, suffering, "damage", typed or play.roll(parts[0].damage))
        more = tuple(tell_amount(play, suffering, "damage", play.roll(part.damage)) for part in parts[1:])
        suffering = replace(_pay_luck(play, suffering, first), damage=first, more_damage=more)
    target, amounts = play.model(suffering.model), (suffering.damage or 0, *suffering.more_damage)
    taken = sum(
        damage_taken(target, amount if suffering.lands else amount // 2, part.damage_type)
        for amount, part in zip(amounts, parts, strict=False)
    )
    return replace(suffering, taken=min(taken, MAX_POINTS))


def _pay_luck(play: Play, suffering: Suffering, total: int) -> Suffering:
    """A luck point buys the first roll that is made."""
    if suffering.luck != "spending":
        return suffering
    spend_luck(play, suffering.model, total)
    return replace(suffering, luck="barred")


def land(play: Play, settled: Suffering) -> None:
    mount = play.encounter.mount_of(settled.model) if settled.with_mount else None
    if settled.lands:
        _bring_down(play, settled)
    for model_id in (settled.model, *([mount.id] if mount else ())):
        for part in settled.consequence.damage_parts() if settled.lands or settled.halves else ():
            for resistance in resistances_to(play.model(model_id), part.damage_type):
                play.emit(resistance)
        deal_damage(play, model_id, settled.dealt, on_hit=settled.cause == "on_hit", critical=settled.critical)
        if settled.lands:
            _leave_marks(play, replace(settled, model=model_id))
    if settled.lands:
        _push(play, settled)


def land_all_but_damage(play: Play, settled: Suffering) -> None:
    _bring_down(play, settled)
    _leave_marks(play, settled)
    _push(play, settled)


def _bring_down(play: Play, settled: Suffering) -> None:
    """A rider and its mount stop and fall as one."""
    does, figure = settled.consequence, replace(settled, model=play.encounter.figure_of(settled.model))
    if does.stop or does.prone:
        halt_walk(play, figure.model)
    if does.stop:
        announce(play, Stopped, figure, noted=True)
        if play.encounter.rules.failed_climb_stops or settled.cause not in CLIMBS:
            budget.halt(play, figure.model)
    if does.prone:
        play.update(figure.model, prone=True, kneeling=False)
        announce(play, FellProne, figure)


def _leave_marks(play: Play, settled: Suffering) -> None:
    does = settled.consequence
    if does.heal:
        heal(play, settled.model, tell_amount(play, settled, "healing", play.roll(does.heal)))
    if does.temp_hp:
        give_temp_hp(play, settled.model, tell_amount(play, settled, "healing", play.roll(does.temp_hp)))
    if does.effect and _can_be_held(play, does.effect):
        apply_effect(play, settled.model, replace(does.effect, id=play.new_id()))
    if not play.model(settled.model).defeated:
        play.then(*settled.follow_ups())


def _can_be_held(play: Play, effect: Effect) -> bool:
    """Whoever was to concentrate on it may have fallen to the same blast."""
    if not (effect.concentration and effect.source):
        return True
    holder = play.encounter.creature(effect.source)
    return holder is not None and not holder.is_down


def _push(play: Play, settled: Suffering) -> None:
    if not settled.consequence.push:
        return
    source = play.encounter.creature(settled.source) if settled.source else None
    if origin := settled.origin or (source and centre_of(play.encounter, source)):
        figure = play.model(play.encounter.figure_of(settled.model))
        push(play, figure.id, origin, settled.consequence.push)
        if settled.cause in ("attack", "on_hit"):
            remember(play, settled.model, pushed=(figure.at, play.model(figure.id).at))
