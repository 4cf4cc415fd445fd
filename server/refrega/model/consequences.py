"""What may befall a model, as data, and what is remembered of an attack so that its result can be changed."""

from typing import Annotated, Literal

from refrega.model.d20 import Dying
from refrega.model.declarations import Mark, Size
from refrega.model.dice import parse_dice
from refrega.model.effects import Effect
from refrega.model.fighting import Formula, MoreDamage, Points, TypedDamage
from refrega.model.records import record
from refrega.model.values import Coordinate, Id, ModelId, Name, Spot
from refrega.model.waiting import Task

# After this many further wounds and healings, an attack can no longer be changed.
MAX_WOUNDS = 50

# It picks the log's wording, and tells the listeners of an event what it was about.
Cause = Literal[
    "attack",
    "trample",
    "area",
    "hazard",
    "climb",
    "canopy",
    "effect",
    "concentration",
    "stress",
    "gm",
    "ability",
    "on_hit",
]


@record
class DiceTest:
    """The `dice` plus the `bonus` must reach `needs`. An `edge` of 1 is advantage, and of -1 disadvantage.

    With `naturals`, the highest throw is a critical hit and the lowest a miss. One that `fails` is not rolled.
    """

    dice: Formula
    bonus: int = 0
    edge: int = 0
    needs: int
    naturals: bool = False
    always_critical: bool = False
    fails: bool = False

    def is_passed_by(self, throw: int) -> bool:
        """`throw` is what the dice show, without the bonus."""
        dice = parse_dice(self.dice)
        if self.naturals and throw in (dice.lowest, dice.highest):
            return throw == dice.highest
        return not self.fails and throw + self.bonus >= self.needs

    def is_critical(self, throw: int) -> bool:
        is_natural = self.naturals and throw == parse_dice(self.dice).highest
        return self.is_passed_by(throw) and (is_natural or self.always_critical)


@record
class Consequence:
    """What follows a hit or a failed save. `push` is how far the model is driven straight away; below 0 it pulls."""

    stop: bool = False
    prone: bool = False
    damage: Formula | None = None
    damage_type: Name = ""
    more_damage: MoreDamage = ()
    heal: Formula | None = None
    temp_hp: Formula | None = None
    effect: Effect | None = None
    push: Annotated[Coordinate, Mark.LENGTH] = 0.0

    def damage_parts(self, *, critical: bool = False) -> list[TypedDamage]:
        own = [TypedDamage(damage=self.damage, damage_type=self.damage_type)] if self.damage else []
        return [
            TypedDamage(damage=str(parse_dice(part.damage).doubled()), damage_type=part.damage_type)
            if critical
            else part
            for part in (*own, *self.more_damage)
        ]


@record
class FollowUp:
    """What else follows a hit or a failed save, perhaps after a save of its own."""

    consequence: Consequence
    save: DiceTest | None = None
    halves: bool = False


@record
class Suffering(Task, tag="suffering"):
    """A consequence on its way to one model. With neither a roll `to_hit` nor a `save`, it is certain."""

    model: ModelId
    cause: Cause
    consequence: Consequence = Consequence()
    # The model that rolls to hit, and the point from which a push drives, by default that model's centre.
    source: Id | None = None
    origin: Spot | None = None
    # The effect that is acting, if one is. Of a secret one, only the GM is told.
    name: Name = ""
    secret: bool = False
    to_hit: DiceTest | None = None
    save: DiceTest | None = None
    # Whether a passed save still lets half of the damage through.
    halves: bool = False
    # Whether the mount under the model shares its fate.
    with_mount: bool = False
    on_hit: tuple[FollowUp, ...] = ()
    # Whether a player with real dice is asked before the save is rolled.
    asks: bool = False

    # What is settled already, and so is not rolled: whether the consequence follows, and the damage.
    lands: bool | None = None
    critical: bool = False
    damage: Points | None = None
    more_damage: tuple[Points, ...] = ()
    # What is left of it all after the save and resistances.
    taken: Points | None = None
    luck: Literal["barred", "open", "spending"] = "barred"

    @property
    def dealt(self) -> int:
        """The damage that gets through, once all is settled."""
        if self.taken is not None:
            return self.taken
        damage = self.damage or 0
        return damage if self.lands else damage // 2 if self.halves else 0

    def follow_ups(self) -> list["Suffering"]:
        return [
            Suffering(
                model=self.model,
                cause="on_hit" if self.cause == "attack" else self.cause,
                source=self.source,
                origin=self.origin,
                consequence=more.consequence,
                save=more.save,
                halves=more.halves,
                asks=True,
            )
            for more in self.on_hit
        ]


@record
class Wound:
    """One change of hit points. If the model was `concentrating`, `check` is the total that it rolled to keep that."""

    kind: Literal["damage", "heal", "temp_hp"] = "damage"
    amount: int
    # Set on the sheet: damage then passes temporary hit points by, and those are replaced even by fewer.
    by_hand: bool = False
    # Whether it followed from the hit, and so goes if that turns into a miss.
    on_hit: bool = False
    critical: bool = False
    # What the die of a death save showed. It counts, and heals, only while the model is at 0.
    death_save: int | None = None
    concentrating: bool = False
    check: int | None = None


@record
class Ended:
    bearer: Id
    effect: Effect


@record
class Parting:
    """Where a rider and its mount were left when one of them fell."""

    rider: Id
    mount: Id
    rider_at: Spot
    mount_at: Spot


@record
class Blow:
    """The last attack on a model, and all that has come of it: enough to play it again from `hp_before`.

    `wounds` starts with the attack's own. `ended` has the effects that the model's wounds or its fall have cost, and
    `melee` the enemies that it was engaged with when it fell.
    """

    attack: Suffering
    hp_before: Points | None = None
    temp_hp_before: Points = 0
    dying_before: Dying | None = None
    was_prone: bool = False
    # From where and to where the hit pushed it.
    pushed: tuple[Spot, Spot] | None = None
    wounds: Annotated[tuple[Wound, ...], Size(0, MAX_WOUNDS)] = ()
    ended: tuple[Ended, ...] = ()
    melee: tuple[Id, ...] = ()
    parting: Parting | None = None


@record
class Struck:
    last_blow: Annotated[Blow | None, Mark.PROGRESS] = None
