"""A reader's whole view: the encounter as they know it, and what the table adds to it."""

from refrega.model.encounter import Encounter
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.rules.sight.knowledge import sides_of
from refrega.table.history.log import Log, Witness
from refrega.table.history.steps import History
from refrega.table.history.undo import seems_undoable
from refrega.table.seating.card import Seat
from refrega.table.storage.journal import Journal
from refrega.views.table_view import Held, Views


class Readers:
    """Builds the views of one table as of its latest entry, and caches the parts that can be reused."""

    def __init__(self, journal: Journal, history: History) -> None:
        self.log = Log(journal, history)
        self._history = history
        self._views = Views()
        self._seats: tuple[tuple[Seat, ...], Held, Json] = ((), (), [])

    def view(self, encounter: Encounter, seats: tuple[Seat, ...], actor: Actor, language: str) -> dict[str, Json]:
        witness = Witness(actor, sides_of(encounter, actor), language)
        audience = self._views.audience(*witness)
        view = audience.view(encounter, actor)
        view["seq"] = self._history.seq
        view["log"] = self.log.latest(witness)
        view["seats"] = self._seats_view(seats, audience.held)
        view["can_undo"] = seems_undoable(self._history, self.log, witness)
        view["can_redo"] = actor.is_gm and bool(self._history.undone)
        return view

    def _seats_view(self, seats: tuple[Seat, ...], held: Held) -> Json:
        if self._seats[0] is not seats or self._seats[1] != held:
            built = [
                {"id": seat.id, "name": seat.name, "models": [model for model, holder in held if holder == seat.id]}
                for seat in seats
            ]
            self._seats = (seats, held, built)
        return self._seats[2]
