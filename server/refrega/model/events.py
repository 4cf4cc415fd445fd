"""What happened in a decision, as typed facts. Rules read these, and never a note or the log."""

from collections.abc import Iterable

from refrega.model.records import record
from refrega.model.words import Remark


@record
class Event:
    """One thing that has happened. Rules listen for it, and the log is made from it."""

    def lines(self) -> Iterable[Remark]:
        """How the log tells of it."""
        return ()
