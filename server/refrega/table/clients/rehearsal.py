"""Work on a whole map, done on a worker thread before a table needs it, so that no table has to wait for it."""

from collections.abc import Iterable
from typing import NamedTuple

from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.rules.board.walls import walls_of
from refrega.rules.sight.knowledge import known_to
from refrega.rules.terrain.index import terrain_of
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.json_text import to_text_in_slices
from refrega.table.diffing.patches import Comparer
from refrega.table.diffing.state import State
from refrega.views.table_view import Views


class Onlooker(NamedTuple):
    """A client, and the view that it holds."""

    actor: Actor
    language: str
    view: dict[str, Json]


class Rehearsal(NamedTuple):
    """The changes, views and patches of a commit, built in advance without saving or sending them."""

    changes: str
    views: Views
    comparer: Comparer


def rehearse(before: State, after: State, onlookers: Iterable[Onlooker]) -> Rehearsal:
    views, comparer = Views(), Comparer()
    _index(after.encounter)
    for actor, language, view in onlookers:
        comparer.compare_ahead(view, views.of(after.encounter, actor, language))
        _index(known_to(after.encounter, actor))
    return Rehearsal(to_text_in_slices(changes_between(before.document, after.document)), views, comparer)


def first_views(encounter: Encounter, actor: Actor, language: str) -> Views:
    """Builds the views for a reader whose side and language have none cached yet."""
    views = Views()
    views.of(encounter, actor, language)
    _index(encounter)
    _index(known_to(encounter, actor))
    return views


def _index(encounter: Encounter) -> None:
    """Builds the map's indexes now, so that the first move on it does not have to."""
    walls_of(encounter)
    terrain_of(encounter.map)
