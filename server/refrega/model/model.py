"""A model: one miniature on the board. Each family of rules declares its own fields, in its own file."""

from collections.abc import Iterator
from typing import Annotated, Any

from refrega.model.abilities import Able
from refrega.model.consequences import Struck
from refrega.model.declarations import Between, Seen, Size, declared
from refrega.model.effects import MAX_EFFECTS, Affected
from refrega.model.fighting import Fighting, Impact
from refrega.model.footing import Footing
from refrega.model.mobility import Mobility
from refrega.model.provenance import Provenance
from refrega.model.records import per_record, record, replace
from refrega.model.sight import Sighted
from refrega.model.values import Degrees, Distance, Id, Name, PictureHash, SizeName, Spot, Text

NEUTRAL = "neutral"

Diameter = Annotated[float, Between(0.1, 100)]


@record
class Creature(Mobility, Footing, Fighting, Able, Affected, Struck, Sighted, Provenance):
    """A whole sheet, but for where it stands. A model has one, and so has the mount under it.

    `icon` names the picture that it has without a portrait. If it names none, the page goes by the name and the type.
    """

    name: Annotated[Name, Seen.ALL] = ""
    portrait: Annotated[PictureHash | None, Seen.ALL] = None
    icon: Annotated[Name, Seen.ALL] = ""
    notes: Text = ""


@record
class Mount(Creature):
    """The animal under a rider. The pair is one model with the mount's size and speed; the rider's own wait here.

    One that is `in_order` goes back into the order of turns when the two part. In a command, `effect_ids` hands
    those of the rider's effects to the mount.
    """

    id: Id | None = None
    side: Name | None = None
    in_order: bool = False
    effect_ids: Annotated[tuple[Id, ...], Size(0, MAX_EFFECTS)] = ()
    rider_size: SizeName = "medium"
    rider_base: Diameter | None = None
    rider_speed: Distance | None = None


@record
class Model(Creature):
    """`at` is the base's centre on the table, and the bottom left square on a grid. `base` is a diameter in cm.

    `speed` is in the surface's unit; without one, the table's usual speed holds.
    """

    id: Annotated[Id, Seen.ALL]
    side: Annotated[Name, Seen.ALL] = NEUTRAL
    pc: Annotated[bool, Seen.ALL] = False
    at: Annotated[Spot, Seen.ALL]
    altitude: Annotated[Distance, Seen.ALL] = 0.0
    facing: Annotated[Degrees, Seen.ALL] = 0.0
    size: Annotated[SizeName, Seen.ALL] = "medium"
    base: Annotated[Diameter | None, Seen.ALL] = None
    speed: Annotated[Distance | None, Seen.SIDE] = None
    hidden: Annotated[bool, Seen.SIDE] = False
    mount: Mount | None = None

    @property
    def label(self) -> str:
        """What to call it."""
        return self.name or self.id

    @property
    def carrier(self) -> Creature:
        """The sheet that does the moving: its mount's, or else its own."""
        return self.mount or self

    def with_carrier(self, **changes: Any) -> "Model":
        return replace(self, mount=replace(self.mount, **changes)) if self.mount else replace(self, **changes)


def sheet_of(creature: Creature) -> dict[str, Any]:
    return {name: getattr(creature, name) for name in declared(Creature)}


def conditions_laid_by(sheet: Creature) -> Iterator[tuple[str, str | None]]:
    """Those of its weapons and abilities, each after the path of its impact on the sheet."""
    return ((field, impact.effect.condition) for field, impact in _impacts(sheet) if impact.effect)


def _impacts(sheet: Creature) -> Iterator[tuple[str, Impact]]:
    for index, weapon in enumerate(sheet.weapons):
        yield from ((f"weapons[{index}].on_hit[{number}]", one) for number, one in enumerate(weapon.on_hit))
    for index, ability in enumerate(sheet.abilities):
        yield f"abilities[{index}]", ability
        yield from ((f"abilities[{index}].on_hit[{number}]", one) for number, one in enumerate(ability.on_hit))


@per_record
def mount_as_model(rider: Model) -> Model:
    """The mount under a rider, as it would stand there alone. If it has no id yet, it has the rider's."""
    mount = rider.mount or Mount()
    of_the_pair = {
        name: getattr(rider, name) for name in ("at", "altitude", "facing", "size", "base", "speed", "hidden")
    }
    return Model(id=mount.id or rider.id, side=mount.side or rider.side, **of_the_pair, **sheet_of(mount))
