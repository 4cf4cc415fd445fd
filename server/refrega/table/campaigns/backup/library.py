"""The library's entries that a campaign uses. A model on a map has no link to its entry, so they go by name."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from refrega.formats.derive import dump, load
from refrega.model.abilities import Ability
from refrega.model.declarations import Size
from refrega.model.records import Json, record
from refrega.rules.staging.add_many import unnumbered
from refrega.table.ability_library import MAX_ABILITIES
from refrega.table.library import MAX_LIBRARY, check_stored
from refrega.table.seating.keys import new_id
from refrega.table.storage.shelf import ABILITY, MODEL, Shelf

Names = set[tuple[str, str]]


@record
class Entries:
    """As the library stores them."""

    models: Annotated[tuple[Json, ...], Size(0, MAX_LIBRARY)] = ()
    abilities: Annotated[tuple[Ability, ...], Size(0, MAX_ABILITIES)] = ()


def names_in(models: Iterable[Json]) -> Iterator[tuple[str, str]]:
    """The kind and the name of each model, mount and ability of a saved encounter."""
    for model in models:
        yield MODEL, _plain(model.get("name", ""))
        yield from ((ABILITY, _plain(ability["name"])) for ability in model.get("abilities", ()))
        yield from names_in(filter(None, [model.get("mount")]))


def used_entries(stored: Mapping[str, Iterable[Json]], names: Names) -> Json:
    """`stored` has all the library's entries, by kind."""
    used = {
        kind: [one for one in items if (kind, _plain(one.get("name", ""))) in names] for kind, items in stored.items()
    }
    return {"models": used.get(MODEL, []), "abilities": used.get(ABILITY, [])}


def read_entries(data: Json) -> Entries:
    entries = load(Entries, data)
    for sheet in entries.models:
        check_stored(sheet)
    return entries


def add_entries(shelf: Shelf, entries: Entries) -> None:
    """Nothing in the library is replaced or doubled, and it takes as many as it has room for."""
    models, abilities = list(shelf.list(MODEL).values()), shelf.list(ABILITY).values()
    new_models = [sheet for sheet in entries.models if sheet not in models]
    known = {ability["name"] for ability in abilities}
    new_abilities = list({one.name: dump(one) for one in entries.abilities if one.name not in known}.values())
    shelf.put_all(MODEL, {new_id(): sheet for sheet in new_models[: MAX_LIBRARY - len(models)]})
    shelf.put_all(ABILITY, {new_id(): one for one in new_abilities[: MAX_ABILITIES - len(abilities)]})


def _plain(name: str) -> str:
    return unnumbered(name).casefold()
