"""A learner's private board for the lesson. It is an ordinary table, but nobody can join it and it is not kept."""

from refrega.formats.encounter import load_encounter
from refrega.language import translate
from refrega.model.encounter import Encounter
from refrega.model.records import Json, replace
from refrega.model.words import N_
from refrega.table.hall import Hall
from refrega.table.seating.card import Practice, Seat
from refrega.table.table import Table

MOST_BOARDS = 100

_NAME = N_("Practice board")
# Nobody plays the foes, so they must never be asked anything.
_FOE = {"side": "foes", "standing_answers": {"opportunity": "never", "counter": "never", "shot": "never"}}
# Fast enough to reach either foe after a detour.
_HERO = {"side": "heroes", "pc": True, "facing": 0, "speed": 30}


def new_board(hall: Hall, seat: Seat | None, coming_from: str | None, language: str) -> Table:
    """A fresh board for a player, or without a seat for the GM. It takes the place of their earlier ones."""
    before = hall.listing(coming_from).card.practice if coming_from else None
    practice = Practice(learner=seat.player if seat else None, home=before.home if before else coming_from)
    encounter = _encounter(language)
    claims = {model.id: seat.id for model in encounter.models.values() if model.pc and seat}
    board = hall.create(replace(encounter, claims=claims), (seat,) if seat else ())
    board.change_card(join_code="", practice=practice)
    _clear_away(hall, practice.learner, sparing={board.id, coming_from})
    return board


def _clear_away(hall: Hall, learner: str | None, sparing: set[str | None]) -> None:
    """The board that the learner is just leaving is spared, or their page would say that it is gone."""
    latest_first = sorted(hall.listings().items(), key=lambda item: -item[1].updated)
    boards = [(table_id, listing.card.practice) for table_id, listing in latest_first if listing.card.practice]
    for rank, (table_id, practice) in enumerate(boards):
        if table_id not in sparing and (practice.learner == learner or rank >= MOST_BOARDS):
            hall.discard(table_id)


def _encounter(language: str) -> Encounter:
    """Grub faces Ana, and Snag looks away from Bram. Only the heroes take turns, so the learner never waits."""
    file: Json = {
        "name": translate(language, _NAME),
        "rules": {"preset": "skirmish", "clock": "off"},
        "map": {
            "width": 34,
            "height": 30,
            "terrain": [{"kind": "grass", "points": [[0, 0], [34, 0], [34, 30], [0, 30]]}],
        },
        "models": [
            {"id": "ana", "name": "Ana", "at": [7, 23], **_HERO},
            {"id": "bram", "name": "Bram", "at": [10, 6], **_HERO},
            {"id": "grub", "name": translate(language, N_("Grub")), "at": [25, 23], "facing": 180, **_FOE},
            {"id": "snag", "name": translate(language, N_("Snag")), "at": [25, 7], "facing": 80, **_FOE},
        ],
        "order": ["ana", "bram"],
    }
    return load_encounter(file)[0]
