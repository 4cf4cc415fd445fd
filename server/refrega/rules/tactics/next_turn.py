"""An enemy as it will be on its next turn, as far as the asker can tell."""

import math
from collections.abc import Iterator

import shapely

from refrega.lazy import cached_property
from refrega.model.abilities import Ability
from refrega.model.declarations import Seen, declared
from refrega.model.encounter import Encounter
from refrega.model.map import Door
from refrega.model.model import Model
from refrega.model.records import frozen, replace
from refrega.model.requests import Actor
from refrega.rules.abilities.costs import is_in_stock
from refrega.rules.board.bases import base_of, centre_of, gap, models_near
from refrega.rules.board.heights import headroom
from refrega.rules.board.scale import tolerance
from refrega.rules.board.sides import enemies_of
from refrega.rules.board.walls import doors_of, walls_of
from refrega.rules.budgets import budget
from refrega.rules.budgets.base import Action
from refrega.rules.budgets.choices import budget_in_use
from refrega.rules.conditions.refusals import cannot_act, cannot_harm
from refrega.rules.consequences.resources import has_resource
from refrega.rules.paths.zones import outer_ring, reach_of, ring_against, zones_apply
from refrega.rules.routes.request import RouteRequest
from refrega.rules.sight.knowledge import clearance, sides_of
from refrega.rules.tactics.shown_range import weapons_shown

# The picture of a threat is coarser than the reach, since there are many of them.
FINENESS = 0.4
# An enemy tries no more doors than this, the nearest.
MOST_DOORS = 3

_PUBLIC = tuple(name for name, field in declared(Model).items() if field.mark(Seen) is Seen.ALL)


@frozen
class Menace:
    """One enemy, fresh for its turn, and the model that it may go for.

    Unless it `can_close`, the prey flies too high for a blow. Locks count only if the asker `knows_locks`.
    """

    encounter: Encounter
    enemy: Model
    prey: Model
    further: bool
    is_guessed: bool
    can_close: bool
    knows_locks: bool

    def request(self) -> RouteRequest:
        return RouteRequest(self.encounter, self.enemy, (self.enemy.at,), further=self.further, shared=False)

    def walk(self) -> RouteRequest:
        """Its move with the prey off the board, which serves wherever the prey may go."""
        others = {key: model for key, model in self.encounter.models.items() if key != self.prey.id}
        return replace(self.request(), encounter=replace(self.encounter, models=others))

    def walk_to_shoot(self) -> RouteRequest:
        """The same, with the price of an attack kept back also where a charge would bring a free one."""
        if not zones_apply(self.encounter):
            return self.walk()
        return replace(self.walk(), model=_after(self.encounter, self.enemy, "attack"))

    @cached_property
    def options(self) -> list["Menace"]:
        """Itself with the doors as they are, and after opening each of those that it might get to."""
        encounter = self.encounter
        if budget.action_refusal(encounter, self.enemy, "interaction"):
            return [self]
        opener = replace(self, enemy=_after(encounter, self.enemy, "interaction"))
        base, doors = base_of(encounter, self.enemy), []
        furthest = opener.range - self.arm + base.radius + encounter.map.square
        for door in doors_of(encounter.map).values():
            state = encounter.doors.get(door.id, Door())
            if not (state.open or (state.locked and self.knows_locks)):
                away = shapely.LineString(door.points).distance(shapely.Point(base.centre))
                if away <= encounter.map.geometry.furthest_carried(furthest):
                    doors.append((away, door.id, replace(state, open=True)))
        opened = ({**encounter.doors, door: state} for _, door, state in sorted(doors)[:MOST_DOORS])
        return [self, *(replace(opener, encounter=replace(encounter, doors=states)) for states in opened)]

    @cached_property
    def widest_options(self) -> list["Menace"]:
        """The `options`, less the one that opens no door if opening is free and lets no zone through."""
        _, *openers = self.options
        free = (opener for opener in openers if opener._allowances == self._allowances)
        return openers if any(not self._lets_a_zone_through(opener) for opener in free) else self.options

    @property
    def _allowances(self) -> tuple[float, float, bool]:
        walk = self.request()
        return walk.left, self.walk_to_shoot().left, bool(walk.allowance.free_step)

    def _lets_a_zone_through(self, opener: "Menace") -> bool:
        encounter, doors = self.encounter, doors_of(self.encounter.map)
        opened = (key for key, state in opener.encounter.doors.items() if state != encounter.doors.get(key))
        reach = outer_ring(encounter) + base_of(encounter, self.enemy).radius
        near = (other for key in opened for other in models_near(encounter, doors[key].points, reach))
        return any(ring_against(encounter, other, self.enemy) for other in near)

    @cached_property
    def throw(self) -> float | None:
        """The widest gap across which it shoots or harms with an ability; None if it has no such thing."""
        board = self.encounter.map
        if (longest := max(_ranges(self.enemy), default=0.0)) <= 0:
            return None
        # On a grid the target's own square counts towards a range.
        return min(max(0.0, longest - board.geometry.grain), board.width + board.height)

    @cached_property
    def arm(self) -> float:
        """The widest gap across which it strikes a blow."""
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
        seen = enemy
        if is_guessed:
            seen = replace(as_guessed(enemy), weapons=weapons_shown(enemy, sides_of(known, actor)))
        if cannot_act(known, seen) or cannot_harm(known, seen, prey):
            continue
        can_close = headroom(known, seen, prey) <= reach_of(known, seen) + tolerance(known)
        if not can_close and (seen.altitude or seen.carrier.fly):
            # The picture errs towards danger: a flyer is taken to come to its prey's altitude for free.
            seen, can_close = replace(seen, altitude=prey.altitude), True
        fresh = replace(budget.refill(seen), pinned=False, trail=None)
        if not zones_apply(known):
            # It must keep back what the blow costs. A charge is a danger even without one.
            fresh = _after(known, fresh, "attack")
        menace = Menace(known, fresh, prey, further, is_guessed, can_close, knows_locks=actor.is_gm)
        if can_close or menace.throw is not None:
            found.append(menace)
    return found


def _after(encounter: Encounter, enemy: Model, action: Action) -> Model:
    return budget_in_use(encounter.rules).after_action(encounter, enemy, action, False)


def _ranges(enemy: Model) -> Iterator[float]:
    """How far each of its shots and harmful abilities carries. A burst adds its radius."""
    for weapon in enemy.weapons:
        if weapon.kind == "ranged" and (not weapon.ammunition or has_resource(enemy, weapon.ammunition, 1)):
            yield math.inf if weapon.range is None else weapon.range
    for ability in enemy.abilities:
        target = ability.target
        if ability.is_harmful and not ability.trigger and target.shape != "self" and _may_be_ready(enemy, ability):
            aimed = math.inf if target.range is None else target.range
            yield {"model": aimed, "circle": aimed + target.size}.get(target.shape, target.size)


def _may_be_ready(enemy: Model, ability: Ability) -> bool:
    refilled = {name.casefold() for name, when in enemy.refills.items() if when == "turn"}
    return is_in_stock(enemy, ability) or bool(ability.cost.recharge) or ability.cost.resource.casefold() in refilled


def as_guessed(enemy: Model) -> Model:
    """Anybody can tell which conditions it has, but not what its effects add to its numbers."""
    effects = tuple(replace(effect, modifiers={}) for effect in enemy.effects if effect.condition)
    return Model(effects=effects, **{name: getattr(enemy, name) for name in _PUBLIC})
