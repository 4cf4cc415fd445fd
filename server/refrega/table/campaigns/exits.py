"""Taking stairs and exits. The rules say who may go; this finds the far end, and sends them there."""

from collections.abc import Mapping
from contextlib import nullcontext

from refrega.geometry.plane import Point, towards
from refrega.language import DEFAULT_LANGUAGE
from refrega.model.encounter import Encounter
from refrega.model.map import Exit
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.model.ruling import Ruling
from refrega.model.words import N_, Phrase
from refrega.rules.board.walls import walls_of
from refrega.rules.movement.exits import TakeExit
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.travel import travel
from refrega.table.table import Reply, Table
from refrega.views.wording import reader_of, word_ruling

NOWHERE = Phrase("nowhere", N_("This way leads nowhere yet"), rule="exits")


def submit(table: Table, actor: Actor, sent: Json, language: str = DEFAULT_LANGUAGE) -> Reply:
    """`Table.submit` for a client's command, which may be one that leads out of the scene."""
    if not (isinstance(sent, Mapping) and sent.get("type") == TakeExit.tag):
        return table.submit(actor, sent, language)
    campaign = table.campaign if isinstance(table.campaign, Campaign) else None
    with campaign.queue if campaign else nullcontext(), table.queue:
        if first := table.answered(actor, sent):
            return first
        verdict = table.preview(actor, sent, language)
        if not verdict.ruling["legal"]:
            return verdict
        if not (campaign and (far := _far_end(campaign, table.id, sent["exit"]))):
            refusal = Ruling(outcome="refused", reasons=(NOWHERE(),))
            return Reply(table.seq, word_ruling(refusal, reader_of(table.encounter, actor, language)))
        goal, way = far
        facing = (way.facing + 180) % 360
        at = table.services.offload(_landing, goal.encounter, way, facing)
        receipt = {"command": sent, "ruling": verdict.ruling}
        models = verdict.ruling["models"]
        travel(campaign, models, goal.id, at, source=table.id, facing=facing, actor=actor, receipt=receipt)
        return table.answered(actor, sent) or Reply(table.seq, verdict.ruling)


def _far_end(campaign: Campaign, start: str, exit_id: str) -> tuple[Table, Exit] | None:
    for table_id, card in campaign.cards().items():
        if table_id != start and exit_id in card.summary.exits and campaign.is_sound(table_id):
            table = campaign.hall.open(table_id)
            return next(((table, way) for way in table.encounter.map.exits if way.id == exit_id), None)
    return None


def _landing(encounter: Encounter, way: Exit, facing: float) -> Point:
    """One step out of it, which leaves it free for the next, unless a wall is there."""
    step = towards(way.at, facing, encounter.map.square)
    return way.at if walls_of(encounter).crosses(way.at, step) else step
