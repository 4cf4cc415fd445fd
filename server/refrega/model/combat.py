"""Where a fight stands: the order of turns, and who has had theirs this round."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from refrega.model.records import Between, Size, record
from refrega.model.values import MAX_MODELS, Id, Number

Ids = Annotated[tuple[Id, ...], Size(0, 2 * MAX_MODELS)]


@record
class Place:
    """One place in the order. Several models in it share a turn, and act in any order."""

    models: Annotated[tuple[Id, ...], Size(1, 2 * MAX_MODELS)]
    initiative: Number | None = None


@record
class Combat:
    """There is no pointer into the order. The next turn is the first place with a model that is not `done`, so
    that no change to the order can skip or repeat a turn.

    A model that has left stays in the order until its place next comes up, since effects may be waiting for that.
    """

    order: Annotated[tuple[Place, ...], Size(0, 2 * MAX_MODELS)] = ()
    round: Annotated[int, Between(0, 1_000_000)] = 0
    turn_id: Id | None = None
    # Those whose turn is open.
    active: Ids = ()
    # Those with no turn to come in this round; the active are among them.
    done: Ids = ()
    # Those who were passed over in this round, and whom the GM may give their turn back.
    skipped: Ids = ()
    departed: Ids = ()
    paused: bool = False

    @property
    def members(self) -> tuple[str, ...]:
        """Everybody in the fight, in order."""
        return tuple(model for place in self.order for model in place.models if model not in self.departed)


def new_combat(order: Iterable[str | Sequence[str]]) -> Combat:
    """A fight whose first round is yet to open. A list within the order shares a turn."""
    return Combat(order=tuple(Place(models=(entry,) if isinstance(entry, str) else tuple(entry)) for entry in order))
