"""A table's whole log as plain text."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

import msgspec

from refrega.language import fill, translate
from refrega.model.encounter import Origin
from refrega.model.records import Json
from refrega.model.requests import COMPUTER, Actor
from refrega.model.words import N_, Remark
from refrega.rules.sight.knowledge import sides_of
from refrega.table.diffing.json_text import part_of_text
from refrega.table.history.log import Log, Witness
from refrega.table.services import Progress, unheard
from refrega.table.storage.database import DamagedError
from refrega.table.storage.journal import Journal, reporting_damage
from refrega.table.table import Table
from refrega.views.log_view import Account, Passage, Witnessed, sentences_of

_ENTRIES_AT_ONCE = 200


class _Told(msgspec.Struct):
    """What the sentences need of an `Account`. Its cards and beats, most of its text, are skipped."""

    lines: list[Json]
    override: list[Json]
    subject: str | None
    passages: tuple[Passage, ...]
    models: dict[str, Json]
    unit: tuple[str, float]
    origin: Json = None
    is_unseen: bool = False


class _Logged(msgspec.Struct):
    """What the text needs of an `Entry`. Its schema would take several times as long as all the rest."""

    seq: int
    time: float
    actor: Actor
    account: _Told
    about: tuple[int, ...]


def log_text(table: Table, actor: Actor, language: str, progress: Progress = unheard) -> str:
    """A line for each sentence that the actor witnessed, after the server's local time and the sender's name."""
    witness, end = Witness(actor, sides_of(table.encounter, actor), language), table.seq
    parts = [f"{table.encounter.name}\n\n"]

    def write() -> str:
        with Journal.reading(table.path) as journal:
            history = journal.history(end)
            log = Log(journal, history)
            for first in range(1, end + 1, _ENTRIES_AT_ONCE):
                for text in journal.logged(first, min(first + _ENTRIES_AT_ONCE - 1, end)):
                    with suppress(DamagedError, msgspec.ValidationError), reporting_damage():
                        entry = part_of_text(text, _Logged)
                        if log.may_hear_of(witness, entry.about):
                            parts.append("".join(_lines(entry, witness, undone=entry.seq in history.cancelled)))
                progress(first / end)
        return "".join(parts)

    return table.services.offload(write)


def _lines(entry: _Logged, witness: Witness, *, undone: bool) -> Iterator[str]:
    language, who = witness.language, entry.actor.name
    if entry.actor.is_gm:
        who = translate(language, N_("Computer") if who == COMPUTER.name else N_("GM"))
    when = datetime.fromtimestamp(entry.time).isoformat(" ", "minutes")
    for sentence in sentences_of(_account(entry.account), *witness):
        # Users' own line breaks are indented, so that a chat message cannot pass for an entry.
        text = "\n    ".join(sentence.removeprefix(f"{who}: ").splitlines())
        marked = fill(language, N_("{text} (undone)"), text=text) if undone else text
        yield f"{when}  {who}: {marked}\n"


def _account(told: _Told) -> Account:
    """Unlike msgspec, a record refuses a field that it does not know."""
    return Account(
        lines=tuple([Remark(**line) for line in told.lines]),
        override=tuple([Remark(**line) for line in told.override]),
        subject=told.subject,
        passages=told.passages,
        models={key: Witnessed(**model) for key, model in told.models.items()},
        unit=told.unit,
        origin=Origin(**told.origin) if told.origin else None,
        is_unseen=told.is_unseen,
    )
