"""The log: stored as codes, with who witnessed what, and worded for each reader when it is sent."""

from collections.abc import Mapping
from dataclasses import field

from refrega.model.encounter import Encounter, Origin
from refrega.model.records import Json, record, replace
from refrega.model.requests import Actor
from refrega.model.ruling import Decision, Stride
from refrega.model.values import Id, Name, Spot
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.conditions.binding import bound_by
from refrega.rules.movement.events import Moved
from refrega.rules.paths.course import FORCED
from refrega.rules.sight.knowledge import Sides, is_public, knows
from refrega.rules.sight.memory import player_sides
from refrega.rules.sight.passing import stretches_in_sight
from refrega.rules.sight.vision import is_visible
from refrega.views.cards.beats import beats_of
from refrega.views.cards.gathering import cards_of
from refrega.views.cards.logged import logged_events
from refrega.views.cards.stored import Beat, Card
from refrega.views.cards.wording import Telling, word_beats, word_cards
from refrega.views.wording import Acquaintance, Reader, Unit, is_told, models_named, sentence, unit_of, word

GLIMPSED = Phrase("glimpsed", N_("{by:model} is seen moving"), rule="fog")

Path = tuple[Spot, ...]


@record
class Witnessed:
    """A model as it was at the time, and the sides that knew of it; None for everybody."""

    name: Name
    side: Name
    sheet_open: bool = False
    known_to: tuple[Name, ...] | None = None


@record
class Passage:
    """A stretch that a model travelled. Under fog, `glimpses` has the parts that each other side saw."""

    model: Id
    path: Path
    glimpses: Mapping[Name, tuple[Path, ...]] | None = None


@record
class Account:
    """What one command adds to the log. It is stored, and stays true whatever becomes of the encounter."""

    lines: tuple[Remark, ...] = ()
    # An override is told only to those who know of the model that it concerned.
    override: tuple[Remark, ...] = ()
    subject: Id | None = None
    passages: tuple[Passage, ...] = ()
    models: Mapping[Id, Witnessed] = field(default_factory=dict)
    unit: tuple[str, float] = ("cm", 1.0)
    origin: Origin | None = None
    cards: tuple[Card, ...] = ()
    beats: tuple[Beat, ...] = ()
    # It happened in a scene that only the GM could open.
    is_unseen: bool = False


def account_of(before: Encounter, decision: Decision, *, is_unseen: bool = False) -> Account:
    after = decision.encounter
    passages = tuple(_passage(before, after, stride) for stride in decision.strides if stride.model in after.models)
    subject = decision.ruling.model if decision.override else None
    named = [key for line in decision.log + decision.override for key in models_named(line)]
    named += [passage.model for passage in passages] + ([subject] if subject else [])
    cards, beats = _cards_and_beats(before, decision)
    named += [row.model for card in cards for row in card.rows] + [card.model for card in cards if card.model]
    named += [key for beat in beats for key in (beat.who, beat.whom) if key]
    return Account(
        lines=decision.log,
        override=decision.override,
        subject=subject,
        passages=passages,
        models={
            key: _witnessed(before, after, key, passages)
            for key in dict.fromkeys(named)
            if before.creature(key) or after.creature(key)
        },
        unit=unit_of(after),
        origin=after.origin,
        cards=cards,
        beats=beats,
        is_unseen=is_unseen,
    )


def _cards_and_beats(before: Encounter, decision: Decision) -> tuple[tuple[Card, ...], tuple[Beat, ...]]:
    if all(isinstance(event, Moved) and event.kind not in FORCED for event in decision.events):
        return (), ()
    events = logged_events(decision)
    return cards_of(before, decision.encounter, events), beats_of(before, decision.encounter, events)


def word_account(account: Account, actor: Actor, sides: Sides, language: str) -> dict[str, Json] | None:
    """`{lines, moves}`, with any `cards` and `beats`, for a reader with those sides. None if they witnessed nothing."""
    if account.is_unseen and not actor.is_gm:
        return None
    reader = _reader(account, actor, sides, language)
    moves: list[Json] = []
    moves_by_passage = {}
    for number, passage in enumerate(account.passages):
        if reader.find(passage.model):
            seen = _seen_of(passage, account, actor, sides)
            moves_by_passage[number] = range(len(moves), len(moves) + len(seen))
            moves += [{"model": passage.model, "path": list(map(list, path))} for path in seen]
    told = _told(account, reader, sides)
    # Where a thing happened is for the board; in the log it could betray a spot that the reader never saw.
    worded = [word(replace(line, at=None) if line.at else line, reader) for line in told.values()]
    if not (worded or moves):
        return None
    story = {"lines": worded, "moves": moves}
    if account.cards or account.beats:
        telling = Telling(reader, sides, worded, {index: place for place, index in enumerate(told)}, moves_by_passage)
        more = {"cards": word_cards(account.cards, telling), "beats": word_beats(account.beats, account.cards, telling)}
        story |= {name: part for name, part in more.items() if part}
    return story


def sentences_of(account: Account, actor: Actor, sides: Sides, language: str) -> list[str]:
    """Only the texts of `word_account`'s lines."""
    if account.is_unseen and not actor.is_gm:
        return []
    reader = _reader(account, actor, sides, language)
    return [sentence(line, reader) for line in _told(account, reader, sides).values()]


def _reader(account: Account, actor: Actor, sides: Sides, language: str) -> Reader:
    known = {
        key: Acquaintance(model.name, is_own or model.sheet_open)
        for key, model in account.models.items()
        if (is_own := actor.is_gm or model.side in sides)
        or model.known_to is None
        or not sides.isdisjoint(model.known_to)
    }
    return Reader(language, actor, Unit(*account.unit), known.get, account.origin)


def _seen_of(passage: Passage, account: Account, actor: Actor, sides: Sides) -> tuple[Path, ...]:
    is_whole = actor.is_gm or passage.glimpses is None or account.models[passage.model].side in sides
    return (passage.path,) if is_whole else _best_glimpse(passage, sides)


def _told(account: Account, reader: Reader, sides: Sides) -> dict[int, Remark]:
    """The lines that the reader is told, by their numbers."""
    actor = reader.actor
    if actor.is_gm:
        return dict(enumerate(account.lines + account.override))
    partly_seen = {one.model for one in account.passages if _seen_of(one, account, actor, sides) != (one.path,)}
    # With no model to go by, an override is told only to those who witnessed something that came of it.
    is_witness = (
        reader.find(account.subject) if account.subject else any(is_told(line, reader) for line in account.lines)
    )
    override = account.override[: 1 if account.subject in partly_seen else None] if is_witness else ()
    lines = (_as_glimpsed(line) if line.by in partly_seen else line for line in account.lines + override)
    return {number: line for number, line in enumerate(lines) if is_told(line, reader)}


def _passage(before: Encounter, after: Encounter, stride: Stride) -> Passage:
    model = after.models[stride.model]
    is_in_plain_sight = is_public(after, model) if after.rules.fog else not bound_by(after, model, "unseen")
    if is_in_plain_sight:
        return Passage(model=stride.model, path=stride.path)
    others = () if not is_visible(after, model) else sorted(player_sides(after) - {model.side})
    glimpses = {side: stretches_in_sight(after, side, model, stride.path) for side in others}
    return Passage(model=stride.model, path=stride.path, glimpses=glimpses)


def _witnessed(before: Encounter, after: Encounter, model_id: str, passages: tuple[Passage, ...]) -> Witnessed:
    latest = after.creature(model_id) or before.creature(model_id) or after.models[model_id]
    witnessed = Witnessed(name=latest.label, side=latest.side, sheet_open=latest.sheet_open)
    # A ridden mount is known to whoever knows of its rider.
    moments = [
        (moment, moment.models[moment.figure_of(model_id)]) for moment in (before, after) if moment.creature(model_id)
    ]
    if any(is_public(moment, model) for moment, model in moments):
        return witnessed
    sides = {side for moment, model in moments for side in player_sides(moment) if knows(moment, (side,), model)}
    for passage in passages:
        if passage.model == model_id:
            sides.update(side for side, stretches in (passage.glimpses or {}).items() if stretches)
    return replace(witnessed, known_to=tuple(sorted(sides)))


def _best_glimpse(passage: Passage, sides: Sides) -> tuple[Path, ...]:
    glimpses = [stretches for side, stretches in (passage.glimpses or {}).items() if side in sides]
    return max(glimpses, key=lambda stretches: sum(map(len, stretches)), default=())


def _as_glimpsed(line: Remark) -> Remark:
    """How far a model went is not for those who saw only a part of the way."""
    phrase = Phrase.known.get(line.key)
    measures = phrase is not None and "length" in phrase.formats.values()
    return GLIMPSED(by=line.by) if measures else line
