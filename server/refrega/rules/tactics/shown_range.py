"""What players learn of an enemy's range by watching it. Their threats go by that while its sheet is closed."""

from refrega.model.fighting import Weapon
from refrega.model.model import Model
from refrega.rules.board.bases import gap
from refrega.rules.board.sides import are_enemies
from refrega.rules.consequences.outcomes import Threatened
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.fight.resolving import Attacked
from refrega.rules.sight.knowledge import Sides, knows
from refrega.rules.sight.memory import player_sides

RULE = Rule()


def weapons_shown(enemy: Model, sides: Sides) -> tuple[Weapon, ...]:
    """A melee weapon and one with the range that those sides have seen; none if they have seen no shot."""
    longest = max((enemy.shown_range.get(side, 0.0) for side in sides), default=0.0)
    return (Weapon(), Weapon(kind="ranged", range=longest)) if longest else ()


@RULE.on(Attacked)
def _watch_a_shot(play: Play, event: Attacked) -> None:
    if event.kind == "ranged":
        _remember(play, event.model, event.target)


@RULE.on(Threatened)
def _watch_an_ability(play: Play, event: Threatened) -> None:
    """Out of its user's turn it may be a lasting area, which says nothing of a range."""
    combat = play.encounter.combat
    if event.cause == "ability" and event.source and combat and event.source in combat.active:
        _remember(play, event.source, event.model)


def _remember(play: Play, by: str, target_id: str) -> None:
    encounter = play.encounter
    shooter, target = (play.model(encounter.figure_of(key)) for key in (by, target_id))
    if not are_enemies(shooter, target):
        return
    # On a grid the target's own square counts towards a range.
    length = gap(encounter, shooter, target) + encounter.map.geometry.grain
    learnt = {
        side: length
        for side in sorted(player_sides(encounter) - {shooter.side})
        if length > shooter.shown_range.get(side, 0.0)
        and all(knows(encounter, (side,), model) for model in (shooter, target))
    }
    play.update(shooter.id, shown_range={**shooter.shown_range, **learnt})
