"""What tables must change to become scenes of one campaign, and what the GM is told of it. Nothing is changed here."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from refrega.model.declarations import Help, Size, declared
from refrega.model.encounter import Encounter
from refrega.model.errors import TooMuchError
from refrega.model.house_rules import Rules
from refrega.model.notes import MAX_HANDOUTS, Handout
from refrega.model.records import replace
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.journeys.renaming import renamed, spare_id
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.outline import Outline
from refrega.table.campaigns.record import Joining
from refrega.table.campaigns.shared import Shared, rule_changes
from refrega.table.seating.card import MAX_SEATS, Card, Character, Seat, cast_of
from refrega.table.seating.keys import new_id
from refrega.table.seating.names import distinct_name
from refrega.table.seating.seats import MOST_REMOVED, MOST_SCREEN_KEYS

OTHER_RULE = Phrase("other_rules", N_("{scene} had another house rule, and takes the campaign's: {label:term}."))
OTHER_RULES = Phrase("other_rules.many", N_("{scene} had other house rules, and takes the campaign's."))
DOUBLED = Phrase("doubled", N_("{name} was in {scene} too, and stays only in {home}."))
SAME_ID = Phrase("same_id", N_("{name} in {scene} had the id of another character, and gets the id “{model}”."))
BARRED = Phrase("barred", N_("{player} was sent away from one of these tables, and has no seat in the campaign."))
OTHER_CODE = Phrase(
    "other_code", N_("The players of {scene} keep their seats. Newcomers use the campaign's join code.")
)
KEPT = Phrase("kept", N_("A checkpoint keeps {scene} as it was. To play it that way, resume from it as a new table."))

_NAMED_AT_MOST = 3
# A map or a sheet may need its own table's kinds, so the campaign gets those of all.
_KINDS = ("terrain_kinds", "condition_kinds")


class Candidate(NamedTuple):
    card: Card
    encounter: Encounter
    updated: float


class Sighting(NamedTuple):
    """A character at a table. `scene` is that table's name, and `player` the fingerprint of whoever holds it."""

    id: str
    name: str
    player: str | None
    table: str
    scene: str

    @classmethod
    def of(cls, table_id: str, card: Card, character: Character) -> "Sighting":
        player = next((seat.player for seat in card.seats if seat.id == character.seat), None)
        return cls(character.id, character.name, player, table_id, card.summary.name)


class Clashes(NamedTuple):
    doubles: list[str]
    new_ids: dict[str, str]
    told: list[Remark]


class Plan(NamedTuple):
    shared: Shared
    joining: dict[str, Joining]
    warnings: list[Remark]


def plan_for(candidates: Mapping[str, Candidate], campaign: Campaign | None, language: str) -> Plan:
    warnings: list[Remark] = []
    if campaign:
        shared = campaign.record.shared
    else:
        first = next(iter(candidates.values()))
        shared = Shared(join_code=first.card.join_code, screen_keys=(), rules=first.encounter.rules)
    shared = _with_players(shared, list(candidates.values()), warnings, language)
    for candidate in candidates.values():
        shared = replace(shared, rules=_with_kinds(shared.rules, candidate.encounter.rules))
    seat_ids = {seat.player: seat.id for seat in shared.seats}
    clashes = _clashes(candidates, campaign)

    joining = {}
    for table_id, (card, encounter, _) in candidates.items():
        doubles, new_ids, told = clashes[table_id]
        told = [*_other_rules(encounter, shared.rules), *told]
        warnings += [*told, KEPT(scene=encounter.name)] if told else []
        if card.seats and card.join_code != shared.join_code:
            warnings.append(OTHER_CODE(scene=encounter.name))
        # A seat that has no place in the campaign gets an id that nobody has, so that its claims lapse.
        seats = {seat.id: seat_ids.get(seat.player) or new_id() for seat in card.seats}
        new_ids |= {old: new for old, new in seats.items() if new != old}
        joining[table_id] = Joining(id=new_id(), doubles=tuple(doubles), new_ids=new_ids)
        shared = replace(shared, handouts=_with_handouts(shared.handouts, renamed(encounter, new_ids).handouts))
    return Plan(shared, joining, warnings)


def _with_players(shared: Shared, candidates: Sequence[Candidate], warnings: list[Remark], language: str) -> Shared:
    """One seat for each player. Whoever was sent away from any of the tables has none, unless they sit here already."""
    cards = [candidate.card for candidate in candidates]
    seats = {seat.player: seat for seat in shared.seats}
    removed = [
        key for key in dict.fromkeys(chain(shared.removed, *(card.removed for card in cards))) if key not in seats
    ]
    barred = {seat.player: seat for card in cards for seat in card.seats if seat.player in removed}
    warnings += [BARRED(player=seat.name) for seat in barred.values()]
    for seat in (seat for card in cards for seat in card.seats):
        if seat.player not in seats and seat.player not in barred:
            is_taken = any(other.id == seat.id for other in seats.values())
            name = distinct_name(seat.name, (other.name for other in seats.values()), language)
            seats[seat.player] = Seat(id=new_id() if is_taken else seat.id, player=seat.player, name=name)
    if len(seats) > MAX_SEATS:
        raise TooMuchError(N_("This table is full: it has {most} seats."), most=MAX_SEATS)
    keys = tuple(dict.fromkeys(chain(shared.screen_keys, *(card.screen_keys for card in cards))))[:MOST_SCREEN_KEYS]
    return replace(shared, seats=tuple(seats.values()), removed=tuple(removed[-MOST_REMOVED:]), screen_keys=keys)


def _clashes(candidates: Mapping[str, Candidate], campaign: Campaign | None) -> dict[str, Clashes]:
    """Player characters with one id, and one name or one player, are copies of one. The freshest counts."""
    kept: defaultdict[str, list[Sighting]] = defaultdict(list)
    for one in _sightings(campaign.outline) if campaign else ():
        kept[one.id].append(one)
    taken = {*kept, *(key for one in candidates.values() for key in (*one.encounter.models, *one.encounter.riders))}
    found = [Sighting.of(key, one.card, each) for key, one in candidates.items() for each in cast_of(one.encounter)]

    def staleness(sighting: Sighting) -> tuple[bool, bool, float]:
        card, _, updated = candidates[sighting.table]
        return card.moved_to is not None, sighting.player is None, -updated if sighting.player else 0.0

    clashes = {key: Clashes([], {}, []) for key in candidates}
    for one in sorted(found, key=staleness):
        doubles, new_ids, told = clashes[one.table]
        same = [
            other for other in kept[one.id] if other.name == one.name or (one.player and other.player == one.player)
        ]
        if same and candidates[one.table].encounter.models[one.id].pc:
            doubles.append(one.id)
            told.append(DOUBLED(name=one.name, scene=one.scene, home=same[0].scene))
            continue
        if kept[one.id]:
            new_ids[one.id] = spare_id(one.id, taken)
            told.append(SAME_ID(name=one.name, scene=one.scene, model=new_ids[one.id]))
        kept[one.id].append(one)
    return clashes


def _sightings(outline: Outline) -> list[Sighting]:
    return [Sighting.of(key, outline.cards[key], one) for key, cast in outline.cast.items() for one in cast]


def party_of(candidates: Mapping[str, Candidate], plan: Plan) -> str:
    """The first scene with the most characters that are played, or else the first with any."""

    def crowd(table_id: str) -> tuple[int, bool]:
        cast = [one for one in cast_of(candidates[table_id].encounter) if one.id not in plan.joining[table_id].doubles]
        return sum(one.seat is not None for one in cast), bool(cast)

    return max(candidates, key=crowd)


def _other_rules(encounter: Encounter, rules: Rules) -> list[Remark]:
    changes = rule_changes(encounter, rules)
    for name in _KINDS:
        if name in changes and all(kind in changes[name] for kind in getattr(encounter.rules, name)):
            del changes[name]
    labels = [help.label for name in changes if (help := declared(Rules)[name].mark(Help))]
    if len(labels) < len(changes) or len(labels) > _NAMED_AT_MOST:
        return [OTHER_RULES(scene=encounter.name)]
    return [OTHER_RULE(scene=encounter.name, label=label) for label in labels]


def _with_kinds(rules: Rules, other: Rules) -> Rules:
    for name in _KINDS:
        known = {kind.id for kind in getattr(rules, name)}
        kinds = (*getattr(rules, name), *(kind for kind in getattr(other, name) if kind.id not in known))
        if (size := declared(Rules)[name].mark(Size)) and len(kinds) > size.most:
            raise TooMuchError(N_("{field}: the limit is {most} items."), field=f"rules.{name}", most=size.most)
        rules = replace(rules, **{name: kinds})
    return rules


def _with_handouts(known: Mapping[str, Handout], more: Mapping[str, Handout]) -> Mapping[str, Handout]:
    """One that has another's id and other content gets an id of its own. The TV goes on showing what it shows."""
    handouts = dict(known)
    for key, handout in more.items():
        old = known.get(key)
        if not old or (old.title, old.text, old.picture) != (handout.title, handout.text, handout.picture):
            own_id = new_id() if old else key
            is_free = not any(other.on_screen for other in handouts.values())
            handouts[own_id] = replace(handout, id=own_id, on_screen=handout.on_screen and is_free)
        else:
            handouts[key] = replace(old, shown=old.shown or handout.shown, to=tuple(dict.fromkeys(old.to + handout.to)))
    if len(handouts) > MAX_HANDOUTS:
        raise TooMuchError(N_("{field}: the limit is {most} items."), field="handouts", most=MAX_HANDOUTS)
    return handouts
