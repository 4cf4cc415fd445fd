"""The exact odds of a suffering, for a preview."""

from collections.abc import Iterable

from refrega.model.chances import chances_of
from refrega.model.consequences import Consequence, DiceTest, Suffering
from refrega.model.declarations import Seen
from refrega.model.dice import parse_dice
from refrega.model.model import Model
from refrega.model.ruling import ModelOdds
from refrega.rules.consequences.resistance import damage_taken
from refrega.rules.core.play import Play
from refrega.rules.sight.knowledge import clearance


class _TooManyDiceError(Exception):
    pass


def show_odds(play: Play, sufferings: Iterable[Suffering]) -> None:
    """Adds them to a preview's ruling. The numbers are only for those who may read the target's sheet."""
    if not play.previewing or play.encounter.rules.movement_only:
        return
    shown = play.details.setdefault("odds", [])
    for suffering in sufferings:
        target = play.model(suffering.model)
        is_open = clearance(play.encounter, play.actor, target) >= Seen.SIDE
        shown.append(odds_against(target, suffering) if is_open else {"model": target.id})


def odds_against(target: Model, suffering: Suffering) -> ModelOdds:
    """The chance that it lands, and the mean damage over all outcomes."""
    try:
        chance, critical = _chance_to_land(suffering)
        does = suffering.consequence
        damage = (chance - critical) * _mean(target, does)
        if critical:
            damage += critical * _mean(target, does, critical=True)
        if suffering.halves:
            damage += (1 - chance) * _mean(target, does, halved=True)
    except _TooManyDiceError:
        return {"model": target.id}
    damage += chance * sum(odds_against(target, more).get("damage", 0.0) for more in suffering.follow_ups())
    return {"model": target.id, "chance": round(chance, 12), "damage": round(damage, 12)}


def _chance_to_land(suffering: Suffering) -> tuple[float, float]:
    """And the chance of a critical hit, which is a part of it."""
    if suffering.lands is not None:
        return float(suffering.lands), 0.0
    if test := suffering.to_hit:
        throws = _throws(test)
        hits = [(total, share) for total, share in throws if test.is_passed_by(total)]
        return sum(share for _, share in hits), sum(share for total, share in hits if test.is_critical(total))
    if test := suffering.save:
        return sum(share for total, share in _throws(test) if not test.is_passed_by(total)), 0.0
    return 1.0, 0.0


def _throws(test: DiceTest) -> list[tuple[int, float]]:
    return _totals(str(parse_dice(test.dice).with_edge(test.edge)))


def _mean(target: Model, does: Consequence, *, halved: bool = False, critical: bool = False) -> float:
    return sum(
        share * damage_taken(target, max(total, 0) // (2 if halved else 1), part.damage_type)
        for part in does.damage_parts(critical=critical)
        for total, share in _totals(part.damage)
    )


def _totals(formula: str) -> list[tuple[int, float]]:
    if (chances := chances_of(formula)) is None:
        raise _TooManyDiceError
    return list(zip(chances.totals.tolist(), chances.shares.tolist(), strict=True))
