"""Something that a model might do from some spot, and what it is worth."""

from collections.abc import Iterable
from typing import NamedTuple

from refrega.computer.sheets import hp_of, might_of
from refrega.computer.situation import Situation
from refrega.computer.stands import Stand
from refrega.model.effects import EffectTerms
from refrega.model.fighting import Impact
from refrega.model.house_rules import Rules
from refrega.model.model import Model
from refrega.model.requests import Command
from refrega.model.words import Remark
from refrega.rules.conditions.binding import kind_of

# As shares of a model's might: what it loses to a condition that stops it, to any other, and by falling prone.
_STOPPED, _HINDERED, _PRONE = 0.6, 0.25, 0.1


class Option(NamedTuple):
    """`left` is the movement that the command leaves for getting to the stand.

    An ability brings its own `why`. That of an attack is put together from its `target` and its `chance` to hit.
    """

    worth: float
    stand: Stand
    command: Command
    left: float
    why: Remark | None = None
    target: Model | None = None
    chance: float = 0.0
    is_shot: bool = False
    may_fell: bool = False


def worth_of_blows(now: Situation, target: Model, chance: float, damage: float) -> float:
    """`damage` is the mean over hits and misses. What a hit deals beyond the target's hit points is wasted."""
    return chance * now.worth_of(damage / chance, target) if chance else now.worth_of(damage, target)


def may_fell(target: Model, chance: float, damage: float) -> bool:
    return target.hp is not None and chance > 0 and damage / chance >= hp_of(target)


def is_boon(rules: Rules, effect: EffectTerms) -> bool:
    """Whether its bearer is better off."""
    if effect.condition:
        kind = kind_of(rules, effect.condition)
        return kind is not None and kind.attacks == "advantage"
    kinds = {pulse.kind for pulse in effect.pulses}
    return "damage" not in kinds and ("heal" in kinds or sum(effect.modifiers.values()) > 0)


def worth_of_effects(now: Situation, name: str, impacts: Iterable[Impact], target: Model) -> float:
    """What the target's side loses by all that is not damage; below 0 if it gains. Mere names count for nothing."""
    share = 0.0
    for impact in impacts:
        share += _PRONE * (impact.prone and not target.prone)
        effect = impact.effect
        if effect is None or not (effect.condition or effect.modifiers or effect.pulses):
            continue
        names = {effect.name or name, effect.condition} - {None}
        if not any(borne.name in names or borne.condition in names for borne in target.effects):
            kind = kind_of(now.board.rules, effect.condition)
            share += (
                -_HINDERED if is_boon(now.board.rules, effect) else _STOPPED if kind and kind.cannot_act else _HINDERED
            )
    return share * might_of(now.board, target).best
