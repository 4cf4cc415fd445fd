"""Moving models from scene to scene, exactly once.

1. The campaign's record notes the journey.
2. Each scene that they start from takes them off its map and into its outbox, in one transaction.
3. The scene that they go to puts them on its map and notes the parcel's id, in one transaction.
4. The outbox is emptied, and the journey is struck out.

Each step first looks whether it has been done, so `finish` can go on from any point.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from refrega.geometry.plane import Point
from refrega.model.errors import ConflictError, TooMuchError, UnknownError
from refrega.model.records import Json, replace
from refrega.model.requests import GM, Actor
from refrega.model.values import MAX_MODELS
from refrega.model.words import N_
from refrega.rules.journeys.leaving import Depart, Departed, as_traveller, company_of
from refrega.table.campaigns.moving import arrival, decided, parcel_of
from refrega.table.campaigns.record import Journey
from refrega.table.history.steps import BARRIER
from refrega.table.seating.membership import Membership, Parcel
from refrega.table.storage.database import DamagedError
from refrega.table.table import Table

if TYPE_CHECKING:
    from refrega.table.campaigns.campaign import Campaign

_REMEMBERED_REQUESTS = 50
_NO_CHARACTER = N_("There is no character “{model}”. For any other model, give its scene as “source”.")


def travel(
    campaign: "Campaign",
    model_ids: Sequence[str],
    to: str,
    at: Point | None = None,
    *,
    source: str | None = None,
    facing: float | None = None,
    request: str | None = None,
    actor: Actor = GM,
    receipt: Mapping[str, Json] | None = None,
) -> list[str]:
    """Characters are found wherever they are; other models must be in the scene `source`. Those at `to` stay put.

    A `request` that was made before does nothing. `receipt` has a `command` and its `ruling`, to save with the
    departure as the actor's.
    """
    wanted = list(dict.fromkeys(model_ids))
    with campaign.queue:
        campaign.settle()
        if first := next((made for made in campaign.record.made if request and made.request == request), None):
            if (first.to, first.at, {key for ids in first.models.values() for key in ids}) != (to, at, set(wanted)):
                raise ConflictError(N_("id: another command was already sent under this id."))
            return wanted
        journey = Journey(models=_starts(campaign, wanted, to, source), to=to, at=at, facing=facing, request=request)
        _check(campaign, journey)
        if request or journey.models.keys() - {to}:
            campaign.save(replace(campaign.record, journey=journey))
            finish(campaign, actor, receipt)
            campaign.settle()
    return wanted


def finish(campaign: "Campaign", actor: Actor = GM, receipt: Mapping[str, Json] | None = None) -> None:
    """For the holder of the campaign's queue."""
    for table_id, card in campaign.cards().items():
        if card.scene and card.scene.outbox:
            _empty_outbox(campaign, table_id)
    if (journey := campaign.record.journey) is None:
        return
    for table_id, model_ids in journey.models.items():
        if table_id != journey.to and _opened(campaign, journey.to) and (table := _opened(campaign, table_id)):
            _depart(table, model_ids, journey, actor, receipt or {})
            receipt = None
            _empty_outbox(campaign, table_id)
    record = campaign.record
    made = (*record.made, journey)[-_REMEMBERED_REQUESTS:] if journey.request else record.made
    heading = replace(record.heading, party=_party_after(campaign, journey))
    campaign.save(replace(record, heading=heading, journey=None, made=made))


def deliver(table: Table, parcel: Parcel) -> None:
    with table.queue:
        scene = _membership(table)
        if parcel.id in scene.received:
            return
        decision = table.services.offload(arrival, table.encounter, parcel, table.services.dice)
        scene = scene.after_receiving(parcel.id, parcel.ids)
        table.accept(decision, BARRIER, GM, card=replace(table.card, scene=scene))


def _starts(campaign: "Campaign", wanted: Sequence[str], to: str, source: str | None) -> dict[str, tuple[str, ...]]:
    for field, table_id in (("table", to), ("source", source or to)):
        if table_id not in campaign.record.heading.scenes:
            raise UnknownError(N_("{field}: {cause}"), field=field, cause=no_such_scene())
    at_source = campaign.hall.open(source).encounter.models if source else {}
    at_goal = campaign.hall.open(to).encounter.models if source else {}
    starts: dict[str, tuple[str, ...]] = {}
    for key in wanted:
        start = source if key in at_source else campaign.outline.homes.get(key) or (to if key in at_goal else None)
        if start is None:
            missing = N_("There is no model “{model}”.") if source else _NO_CHARACTER
            raise UnknownError(missing, model=key)
        starts[start] = (*starts.get(start, ()), key)
    return starts


def no_such_scene() -> UnknownError:
    return UnknownError(N_("The campaign has no such scene."))


def _check(campaign: "Campaign", journey: Journey) -> None:
    """Raises whatever would stop the journey half way."""
    hall, coming = campaign.hall, {start: ids for start, ids in journey.models.items() if start != journey.to}
    goal = hall.open(journey.to)
    if len(goal.encounter.models) + sum(map(len, coming.values())) > MAX_MODELS:
        raise TooMuchError(N_("An encounter holds at most {most} models."), most=MAX_MODELS)
    residents = {character.id for character in goal.card.summary.cast}
    for start, ids in coming.items():
        origin = hall.open(start).encounter
        company = company_of(origin, ids)
        for key in company & residents:
            raise ConflictError(N_("id: there is already a model “{model}”."), model=key)
        residents |= company
        travellers = [as_traveller(origin, key, company) for key in ids if key in origin.models]
        parcel = parcel_of(origin, travellers, journey.to, journey.at, journey.facing)
        hall.services.offload(lambda one: goal.state.become(arrival(goal.encounter, one, Random(0)).encounter), parcel)


def _depart(
    table: Table, model_ids: Sequence[str], journey: Journey, actor: Actor, receipt: Mapping[str, Json]
) -> None:
    with table.queue:
        origin, scene = table.encounter, _membership(table)
        if not (here := tuple(key for key in model_ids if key in origin.models)):
            return
        decision = table.services.offload(decided, origin, Depart(models=here), table.services.dice)
        travellers = [event.traveller for event in decision.events if isinstance(event, Departed)]
        parcel = parcel_of(origin, travellers, journey.to, journey.at, journey.facing)
        scene = replace(scene.after_leaving(parcel.ids), outbox=parcel)
        table.accept(decision, BARRIER, actor, card=replace(table.card, scene=scene), **receipt)


def _empty_outbox(campaign: "Campaign", table_id: str) -> None:
    """Travellers whose goal is damaged, full or gone come back."""
    table = _opened(campaign, table_id)
    if table is None or (parcel := _membership(table).outbox) is None:
        return
    goal = _opened(campaign, parcel.to)
    if goal is None or not _has_room(goal, parcel):
        goal, parcel = campaign.hall.open(table_id), replace(parcel, to=table_id, at=parcel.travellers[0].model.at)
    deliver(goal, parcel)
    characters = [one for one in parcel.travellers if one.model.pc or one.seat]
    seen = {one.model.id: replace(parcel, travellers=(one,)) for one in characters}
    record, left = campaign.record, {scene.id: _membership(scene).left for scene in (table, goal)}
    campaign.save(replace(record, last_seen={**record.last_seen, **seen}, left={**record.left, **left}))
    with (table := campaign.hall.open(table_id)).queue:
        table.change_card(scene=replace(_membership(table), outbox=None))


def _has_room(table: Table, parcel: Parcel) -> bool:
    return (
        parcel.id in _membership(table).received or len(table.encounter.models) + len(parcel.travellers) <= MAX_MODELS
    )


def _party_after(campaign: "Campaign", journey: Journey) -> str:
    """The party's scene moves with the last of the players' characters in it, or of all if nobody plays any."""
    party, casts = campaign.record.heading.party, {key: card.summary.cast for key, card in campaign.cards().items()}
    is_played = any(one.seat for cast in casts.values() for one in cast)
    peopled = {key for key, cast in casts.items() if any(one.seat or not is_played for one in cast)}
    return journey.to if party not in peopled and journey.to in peopled else party


def _opened(campaign: "Campaign", table_id: str) -> Table | None:
    try:
        return campaign.hall.open(table_id) if campaign.is_sound(table_id) else None
    except DamagedError:
        return None


def _membership(table: Table) -> Membership:
    if table.card.scene is None:
        raise no_such_scene()
    return table.card.scene
