"""Newcomers who have the right code, and wait for the GM to let them in."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from refrega.model.errors import ForbiddenError, TooMuchError, UnknownError
from refrega.model.words import N_
from refrega.table.seating.keys import new_id

MOST_WAITING = 50
# How long a guest is remembered after their page last asked. A locked phone stops asking.
PATIENCE_SECONDS = 10 * 60


@dataclass
class Guest:
    """`player` is the fingerprint of their key, and `asked_at` is by the room's clock."""

    id: str
    player: str
    join_code: str
    name: str
    language: str
    asked_at: float
    turned_away: bool = False


class WaitingRoom:
    """Held in memory only: a guest's page keeps asking, so after a restart they are soon back."""

    def __init__(self, *, is_on: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.is_on = is_on
        self._clock = clock
        self._guests: dict[str, Guest] = {}

    def waiting(self) -> list[Guest]:
        return [guest for guest in self._remembered().values() if not guest.turned_away]

    def guest_of(self, player: str) -> Guest | None:
        return self._remembered().get(player)

    def knock(self, player: str, join_code: str, name: str, language: str) -> None:
        old = self.guest_of(player)
        if old and old.turned_away:
            raise ForbiddenError(N_("The GM has not let you in."))
        if not old and len(self.waiting()) >= MOST_WAITING:
            raise TooMuchError(N_("The waiting room is full. Try again later."))
        # A new id for a new name or table, so that the GM lets in only what they have read.
        guest_id = old.id if old and (old.join_code, old.name) == (join_code, name) else new_id()
        self._guests[player] = Guest(guest_id, player, join_code, name, language, self._clock())

    def find(self, guest_id: str) -> Guest:
        for guest in self.waiting():
            if guest.id == guest_id:
                return guest
        raise UnknownError(N_("This guest is no longer waiting."))

    def leave(self, player: str) -> None:
        self._guests.pop(player, None)

    def _remembered(self) -> dict[str, Guest]:
        since = self._clock() - PATIENCE_SECONDS
        self._guests = {player: guest for player, guest in self._guests.items() if guest.asked_at > since}
        return self._guests
