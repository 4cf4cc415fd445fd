"""What a path runs into, gathered the same way on the table and on a grid."""

from refrega.geometry.plane import Point
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.paths.barriers import Barrier
from refrega.rules.paths.squeeze import Lane

_AFTER = ("after",)
WALL = Phrase("wall", N_("Runs into a wall after {after:length}"), rule="walls", fields=_AFTER)
IMPASSABLE = Phrase(
    "wall.ground", N_("Runs into impassable ground after {after:length}"), rule="terrain", fields=_AFTER
)
OFF_MAP = Phrase("off_map", N_("Leaves the map after {after:length}"), rule="moving", fields=_AFTER)
NO_DIAGONAL = Phrase("no_diagonal", N_("Diagonal steps are not allowed at this table"), rule="grid", fields=_AFTER)
ENTERS = {
    "base": Phrase("base", N_("Runs into {by:model} after {after:length}"), rule="bases", fields=_AFTER),
    "zone": Phrase(
        "zone", N_("Enters the Zone of Control of {by:model} after {after:length}"), rule="zones", fields=_AFTER
    ),
}
STOPS_IN = {
    "base": Phrase("base.stop", N_("May pass {by:model} here, but not stop"), rule="bases", fields=_AFTER),
    "zone": Phrase(
        "zone.stop", N_("Cannot stop in the lane, inside the zone of {by:model}"), rule="squeeze", fields=_AFTER
    ),
}
SQUEEZE = Phrase("squeeze", N_("Squeezes between {by:model} and {other:model}"), rule="squeeze", fields=("other",))


class Findings:
    """Keeps the earliest breach of each rule, for each culprit. `after` is in cm on the table, in steps on a grid."""

    def __init__(self) -> None:
        self._breaches: dict[tuple[str, str | None], Remark] = {}
        self._squeezes: dict[frozenset[str], Remark] = {}

    @property
    def reasons(self) -> list[Remark]:
        """In the order in which the path meets them."""
        return sorted(self._breaches.values(), key=lambda reason: reason.params["after"])

    @property
    def notes(self) -> list[Remark]:
        return list(self._squeezes.values())

    def has(self, code: str, by: str | None = None) -> bool:
        return (code, by) in self._breaches

    def breach(self, phrase: Phrase, at: Point, after: float, by: str | None = None) -> None:
        reason = phrase(by=by, at=at, after=round(after, 3))
        known = self._breaches.get((reason.code, by))
        if known is None or reason.params["after"] < known.params["after"]:
            self._breaches[reason.code, by] = reason

    def enters(self, barrier: Barrier, at: Point, after: float) -> None:
        self.breach(ENTERS[barrier.kind], at, after, barrier.model.id)

    def stops_in(self, barrier: Barrier, at: Point, after: float) -> None:
        self.breach(STOPS_IN[barrier.kind], at, after, barrier.model.id)

    def squeezes(self, lane: Lane, at: Point, along: float) -> None:
        """`along` is the length of the path up to there, on a grid too."""
        note = SQUEEZE(by=lane.first, other=lane.second, at=at, after=along)
        self._squeezes.setdefault(frozenset((lane.first, lane.second)), note)
