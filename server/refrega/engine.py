"""Refrega's rules as a library, with no server. This module is public: see docs/api.md.

Commands, queries, rulings and views are the same JSON as over HTTP, and all are the GM's.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from os import PathLike
from pathlib import Path
from random import Random
from typing import NamedTuple

from refrega.computer.player import next_plan
from refrega.computer.selfplay import play_out, sides_standing, victor
from refrega.computer.standard import REFEREE
from refrega.forecast.loading import read_encounter
from refrega.forecast.run import Run
from refrega.forecast.tally import USUAL_FIGHTS, Forecast
from refrega.formats.derive import load
from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.model.encounter import Encounter
from refrega.model.errors import RefregaError
from refrega.model.records import Json
from refrega.model.requests import GM, Command, Query
from refrega.rules.board.sides import enemies_of
from refrega.rules.core.offers import as_sent
from refrega.table.diffing.json_text import from_text, to_text
from refrega.views.table_view import Views
from refrega.views.wording import plain, reader_after, reader_of, word_ruling

__all__ = ["Forecast", "Game", "IllegalCommandError", "Outcome", "RefregaError"]

_LANGUAGE = "en"


class IllegalCommandError(RefregaError):
    """The referee refused a command. `ruling` has its reasons."""

    def __init__(self, ruling: Json) -> None:
        super().__init__("{reasons}", reasons="; ".join(reason["text"] for reason in ruling["reasons"]))
        self.ruling = ruling


class Outcome(NamedTuple):
    """`winner` is a side, or None for a draw."""

    winner: str | None
    round: int


class Game:
    """An encounter, its dice, and the commands so far. The same seed and commands give the same game."""

    def __init__(self, encounter: Encounter, seed: int | None = None) -> None:
        """Use `Game.load`."""
        self._states = [encounter]
        self._dice = Random(seed)

    @classmethod
    def load(cls, source: str | PathLike[str] | Mapping[str, Json], seed: int | None = None) -> "Game":
        """From the path of an encounter file or a backup, a ready encounter's id, or an encounter file's JSON."""
        if isinstance(source, Mapping):
            return cls(REFEREE.open(load_encounter(source)[0]), seed)
        return cls(read_encounter(Path(source))[0], seed)

    @property
    def turn(self) -> str | None:
        """The id of the model whose turn it is, or of the first of those who share it."""
        return next(iter(self._active), None)

    @property
    def round(self) -> int:
        """0 before the fight."""
        return self._now.combat.round if self._now.combat else 0

    def candidates(self) -> Iterator[Json]:
        """Legal commands, the computer's choice first. A model can go anywhere, so these are only the obvious ones."""
        asked, seen = self.copy(), []
        for command in asked._ideas():
            if command not in seen and asked.preview(command)["legal"]:
                yield command
            seen.append(command)

    def preview(self, command: Json) -> Json:
        """The ruling that a command would get. Nothing is changed or rolled."""
        return word_ruling(REFEREE.preview(self._now, load(Command, command), GM), reader_of(self._now, GM, _LANGUAGE))

    def apply(self, command: Json) -> Json:
        """Carries a command out and returns its ruling, or raises `IllegalCommandError`."""
        decision = REFEREE.decide(self._now, load(Command, command), GM, self._dice)
        ruling = word_ruling(decision.ruling, reader_after(self._now, decision.encounter, GM, _LANGUAGE))
        if not decision.ruling.legal:
            raise IllegalCommandError(ruling)
        self._states.append(decision.encounter)
        return ruling

    def undo(self) -> None:
        """Takes the last command back. Its dice are rolled afresh next time."""
        if len(self._states) == 1:
            raise IndexError("There is no command to undo.")
        self._states.pop()

    def outcome(self) -> Outcome | None:
        """None while two sides still stand."""
        return None if len(sides_standing(self._now)) > 1 else Outcome(victor(self._now), self.round)

    def play_out(self) -> Outcome:
        """Lets the computer finish the fight. One that cannot end is a draw."""
        steps = play_out(self._now, self._dice.getrandbits(64))
        self._states += (step.decision.encounter for step in steps if step.decision.ruling.legal)
        return Outcome(victor(self._now), self.round)

    def forecast(self, fights: int = USUAL_FIGHTS, seed: int | None = None, workers: int | None = None) -> Forecast:
        """Has the computer play the fight out from here many times, in worker processes. The game stays as it is."""
        run = Run(self._now, fights, seed, workers)
        list(run.play())
        return run.so_far()

    def ask(self, query: Json) -> Json:
        """The answer to a query, such as `reach`."""
        return plain(REFEREE.consult(self._now, load(Query, query), GM), reader_of(self._now, GM, _LANGUAGE))

    def view(self) -> Json:
        """The board: `models`, `map`, `prompts` and the rest of a view, but for its log and seats."""
        return from_text(to_text(Views().of(self._now, GM, _LANGUAGE)))

    def export(self) -> Json:
        """The encounter file, with the fight's progress."""
        return dump_encounter(self._now)

    def copy(self) -> "Game":
        """A game that goes on by itself, with the same dice to come."""
        twin = copy(self)
        twin._states, twin._dice = self._states.copy(), copy(self._dice)
        return twin

    @property
    def _now(self) -> Encounter:
        return self._states[-1]

    @property
    def _active(self) -> tuple[str, ...]:
        return self._now.combat.active if self._now.combat else ()

    def _ideas(self) -> Iterator[Json]:
        now = self._now
        if now.combat is None or now.combat.paused:
            yield {"type": "pause", "paused": False} if now.combat else {"type": "start_combat"}
            return
        if plan := next_plan(REFEREE, now):
            yield from (plain(as_sent(command), reader_of(now, GM, _LANGUAGE)) for command in plan.commands[:1])
        for prompt in now.prompts:
            answer = {"type": "answer", "prompt": prompt.id, "accept": True}
            yield from [answer | {"choice": choice.id} for choice in prompt.choices] or [answer]
            yield answer | {"accept": False}
        for key in () if now.is_waiting else self._active:
            for enemy in enemies_of(now, now.models[key]):
                yield {"type": "attack", "model": key, "target": enemy.id}
                yield {"type": "go_and_attack", "model": key, "targets": [enemy.id]}
            yield from (offer["command"] for offer in self.ask({"type": "offers", "model": key}) if not offer["pick"])
            yield {"type": "end_turn", "model": key}
