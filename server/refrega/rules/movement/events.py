"""The event of a model's travelling."""

from collections.abc import Iterator

from refrega.model.records import record
from refrega.model.ruling import Stride
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.paths.course import Kind

MOVES = Phrase("moves", N_("{by:model} moves {cost:length}"), rule="moving")
MOVES_FREELY = Phrase("moves.unmeasured", N_("{by:model} moves"), rule="moving")


@record
class Moved(Stride):
    """A model has travelled one piece of a move, and stands at its end. Outside combat `cost` is None."""

    kind: Kind
    cost: float | None = None

    def lines(self) -> Iterator[Remark]:
        """The other kinds of move are told once, by the rule that starts them."""
        if self.kind in ("move", "charge", "flight"):
            yield MOVES_FREELY(by=self.model) if self.cost is None else MOVES(by=self.model, cost=self.cost)
