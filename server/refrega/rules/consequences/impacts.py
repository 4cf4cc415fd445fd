"""From what a sheet says that a weapon or an ability does, to what one target is to suffer."""

from refrega.geometry.plane import Point
from refrega.model.consequences import Consequence, FollowUp
from refrega.model.declarations import declared
from refrega.model.dice import MAX_NUMBER, parse_dice
from refrega.model.effects import Duration, Effect, EffectTerms
from refrega.model.fighting import Impact
from refrega.model.model import Model
from refrega.rules.conditions.binding import modifier
from refrega.rules.consequences.saves import save_test
from refrega.rules.core.play import Play
from refrega.rules.effects.durations import for_rounds


def plan_impact(
    play: Play, impact: Impact, name: str, user: Model, target: Model, origin: Point | None = None
) -> FollowUp:
    """`name` is the weapon's or the ability's. Cover from the `origin` may help the save."""
    save = impact.save
    does = Consequence(
        damage=impact.damage,
        damage_type=impact.damage_type,
        more_damage=impact.more_damage,
        heal=impact.heal,
        temp_hp=impact.temp_hp,
        prone=impact.prone,
        push=impact.push,
        effect=_effect(play, impact.effect, name, user, target) if impact.effect else None,
    )
    test = save_test(play.ruleset, play.encounter, target, save.stat, save.dc, origin) if save else None
    return FollowUp(consequence=does, save=test, halves=bool(save and save.halves))


def with_damage_bonus(dice: str, user: Model) -> str:
    """With what its effects add to the damage that it deals, if it deals any."""
    bonus, parsed = round(modifier(user, "damage")), parse_dice(dice)
    if not bonus or not parsed.highest:
        return dice
    return str(parsed.plus(max(-MAX_NUMBER - parsed.modifier, min(bonus, MAX_NUMBER - parsed.modifier))))


def _effect(play: Play, terms: EffectTerms, name: str, user: Model, target: Model) -> Effect:
    """It gets its id when it lands."""
    duration = None
    if terms.rounds:
        duration = for_rounds(play.encounter, target.id, terms.rounds)
    elif terms.until or terms.of or terms.turns:
        counted_on = {"user": user, "target": target}.get(terms.of or "target") or play.known.creature(terms.of or "")
        duration = Duration(until=terms.until or "end", of=(counted_on or target).id, count=terms.turns or 1)
    fields = {key: getattr(terms, key) for key in declared(EffectTerms).keys() & declared(Effect).keys()}
    fields["name"] = terms.name or name
    return Effect(id="-", duration=duration, source=user.id, **fields)
