"""Undo and redo. Each appends an entry that reverses stored changes, without the referee or any dice."""

from contextlib import suppress
from typing import Annotated, ClassVar

from refrega.computer.autoplay.handing_over import holding_back
from refrega.model.declarations import Between
from refrega.model.encounter import NEVER_UNDONE
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Actor, Command, Role
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.sight.looking import looked_again
from refrega.table.diffing.changes import apply, changes_between, reverse
from refrega.table.diffing.state import State
from refrega.table.history.clock import rewind_clock, with_new_grace
from refrega.table.history.log import Log, Witness
from refrega.table.history.steps import History, Step
from refrega.table.storage.journal import Journal

UNDONE = Phrase("undo", N_("The last step is taken back"))
REDONE = Phrase("redo", N_("The step that was taken back counts again"))
STALE_SEQ = Phrase("stale.seq", N_("Something else has happened since this was sent"))
NOTHING_TO_UNDO = Phrase("nothing_to_undo", N_("There is nothing to undo"))
AT_A_BARRIER = Phrase(
    "nothing_to_undo.campaign", N_("Undo stops at a journey, and at other changes that involve several scenes")
)
NOTHING_TO_REDO = Phrase("nothing_to_redo", N_("There is nothing to redo"))
NOT_YOUR_STEP = Phrase(
    "not_yours.undo", N_("You can take back only your own last step, and only if nothing was rolled or revealed")
)

# How far back to look for the last step that a player saw.
_UNSEEN_STEPS = 50


@record
class Rewind(Command):
    """What undo and redo share. `if_seq` is the `seq` of the sender's view."""

    if_seq: Annotated[int, Between(0, 2**53)] | None = None


@record
class Undo(Rewind, tag="undo"):
    """Reverses the latest game command, with its prompts' answers. A player may only take back their own."""


@record
class Redo(Rewind, tag="redo"):
    """Restores the outcome that was last undone, without rolling again."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY


def step_to_rewind(history: History, command: Rewind, actor: Actor) -> Step | Remark:
    """The step that the command would reverse, or the reason why not."""
    if isinstance(command, Redo):
        return history.undone[-1] if history.undone else NOTHING_TO_REDO()
    if actor.is_gm and not history.done:
        return AT_A_BARRIER() if history.has_barrier else NOTHING_TO_UNDO()
    if actor.is_gm:
        return history.done[-1]
    return history.done[-1] if history.done and history.done[-1].undoable_by == actor.seat else NOT_YOUR_STEP()


def seems_undoable(history: History, log: Log, witness: Witness) -> bool:
    """Whether the undo button is enabled. Steps that the reader did not see are ignored, or it would betray them."""
    actor = witness.actor
    if actor.seat is None:
        return actor.is_gm and bool(history.done)
    for step in history.done[: -_UNSEEN_STEPS - 1 : -1]:
        if step.undoable_by == actor.seat or log.has_seen(witness, step.seqs):
            return step.undoable_by == actor.seat
    return False


def rewound(state: State, journal: Journal, step: Step) -> State:
    """Reverses the entries in `step.latest`. That undoes a step that is in force, and redoes one that was undone."""
    changes = reverse([change for seq in step.latest for change in journal.changes(seq, seq)])
    document = rewind_clock(state.document, [change for change in changes if change.path[0] == "clock"])
    for name in {change.path[0] for change in changes} - NEVER_UNDONE - {"clock"}:
        try:
            document = apply(document, [change for change in changes if change.path[0] == name])
        except LookupError:  # An entry that is never undone has changed it since, so restore the whole field.
            earlier = journal.document_at(step.latest[0] - 1)
            if name in earlier:  # An older table may lack the field. Then the step only wrote its default.
                document = apply(document, changes_between(document, document | {name: earlier[name]}))
    if any(change.path[0] == "map" for change in changes):
        # Undo leaves drawings alone, except to move them back with the map. Those edited since stay where they are.
        for change in (change for change in changes if change.path[0] == "drawings"):
            with suppress(LookupError):
                document = apply(document, [change])
    back = state.reread(document)
    encounter = with_new_grace(looked_again(back.encounter))
    # A player who takes back a slip must not leave the computer waiting for the GM.
    return back.become(encounter if step.undoable_by else holding_back(encounter))
