"""Parts of a straight stretch, as shares of its length: (0, 1) is all of it."""

from collections.abc import Iterable

from refrega.geometry.plane import EPSILON

Span = tuple[float, float]

WHOLE: Span = (0.0, 1.0)


def span_of(low: float, high: float) -> Span | None:
    """What lies on the stretch of the range from `low` to `high`, unless that is a mere point."""
    low, high = max(low, 0.0), min(high, 1.0)
    return (low, high) if high - low > EPSILON else None


def overlap(first: Span | None, second: Span | None) -> Span | None:
    if first is None or second is None:
        return None
    return span_of(max(first[0], second[0]), min(first[1], second[1]))


def hull(spans: Iterable[Span | None]) -> Span | None:
    """The least span that holds them all."""
    found = [span for span in spans if span]
    return (min(low for low, _ in found), max(high for _, high in found)) if found else None


def subtract(spans: Iterable[Span | None], holes: Iterable[Span | None]) -> list[Span]:
    """What remains of the spans, in their order. Holes that meet leave no sliver between them."""
    remaining = [span for span in spans if span]
    for hole in holes:
        if not remaining:
            break
        if hole:
            parts = (part for span in remaining for part in (overlap(span, (0, hole[0])), overlap(span, (hole[1], 1))))
            remaining = [part for part in parts if part]
    return remaining
