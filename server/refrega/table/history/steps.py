"""Which entries of the journal can be undone and redone. The journal only grows, so this is worked out from it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

# These words are stored. An `answer` is undone with the step that asked the question.
Kind = Literal["game", "answer", "aside", "undo", "redo", "barrier"]
# The kind of entry that undo passes over, such as chat or a player's joining.
NOT_UNDOABLE: Kind = "aside"
# The kind of entry at which undo stops, because other scenes of the campaign have changed with it.
BARRIER: Kind = "barrier"


class Outline(NamedTuple):
    """`undoable_by` is the player's seat that sent the entry, unless the entry rolled dice or revealed something."""

    seq: int
    kind: Kind
    undoable_by: str | None
    is_logged: bool


class Step(NamedTuple):
    """A game command with the answers to its prompts. `latest` has the entries that last applied or reversed it."""

    seqs: tuple[int, ...]
    latest: tuple[int, ...]
    undoable_by: str | None


class History:
    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self.seq = 0
        # The latest entry that people could notice. The clock's readings do not count.
        self.noticed = 0
        self.has_barrier = False
        self.done: list[Step] = []
        self.undone: list[Step] = []
        # Entries that have been undone, whether or not they can still be redone.
        self.cancelled: set[int] = set()
        # Entries that have lines in the log.
        self.logged: list[int] = []
        for outline in outlines:
            self.add(outline)

    def add(self, outline: Outline) -> None:
        seq, kind, undoable_by, is_logged = outline
        if seq != self.seq + 1:
            raise LookupError(f"entry {self.seq + 1} is missing")
        if kind == "undo":
            self.undone.append(self.done.pop()._replace(latest=(seq,)))
            self.cancelled.update(self.undone[-1].seqs)
        elif kind == "redo":
            self.done.append(self.undone.pop()._replace(latest=(seq,), undoable_by=None))
            self.cancelled.difference_update(self.done[-1].seqs)
        elif kind == "answer":
            asked = self.done.pop()
            seat = undoable_by if undoable_by == asked.undoable_by else None
            self.done.append(Step((*asked.seqs, seq), (*asked.latest, seq), seat))
        elif kind == "game":
            self.done.append(Step((seq,), (seq,), undoable_by))
        elif kind == BARRIER:
            self.has_barrier = True
            self.done.clear()
        if kind in ("game", "answer", BARRIER):
            self.undone.clear()
        if is_logged:
            self.logged.append(seq)
        if is_logged or kind != NOT_UNDOABLE:
            self.noticed = seq
        self.seq = seq
