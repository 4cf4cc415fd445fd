"""Sorts a decision's events onto cards, one for each action."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from refrega.model.encounter import Encounter
from refrega.model.events import Event
from refrega.model.words import Remark
from refrega.rules.consequences.damage import Damaged
from refrega.rules.consequences.outcomes import FailedSave, Outcome, Saved, Threatened
from refrega.rules.consequences.resources import ResourceSpent
from refrega.rules.core.deeds import Attempted, DeedKind
from refrega.rules.core.events import ModelEvent, TurnEnded, TurnStarted
from refrega.rules.core.rolls import Rolled
from refrega.rules.effects.applying import EffectBegan, EffectEnded
from refrega.rules.fight.attacks import ATTACKS
from refrega.rules.fight.contests import Withstood
from refrega.rules.movement.events import Moved
from refrega.rules.paths.course import FORCED
from refrega.views.cards.logged import Logged
from refrega.views.cards.results import is_saving_throw, results_of
from refrega.views.cards.stored import Card, Result, Row

# With these, the model is the one that it happens to. With the others, it acts.
_UNDERGONE: frozenset[DeedKind] = frozenset(
    {"test", "ground", "pulse", "concentration", "death_save", "luck", "stress", "amendment"}
)
# What a suffering that nobody deals belongs to.
_KINDS_BY_CAUSE = {"hazard": "ground", "climb": "ground", "canopy": "ground", "effect": "pulse"}


@dataclass
class _Row:
    model: str
    opening: int | None = None
    weapon: str = ""
    results: list[Result] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


@dataclass
class _Card:
    thread: str
    kind: DeedKind | None = None
    model: str | None = None
    name: str = ""
    headings: tuple[Remark, ...] = ()
    resumes: bool = False
    rolls: list[Result] = field(default_factory=list)
    rows: list[_Row] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


def cards_of(before: Encounter, after: Encounter, events: Sequence[Logged]) -> tuple[Card, ...]:
    desk = _Desk(before)
    for event, lines in events:
        desk.take(event, lines)
    asked = {
        one.model: one.id for one in after.prompts if one.blocking and not one.gm_only and one not in before.prompts
    }
    return tuple(_finished(card, after, asked) for card in desk.cards)


def _finished(card: _Card, after: Encounter, asked: dict[str | None, str]) -> Card:
    last_rows = {row.model: row for row in card.rows}
    rows = tuple(
        Row(
            model=row.model,
            results=tuple(row.results),
            lines=tuple(row.lines),
            opening=row.opening,
            weapon=row.weapon,
            prompt=asked.get(after.figure_of(row.model)) if row is last_rows[row.model] else None,
        )
        for row in card.rows
    )
    return Card(
        thread=card.thread,
        model=card.model,
        headings=card.headings,
        rolls=tuple(card.rolls),
        rows=rows,
        lines=tuple(card.lines),
        resumes=card.resumes,
    )


def _thread(kind: str, model: str) -> str:
    return "area" if kind == "area" else f"{kind} {model}"


def _attacks(model: str, target: str | None) -> tuple[Remark, ...]:
    """A heading for those who know of only one of the two."""
    return (ATTACKS(by=model, target=target),) if target else ()


class _Desk:
    """The cards so far, and the card and the row that are being written."""

    def __init__(self, before: Encounter) -> None:
        self._before = before
        self.cards: list[_Card] = []
        self._card: _Card | None = None
        self._row: _Row | None = None
        # An ability is paid for before it begins.
        self._costs: tuple[int, ...] = ()
        self._saving_throw: tuple[int, ...] = ()

    def take(self, event: Event, lines: tuple[int, ...]) -> None:
        costs, self._costs = self._costs, ()
        if isinstance(event, Attempted):
            self._begin(event, lines, costs if event.kind == "ability" else ())
        elif isinstance(event, Threatened):
            self._turn_to(event)
        elif isinstance(event, TurnStarted | TurnEnded) or (isinstance(event, Moved) and event.kind not in FORCED):
            self._card = None
        elif isinstance(event, ResourceSpent):
            if self._card and self._row and self._card.model == event.model and not self._row.results:
                self._card.lines += lines
            else:
                self._costs = lines
        elif self._card and isinstance(event, ModelEvent):
            self._write(self._card, event, lines)

    def _begin(self, event: Attempted, lines: tuple[int, ...], costs: tuple[int, ...]) -> None:
        """A charge, a multiattack or a first attack shares its card with the attacks that follow."""
        is_undergone = event.kind in _UNDERGONE
        thread = _thread(event.kind if is_undergone or event.kind == "area" else "by", event.model)
        shared = ("charge", "attack", "ability") if event.goes_on else ("charge", "attack")
        card = self._latest(thread) if event.kind == "attack" else None
        if card is None or card.kind not in shared:
            card = _Card(thread, event.kind, None if event.kind == "area" else event.model, event.name)
            card.headings = (event.heading, *_attacks(event.model, event.target if event.kind == "attack" else None))
            card.resumes = event.goes_on and self._before.is_waiting
            self.cards.append(card)
        self._card, self._row = card, None
        card.lines += costs
        if event.target:
            self._add_row(card, _Row(event.target, next(iter(lines), None), event.name, lines=list(lines)))
            return
        card.lines += lines
        if is_undergone:
            self._add_row(card, _Row(event.model))

    def _turn_to(self, event: Threatened) -> None:
        """What has no card yet has waited for an answer, or is dealt by the GM's hand."""
        kind = "by" if event.source else _KINDS_BY_CAUSE.get(event.cause, event.cause)
        thread = _thread(kind, event.source or event.model)
        if (card := self._latest(thread)) is None:
            card = _Card(thread, model=event.source, resumes=self._before.is_waiting and kind != "gm")
            if event.source and event.cause == "attack":
                card.kind, card.headings = "attack", _attacks(event.source, event.model)
            self.cards.append(card)
        row = self._row if card is self._card else None
        self._card = card
        if row and not row.results and row.model == self._before.figure_of(event.model) and row.opening is not None:
            row.model = event.model  # The attack is at a rider's mount.
        self._row = self._row_of(card, event.model) or self._add_row(card, _Row(event.model))

    def _write(self, card: _Card, event: ModelEvent, lines: tuple[int, ...]) -> None:
        if is_saving_throw(event):
            self._saving_throw = lines
        known_by = lines or (self._saving_throw if isinstance(event, Saved | FailedSave) else ())
        results = results_of(event, known_by[0]) if known_by else []
        if isinstance(event, Rolled) and self._is_for_all_rows(card, event):
            card.rolls += results
            card.lines += lines
        elif (results or (lines and isinstance(event, Outcome))) and (row := self._row_for(card, event)):
            row.results += results
            row.lines += lines

    def _is_for_all_rows(self, card: _Card, roll: Rolled) -> bool:
        if roll.purpose in ("damage", "healing"):
            return self._row is None
        return card.kind == "contest" and roll.model == card.model

    def _row_for(self, card: _Card, event: ModelEvent) -> _Row | None:
        """None for what only happens meanwhile."""
        if isinstance(event, Rolled) and event.purpose in ("to_hit", "damage", "healing"):
            return self._row
        if isinstance(event, Rolled) and event.purpose == "test" and card.kind not in ("contest", "test", "luck"):
            return None
        if isinstance(event, EffectEnded) and not (card.kind in _UNDERGONE and event.effect.name == card.name):
            return None
        if isinstance(event, EffectBegan):
            return self._row if self._row and self._row.model == event.model else None
        row = self._row_of(card, event.model)
        if row is None and isinstance(event, Outcome | Damaged | Rolled | Withstood):
            return self._add_row(card, _Row(event.model))
        return row

    def _row_of(self, card: _Card, model: str) -> _Row | None:
        return next((row for row in reversed(card.rows) if row.model == model), None)

    def _add_row(self, card: _Card, row: _Row) -> _Row:
        card.rows.append(row)
        self._row = row
        return row

    def _latest(self, thread: str) -> _Card | None:
        return next((card for card in reversed(self.cards) if card.thread == thread), None)
