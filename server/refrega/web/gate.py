"""Who a caller is, and whether they may come in. HTTP and sockets ask alike."""

from collections.abc import Collection
from typing import NamedTuple, get_args
from urllib.parse import urlsplit

from flask import Response, request

from refrega.model.errors import (
    ElsewhereError,
    ForbiddenError,
    RefregaError,
    TooOftenError,
    UnauthorisedError,
    UnknownError,
)
from refrega.model.requests import GM, Actor, Role
from refrega.model.words import N_
from refrega.table.hall import Hall
from refrega.table.seating.card import Card
from refrega.table.seating.keys import fingerprint
from refrega.table.seating.seats import archived
from refrega.web.render import YEAR_SECONDS
from refrega.web.throttle import Allowance

ROLES: tuple[Role, ...] = get_args(Role)
ROLE_HEADER = "X-Refrega-Role"
WRONG_GUESSES = 10
_SECONDS_PER_GUESS = 6
# New seats at one table from one address: a whole club behind one router at once, and after that one a minute.
SEATS_AT_ONCE = 40
_SECONDS_PER_SEAT = 60


class Credential(NamedTuple):
    key: str
    from_cookie: bool


def presented(role: str | None = None) -> Credential:
    """The request's key. A header beats a cookie, and a page that names its role gets that role's cookie only."""
    if (header := request.headers.get("Authorization")) is not None:
        scheme, _, key = header.strip().partition(" ")
        return Credential(key.strip() if scheme.lower() == "bearer" else "", from_cookie=False)
    role = role or request.headers.get(ROLE_HEADER) or request.args.get("role")
    keys = (cookie_key(name) for name in ROLES if role in (None, name))
    return Credential(next(filter(None, keys), ""), from_cookie=True)


def cookie_key(role: Role) -> str:
    return request.cookies.get(f"refrega_{role}", "")


def remember(response: Response, role: Role, key: str) -> Response:
    # Lax, so that a link in a chat still finds the seat. `refuse_other_origins` guards all that changes anything.
    response.set_cookie(
        f"refrega_{role}", key, max_age=YEAR_SECONDS, httponly=True, samesite="Lax", secure=request.is_secure
    )
    return response


def refuse_other_origins() -> None:
    """A browser sends our cookies whichever page asks, also one on another port of this host."""
    origin = request.headers.get("Origin")
    hosts = (request.host, request.headers.get("X-Forwarded-Host"))
    if origin is None:
        is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
    else:
        try:
            is_ours = urlsplit(origin).netloc in hosts
        except ValueError:
            is_ours = False
    if not is_ours:
        raise ForbiddenError(N_("Origin: this request came from another site's page."))


class Gate:
    def __init__(self, hall: Hall, gm_key: str) -> None:
        self._hall = hall
        self._gm = fingerprint(gm_key)
        self._guesses = Allowance(WRONG_GUESSES - 1, 1 / _SECONDS_PER_GUESS)
        self._new_seats = Allowance(SEATS_AT_ONCE - 1, 1 / _SECONDS_PER_SEAT)

    def is_gm(self, key: str) -> bool:
        return fingerprint(key) == self._gm

    def admit(self, key: str, table_id: str | None, roles: Collection[Role]) -> Actor:
        """The key's holder, as they stand at that table. A valid key is never held up by others' wrong guesses."""
        actor = GM if self.is_gm(key) else self._guest(key, table_id)
        if actor.role not in roles:
            raise ForbiddenError(N_("Only the GM may do that.") if len(roles) == 1 else N_("A screen can only watch."))
        return actor

    def table_for(self, join_code: str) -> str:
        """Codes are short, so after too many wrong ones even a right one has to wait."""
        self._check_guesses("code")
        if table_id := self._hall.find(join_code):
            return table_id
        raise self._wrong("code", UnknownError(N_("join_code: no table has this code. Ask the GM for it again.")))

    def allow_new_seat(self, table_id: str) -> None:
        """Keeps one guest from filling a table."""
        spender = (table_id, request.remote_addr)
        if wait := self._new_seats.wait(spender):
            too_many = N_("Too many people have joined from this device or network. Wait {seconds} s and try again.")
            raise TooOftenError(too_many, seconds=int(wait) + 1)
        self._new_seats.spend(spender)

    def seats_of(self, key: str) -> dict[str, Actor]:
        """Where a key has a place, by table. Of a campaign, those are the scenes that it may open now."""
        places = {table: _place(listing.card, key) for table, listing in self._hall.listings().items()} if key else {}
        scene_for = self._hall.campaigns.scene_for
        return {table: actor for table, actor in places.items() if actor and scene_for(actor, table) == table}

    def way_in(self, key: str, table_id: str) -> str | None:
        """That table if the key has a place at it, or the scene of its campaign where the key's holder belongs."""
        listing = self._hall.listed(table_id)
        actor = _place(listing.card, key) if listing and key else None
        return self._hall.campaigns.scene_for(actor, table_id) if actor else None

    def _guest(self, key: str, table_id: str | None) -> Actor:
        if not key:
            raise UnauthorisedError(N_("Authorization: a key is needed. Open your link to the table again."))
        listing = self._hall.listed(table_id) if table_id else None
        if table_id and listing and (actor := _place(listing.card, key)):
            if listing.card.archived:
                raise archived()
            if (belongs := self._hall.campaigns.scene_for(actor, table_id)) != table_id:
                raise ElsewhereError(N_("You are in another scene now."), table=belongs)
            return actor
        elsewhere = next(iter(self.seats_of(key).values()), None)
        if elsewhere is None:
            self._check_guesses("key")
            raise self._wrong(
                "key", UnauthorisedError(N_("Authorization: this key is not valid. Open your link to the table again."))
            )
        if table_id is None:
            return elsewhere
        self._hall.listing(table_id)  # Raises if there is no such table.
        raise ForbiddenError(N_("You have no seat at this table."))

    def _check_guesses(self, sort: str) -> None:
        if wait := self._guesses.wait((sort, request.remote_addr)):
            raise TooOftenError(N_("Too many wrong tries. Wait {seconds} s and try again."), seconds=int(wait) + 1)

    def _wrong(self, sort: str, error: RefregaError) -> RefregaError:
        self._guesses.spend((sort, request.remote_addr))
        return error


def _place(card: Card, key: str) -> Actor | None:
    holder = fingerprint(key)
    if seat := card.seat_of(holder):
        return seat.actor
    return Actor(role="screen") if holder in map(fingerprint, card.screen_keys) else None
