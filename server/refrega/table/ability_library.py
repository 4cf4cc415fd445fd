"""The GM's own abilities, kept for all tables."""

from refrega.formats.derive import dump, load
from refrega.model.abilities import Ability
from refrega.model.encounter import Encounter
from refrega.model.errors import TooMuchError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.rules.editor.scaling import Change
from refrega.table.sheets import per_metre
from refrega.table.storage.shelf import ABILITY, Shelf

MAX_ABILITIES = 1_000


class AbilityLibrary:
    """As one table sees it. Lengths are stored in metres, so that an entry suits every surface."""

    def __init__(self, shelf: Shelf, encounter: Encounter) -> None:
        self._shelf = shelf
        self._per_metre = per_metre(encounter)
        self._stored = shelf.list(ABILITY)

    def entries(self) -> list[Json]:
        """In the order of their names."""
        ordered = sorted(self._stored.items(), key=lambda item: item[1]["name"].casefold())
        return [self._entry(key, stored) for key, stored in ordered]

    def keep(self, ability: Ability) -> Json:
        """It takes the place of any other of its name."""
        key = next((key for key, stored in self._stored.items() if stored["name"] == ability.name), None)
        if key is None and len(self._stored) >= MAX_ABILITIES:
            raise TooMuchError(N_("The library holds at most {most} abilities."), most=MAX_ABILITIES)
        stored = dump(Change(lengths=1 / self._per_metre).applied(ability))
        return self._entry(self._shelf.put(ABILITY, key, stored), stored)

    def _entry(self, key: str, stored: Json) -> Json:
        return {"id": key, "ability": dump(Change(lengths=self._per_metre).applied(load(Ability, stored)))}
