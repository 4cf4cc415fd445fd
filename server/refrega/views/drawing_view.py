"""Drawings as they are sent. Under fog, a side gets its own, and of the others what lies on ground that it explored."""

from collections.abc import Iterator, Mapping

from refrega.geometry.plane import parts_where
from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.marks import Drawing
from refrega.model.records import Same, replace
from refrega.model.requests import Actor
from refrega.rules.sight.explored import Cells, explored_by, is_explored, spots_along
from refrega.rules.sight.knowledge import Sides, sides_of

_SEEN = GameCache(16)


def drawings_seen(encounter: Encounter, sides: Sides | None) -> Mapping[str, Drawing]:
    """The GM has no sides."""
    if sides is None or not (encounter.rules.fog and encounter.drawings):
        return encounter.drawings
    seats = {drawing.seat for drawing in encounter.drawings.values() if drawing.seat}
    friends = frozenset(seat for seat in seats if sides_of(encounter, Actor(role="player", seat=seat)) <= sides)
    drawings, explored, ground = encounter.drawings, explored_by(encounter, sides), encounter.map

    def seen() -> Mapping[str, Drawing]:
        return {
            part.id: part
            for drawing in drawings.values()
            for part in ([drawing] if drawing.seat in friends else _parts(drawing, explored, ground))
        }

    return _SEEN.get(encounter, (Same(drawings), Same(explored), Same(ground), friends), seen)


def _parts(drawing: Drawing, explored: Cells, ground: Map) -> Iterator[Drawing]:
    """A label or a template shows once its origin does. A stroke is cut, and each further part gets its own id."""
    if drawing.kind != "stroke":
        yield from [drawing] if is_explored(explored, ground, drawing.points[0]) else []
        return
    spots = spots_along(ground, drawing.points)
    seen = parts_where(drawing.points, spots, (is_explored(explored, ground, spot) for spot in spots))
    for count, points in enumerate(seen):
        yield replace(drawing, id=f"{drawing.id}.{count}" if count else drawing.id, points=points)
