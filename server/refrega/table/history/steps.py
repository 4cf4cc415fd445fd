"""Which entries of the journal can be undone and redone. The journal only grows, so this is worked out from it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

# An `answer` is undone with the step that asked the question. An `aside`, such as chat, is never undone.
Kind = Literal["game", "answer", "aside", "undo", "redo"]


class Outline(NamedTuple):
    """`slip_of` is the seat that may undo the entry, if it rolled and revealed nothing. `is_told`: it is in the log."""

    seq: int
    kind: Kind
    slip_of: str | None
    is_told: bool


class Step(NamedTuple):
    """A game command with the answers to its prompts. `latest` are the entries that last did, or undid, it."""

    seqs: tuple[int, ...]
    latest: tuple[int, ...]
    slip_of: str | None


class History:
    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self.seq = 0
        # The latest entry that people could notice. The clock's readings do not count.
        self.noticed = 0
        self.done: list[Step] = []
        self.undone: list[Step] = []
        # Entries that stand undone, whether or not they can still be redone.
        self.struck: set[int] = set()
        # Entries that the log has something to say about.
        self.told: list[int] = []
        for outline in outlines:
            self.add(outline)

    def add(self, outline: Outline) -> None:
        seq, kind, slip_of, is_told = outline
        if seq != self.seq + 1:
            raise LookupError(f"entry {self.seq + 1} is missing")
        if kind == "undo":
            self.undone.append(self.done.pop()._replace(latest=(seq,)))
            self.struck.update(self.undone[-1].seqs)
        elif kind == "redo":
            self.done.append(self.undone.pop()._replace(latest=(seq,), slip_of=None))
            self.struck.difference_update(self.done[-1].seqs)
        elif kind == "answer":
            asked = self.done.pop()
            self.done.append(
                Step((*asked.seqs, seq), (*asked.latest, seq), slip_of if slip_of == asked.slip_of else None)
            )
        elif kind == "game":
            self.done.append(Step((seq,), (seq,), slip_of))
        if kind in ("game", "answer"):
            self.undone.clear()
        if is_told:
            self.told.append(seq)
        if is_told or kind != "aside":
            self.noticed = seq
        self.seq = seq
