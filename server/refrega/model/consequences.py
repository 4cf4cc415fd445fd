"""What may befall a model, as data, and what is remembered of an attack so that its result can be changed."""

from typing import Annotated, Literal

from refrega.model.effects import Effect
from refrega.model.fighting import Formula, Points
from refrega.model.records import Mark, Size, record
from refrega.model.values import Coordinate, Id, ModelId, Name, Spot
from refrega.model.waiting import Task

# After this many further wounds and healings, an attack can no longer be changed.
MAX_WOUNDS = 50

# It picks the log's wording, and tells the listeners of an event what it was about.
Cause = Literal["attack", "trample", "area", "hazard", "climb", "canopy", "effect", "concentration", "stress", "gm"]


@record
class DiceTest:
    """The `dice` plus the `bonus` must reach `needs`. An `edge` of 1 is advantage, and of -1 disadvantage."""

    dice: Formula
    bonus: int = 0
    edge: int = 0
    needs: int


@record
class Consequence:
    """What follows a hit or a failed save. `push` is how far the model is driven straight away; below 0 it pulls."""

    stop: bool = False
    prone: bool = False
    damage: Formula | None = None
    heal: Formula | None = None
    effect: Effect | None = None
    push: Annotated[Coordinate, Mark.LENGTH] = 0.0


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

    # What is settled already, and so is not rolled: whether the consequence follows, and the damage.
    lands: bool | None = None
    damage: Points | None = None
    luck: Literal["barred", "open", "spending"] = "barred"

    @property
    def dealt(self) -> int:
        """The damage that gets through, once all is settled."""
        damage = self.damage or 0
        return damage if self.lands else damage // 2 if self.halves else 0


@record
class Wound:
    """One change of hit points. If the model was `concentrating`, `check` is the total that it rolled to keep that."""

    kind: Literal["damage", "heal"] = "damage"
    amount: int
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
    wounds: Annotated[tuple[Wound, ...], Size(0, MAX_WOUNDS)] = ()
    ended: tuple[Ended, ...] = ()
    melee: tuple[Id, ...] = ()
    parting: Parting | None = None


@record
class Struck:
    last_blow: Annotated[Blow | None, Mark.PROGRESS] = None
