"""Cards and beats for one reader."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from refrega.language import translate
from refrega.model.records import Json
from refrega.model.words import N_, Phrase
from refrega.rules.sight.knowledge import Sides
from refrega.views.cards.stored import Beat, Blast, Card, Result, ResultKind, Row
from refrega.views.wording import SOMEONE, Reader, is_told, plain, word

_TEMPLATES: dict[ResultKind, str] = {
    "to_hit": N_("Roll to hit: {amount}"),
    "save_roll": N_("Save: {amount}"),
    "test_roll": N_("Roll: {amount}"),
    "damage_roll": N_("Damage roll: {amount}"),
    "healing_roll": N_("Healing roll: {amount}"),
    "advantage": N_("advantage"),
    "disadvantage": N_("disadvantage"),
    "needs": N_("against {amount}"),
    "must_save": N_("Must save"),
    "hit": N_("Hit"),
    "critical": N_("Critical hit"),
    "miss": N_("Miss"),
    "saved": N_("Passed"),
    "failed": N_("Failed"),
    "withstood": N_("Holds firm"),
    "holds": N_("Holds firm"),
    "breaks": N_("Nerve lost"),
    "immune": N_("Immune"),
    "resistant": N_("Resistant"),
    "vulnerable": N_("Vulnerable"),
    "damage": N_("{amount} damage"),
    "healed": N_("{amount} HP regained"),
    "temp_hp": N_("{amount} temporary HP"),
    "effect": "{name}",
    "effect_ended": N_("{name} ends"),
    "stopped": N_("Stopped"),
    "prone": N_("Falls prone"),
    "pushed": N_("Pushed"),
    "pulled": N_("Pulled"),
    "dying": N_("Dying"),
    "tally": N_("{amount} passed, {other} failed"),
    "stable": N_("Stable"),
    "defeated": N_("Defeated"),
    "rose": N_("Back in the fight"),
    "luck": N_("Luck point"),
    "amended": N_("{amount} damage instead of {other}"),
}
_PHRASES = {kind: Phrase(f"result.{kind}", template) for kind, template in _TEMPLATES.items()}
_ROLLS: frozenset[ResultKind] = frozenset({"to_hit", "save_roll", "test_roll", "damage_roll", "healing_roll"})
_FLAGS = {"missed": ("hit", False), "failed": ("passed", False)}


class Telling(NamedTuple):
    """What a reader is told of an entry.

    `lines` are as they are sent. `places` has the index there of each stored line that they are told, and `moves`
    the indices of the moves that they saw of each passage.
    """

    reader: Reader
    sides: Sides
    lines: Sequence[Json]
    places: Mapping[int, int]
    moves: Mapping[int, range]


def word_cards(cards: Sequence[Card], telling: Telling) -> list[Json]:
    return [worded for card in cards if (worded := _card(card, telling))]


def _card(card: Card, telling: Telling) -> dict[str, Json] | None:
    reader, places = telling.reader, telling.places
    stored = (*card.lines, *(line for row in card.rows for line in row.lines))
    if not (lines := sorted(places[line] for line in stored if line in places)):
        return None
    heading = next((word(one, reader) for one in card.headings if is_told(one, reader)), None)
    rows = [row for row in card.rows if any(line in places for line in row.lines)]
    is_known = card.model is not None and reader.find(card.model) is not None
    # Where the heading is withheld it could be a secret effect's, and must look like damage by the GM's hand.
    is_traced = (is_known or card.model is None) and (heading is not None or (card.resumes and not card.headings))
    return _present(
        heading=heading,
        model=card.model if heading and is_known else None,
        rolls=_results(card.rolls, telling),
        rows=[_row(row, telling) for row in rows],
        lines=lines,
        thread=card.thread if is_traced else None,
        resumes=True if is_traced and card.resumes else None,
    )


def _row(row: Row, telling: Telling) -> dict[str, Json]:
    reader = telling.reader
    found = reader.find(row.model)
    return _present(
        model=row.model if found else None,
        name=reader.local(found.name) if found else translate(reader.language, SOMEONE),
        weapon=reader.local(row.weapon) if row.weapon and row.opening in telling.places else None,
        results=_results(row.results, telling),
        prompt=row.prompt if found else None,
    )


def _results(results: Sequence[Result], telling: Telling) -> list[Json]:
    return [_result(result, telling) for result in results if result.line in telling.places]


def _result(result: Result, telling: Telling) -> dict[str, Json]:
    remark = _PHRASES[result.kind](amount=result.amount, other=result.other, name=result.name)
    dice = telling.lines[telling.places[result.line]].get("dice", []) if result.kind in _ROLLS else None
    text = word(remark, telling.reader)["text"]
    return _present(kind=result.kind, text=text, amount=result.amount, dice=dice, typed=result.typed or None)


def word_beats(beats: Sequence[Beat], cards: Sequence[Card], telling: Telling) -> list[Json]:
    """Nothing, if the reader saw no more than walks: `moves` has those."""
    worded = [one for beat in beats for one in _beat(beat, cards, telling)]
    return worded if any(one["kind"] != "walk" or "forced" in one for one in worded) else []


def _beat(beat: Beat, cards: Sequence[Card], telling: Telling) -> Iterator[dict[str, Json]]:
    traits = dict(_FLAGS.get(trait, (trait, True)) for trait in beat.traits)
    if beat.kind == "walk":
        yield from ({"kind": "walk", "move": move, **traits} for move in telling.moves.get(beat.number, ()))
        return
    if beat.line not in telling.places:
        return
    who, whom = (model if model and telling.reader.find(model) else None for model in (beat.who, beat.whom))
    is_anonymous = beat.who is not None and who is None
    if is_anonymous:
        traits.pop("ranged", None)
    if not (whom or beat.whom is None):
        traits.pop("critical", None)
    worded = traits | _present(
        kind=beat.kind,
        who=None if beat.kind == "damage" else who,
        whom=whom,
        amount=beat.number if beat.kind in ("damage", "heal") else None,
        damage_type=None if is_anonymous else beat.damage_type.strip().lower() or None,
    )
    if beat.kind == "cast":
        worded["targets"] = _aimed_at(beat, cards, telling) if worded.pop("aimed", False) else []
    if beat.blast is None:
        yield worded
    elif seen := _blast(beat.blast, telling):
        yield worded | seen


def _aimed_at(beat: Beat, cards: Sequence[Card], telling: Telling) -> list[str]:
    """Those on its card whom no strike reaches."""
    rows = [row for card in cards if beat.line in card.lines for row in card.rows]
    aimed = [row for row in rows if not any(result.kind in ("hit", "miss") for result in row.results)]
    shown = [row.model for row in aimed if any(line in telling.places for line in row.lines)]
    return [model for model in dict.fromkeys(shown) if model != beat.who and telling.reader.find(model)]


def _blast(blast: Blast, telling: Telling) -> dict[str, Json]:
    reader = telling.reader
    origin: dict[str, Json] = {"from": list(blast.origin)}
    if blast.glimpses is None or reader.actor.is_gm:
        return {"area": plain(blast.area, reader), **origin} if blast.area else {}
    parts = [rings for side, rings in blast.glimpses.items() if side in telling.sides]
    seen = max(parts, key=lambda rings: sum(map(len, rings)), default=())
    sees_origin = not telling.sides.isdisjoint(blast.origin_seen_by)
    return {"area": plain(seen, reader), **(origin if sees_origin else {})} if seen else {}


def _present(**fields: Json) -> dict[str, Json]:
    return {name: value for name, value in fields.items() if value is not None}
