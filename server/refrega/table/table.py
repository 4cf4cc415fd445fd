"""One open table: the only place where its encounter changes.

A request's work runs on a worker thread, so however long it takes, no other table waits. Changes pass through the
table's queue one at a time. Each is saved on the worker; then the event loop shows it in memory and sends its patches.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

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
from refrega.rules.board.walls import walls_of
from refrega.rules.core.prompts import Answer, AnswerAll
from refrega.rules.referee import STALE
from refrega.rules.sight.knowledge import known_to
from refrega.rules.staging.claims import Assign
from refrega.rules.terrain.index import terrain_of
from refrega.table.clients.readers import Readers
from refrega.table.clients.watchers import Delivery, Watcher, Watchers
from refrega.table.diffing.changes import changes_between
from refrega.table.diffing.json_text import Written
from refrega.table.diffing.state import State
from refrega.table.history.steps import NOT_UNDOABLE, Kind, Step
from refrega.table.history.undo import REDONE, STALE_SEQ, UNDONE, Redo, Rewind, rewound, step_to_rewind
from refrega.table.queue import Queue
from refrega.table.seating.card import Card, Summary, seat_removed
from refrega.table.services import Services
from refrega.table.storage.database import Database
from refrega.table.storage.entry import Entry
from refrega.table.storage.journal import Journal
from refrega.table.storage.saved import Saved
from refrega.views.local_texts import local_scene_names
from refrega.views.log_view import account_of
from refrega.views.wording import plain, reader_after, reader_of, word_ruling

P = ParamSpec("P")
R = TypeVar("R")


class Reply(NamedTuple):
    seq: int
    ruling: Json


class Foreseen(NamedTuple):
    """What a command would come to in that encounter."""

    encounter: Encounter
    command: Command
    ruling: Ruling


class Keeper(Protocol):
    """What a scene asks of its campaign, on a worker thread."""

    def view(self, actor: Actor) -> Json: ...

    def noted(self, table: "Table", encounter: Encounter, card: Card, entry: Entry | None) -> Card:
        """The card to save with a change. It raises if the campaign cannot have that change."""

    def is_unseen(self, table: "Table", encounter: Encounter) -> bool:
        """Whether only the GM may open the scene, both now and once it has changed to that encounter."""

    def gone_back(self, table: "Table", then: Encounter) -> Encounter:
        """An earlier encounter of the scene, made to fit the campaign as it is now."""


class _Moment(NamedTuple):
    seq: int
    state: State
    card: Card
    updated: float


class Table:
    """`journal`, `history`, `readers` and `view` are only for whoever holds the `queue`.

    Any method may let other handlers run. A caller whose change depends on what it has read holds the queue for both.
    """

    def __init__(self, path: Path, saved: Saved, services: Services) -> None:
        self.id = path.stem
        self.path = path
        self.services = services
        self.queue = Queue(services.offload)
        self.campaign: Keeper | None = None
        self.history = saved.history
        self.journal = Journal(Database.write(path))
        self.readers = Readers(self.journal, self.history)
        self.watchers = Watchers(services.transport, self.view)
        # A worker moves `_saved` on. Handlers read `_shown`, which never changes under their feet.
        self._saved = self._shown = _Moment(saved.history.seq, saved.state, saved.card, saved.updated)
        self._unsent: list[Delivery] = []

    @property
    def seq(self) -> int:
        return self._shown.seq

    @property
    def state(self) -> State:
        return self._shown.state

    @property
    def encounter(self) -> Encounter:
        return self._shown.state.encounter

    @property
    def card(self) -> Card:
        return self._shown.card

    @property
    def updated(self) -> float:
        return self._shown.updated

    def in_turn(self, work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Runs work on a worker thread once it is first in the queue. Then shows and sends whatever it has saved."""
        with self.queue:
            try:
                return self.services.offload(work, *args, **kwargs)
            finally:
                self._shown, unsent, self._unsent = self._saved, self._unsent, []
                self.watchers.deliver(unsent)

    def view(self, actor: Actor, language: str) -> dict[str, Json]:
        view = self.readers.view(self._saved.state.encounter, self._saved.card.seats, actor, language)
        if self.campaign:
            view["campaign"] = self.campaign.view(actor)
            if names := local_scene_names(view["campaign"], reader_of(self._saved.state.encounter, actor, language)):
                view["local_names"] = view["local_names"] | names
        return view

    def written_view(self, actor: Actor, language: str) -> Written:
        """A whole view with its JSON text. Unless the caller holds the queue, the table may have moved on since."""
        return self.in_turn(self._write_view, actor, language)

    def watch(self, watcher: Watcher, view: Written) -> None:
        """Sends a new client its first view, then a patch if that is behind by now, and from then on every change."""
        with self.queue:
            self.watchers.add(watcher, view)
            if view["seq"] != self.seq:
                self.in_turn(self._prepare_patches)
            self.show_campaign([watcher])

    def show_campaign(self, to: Iterable[Watcher]) -> None:
        """If other scenes have changed what they are told of the campaign, an empty entry carries the patch."""
        with self.queue:
            campaign = self.campaign
            if campaign and any(one.view.get("campaign") != campaign.view(one.actor) for one in to):
                self.record()

    def resync(self, watcher: Watcher) -> None:
        with self.queue:
            self.watchers.sync(watcher, self.written_view(watcher.actor, watcher.language))

    def query(self, actor: Actor, data: Json, language: str) -> Written:
        encounter, seq = self.encounter, self.seq

        def answer() -> Written:
            found = REFEREE.consult(encounter, load(Query, data), actor)
            return Written({"seq": seq, "answer": plain(found, reader_of(encounter, actor, language))})

        return self.services.offload(answer)

    def preview(
        self, actor: Actor, data: Json, language: str, study: Callable[[Foreseen], None] = lambda _: None
    ) -> Reply:
        """What a command would come to. Nothing is changed or rolled. `study` gets it too, on the worker."""
        encounter, seq = self.encounter, self.seq

        def foresee() -> Reply | Rewind:
            command, _ = _read_command(data)
            if isinstance(command, Rewind):
                return command
            ruling = REFEREE.preview(encounter, command, actor)
            study(Foreseen(encounter, command, ruling))
            return Reply(seq, word_ruling(ruling, reader_of(encounter, actor, language)))

        found = self.services.offload(foresee)
        if isinstance(found, Reply):
            return found
        with self.queue:
            return Reply(self.seq, self._rewind_ruling(self._step_for(actor, found), actor, language))

    def submit(self, actor: Actor, sent: Json, language: str = DEFAULT_LANGUAGE) -> Reply:
        """Judges a command's JSON. If it is accepted, it is on disk, and everybody's patch is on its way."""
        return self.in_turn(self._submit, actor, sent, language, self.card)

    def answered(self, actor: Actor, sent: Json) -> Reply | None:
        """The answer that a command got when it was first sent under its id."""
        return self.in_turn(lambda: self._answered(actor, *_read_command(sent)))

    def rework(self, work: Callable[[State], State], line: Remark) -> None:
        """Saves `work`'s result as a GM's step. It runs on a worker thread."""
        self.in_turn(lambda: self._enter(work(self.state), "game", GM, (line,)))

    def record(self, *lines: Remark, actor: Actor = GM, card: Card | None = None, **parts: Any) -> None:
        """Saves something that the table does by itself and that is never undone, such as seating a player."""

        def save() -> None:
            encounter = replace(self.encounter, **parts) if parts else self.encounter
            self._enter(self.state.become(encounter), NOT_UNDOABLE, actor, lines, card=card)

        self.in_turn(save)

    def enter(self, state: State, kind: Kind, actor: Actor, lines: tuple[Remark, ...], **more: Any) -> None:
        """Saves a state that did not come from the referee."""
        self.in_turn(self._enter, state, kind, actor, lines, **more)

    def accept(self, decision: Decision, kind: Kind, actor: Actor, **more: Any) -> None:
        """Saves a decision on this encounter that the caller has had made, and has held the queue for."""
        self.in_turn(lambda: self._commit(self.state.become(decision.encounter), kind, actor, decision, **more))

    def change_card(self, **fields: Any) -> None:
        """Saves a change to the card that no view shows, so it needs no entry."""

        def save() -> None:
            card = self._noted(self.encounter, replace(self.card, **fields))
            self.journal.save_card(card)
            self._saved = self._saved._replace(card=card)

        self.in_turn(save)

    def close(self) -> None:
        with self.queue:
            self.journal.database.close()

    # All that follows runs for the holder of the queue, on a worker thread.

    def _write_view(self, actor: Actor, language: str) -> Written:
        view, encounter = self.view(actor, language), self.encounter
        with self.queue.stepping_aside():
            # The map's indexes are built now, so that this reader's first move does not have to.
            for known in (encounter, known_to(encounter, actor)):
                walls_of(known)
                terrain_of(known.map)
            return Written(view)

    def _submit(self, actor: Actor, data: Json, language: str, when_sent: Card) -> Reply:
        with self.queue.stepping_aside():
            command, sent = _read_command(data)
        if first := self._answered(actor, command, sent):
            return first
        if isinstance(command, Rewind):
            return self._rewind(actor, command, sent, language)

        # A search must not hold up its own table either. If it is overtaken, it is done again, this time in its turn.
        before, seq = self.state, self.seq
        with self.queue.stepping_aside():
            decision, state = _decide(before, command, actor, self.services.dice)
        if self.seq != seq and (first := self._answered(actor, command, sent)):
            return first
        if self.encounter is not before.encounter:
            decision, state = _decide(self.state, command, actor, self.services.dice)

        if self.card.seats is not when_sent.seats and when_sent.has(actor.seat) and not self.card.has(actor.seat):
            raise seat_removed()
        if isinstance(command, Assign) and command.seat:
            self.card.seat(command.seat)
        ruling = word_ruling(decision.ruling, reader_after(self.encounter, decision.encounter, actor, language))
        if decision.ruling.legal:
            self._commit(state, self._kind_of(command, decision), actor, decision, command=sent, ruling=ruling)
        return Reply(self._saved.seq, ruling)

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

    def _rewind_ruling(self, step: Step | Remark, actor: Actor, language: str) -> Json:
        ruling = Ruling(outcome="done") if isinstance(step, Step) else Ruling(outcome="refused", reasons=(step,))
        return word_ruling(ruling, reader_of(self.encounter, actor, language))

    def _rewind(self, actor: Actor, command: Rewind, sent: Json, language: str) -> Reply:
        step = self._step_for(actor, command)
        ruling = self._rewind_ruling(step, actor, language)
        if isinstance(step, Step):
            kind: Kind = "redo" if isinstance(command, Redo) else "undo"
            line = REDONE() if kind == "redo" else UNDONE()
            state = rewound(self.state, self.journal, step)
            self._enter(state, kind, actor, (line,), command=sent, ruling=ruling, about=step.seqs)
        return Reply(self._saved.seq, ruling)

    def _enter(self, state: State, kind: Kind, actor: Actor, lines: tuple[Remark, ...], **more: Any) -> None:
        done = Decision(ruling=Ruling(outcome="done"), encounter=state.encounter, log=lines)
        self._commit(state, kind, actor, done, **more)

    def _commit(
        self, state: State, kind: Kind, actor: Actor, decision: Decision, card: Card | None = None, **more: Any
    ) -> None:
        is_logged = decision.log or decision.strides or decision.override
        is_unseen = self.campaign is not None and self.campaign.is_unseen(self, state.encounter)
        entry = Entry(
            seq=self.seq + 1,
            time=self.services.now(),
            kind=kind,
            actor=actor,
            account=account_of(self.encounter, decision, is_unseen=is_unseen) if is_logged else None,
            slip_of=None if decision.rolled or decision.revealed else actor.seat,
            asked=tuple(_prompts(state.encounter) - _prompts(self.encounter)),
            **more,
        )
        card = card or self.card
        summary = card.summary if state.encounter.has_only_moved_since(self.encounter) else Summary.of(state.encounter)
        if summary != card.summary or (card.moved_to and kind == "game"):
            card = replace(card, summary=summary, moved_to=None if kind == "game" else card.moved_to)
        card = self._noted(state.encounter, card, entry)
        changes = changes_between(self.state.document, state.document)
        self.journal.append(entry, changes, state.document, None if card is self.card else card)

        self._saved = _Moment(entry.seq, state, card, entry.time)
        self.history.add(entry.outline)
        self.readers.log.add(entry)
        self._prepare_patches()

    def _noted(self, encounter: Encounter, card: Card, entry: Entry | None = None) -> Card:
        return self.campaign.noted(self, encounter, card, entry) if self.campaign else card

    def _prepare_patches(self) -> None:
        self._unsent = self.watchers.patches()


@contextmanager
def queues_of(*tables: Table) -> Iterator[None]:
    """Holds several tables still. Their queues are always taken in the same order, so that no two requests jam."""
    with ExitStack() as held:
        for table in sorted(tables, key=lambda table: table.id):
            held.enter_context(table.queue)
        yield


def _prompts(encounter: Encounter) -> set[str]:
    return {prompt.id for prompt in encounter.prompts}


def _read_command(data: Json) -> tuple[Command, Written]:
    """Checks a command's JSON, and that the journal could hold it."""
    command = load(Command, data)
    try:
        return command, Written(data)
    except (ValueError, TypeError, RecursionError):
        raise MalformedError(N_("The command holds a value that is not plain JSON.")) from None


def _decide(state: State, command: Command, actor: Actor, dice: Random) -> tuple[Decision, State]:
    decision = REFEREE.decide(state.encounter, command, actor, dice)
    return decision, state.become(decision.encounter)
