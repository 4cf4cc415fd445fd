"""Where a fight stands: the order of turns, and who has had theirs this round."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field
from itertools import chain, filterfalse
from typing import Annotated

from refrega.lazy import cached_property
from refrega.model.declarations import Between, Size
from refrega.model.records import record, replace
from refrega.model.values import MAX_MODELS, Id, Number
from refrega.model.waiting import Task

# Room for a full table, and for as many again that left during the last round.
_MOST = 2 * MAX_MODELS
Ids = Annotated[tuple[Id, ...], Size(0, _MOST)]
SomeIds = Annotated[tuple[Id, ...], Size(1, _MOST)]


def among(ids: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(frozenset(wanted).__contains__, ids))


def excluding(ids: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    """A frozenset is not copied, so pass one when calling this in a loop."""
    return tuple(filterfalse(frozenset(unwanted).__contains__, ids))


@record
class Place:
    """One place in the order. Several models in it share a turn, and act in any order."""

    models: SomeIds
    initiative: Number | None = None


@record
class Combat:
    """There is no pointer into the order. The next turn belongs to the first place with a model that is not `done`,
    so no change to the order can skip or repeat a turn.
    """

    places: Annotated[tuple[Place, ...], Size(0, _MOST)] = ()
    round: Annotated[int, Between(0, 1_000_000_000)] = 0
    turn_id: Id
    # Those whose turn is open.
    active: Ids = ()
    # Those with no turn to come in this round, the active among them.
    done: Ids = ()
    # Those whose last turn was skipped, those who get it back next, and those who finish theirs at the round's end.
    skipped: Ids = ()
    owed: Ids = ()
    delayed: Ids = ()
    # Whether the open turn is one that was given back.
    given_back: bool = False
    # The active who can no longer spend the reaction that they had before their turn: it is used, or they have begun.
    under_way: Ids = ()
    # Whom each model has struck in its melee, since the GM was last offered a Courage test for the two.
    struck: Mapping[Id, Ids] = field(default_factory=dict)
    # Those who have left. Each keeps its place until that next comes up, since effects may be waiting for it.
    departed: Ids = ()
    paused: bool = False
    # Work that came up during the pause, such as a declared turn.
    after_pause: tuple[Task, ...] = ()

    @classmethod
    def opening(cls, order: Iterable[str | Sequence[str]], turn_id: str) -> "Combat":
        """Round 1, at the first turn. A list within the order shares a turn."""
        places = tuple(Place(models=(entry,) if isinstance(entry, str) else tuple(entry)) for entry in order)
        first = places[0].models if places else ()
        return cls(places=places, round=1, turn_id=turn_id, active=first, done=first)

    @cached_property
    def order(self) -> tuple[str, ...]:
        """Everybody in the fight, first to last."""
        return excluding(chain.from_iterable(place.models for place in self.places), self.departed)

    def without(self, models: Collection[str]) -> "Combat":
        """The same fight, had those models never been in it. Nobody may be left active."""
        if not models:
            return self
        gone = frozenset(models)

        def others(ids: tuple[str, ...]) -> tuple[str, ...]:
            return excluding(ids, gone)

        return replace(
            self,
            places=tuple(replace(place, models=left) for place in self.places if (left := others(place.models))),
            active=others(self.active),
            done=others(self.done),
            skipped=others(self.skipped),
            owed=others(self.owed),
            delayed=others(self.delayed),
            given_back=self.given_back and bool(others(self.active)),
            departed=others(self.departed),
        )
