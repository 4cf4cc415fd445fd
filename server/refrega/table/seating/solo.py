"""Starting a game without a GM, and starting it again."""

from refrega.computer.autoplay.solo import without_a_gm
from refrega.computer.standard import REFEREE
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.words import N_, Phrase
from refrega.table.diffing.state import State
from refrega.table.hall import Hall
from refrega.table.seating.card import Seat
from refrega.table.seating.keys import new_id
from refrega.table.table import Table

AGAIN = Phrase("played_again", N_("The fight starts again"))


def start_solo(hall: Hall, ready: Encounter, seat: Seat) -> Table:
    """The seat holds all the player characters."""
    claims = {model.id: seat.id for model in ready.models.values() if model.pc}
    return hall.create(replace(without_a_gm(ready), claims=claims), (seat,))


def start_again(table: Table, ready: Encounter) -> None:
    """Everybody keeps their seat and their models. The turn gets a new id, so that nothing sent earlier counts."""
    fresh = replace(without_a_gm(ready), combat=ready.combat and replace(ready.combat, turn_id=new_id()))

    def restarted(state: State) -> State:
        return state.become(REFEREE.open(replace(fresh, name=state.encounter.name, claims=state.encounter.claims)))

    table.rework(restarted, AGAIN())
