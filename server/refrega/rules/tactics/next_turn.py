"""An enemy as it will be on its next turn, as far as the asker can tell."""

from dataclasses import dataclass
from functools import cached_property

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Seen, declared, replace
from refrega.model.requests import Actor
from refrega.rules.board.bases import centre_of, gap
from refrega.rules.board.heights import headroom
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import enemies_of
from refrega.rules.board.walls import walls_of
from refrega.rules.budgets import budget
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.conditions.refusals import cannot_act, cannot_harm
from refrega.rules.paths.zones import reach_of, zones_apply
from refrega.rules.routes.request import RouteRequest
from refrega.rules.sight.knowledge import clearance

_PUBLIC = tuple(name for name, field in declared(Model).items() if field.mark(Seen) is Seen.ALL)


@dataclass(frozen=True)
class Menace:
    """One enemy, fresh for its turn, and the model that it may go for."""

    encounter: Encounter
    enemy: Model
    prey: Model
    further: bool
    is_guessed: bool

    def request(self) -> RouteRequest:
        return RouteRequest(self.encounter, self.enemy, (self.enemy.at,), further=self.further, shared=False)

    @cached_property
    def arm(self) -> float:
        """The widest gap across which it strikes. Shooting is left out, since it would cover all that is in sight."""
        return reach_of(self.encounter, self.enemy)

    @cached_property
    def range(self) -> float:
        """No prey is in danger across a wider gap."""
        request = self.request()
        step = self.encounter.map.square if request.allowance.free_step else self.encounter.map.geometry.grain
        return request.left / request.ground_costs.base_rate + step + self.arm

    @cached_property
    def gap(self) -> float:
        return gap(self.encounter, self.enemy, self.prey)

    @property
    def has_prey_in_reach(self) -> bool:
        line = centre_of(self.encounter, self.enemy), centre_of(self.encounter, self.prey)
        return self.gap <= self.arm + tolerance(self.encounter) and not walls_of(self.encounter).crosses(*line)


def menaces(known: Encounter, actor: Actor, prey: Model, *, further: bool = False) -> list[Menace]:
    """None outside combat, where nobody has a next turn."""
    found = []
    for enemy in enemies_of(known, prey) if known.combat else ():
        is_guessed = clearance(known, actor, enemy) is Seen.ALL
        seen = as_guessed(enemy) if is_guessed else enemy
        if cannot_act(known, seen) or cannot_harm(known, seen, prey):
            continue
        if headroom(known, seen, prey) > reach_of(known, seen) + tolerance(known):
            if not (seen.altitude or seen.carrier.fly):
                continue
            # The picture errs towards danger: a flyer is taken to come to its prey's altitude for free.
            seen = replace(seen, altitude=prey.altitude)
        fresh = replace(budget.refill(known, seen), pinned=False, trail=None)
        if not zones_apply(known):
            # It must keep back what the blow costs. A charge is a danger even without one.
            fresh = budget_in_use(known.rules).after_action(known, fresh, "attack", False)
        found.append(Menace(known, fresh, prey, further, is_guessed))
    return found


def as_guessed(enemy: Model) -> Model:
    """Anybody can tell which conditions it has, but not what its effects add to its numbers."""
    effects = tuple(replace(effect, modifiers={}) for effect in enemy.effects if effect.condition)
    return Model(effects=effects, **{name: getattr(enemy, name) for name in _PUBLIC})
