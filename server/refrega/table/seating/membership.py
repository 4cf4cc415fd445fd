"""What a scene's card says about its campaign. It is saved in the same transaction as the entry that it belongs to."""

from collections.abc import Sequence
from typing import Annotated

from refrega.model.declarations import Between
from refrega.model.order import excluding
from refrega.model.records import record, replace
from refrega.model.values import MAX_MODELS, Degrees, Id, Name, Spot
from refrega.rules.budgets.converting import UsualSpeed
from refrega.rules.journeys.leaving import Traveller

_REMEMBERED_PARCELS = 200
_REMEMBERED_MODELS = 2 * MAX_MODELS


@record
class Heading:
    """A campaign's name and scenes. Players without a character are in the `party`'s scene.

    So is the TV, unless the GM has chosen a scene for the `screen`.
    """

    id: Id
    name: Name
    scenes: tuple[Id, ...]
    party: Id
    screen: Id | None = None


@record
class Parcel:
    """Travellers on their way `to` a scene. `per_metre` and `usual_speed` are those of the scene that they left."""

    id: Id
    to: Id
    at: Spot | None = None
    facing: Degrees | None = None
    travellers: tuple[Traveller, ...]
    per_metre: Annotated[float, Between(1e-6, 1e6)]
    usual_speed: UsualSpeed

    @property
    def ids(self) -> list[str]:
        """Those of the travellers and their mounts."""
        return [key for one in self.travellers for key in one.ids]


@record
class Membership:
    """`heading` and the scene's shared parts are those of that `version` of the campaign, but for the `unshared` ones.

    The `outbox` holds those who have left and may not have arrived yet. `received` has the ids of the latest parcels
    that came. `left` and `came` have the models whose last journey led away from here, and to here.
    One that `is_unpacked` has come from a backup, and has not yet been opened as a scene.
    """

    heading: Heading
    version: int
    unshared: tuple[str, ...] = ()
    outbox: Parcel | None = None
    received: tuple[Id, ...] = ()
    left: tuple[Id, ...] = ()
    came: tuple[Id, ...] = ()
    is_unpacked: bool = False

    def after_leaving(self, ids: Sequence[str]) -> "Membership":
        return replace(self, left=_with(self.left, ids), came=excluding(self.came, ids))

    def after_receiving(self, parcel_id: str, ids: Sequence[str] = ()) -> "Membership":
        received = (*self.received, parcel_id)[-_REMEMBERED_PARCELS:]
        return replace(self, received=received, left=excluding(self.left, ids), came=_with(self.came, ids))


def _with(ids: tuple[str, ...], more: Sequence[str]) -> tuple[str, ...]:
    return (*excluding(ids, more), *more)[-_REMEMBERED_MODELS:]
