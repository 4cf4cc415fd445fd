"""Named moments of a table's journal, to go back to."""

from refrega.computer.autoplay.handing_over import holding_back
from refrega.model.encounter import NEVER_UNDONE
from refrega.model.errors import TooMuchError, UnknownError
from refrega.model.records import Json
from refrega.model.words import N_, Phrase
from refrega.rules.sight.looking import looked_again
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.state import State
from refrega.table.history.clock import with_new_grace
from refrega.table.history.replay import state_at
from refrega.table.table import Table

MAX_CHECKPOINTS = 500

# A checkpoint's name is the GM's own note, and may be a spoiler.
RESTORED = Phrase("checkpoint", N_("The GM takes the game back to a checkpoint"))


def add(table: Table, name: str) -> None:
    def save() -> None:
        if len(table.journal.checkpoints()) >= MAX_CHECKPOINTS:
            raise TooMuchError(N_("A table holds at most {most} checkpoints."), most=MAX_CHECKPOINTS)
        table.journal.add_checkpoint(name, table.seq, table.services.now())

    table.in_turn(save)


def remove(table: Table, number: int) -> None:
    table.in_turn(lambda: table.journal.remove_checkpoint(_find(table, number)["id"]))


def restore(table: Table, number: int) -> None:
    """What undo leaves alone stays here too, and so do the table's name and who is away."""
    then = state_at(table, table.in_turn(_find, table, number)["seq"]).document

    def restored(state: State) -> State:
        now = state.document
        wanted = then | {name: now[name] for name in (*NEVER_UNDONE, "name") if name in now}
        # A drawing that was there then lies where it lay, in case the map has been scaled or shifted since.
        wanted["drawings"] = {
            key: then.get("drawings", {}).get(key, mark) for key, mark in now.get("drawings", {}).items()
        }
        wanted["clock"] = then.get("clock", {}) | {"absent": now.get("clock", {}).get("absent", [])}
        back = state.changed_by(changes_between(now, wanted))
        encounter = table.campaign.gone_back(table, back.encounter) if table.campaign else back.encounter
        return back.become(holding_back(with_new_grace(looked_again(encounter))))

    table.rework(restored, RESTORED())


def _find(table: Table, number: int) -> Json:
    for checkpoint in table.journal.checkpoints():
        if checkpoint["id"] == number:
            return checkpoint
    raise UnknownError(N_("There is no such checkpoint."))
