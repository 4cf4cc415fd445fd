"""What an ability with no roll to hit does to those whom it catches."""

from collections.abc import Sequence

from refrega.geometry.plane import Point
from refrega.model.abilities import Ability
from refrega.model.consequences import Suffering
from refrega.model.model import Model
from refrega.model.records import replace
from refrega.rules.consequences.impacts import plan_impact, with_damage_bonus
from refrega.rules.consequences.odds import show_odds
from refrega.rules.consequences.suffering import inflict_on_all
from refrega.rules.core.play import Play
from refrega.rules.core.roster import with_their_mounts


def sufferings_of(
    play: Play, user: Model, ability: Ability, models: Sequence[Model], origin: Point | None = None
) -> list[Suffering]:
    """An area has an `origin`, and catches a rider's mount too."""
    if not ability.has_impact:
        return []

    ability = replace(ability, damage=ability.damage and with_damage_bonus(ability.damage, user))

    def suffering_of(model: Model) -> Suffering:
        first, *more = (
            plan_impact(play, impact, ability.name, user, model, origin) for impact in (ability, *ability.on_hit)
        )
        return Suffering(
            model=model.id,
            cause="ability",
            source=user.id,
            origin=origin,
            consequence=first.consequence,
            save=first.save,
            halves=first.halves,
            on_hit=tuple(more),
            asks=True,
            luck="open" if ability.is_harmful else "barred",
        )

    if ability.lasts and ability.effect and ability.effect.name in ("", ability.name):
        # On the user, that effect would take the place of the one that keeps the area there.
        models = [model for model in models if model.id != user.id]
    caught = with_their_mounts(play.encounter, [model.id for model in models]) if origin else models
    return [suffering_of(model) for model in caught]


def bring_about(play: Play, sufferings: Sequence[Suffering]) -> None:
    """A total of real dice stands for the first save, if there is one. A preview gets the odds."""
    show_odds(play, sufferings)
    if not sufferings or play.refused:
        return
    first = sufferings[0]
    if play.encounter.rules.movement_only:
        sufferings = [_without_dice(one) for one in sufferings if not one.save]
    elif play.previewing:
        does = first.consequence
        if dice := first.save.dice if first.save else does.damage or does.heal or does.temp_hp:
            play.details["dice"] = dice
    if sufferings and not play.previewing:
        inflict_on_all(play, sufferings, typed_save=play.skip_roll() if first.save else None)


def _without_dice(suffering: Suffering) -> Suffering:
    """Where the table rolls its own dice, the referee does only what needs none."""
    does = replace(suffering.consequence, damage=None, more_damage=(), heal=None, temp_hp=None)
    return replace(suffering, consequence=does, on_hit=())
