"""The one path by which a model suffers anything: a roll to hit or a save, then damage, healing, an effect, a push.

`roll_outcome` and `roll_damage` settle it, and `land` makes the changes. In between, a `Suffering` is a task that
can wait for an answer.
"""

from collections.abc import Sequence

from refrega.model.consequences import Suffering
from refrega.model.dice import Roll, parse_dice
from refrega.model.records import replace
from refrega.rules.board.bases import centre_of
from refrega.rules.budgets import budget
from refrega.rules.consequences.damage import deal_damage, heal
from refrega.rules.consequences.luck import DAMAGE, SAVE, is_grave, offer_luck, spend_luck
from refrega.rules.consequences.outcomes import (
    CLIMBS,
    DECREED,
    Caught,
    FellProne,
    Hit,
    Missed,
    Stopped,
    announce,
    roll_save,
    roll_to_hit,
    tell_amount,
)
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.applying import apply_effect
from refrega.rules.movement.forced import push
from refrega.rules.movement.walk import halt_walk

RULE = Rule()


@RULE.handles(Suffering)
def inflict(play: Play, suffering: Suffering) -> Suffering:
    """Carries it out, and returns it as far as it is settled. A model with luck is asked before a mishap lands."""
    settled = roll_outcome(play, suffering)
    if suffering.save and settled.lands and _offers_luck(play, replace(settled, lands=None), settled):
        return settled
    settled = roll_damage(play, settled)
    is_worth_asking = suffering.save is None and _is_worth_a_reroll(play, settled)
    if is_worth_asking and _offers_luck(play, replace(settled, damage=None), settled):
        return settled
    land(play, settled)
    return settled


def inflict_on_all(play: Play, sufferings: Sequence[Suffering]) -> list[Suffering]:
    """One consequence for several models, each with its own roll or save. The damage is rolled once.

    Whether a pair is stopped, floored or pushed goes by the rider's roll.
    """
    damage = roll_damage(play, replace(sufferings[0], lands=True)).damage
    ridden, results = play.encounter.riders, []
    for suffering in sufferings:
        does = suffering.consequence
        if suffering.model in ridden:
            does = replace(does, stop=False, prone=False, push=0.0)
        announce(play, Caught, suffering)
        results.append(inflict(play, replace(suffering, consequence=does, damage=damage)))
    return results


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
    elif suffering.save:
        passed, total = roll_save(play, suffering, suffering.save)
        lands = not passed
    else:
        return replace(suffering, lands=True)
    return replace(_pay_luck(play, suffering, total), lands=lands)


def decree(play: Play, suffering: Suffering) -> None:
    """Tells of a hit or a miss that the GM has set in place of the roll."""
    play.skip_roll()
    play.tell(DECREED(by=suffering.source))
    announce(play, Hit if suffering.lands else Missed, suffering, noted=True)


def roll_damage(play: Play, suffering: Suffering, typed: Roll | None = None) -> Suffering:
    """Settles its `damage`, if any can get through."""
    dice = suffering.consequence.damage
    if dice is None or suffering.damage is not None or not (suffering.lands or suffering.halves):
        return suffering
    damage = tell_amount(play, suffering, "damage", typed or play.roll(dice))
    return replace(_pay_luck(play, suffering, damage), damage=damage)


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
        deal_damage(play, model_id, settled.dealt)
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
    if does.effect:
        apply_effect(play, settled.model, replace(does.effect, id=play.new_id()))


def _push(play: Play, settled: Suffering) -> None:
    if not settled.consequence.push:
        return
    source = play.encounter.creature(settled.source) if settled.source else None
    if origin := settled.origin or (source and centre_of(play.encounter, source)):
        push(play, play.encounter.figure_of(settled.model), origin, settled.consequence.push)
