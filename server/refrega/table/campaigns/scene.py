"""Bringing one open table into line with its campaign: as it joins, after a change elsewhere, and as it leaves."""

from random import Random

from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.requests import GM
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.journeys.leaving import Depart
from refrega.rules.journeys.renaming import renamed
from refrega.rules.staging.settings import SetRules
from refrega.table.campaigns.moving import arrival, decided
from refrega.table.campaigns.record import CampaignRecord, Joining
from refrega.table.campaigns.shared import Shared, rule_changes
from refrega.table.history.checkpoints import MAX_CHECKPOINTS
from refrega.table.history.steps import BARRIER, NOT_UNDOABLE, Kind
from refrega.table.seating.card import Card, seat_removed, seated_claims
from refrega.table.seating.keys import new_key
from refrega.table.seating.membership import Membership
from refrega.table.seating.seats import archived, key_moved, screen_shut_out, sitting_at
from refrega.table.table import Table

JOINED = Phrase("campaign", N_("This table is now a scene of the campaign {name}"), told=Told.NOBODY)

Lines = tuple[Remark, ...]


def in_line(encounter: Encounter, shared: Shared, dice: Random) -> tuple[Encounter, Lines]:
    """The encounter with the campaign's handouts and house rules, and no claim of a seat that has gone."""
    claims = seated_claims(encounter, shared.seats)
    if claims != encounter.claims or shared.handouts != encounter.handouts:
        encounter = replace(encounter, claims=claims, handouts=shared.handouts)
    if changes := rule_changes(encounter, shared.rules):
        decision = decided(encounter, SetRules(rules=changes), dice)
        return decision.encounter, decision.log
    return encounter, ()


def catch_up(table: Table, record: CampaignRecord, *, handed_in: bool = False) -> None:
    """The scene's own changes stay as they are, until they have been `handed_in` to the record."""
    if not (handed_in or _is_behind(table.card, record)):
        return
    with table.queue:
        old, before = table.card, table.encounter
        if old.scene is None or not (handed_in or _is_behind(old, record)):
            return
        own = () if handed_in else old.scene.unshared
        shared = record.shared.taking(Shared.of(old, before), own)
        scene = replace(old.scene, heading=record.heading, version=record.version, unshared=own, is_unpacked=False)
        after, lines = table.services.offload(in_line, before, shared, table.services.dice)
        if after is before and shared.seats == old.seats:
            table.change_card(**shared.card_fields, scene=scene)
        else:
            # Earlier steps hold speeds of the old budget, so they can no longer be taken back.
            kind = NOT_UNDOABLE if (after.models, after.combat) == (before.models, before.combat) else BARRIER
            _turn_away(table, old, shared)
            _rename_watchers(table, shared)
            _save(table, after, kind, lines, replace(old, **shared.card_fields, scene=scene))
        _turn_away(table, old, shared)
        if shared.join_code != old.join_code:
            table.watchers.send("invitation", {})


def enrol(table: Table, record: CampaignRecord, joining: Joining, checkpoint: str) -> None:
    """Makes a table a scene, unless that is done. If this changes its game, a checkpoint keeps it as it was."""
    dice, shared = table.services.dice, record.shared

    def enrolled(encounter: Encounter) -> tuple[Encounter, Lines]:
        doubles = tuple(key for key in joining.doubles if key in encounter.models)
        if doubles:
            encounter = decided(encounter, Depart(models=doubles), dice).encounter
        encounter, lines = in_line(renamed(encounter, joining.new_ids), shared, dice)
        for parcel in joining.arrivals:
            encounter = arrival(encounter, parcel, dice).encounter
        return replace(encounter, claims=seated_claims(encounter, shared.seats)), lines

    def keep_as_it_was() -> None:
        marks = table.journal.checkpoints()
        if len(marks) < MAX_CHECKPOINTS and not any(mark["seq"] == table.seq for mark in marks):
            table.journal.add_checkpoint(checkpoint, table.seq, table.services.now())

    with table.queue:
        old, before = table.card, table.encounter
        if old.scene and joining.id in old.scene.received:
            return
        after, lines = table.services.offload(enrolled, before)
        if (after.rules, after.models) != (before.rules, before.models):
            table.in_turn(keep_as_it_was)
        scene = _membership(old.scene, record, joining)
        _turn_away(table, old, shared, joining)
        _rename_watchers(table, shared, joining)
        card = replace(old, **shared.card_fields, scene=scene, moved_to=None)
        _save(table, after, BARRIER, lines if old.scene else (JOINED(name=record.heading.name), *lines), card)
        table.watchers.send("invitation", {})


def release(table: Table, join_code: str) -> None:
    """Makes a scene an archived lone table, which nobody but the GM can open."""
    with table.queue:
        table.watchers.dismiss(lambda actor: not actor.is_gm, archived())
        card = Card(join_code=join_code, screen_keys=(new_key(),), archived=True, summary=table.card.summary)
        table.record(card=card, claims={})


def _membership(old: Membership | None, record: CampaignRecord, joining: Joining) -> Membership:
    """A scene that is restored still knows who has left and come, for the sake of its checkpoints."""
    scene = Membership(heading=record.heading, version=record.version)
    if old:
        scene = replace(scene, received=old.received, left=old.left, came=old.came)
    scene = scene.after_leaving(joining.doubles)
    for parcel in joining.arrivals:
        scene = scene.after_receiving(parcel.id, parcel.ids)
    return scene.after_receiving(joining.id)


def _save(table: Table, encounter: Encounter, kind: Kind, lines: Lines, card: Card) -> None:
    table.enter(table.services.offload(table.state.become, encounter), kind, GM, lines, card=card)


def _is_behind(card: Card, record: CampaignRecord) -> bool:
    return card.scene is not None and card.scene.version < record.version


def _turn_away(table: Table, old: Card, shared: Shared, joining: Joining | None = None) -> None:
    """Shuts out those whose keys no longer open the scene."""
    if shared.archived:
        table.watchers.dismiss(lambda actor: not actor.is_gm, archived())
    if not set(old.screen_keys) <= set(shared.screen_keys):
        table.watchers.dismiss(lambda actor: actor.role == "screen", screen_shut_out())
    players, seats = {seat.player for seat in shared.seats}, {seat.id for seat in shared.seats}
    for seat in old.seats:
        if seat.player not in players:
            why = key_moved() if seat.id in seats and not joining else seat_removed()
            table.watchers.dismiss(sitting_at(seat), why)


def _rename_watchers(table: Table, shared: Shared, joining: Joining | None = None) -> None:
    actors = {seat.id: seat.actor for seat in shared.seats}
    for watcher in table.watchers:
        if seat := watcher.actor.seat:
            watcher.actor = actors.get(joining.new_ids.get(seat, seat) if joining else seat, watcher.actor)
