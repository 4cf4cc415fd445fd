"""What is known of a table without opening its game: who may come in, and what the lobby shows."""

from collections.abc import Iterable
from dataclasses import field
from functools import lru_cache

from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError, UnknownError
from refrega.model.records import record
from refrega.model.requests import Actor
from refrega.model.revisions import in_order
from refrega.model.values import Id, Name
from refrega.model.words import N_
from refrega.table.seating.keys import new_key
from refrega.table.seating.membership import Membership
from refrega.table.tickers.standard import TICKERS

MAX_SEATS = 100


@record
class Seat:
    """Joins a player, known by the fingerprint of their key, to one table."""

    id: Id
    player: str
    name: Name

    @property
    def actor(self) -> Actor:
        return Actor(role="player", seat=self.id, name=self.name)


@record
class Practice:
    """Marks a private board for the lesson. `learner` is a player's fingerprint, or None for the GM."""

    learner: str | None = None
    # The table that they came from.
    home: Id | None = None


@record
class Character:
    id: Id
    name: Name
    seat: Id | None = None


def cast_of(encounter: Encounter) -> tuple[Character, ...]:
    """Its characters: the player characters, and whatever else a player holds."""
    models, claims = encounter.models, encounter.claims
    keys = {model.id for model in encounter.models_with("pc")}.union(key for key in claims if key in models)
    return _cast(*[(key, models[key].label, claims.get(key)) for key in in_order(models, keys)])


@lru_cache(maxsize=64)
def _cast(*characters: tuple[str, str, str | None]) -> tuple[Character, ...]:
    """Every command asks, and few change it."""
    return tuple(Character(id=key, name=name, seat=seat) for key, name, seat in characters)


def seated_claims(encounter: Encounter, seats: Iterable[Seat]) -> dict[str, str]:
    """Its claims, less those of any other seat."""
    seated = {seat.id for seat in seats}
    return {model: seat for model, seat in encounter.claims.items() if seat in seated}


def _awaited_in(encounter: Encounter) -> tuple[str | None, ...]:
    """The seats that have a question to answer or a turn to take, with None for the GM. Nobody waits for a lone GM."""
    combat, claims = encounter.combat, encounter.claims
    if not claims:
        return ()
    models = [None if prompt.gm_only else prompt.model for prompt in encounter.prompts]
    if combat and not (combat.paused or encounter.is_waiting):
        models += combat.active
    return tuple(dict.fromkeys(key and claims.get(key) for key in models if not (key and encounter.is_auto(key))))


@record
class Summary:
    name: Name = ""
    preset: str = ""
    surface: str = ""
    round: int | None = None
    models: int = 0
    ticking: bool = False
    solo: bool = False
    # The ids of its exits, so that the far end of one is found without opening every scene.
    exits: tuple[Id, ...] = ()
    cast: tuple[Character, ...] = ()
    awaited: tuple[Id | None, ...] = ()

    @classmethod
    def of(cls, encounter: Encounter) -> "Summary":
        return cls(
            name=encounter.name,
            preset=encounter.rules.preset,
            surface=encounter.map.surface,
            round=encounter.combat.round if encounter.combat else None,
            models=len(encounter.models),
            ticking=any(ticker.is_running(encounter) for ticker in TICKERS),
            solo=encounter.autoplay.solo is not None,
            exits=tuple(way.id for way in encounter.map.exits),
            cast=cast_of(encounter),
            awaited=_awaited_in(encounter),
        )


@record
class Card:
    """The first of `screen_keys` is the table's own; the others came with the party from earlier tables.

    `moved_to` is where the party went, for players who were offline at the time. `removed` has the players whom the
    GM has sent away; it travels with the party. `scene` is set in a campaign, and there `last_message` is the entry in
    which a player last said something.
    """

    join_code: str
    screen_keys: tuple[str, ...] = field(default_factory=lambda: (new_key(),))
    seats: tuple[Seat, ...] = ()
    archived: bool = False
    moved_to: Id | None = None
    removed: tuple[str, ...] = ()
    practice: Practice | None = None
    scene: Membership | None = None
    last_message: int = 0
    summary: Summary = field(default_factory=Summary)

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise UnknownError(N_("seat: nobody sits there."))

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def has(self, seat_id: str | None) -> bool:
        return any(seat.id == seat_id for seat in self.seats)


def seat_removed() -> ForbiddenError:
    return ForbiddenError(N_("The GM has removed your seat."))
