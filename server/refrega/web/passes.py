"""Passes, with which somebody goes on from another device. Each works once and briefly, so that a QR code on a screen
is no lasting key."""

import time
from collections.abc import Callable
from typing import NamedTuple

from refrega.model.errors import UnknownError
from refrega.model.requests import Role
from refrega.model.words import N_
from refrega.table.seating.keys import fingerprint, new_key

LIFETIME_SECONDS = 5 * 60


class Pass(NamedTuple):
    """`holder` is the fingerprint of a key. The GM does not know a player's `key`, so their pass for one has none."""

    table: str
    role: Role
    holder: str
    key: str | None


class Passes:
    """Held in memory only, because a pass holds a key. A holder's new pass voids their last."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._issued: dict[str, tuple[Pass, float]] = {}

    def issue(self, new: Pass) -> str:
        """Returns the token that redeems it."""
        now, token = self._clock(), new_key()
        self._issued = {
            name: (old, end) for name, (old, end) in self._issued.items() if end > now and old.holder != new.holder
        }
        self._issued[fingerprint(token)] = (new, now + LIFETIME_SECONDS)
        return token

    def find(self, token: str) -> Pass:
        found = self._issued.get(fingerprint(token))
        if found is None or found[1] <= self._clock():
            raise UnknownError(N_("This code has been used, or is too old. Show a new one on the other device."))
        return found[0]

    def redeem(self, token: str) -> Pass:
        found = self.find(token)
        del self._issued[fingerprint(token)]
        return found
