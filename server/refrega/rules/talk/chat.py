"""Chat and free rolls. Neither is part of the game, so neither is ever undone or kept waiting."""

from typing import Annotated, ClassVar

from refrega.model.errors import MalformedError
from refrega.model.fighting import Formula
from refrega.model.records import Json, Size, record
from refrega.model.requests import Command
from refrega.model.values import Id, Name
from refrega.model.words import N_, Phrase, Told
from refrega.rules.hooks import handles
from refrega.rules.play import Play

Seats = Annotated[tuple[Id, ...], Size(0, 100)]

_SPEECH = ("speaker", "seat", "said")
SAYS = Phrase("say", "{speaker}: {said}", fields=_SPEECH)
WHISPERS = Phrase("whisper", N_("{speaker} whispers: {said}"), told=Told.SEATS, fields=(*_SPEECH, "seats"))
_ROLL = ("speaker", "seat", "roll", "total", "label")
ROLLS = Phrase("roll", N_("{speaker} rolls {roll}"), fields=_ROLL)
ROLLS_SECRETLY = Phrase("secret_roll", N_("{speaker} secretly rolls {roll}"), told=Told.SEATS, fields=(*_ROLL, "seats"))


@record
class Say(Command, tag="say"):
    """Says something to the table. With `to` it is a whisper, which only the GM and those seats get."""

    is_game: ClassVar[bool] = False
    text: Annotated[str, Size(1, 2_000)]
    to: Seats | None = None


@record
class RollDice(Command, tag="roll"):
    """Rolls, and answers with the `total`. A `secret` roll goes only to the GM, its sender and the seats in `to`."""

    is_game: ClassVar[bool] = False
    dice: Formula
    secret: bool = False
    to: Seats = ()
    label: Name = ""


@handles(Say)
def _say(play: Play, command: Say) -> None:
    said, seat = command.text.strip(), play.actor.seat
    if not said:
        raise MalformedError(N_("text: there is nothing to say."))
    if command.to is None:
        play.tell(SAYS(speaker=_speaker(play), seat=seat, said=said))
    else:
        play.tell(WHISPERS(speaker=_speaker(play), seat=seat, said=said, seats=_with_sender(play, command.to)))


@handles(RollDice)
def _roll(play: Play, command: RollDice) -> None:
    throw = play.roll(command.dice)
    play.details.update(total=throw.total, roll=throw.text)
    label = command.label.strip()
    told: dict[str, Json] = {"speaker": _speaker(play), "seat": play.actor.seat, "total": throw.total, "label": label}
    told["roll"] = f"{throw.text} ({label})" if label else throw.text
    play.tell(ROLLS_SECRETLY(seats=_with_sender(play, command.to), **told) if command.secret else ROLLS(**told))


def _speaker(play: Play) -> str:
    return play.actor.name or "GM"


def _with_sender(play: Play, seats: Seats) -> list[str]:
    return [seat for seat in dict.fromkeys((play.actor.seat, *seats)) if seat is not None]
