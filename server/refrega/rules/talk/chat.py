"""Chat and free rolls. Neither is part of the game, so neither is ever undone or kept waiting."""

from typing import Annotated, ClassVar

from refrega.model.declarations import Size
from refrega.model.dice import Roll
from refrega.model.errors import MalformedError
from refrega.model.fighting import Formula
from refrega.model.notes import Seats
from refrega.model.records import Json, record
from refrega.model.requests import Command
from refrega.model.values import Name
from refrega.model.words import N_, Phrase, Told
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


def _voices(key: str, player: str, gm: str, told: Told, *fields: str) -> dict[bool, Phrase]:
    """One line, by whether the GM speaks it: "GM" is a word to translate, and a player's name is not."""
    sent = ("speaker", "seat", "seats", *fields)
    return {False: Phrase(key, player, None, told, sent), True: Phrase(f"{key}.gm", gm, None, told, sent)}


_ROLL = ("roll", "total", "label")
SAYS = _voices("say", "{speaker}: {said}", N_("GM: {said}"), Told.WITNESSES, "said")
WHISPERS = _voices("whisper", N_("{speaker} whispers: {said}"), N_("The GM whispers: {said}"), Told.SEATS, "said")
ROLLS = _voices("roll", N_("{speaker} rolls {roll}"), N_("The GM rolls {roll}"), Told.WITNESSES, *_ROLL)
ROLLS_SECRETLY = _voices(
    "secret_roll", N_("{speaker} secretly rolls {roll}"), N_("The GM secretly rolls {roll}"), Told.SEATS, *_ROLL
)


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


@RULE.handles(Say)
def _say(play: Play, command: Say) -> None:
    if not command.text.strip():
        raise MalformedError(N_("text: there is nothing to say."))
    _speak(play, SAYS if command.to is None else WHISPERS, command.to, said=command.text.strip())


@RULE.handles(RollDice)
def _roll(play: Play, command: RollDice) -> None:
    throw, label = play.roll(command.dice), command.label.strip()
    play.details.update({"total": throw.total, "roll": throw.text})
    voices, to = (ROLLS_SECRETLY, command.to) if command.secret else (ROLLS, None)
    _speak(
        play, voices, to, throw, roll=f"{throw.text} ({label})" if label else throw.text, total=throw.total, label=label
    )


def _speak(play: Play, voices: dict[bool, Phrase], to: Seats | None, throw: Roll | None = None, **said: Json) -> None:
    actor = play.actor
    seats = None if to is None else [seat for seat in dict.fromkeys((actor.seat, *to)) if seat is not None]
    line = voices[actor.is_gm](speaker=actor.name, seat=actor.seat, seats=seats, **said)
    play.tell(line.showing(throw) if throw else line)
