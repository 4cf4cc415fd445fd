"""The GM's own models, kept for all tables."""

from refrega.formats.derive import dump, load
from refrega.model.encounter import Encounter
from refrega.model.errors import TooMuchError
from refrega.model.model import Model
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.rules.budgets.converting import UsualSpeed
from refrega.table.diffing.json_text import to_text
from refrega.table.seating.keys import new_id
from refrega.table.services import Offload
from refrega.table.sheets import carried_sheet, per_metre, sheet_of, usual_speed
from refrega.table.storage.shelf import MODEL, Shelf

MAX_LIBRARY = 5_000


class Library:
    """As one table sees it. Lengths are stored in metres, so that an entry suits every surface.

    An entry with a speed also keeps the `usual_speed` of its table, by which it is converted for other budgets.
    Older entries have none, so it is guessed.
    """

    def __init__(self, shelf: Shelf, encounter: Encounter, offload: Offload) -> None:
        self._shelf = shelf
        self._per_metre = per_metre(encounter)
        self._usual_speed = usual_speed(encounter)
        self._offload = offload

    def entries(self) -> list[Json]:
        return self._offload(self._entries, self._shelf.list(MODEL))

    def add(self, sheets: list[Json]) -> list[Json]:
        """Keeps each sheet, unless the very same is there already."""
        stored = self._offload(lambda: [self._stored(sheet) for sheet in sheets])
        present = self._shelf.list(MODEL)
        if len(present) + len(stored) > MAX_LIBRARY:
            raise TooMuchError(N_("The library holds at most {most} models."), most=MAX_LIBRARY)
        keys = {to_text(sheet): key for key, sheet in present.items()}
        wanted = {keys.setdefault(to_text(sheet), new_id()): sheet for sheet in stored}
        self._shelf.put_all(MODEL, {key: sheet for key, sheet in wanted.items() if key not in present})
        return self._offload(self._entries, wanted)

    def replace(self, key: str, sheet: Json) -> Json:
        self._shelf.get(MODEL, key)
        stored = self._stored(sheet)
        return self._entries({self._shelf.put(MODEL, key, stored): stored})[0]

    def remove(self, key: str) -> None:
        self._shelf.remove(MODEL, key)

    def _stored(self, sheet: Json) -> Json:
        stored = sheet_of(_model(sheet), 1 / self._per_metre)
        return stored | {"usual_speed": dump(self._usual_speed)} if "speed" in stored or "mount" in stored else stored

    def _entries(self, stored: dict[str, Json]) -> list[Json]:
        return [{"id": key, "fields": self._fields(dict(sheet))} for key, sheet in stored.items()]

    def _fields(self, stored: dict[str, Json]) -> Json:
        named, model = stored.pop("usual_speed", None), _model(stored)
        origin = UsualSpeed(**named) if named else self._usual_speed.likely_origin([model.speed] if model.speed else [])
        return carried_sheet(model, origin, self._usual_speed, self._per_metre)


def check_stored(entry: Json) -> None:
    """Raises `MalformedError` unless the library could list this entry."""
    sheet = dict(entry)
    if named := sheet.pop("usual_speed", None):
        load(UsualSpeed, named)
    _model(sheet)


def _model(sheet: Json) -> Model:
    return load(Model, {"side": "heroes" if sheet.get("pc") else "foes", **sheet, "id": "-", "at": [0, 0]}, "fields")
