"""Seating players, and sending them away."""

from collections.abc import Callable, Iterable

from refrega.model.errors import ForbiddenError, TooMuchError
from refrega.model.records import replace
from refrega.model.requests import Actor
from refrega.model.words import N_, Phrase
from refrega.table.seating.card import MAX_SEATS, Seat, seat_removed, seated_claims
from refrega.table.seating.keys import new_id, new_key
from refrega.table.table import Table, queues_of

JOINED = Phrase("joined", N_("{player} joins the table"))
UNSEATED = Phrase("unseated", N_("{player} no longer has a seat at the table"))

MOST_SCREEN_KEYS = 50
MOST_REMOVED = 1_000


def seat_player(table: Table, player: str, name: str) -> Seat:
    """A player who sits here already gets the same seat back, under the name now given."""
    with table.queue:
        seats = table.card.seats
        if old := table.card.seat_of(player):
            seat = replace(old, name=name)
            if seat != old:
                for watcher in table.watchers:
                    watcher.actor = seat.actor if watcher.actor.seat == seat.id else watcher.actor
                renamed = tuple(seat if other is old else other for other in seats)
                table.record(actor=seat.actor, card=replace(table.card, seats=renamed))
            return seat
        if len(seats) >= MAX_SEATS:
            raise TooMuchError(N_("This table is full: it has {most} seats."), most=MAX_SEATS)
        seat = Seat(id=new_id(), player=player, name=name)
        removed = tuple(other for other in table.card.removed if other != player)
        card = replace(table.card, seats=(*seats, seat), removed=removed)
        table.record(JOINED(player=name), actor=seat.actor, card=card)
    return seat


def remove_seat(table: Table, seat_id: str) -> None:
    """The seat's models are free again, and its key no longer opens this table."""
    with table.queue:
        gone = table.card.seat(seat_id)
        seats = tuple(seat for seat in table.card.seats if seat is not gone)
        table.record(
            UNSEATED(player=gone.name),
            card=replace(table.card, seats=seats, removed=(*table.card.removed, gone.player)[-MOST_REMOVED:]),
            claims=seated_claims(table.encounter, seats),
        )
        table.watchers.dismiss(sitting_at(gone), seat_removed())


def change_holder(tables: Iterable[Table], old: str, new: str) -> None:
    """Gives a player's seats to a new key. Devices that use the old one are shut out."""
    for table in tables:
        with table.queue:
            if moved := table.card.seat_of(old):
                seats = (replace(seat, player=new) if seat is moved else seat for seat in table.card.seats)
                table.change_card(seats=tuple(seats))
                table.watchers.dismiss(sitting_at(moved), key_moved())


def renew_screen_key(table: Table) -> None:
    table.change_card(screen_keys=(new_key(),))
    table.watchers.dismiss(lambda actor: actor.role == "screen", screen_shut_out())


def move_on(old: Table, new: Table) -> None:
    """Seats the old table's players and screens at the new one, under the same ids, and sends them there.

    A player whom the GM has removed from either table has no seat at the new one.
    """
    with queues_of(old, new):
        removed = tuple(dict.fromkeys((*new.card.removed, *old.card.removed)))[-MOST_REMOVED:]
        for seat in new.card.seats:
            if seat.player in removed:
                remove_seat(new, seat.id)
        taken = {seat.id for seat in new.card.seats}
        barred = {seat.id for seat in old.card.seats if seat.player in removed}
        coming = [
            seat for seat in old.card.seats if seat.id not in taken | barred and not new.card.seat_of(seat.player)
        ]
        screen_keys = tuple(dict.fromkeys((*new.card.screen_keys, *old.card.screen_keys)))[:MOST_SCREEN_KEYS]
        seats = (*new.card.seats, *coming)
        card = replace(new.card, seats=seats, screen_keys=screen_keys, removed=removed, archived=False, moved_to=None)
        new.record(card=card, claims=seated_claims(new.encounter, seats))
        old.change_card(moved_to=new.id, removed=())
        following = [each for each in old.watchers if each.actor.seat not in barred]
        old.watchers.send("moved", {"table": new.id}, following)


def archived() -> ForbiddenError:
    return ForbiddenError(N_("The GM has archived this table."))


def key_moved() -> ForbiddenError:
    return ForbiddenError(N_("The GM has moved your seat to another device."))


def screen_shut_out() -> ForbiddenError:
    return ForbiddenError(N_("This screen's link is no longer valid. Ask the GM for the new one."))


def sitting_at(seat: Seat) -> Callable[[Actor], bool]:
    return lambda actor: actor.seat == seat.id
