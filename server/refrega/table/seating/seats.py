"""Seating players, and sending them away."""

from dataclasses import replace

from refrega.model.errors import ForbiddenError, TooMuchError
from refrega.model.words import N_, Phrase
from refrega.table.seating.card import MAX_SEATS, Seat
from refrega.table.seating.keys import new_id, new_key
from refrega.table.table import Table

JOINED = Phrase("joined", N_("{player} joins the table"))
UNSEATED = Phrase("unseated", N_("{player} no longer has a seat at the table"))

_MOST_SCREEN_KEYS = 50


def seat_player(table: Table, player: str, name: str) -> Seat:
    """A player who sits here already gets the same seat back, under the name now given."""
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
    table.record(JOINED(player=name), actor=seat.actor, card=replace(table.card, seats=(*seats, seat)))
    return seat


def remove_seat(table: Table, seat_id: str) -> None:
    """The seat's models are free again, and its key no longer opens this table."""
    name = table.check_seat(seat_id).name
    table.record(
        UNSEATED(player=name),
        card=replace(table.card, seats=tuple(seat for seat in table.card.seats if seat.id != seat_id)),
        claims={model: seat for model, seat in table.encounter.claims.items() if seat != seat_id},
    )
    table.watchers.dismiss(lambda actor: actor.seat == seat_id, ForbiddenError(N_("The GM has removed your seat.")))


def renew_screen_key(table: Table) -> None:
    table.change_card(screen_keys=(new_key(),))
    why = ForbiddenError(N_("This screen's link is no longer valid. Ask the GM for the new one."))
    table.watchers.dismiss(lambda actor: actor.role == "screen", why)


def move_on(old: Table, new: Table) -> None:
    """Seats the old table's players and screens at the new one, under the same ids, and sends them there."""
    taken = {seat.id for seat in new.card.seats}
    coming = [seat for seat in old.card.seats if seat.id not in taken and not new.card.seat_of(seat.player)]
    screen_keys = tuple(dict.fromkeys((*new.card.screen_keys, *old.card.screen_keys)))[:_MOST_SCREEN_KEYS]
    seats = (*new.card.seats, *coming)
    new.record(card=replace(new.card, seats=seats, screen_keys=screen_keys, archived=False, moved_to=None))
    old.change_card(moved_to=new.id)
    old.watchers.send("moved", {"table": new.id})
