"""One open table: the only place where its encounter changes.

Every change is saved, then shown in memory, then sent, and no other handler runs in between. So there is no lock: a
search runs on a worker thread with a snapshot, and its result counts only if the encounter is still that snapshot.
"""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from refrega.computer.autoplay.playing import ComputerAnswers
from refrega.computer.standard import REFEREE
from refrega.formats.derive import load
from refrega.language import DEFAULT_LANGUAGE
from refrega.model.encounter import Encounter
from refrega.model.errors import ConflictError, ForbiddenError, MalformedError
from refrega.model.records import Json, replace
from refrega.model.requests import GM, Actor, Command, Query
from refrega.model.ruling import Decision, Ruling
from refrega.model.words import N_, Remark
from refrega.rules.core.prompts import Answer, AnswerAll
from refrega.rules.referee import STALE
from refrega.rules.staging.claims import Assign
from refrega.table.clients.readers import Readers
from refrega.table.clients.rehearsal import Onlooker, Rehearsal, first_views, rehearse
from refrega.table.clients.watchers import Watchers
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.json_text import Written, is_big, to_text_in_slices
from refrega.table.diffing.state import State
from refrega.table.history.steps import NOT_UNDOABLE, Kind, Step
from refrega.table.history.undo import REDONE, STALE_SEQ, UNDONE, Redo, Rewind, rewound, step_to_rewind
from refrega.table.seating.card import Card, Summary
from refrega.table.services import Offload, Services, inline
from refrega.table.storage.database import Database
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import Journal
from refrega.table.storage.saved import Saved
from refrega.views.log_view import account_of
from refrega.views.wording import plain, reader_after, reader_of, word_ruling

# A search on a worker thread is redone if another command lands first. After this many, it blocks the table.
_TRIES_ON_A_WORKER = 2
_BIG_STEP_BYTES = 50_000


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

    def written_view(self, actor: Actor, language: str) -> Written:
        """A whole view with its JSON text. It is built on a worker thread, so the table may have moved on since."""
        views, offload = self.readers.views, self.services.offload
        if not views.is_warm(self.encounter, actor, language):
            views.adopt(offload(first_views, self.encounter, actor, language))
        return offload(Written, self.view(actor, language))

    def query(self, actor: Actor, data: Json, language: str) -> dict[str, Json]:
        query, encounter, seq = load(Query, data), self.encounter, self.seq

        def answer() -> Json:
            return plain(REFEREE.consult(encounter, query, actor), reader_of(encounter, actor, language))

        return {"seq": seq, "answer": self.services.offload(answer) if query.is_slow else answer()}

    def read_command(self, data: Json) -> Command:
        """Checks a command's JSON, and that the journal could hold it. A big one is read on a worker thread."""
        return (self.services.offload if is_big(data) else inline)(_read_command, data)

    def foresee(self, actor: Actor, command: Command) -> Ruling:
        """What a command would come to. Nothing is changed or rolled."""
        if isinstance(command, Rewind):
            step = self._step_for(actor, command)
            return Ruling(outcome="done") if isinstance(step, Step) else Ruling(outcome="refused", reasons=(step,))
        run = self.services.offload if command.is_slow else inline
        return run(REFEREE.preview, self.encounter, command, actor)

    def preview(self, actor: Actor, data: Json, language: str) -> Reply:
        command, encounter, seq = self.read_command(data), self.encounter, self.seq
        ruling = self.foresee(actor, command)
        return Reply(seq, word_ruling(ruling, reader_of(encounter, actor, language)))

    def submit(self, actor: Actor, sent: Json, language: str = DEFAULT_LANGUAGE) -> Reply:
        """Judges a command's JSON. If it is accepted, it is on disk, and everybody's patch is on its way."""
        command, attempt = self.read_command(sent), 0
        if is_big(sent):
            sent = self.services.offload(Written, sent)
        reply = self._answered(actor, command, sent)
        while reply is None:
            if isinstance(command, Rewind):
                reply = self._rewind(actor, command, sent, language, self._runner_for(attempt))
            else:
                run = self._runner_for(attempt) if command.is_slow else inline
                reply = self._judge(actor, command, sent, language, run)
            reply = reply or self._answered(actor, command, sent)
            attempt += 1
        return reply

    def rework(self, work: Callable[[State], State], line: Remark) -> None:
        """Saves `work`'s result as a GM's step. It runs on a worker thread, and again if a command lands first."""
        for attempt in count():
            before, run = self.state, self._runner_for(attempt)
            state = run(work, before)
            rehearsal = self._rehearse(before, state, run)
            if self.encounter is before.encounter:
                self.enter(state, "game", GM, (line,), rehearsal=rehearsal)
                return

    def record(self, *lines: Remark, actor: Actor = GM, card: Card | None = None, **parts: Any) -> None:
        """Saves something that the table does by itself and that is never undone, such as seating a player."""
        encounter = replace(self.encounter, **parts) if parts else self.encounter
        self.enter(self.state.become(encounter), NOT_UNDOABLE, actor, lines, card=card)

    def enter(self, state: State, kind: Kind, actor: Actor, lines: tuple[Remark, ...], **more: Any) -> None:
        """Saves a state that did not come from the referee."""
        done = Decision(ruling=Ruling(outcome="done"), encounter=state.encounter, log=lines)
        self._commit(state, kind, actor, done, **more)

    def change_card(self, **fields: Any) -> None:
        """Saves a change to the card that no view shows, so it needs no entry."""
        card = replace(self.card, **fields)
        self.journal.save_card(card)
        self.card = card

    def _answered(self, actor: Actor, command: Command, sent: Json) -> Reply | None:
        first = self.journal.answered(actor, command.id) if command.id else None
        if first and first.command != sent:
            raise ConflictError(N_("id: another command was already sent under this id."))
        return Reply(first.seq, first.ruling) if first else None

    def _kind_of(self, command: Command, decision: Decision) -> Kind:
        if isinstance(command, Answer | AnswerAll | ComputerAnswers) and self.history.done:
            closed = _prompts(self.encounter) - _prompts(decision.encounter)
            if any(closed.intersection(self.readers.log.entry(seq).asked) for seq in self.history.done[-1].seqs):
                return "answer"
        return "game" if command.is_game else NOT_UNDOABLE

    def _step_for(self, actor: Actor, command: Rewind) -> Step | Remark:
        if actor.role not in command.roles or (command.override and not actor.is_gm):
            raise ForbiddenError(N_("You may not send “{type}”."), type=command.tag)
        combat = self.encounter.combat
        if command.if_turn is not None and command.if_turn != (combat and combat.turn_id):
            return STALE()
        if command.if_seq is not None and not self._is_up_to_date(actor, command.if_seq):
            return STALE_SEQ()
        return step_to_rewind(self.history, command, actor)

    def _is_up_to_date(self, actor: Actor, seq: int) -> bool:
        """A view that no later command changed is up to date, though its `seq` is older than the table's."""
        last_sent = (watcher.view["seq"] for watcher in self.watchers if watcher.actor == actor)
        return self.history.noticed <= seq <= self.seq or seq in last_sent

    def _runner_for(self, attempt: int) -> Offload:
        return self.services.offload if attempt < _TRIES_ON_A_WORKER else inline

    def _judge(self, actor: Actor, command: Command, sent: Json, language: str, run: Offload) -> Reply | None:
        """None if another command came in between."""
        if isinstance(command, Assign) and command.seat and actor.is_gm:
            self.card.seat(command.seat)
        before = self.state
        decision, state = run(_decide, before, command, actor, self.services.dice)
        rehearsal = self._rehearse(before, state, run)
        if self.encounter is not before.encounter or (command.is_slow and self._answered(actor, command, sent)):
            return None
        ruling = word_ruling(decision.ruling, reader_after(before.encounter, decision.encounter, actor, language))
        if decision.ruling.legal:
            kind = self._kind_of(command, decision)
            self._commit(state, kind, actor, decision, rehearsal=rehearsal, command=sent, ruling=ruling)
        return Reply(self.seq, ruling)

    def _rewind(self, actor: Actor, command: Rewind, sent: Json, language: str, run: Offload) -> Reply | None:
        """None if another command came in while a big step was being reversed on a worker thread."""
        ruling = word_ruling(self.foresee(actor, command), reader_of(self.encounter, actor, language))
        if isinstance(step := self._step_for(actor, command), Step):
            before, seq, rehearsal = self.state, self.seq, None
            if self.journal.bytes_changed(step.latest) > _BIG_STEP_BYTES:
                state = run(_rewound_from_file, before, self.path, step)
                rehearsal = self._rehearse(before, state, run)
                if self.seq != seq:
                    return None
            else:
                state = rewound(before, self.journal, step)
            kind: Kind = "redo" if isinstance(command, Redo) else "undo"
            line = REDONE() if kind == "redo" else UNDONE()
            self.enter(state, kind, actor, (line,), rehearsal=rehearsal, command=sent, ruling=ruling, about=step.seqs)
        return Reply(self.seq, ruling)

    def _rehearse(self, before: State, after: State, run: Offload) -> Rehearsal | None:
        """Builds views and patches in advance if the map changes, unless another command has landed meanwhile."""
        if run is inline or after.encounter.map is before.encounter.map or self.encounter is not before.encounter:
            return None
        onlookers = [Onlooker(watcher.actor, watcher.language, watcher.view) for watcher in self.watchers]
        return run(rehearse, before, after, onlookers)

    def _commit(
        self,
        state: State,
        kind: Kind,
        actor: Actor,
        decision: Decision,
        card: Card | None = None,
        rehearsal: Rehearsal | None = None,
        **more: Any,
    ) -> None:
        is_logged = decision.log or decision.strides or decision.override
        entry = Entry(
            seq=self.seq + 1,
            time=self.services.now(),
            kind=kind,
            actor=actor,
            account=account_of(self.encounter, decision) if is_logged else None,
            slip_of=None if decision.rolled or decision.revealed else actor.seat,
            asked=tuple(_prompts(state.encounter) - _prompts(self.encounter)),
            **more,
        )
        card, summary = card or self.card, Summary.of(state.encounter)
        if summary != card.summary or (card.moved_to and kind == "game"):
            card = replace(card, summary=summary, moved_to=None if kind == "game" else card.moved_to)
        changes = rehearsal.changes if rehearsal else changes_between(self.state.document, state.document)
        self.journal.append(entry, changes, state.document, None if card is self.card else card)

        self.state, self.card, self.updated = state, card, entry.time
        self.history.add(entry.outline)
        self.readers.log.add(entry)
        if rehearsal:
            self.readers.views.adopt(rehearsal.views)
        self.watchers.refresh(rehearsal.comparer if rehearsal else None)


def _prompts(encounter: Encounter) -> set[str]:
    return {prompt.id for prompt in encounter.prompts}


def _read_command(data: Json) -> Command:
    command = load(Command, data)
    try:
        to_text_in_slices(data)
    except (ValueError, TypeError, RecursionError):
        raise MalformedError(N_("The command holds a value that is not plain JSON.")) from None
    return command


def _rewound_from_file(state: State, path: Path, step: Step) -> State:
    with Journal.reading(path) as journal:
        return rewound(state, journal, step)


def _decide(state: State, command: Command, actor: Actor, dice: Random) -> tuple[Decision, State]:
    decision = REFEREE.decide(state.encounter, command, actor, dice)
    return decision, state.become(decision.encounter)
