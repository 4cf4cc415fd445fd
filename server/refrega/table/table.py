"""One open table: the only place where its encounter changes.

Every change is saved, then shown in memory, then sent, and no other handler runs in between. So there is no lock: a
search runs aside on a snapshot, and its result counts only if the encounter is still that snapshot.
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from refrega.formats.derive import load
from refrega.language import DEFAULT_LANGUAGE
from refrega.model.encounter import Encounter
from refrega.model.errors import ConflictError, ForbiddenError, MalformedError, UnknownError
from refrega.model.records import Json
from refrega.model.requests import GM, Actor, Command, Query
from refrega.model.ruling import Decision, Ruling
from refrega.model.words import N_, Remark
from refrega.rules import referee
from refrega.rules.claims import Assign
from refrega.rules.prompts import Answer, AnswerAll
from refrega.table.card import Card, Summary
from refrega.table.changes import changes_between
from refrega.table.database import Database, to_text
from refrega.table.entry import Entry
from refrega.table.history import Kind, Step
from refrega.table.journal import Journal
from refrega.table.readers import Readers
from refrega.table.saved import Saved
from refrega.table.services import Services, inline
from refrega.table.state import State
from refrega.table.undo import REDONE, STALE_SEQ, UNDONE, Redo, Rewind, rewound, step_to_rewind
from refrega.table.watchers import Watchers
from refrega.views.log_view import account_of
from refrega.views.wording import plain, reader_of, word_ruling

# After this many searches were overtaken by other commands, the next is made with everybody waiting.
_SEARCHES_ASIDE = 2
_BIG_COMMAND_BYTES = 10_000


class Reply(NamedTuple):
    seq: int
    ruling: Json


class Table:
    def __init__(self, path: Path, saved: Saved, services: Services) -> None:
        self.id = path.stem
        self.path = path
        self.services = services
        self.card, self.history, self.state, self.updated = saved
        self.journal = Journal(Database.write(path))
        self.readers = Readers(self.journal, self.history)
        self.watchers = Watchers(services.transport, self.view)

    @property
    def encounter(self) -> Encounter:
        return self.state.encounter

    @property
    def seq(self) -> int:
        return self.history.seq

    def view(self, actor: Actor, language: str) -> dict[str, Json]:
        return self.readers.view(self.encounter, self.card.seats, actor, language)

    def query(self, actor: Actor, data: Json, language: str) -> dict[str, Json]:
        query, encounter, seq = load(Query, data), self.encounter, self.seq

        def answer() -> Json:
            return plain(referee.consult(encounter, query, actor), reader_of(encounter, actor, language))

        return {"seq": seq, "answer": self.services.offload(answer) if query.is_slow else answer()}

    def read_command(self, data: Json) -> Command:
        """Checks a command's JSON, and that the journal could hold it. A big one, such as a map, is read aside."""
        try:
            is_big = len(to_text(data)) > _BIG_COMMAND_BYTES
        except (ValueError, TypeError, RecursionError):
            load(Command, data)  # Its complaint, if it has one, names the field.
            raise MalformedError(N_("The command holds a value that is not plain JSON.")) from None
        return (self.services.offload if is_big else inline)(load, Command, data)

    def foresee(self, actor: Actor, command: Command) -> Ruling:
        """What a command would come to. Nothing is changed or rolled."""
        if isinstance(command, Rewind):
            step = self._step_for(actor, command)
            return Ruling(outcome="done") if isinstance(step, Step) else Ruling(outcome="refused", reasons=(step,))
        run = self.services.offload if command.is_slow else inline
        return run(referee.preview, self.encounter, command, actor)

    def preview(self, actor: Actor, data: Json, language: str) -> Reply:
        command, encounter, seq = self.read_command(data), self.encounter, self.seq
        ruling = self.foresee(actor, command)
        return Reply(seq, word_ruling(ruling, reader_of(encounter, actor, language)))

    def submit(self, actor: Actor, sent: Json, language: str = DEFAULT_LANGUAGE) -> Reply:
        """Judges a command's JSON. If it is accepted, it is on disk, and everybody's patch is on its way."""
        command, attempt = self.read_command(sent), 0
        while not (reply := self._answered(actor, command, sent)):
            if isinstance(command, Rewind):
                return self._rewind(actor, command, sent, language)
            if isinstance(command, Assign) and command.seat and actor.is_gm:
                self.check_seat(command.seat)
            before = self.state
            run = self.services.offload if command.is_slow and attempt < _SEARCHES_ASIDE else inline
            decision, state = run(_decide, before, command, actor, self.services.dice)
            if self.encounter is before.encounter and not (command.is_slow and self._answered(actor, command, sent)):
                ruling = word_ruling(decision.ruling, reader_of(decision.encounter, actor, language))
                if decision.ruling.legal:
                    self._commit(state, self._kind_of(command, decision), actor, decision, command=sent, ruling=ruling)
                return Reply(self.seq, ruling)
            attempt += 1
        return reply

    def record(self, *lines: Remark, actor: Actor = GM, card: Card | None = None, **parts: Any) -> None:
        """Saves something that the table does by itself and that is never undone, such as seating a player."""
        encounter = replace(self.encounter, **parts) if parts else self.encounter
        self.enter(self.state.become(encounter), "aside", actor, lines, card=card)

    def enter(self, state: State, kind: Kind, actor: Actor, lines: tuple[Remark, ...], **more: Any) -> None:
        """Saves a state that did not come from the referee."""
        done = Decision(ruling=Ruling(outcome="done"), encounter=state.encounter, log=lines)
        self._commit(state, kind, actor, done, **more)

    def change_card(self, **fields: Any) -> None:
        """For what no view shows."""
        card = replace(self.card, **fields)
        self.journal.save_card(card)
        self.card = card

    def check_seat(self, seat_id: str) -> Actor:
        for seat in self.card.seats:
            if seat.id == seat_id:
                return seat.actor
        raise UnknownError(N_("seat: nobody sits there."))

    def _answered(self, actor: Actor, command: Command, sent: Json) -> Reply | None:
        first = self.journal.answered(actor, command.id) if command.id else None
        if first and first.command != sent:
            raise ConflictError(N_("id: another command was already sent under this id."))
        return Reply(first.seq, first.ruling) if first else None

    def _kind_of(self, command: Command, decision: Decision) -> Kind:
        if isinstance(command, Answer | AnswerAll) and self.history.done:
            closed = _prompts(self.encounter) - _prompts(decision.encounter)
            if any(closed.intersection(self.readers.log.entry(seq).asked) for seq in self.history.done[-1].seqs):
                return "answer"
        return "game" if command.is_game else "aside"

    def _step_for(self, actor: Actor, command: Rewind) -> Step | Remark:
        if actor.role not in command.roles or (command.override and not actor.is_gm):
            raise ForbiddenError(N_("You may not send “{type}”."), type=command.tag)
        combat = self.encounter.combat
        if command.if_turn is not None and command.if_turn != (combat and combat.turn_id):
            return referee.STALE()
        if command.if_seq is not None and not self._is_up_to_date(actor, command.if_seq):
            return STALE_SEQ()
        return step_to_rewind(self.history, command, actor)

    def _is_up_to_date(self, actor: Actor, seq: int) -> bool:
        """A view that no later command changed is up to date, though its `seq` is older than the table's."""
        last_sent = (watcher.view["seq"] for watcher in self.watchers if watcher.actor == actor)
        return self.history.noticed <= seq <= self.seq or seq in last_sent

    def _rewind(self, actor: Actor, command: Rewind, sent: Json, language: str) -> Reply:
        ruling = word_ruling(self.foresee(actor, command), reader_of(self.encounter, actor, language))
        if isinstance(step := self._step_for(actor, command), Step):
            state = rewound(self.state, self.journal, step)
            kind: Kind = "redo" if isinstance(command, Redo) else "undo"
            line = REDONE() if kind == "redo" else UNDONE()
            self.enter(state, kind, actor, (line,), command=sent, ruling=ruling, about=step.seqs)
        return Reply(self.seq, ruling)

    def _commit(
        self, state: State, kind: Kind, actor: Actor, decision: Decision, card: Card | None = None, **more: Any
    ) -> None:
        is_told = decision.log or decision.strides or decision.override
        entry = Entry(
            seq=self.seq + 1,
            time=self.services.now(),
            kind=kind,
            actor=actor,
            account=account_of(self.encounter, decision) if is_told else None,
            slip_of=None if decision.rolled or decision.revealed else actor.seat,
            asked=tuple(_prompts(state.encounter) - _prompts(self.encounter)),
            **more,
        )
        card, summary = card or self.card, Summary.of(state.encounter)
        if summary != card.summary or (card.moved_to and kind == "game"):
            card = replace(card, summary=summary, moved_to=None if kind == "game" else card.moved_to)
        changes = changes_between(self.state.document, state.document)
        self.journal.append(entry, changes, state.document, None if card is self.card else card)

        self.state, self.card, self.updated = state, card, entry.time
        self.history.add(entry.outline)
        self.readers.log.add(entry)
        self.watchers.refresh()


def _prompts(encounter: Encounter) -> set[str]:
    return {prompt.id for prompt in encounter.prompts}


def _decide(state: State, command: Command, actor: Actor, dice: Random) -> tuple[Decision, State]:
    decision = referee.decide(state.encounter, command, actor, dice)
    return decision, state.become(decision.encounter)
