"""Abilities: spells, techniques and monsters' powers. Every length is in the surface's unit."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from refrega.model.declarations import Between, Mark, Seen, Size
from refrega.model.effects import Count
from refrega.model.errors import MalformedError
from refrega.model.fighting import MAX_ON_HIT, Bonus, Impact, Points
from refrega.model.marks import Sketch
from refrega.model.records import record
from refrega.model.values import Distance, Id, Name, Text
from refrega.model.words import N_

MAX_ABILITIES = 100
MAX_TARGETS = 20
MAX_LASTING = 10
AREA_SHAPES = frozenset({"circle", "cone", "line"})

AbilityName = Annotated[str, Size(1, 120)]
Times = Annotated[int, Between(1, MAX_TARGETS)]


@record
class AbilityCost:
    """A speed pool pays `pool` in place of the `action`, by default a spell's price. `any_time` allows it out of turn.

    It can be used `uses` times between rests of the kind `rest`. With `recharge`, a use comes back when 1d6 reaches
    that number as the user's turn starts. Abilities with the same `shared` name count their uses together.
    """

    action: Literal["action", "bonus", "reaction", "free"] = "action"
    any_time: bool = False
    pool: Annotated[float, Between(0, 1_000)] | None = None
    resource: Name = ""
    amount: Points = 1
    uses: Count | None = None
    rest: Literal["short", "long"] = "long"
    recharge: Annotated[int, Between(2, 6)] | None = None
    shared: Name = ""


@record
class AbilityTarget:
    """Up to `count` models, which with `repeats` may be the same one; the user itself; or an area.

    Without a `range` it carries any distance. With 0 it needs contact, and a circle lies round the user. `size` is a
    circle's radius, or the length of a cone or a line. By default a cone is as wide at its end as it is long, and a
    line one square wide. An area `affects` all whom it touches, unless that says otherwise.
    """

    shape: Literal["model", "self", "circle", "cone", "line"] = "model"
    range: Distance | None = None
    size: Distance = 0.0
    width: Distance | None = None
    count: Times = 1
    repeats: bool = False
    affects: Literal["all", "others", "enemies", "allies"] = "all"

    def __post_init__(self) -> None:
        if self.is_area and not self.size:
            raise MalformedError(N_("An area needs a size."))

    @property
    def is_area(self) -> bool:
        return self.shape in AREA_SHAPES


@record
class AbilityAttack:
    """A roll to hit, made as a weapon's of that kind. The range is the ability's."""

    bonus: Bonus = 0
    kind: Literal["ranged", "melee"] = "ranged"


@record
class Lasting:
    """The area stays for `rounds`, or until its user lets go of it, and acts on whoever enters or starts a turn in it.

    Meanwhile its ground is of the kind `terrain`, if one is named.
    """

    rounds: Count | None = None
    concentration: bool = False
    terrain: Name = ""


@record
class NamedAttack:
    """Part of a multiattack: one of the user's weapons or abilities, `count` times."""

    name: AbilityName
    count: Times = 1


@record
class Ability(Impact):
    """A cost, a target, an `attack` or a `save`, and what follows. Whatever the rest cannot say goes in `text`.

    `on_hit` follows a hit or a failed save. With `teleport` the user goes to the point that is aimed at. With a
    `trigger` it is a reaction, which is offered when the user is attacked or hit, and aimed at the attacker.
    """

    name: AbilityName
    text: Text = ""
    cost: AbilityCost = AbilityCost()
    target: AbilityTarget = AbilityTarget()
    attack: AbilityAttack | None = None
    # An attack is rolled as a weapon's, which has the ability's own push and effect as one more of these.
    on_hit: Annotated[tuple[Impact, ...], Size(0, MAX_ON_HIT - 1)] = ()
    teleport: bool = False
    lasts: Lasting | None = None
    multiattack: Annotated[tuple[NamedAttack, ...], Size(0, 10)] = ()
    trigger: Literal["attacked", "hit"] | None = None

    def __post_init__(self) -> None:
        if self.attack and self.save:
            raise MalformedError(N_("An ability has a roll to hit or a save, and not both."))
        if self.lasts and not self.target.is_area:
            raise MalformedError(N_("Only an area can last."))

    @property
    def is_harmful(self) -> bool:
        return bool(self.attack or self.save or self.damage or self.more_damage or self.push or self.prone)

    @property
    def has_impact(self) -> bool:
        """Whether the referee does anything to those whom it catches."""
        return self.is_harmful or bool(self.heal or self.temp_hp or self.effect or self.on_hit)

    @property
    def is_only_text(self) -> bool:
        """Whether all that it does is left to the GM."""
        return not (self.has_impact or self.teleport or self.lasts or self.multiattack)

    @property
    def counter(self) -> str:
        """The name under which its uses are counted."""
        return self.cost.shared or self.name

    @property
    def most_uses(self) -> int | None:
        return self.cost.uses or (1 if self.cost.recharge else None)


@record
class Slope:
    """The altitude of an area's middle: `start` at its origin, and `end` from a distance of `run` onwards."""

    start: Distance = 0.0
    end: Distance = 0.0
    run: Distance = 0.0

    def at(self, away: float) -> float:
        return self.end if away >= self.run else self.start + (self.end - self.start) * away / self.run


@record
class LastingArea:
    """An area that is there for as long as its user bears that `effect`. It has `caught` those models in this turn."""

    effect: Id
    ability: Ability
    template: Sketch
    slope: Slope = Slope()
    caught: tuple[Id, ...] = ()


@record
class Able:
    """`used` counts the uses of each ability that have not come back yet."""

    abilities: Annotated[tuple[Ability, ...], Size(0, MAX_ABILITIES), Seen.SIDE] = ()
    used: Annotated[Mapping[Name, Points], Size(0, MAX_ABILITIES), Seen.SIDE] = field(default_factory=dict)
    lasting: Annotated[tuple[LastingArea, ...], Size(0, MAX_LASTING), Mark.PROGRESS] = ()

    def ability_named(self, name: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.name.casefold() == name.casefold()), None)
