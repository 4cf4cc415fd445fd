"""Campaigns: making them, arranging their scenes, and travelling between those."""

from typing import Annotated

from flask import Response

from refrega.formats.derive import dump
from refrega.model.declarations import Size
from refrega.model.records import Json, record
from refrega.model.values import MAX_MODELS, Id, Spot
from refrega.table.campaigns import forming, managing
from refrega.table.campaigns.backup.writing import write_campaign
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.record import MAX_SCENES
from refrega.table.campaigns.travel import travel
from refrega.table.storage.backup_file import MAX_UNPACKED_BYTES
from refrega.views.wording import Reader, word_all, word_error
from refrega.web import answers
from refrega.web.bodies import read_form
from refrega.web.endpoints import GM, Call, api, download
from refrega.web.routes.tables import announce_restored

CampaignName = Annotated[str, Size(1, 120)]
Tables = Annotated[tuple[Id, ...], Size(1, MAX_SCENES)]


@record
class NewCampaign:
    """The first of the `tables` gives the campaign its house rules and its join code."""

    name: CampaignName
    tables: Tables


@record
class Candidates:
    """Tables that would make a new campaign, or join that `campaign`."""

    tables: Tables
    campaign: Id | None = None


@record
class CampaignChanges:
    """`order` names every scene. Players without a character are in the `party`'s scene.

    The TV shows the scene `screen`; with null it follows the party.
    """

    name: CampaignName | None = None
    archived: bool | None = None
    order: Tables | None = None
    party: Id | None = None
    screen: Id | None = None


@record
class NewScene:
    table: Id


@record
class Travel:
    """Without `at`, they join the characters at `table`. Models that are no characters need their scene as `source`.

    A request that is sent again under the same `id` does nothing.
    """

    models: Annotated[tuple[Id, ...], Size(1, MAX_MODELS)]
    table: Id
    at: Spot | None = None
    source: Id | None = None
    id: Annotated[str, Size(1, 128)] | None = None


@api("GET", "/campaigns", who=GM)
def list_campaigns(call: Call) -> Json:
    """`{campaigns}`, the latest played first."""
    campaigns = [describe(call, campaign) for campaign in call.hall.campaigns]
    return {"campaigns": sorted(campaigns, key=lambda campaign: -campaign["updated"])}


@api("POST", "/campaigns", who=GM, status=201, body=NewCampaign, answer=answers.NewCampaign)
def create_campaign(call: Call) -> Json:
    """Makes those tables the scenes of a new campaign. The `warnings` tell of all that this has changed."""
    wanted = call.body(NewCampaign)
    campaign, warnings = forming.form(call.hall, wanted.name, wanted.tables, call.language)
    return {"id": campaign.id, "warnings": word_all(warnings, Reader(call.language))}


@api("POST", "/campaigns/preview", who=GM, body=Candidates)
def preview_campaign(call: Call) -> Json:
    """The `{warnings}` that making those tables scenes would give. Nothing is changed."""
    wanted = call.body(Candidates)
    campaign = call.hall.campaigns.get(wanted.campaign) if wanted.campaign else None
    warnings = forming.preview(call.hall, wanted.tables, campaign, call.language)
    return {"warnings": word_all(warnings, Reader(call.language))}


@api("GET", "/campaigns/<campaign>", who=GM, answer=answers.Campaign)
def read_campaign(call: Call, campaign: str) -> Json:
    """Its name and its scenes, with the ids of the characters in each."""
    return describe(call, call.hall.campaigns.get(campaign))


@api("PATCH", "/campaigns/<campaign>", who=GM, body=CampaignChanges, answer=answers.Campaign)
def change_campaign(call: Call, campaign: str) -> Json:
    """Renames or archives it, orders its scenes, or chooses the party's scene or the TV's."""
    changes, found = call.body(CampaignChanges), call.hall.campaigns.get(campaign)
    fields = {"name": changes.name, "scenes": changes.order, "party": changes.party}
    heading = {name: value for name, value in fields.items() if value is not None}
    screen = {"screen": changes.screen} if "screen" in call.json() else {}
    managing.change(found, archived=changes.archived, **heading, **screen)
    return describe(call, found)


@api("DELETE", "/campaigns/<campaign>", who=GM)
def delete_campaign(call: Call, campaign: str) -> Json:
    """Moves an archived campaign and its scenes to the data folder's trash."""
    managing.delete(call.hall.campaigns.get(campaign))
    return {}


@api("POST", "/campaigns/<campaign>/scenes", who=GM, status=201, body=NewScene)
def add_scene(call: Call, campaign: str) -> Json:
    """Makes a lone table its last scene. The answer is the campaign, with `warnings`."""
    wanted, found = call.body(NewScene), call.hall.campaigns.get(campaign)
    warnings = forming.add_scenes(found, [wanted.table], call.language)
    return describe(call, found) | {"warnings": word_all(warnings, Reader(call.language))}


@api("DELETE", "/campaigns/<campaign>/scenes/<scene>", who=GM, answer=answers.Campaign)
def remove_scene(call: Call, campaign: str, scene: str) -> Json:
    """Makes a scene an archived lone table. It is refused while a player's character is there."""
    found = call.hall.campaigns.get(campaign)
    managing.remove_scene(found, scene)
    return describe(call, found)


@api("POST", "/campaigns/<campaign>/travel", who=GM, body=Travel, answer=answers.Travelled)
def travel_to(call: Call, campaign: str) -> Json:
    """Moves characters to the scene `table`, near `at`, with their ids and their players. Those there stay put."""
    wanted, found = call.body(Travel), call.hall.campaigns.get(campaign)
    models = travel(found, wanted.models, wanted.table, wanted.at, source=wanted.source, request=wanted.id)
    return {"table": wanted.table, "models": models}


@api("GET", "/campaigns/<campaign>/backup", who=GM)
def back_up_campaign(call: Call, campaign: str) -> Response:
    """One zip file with every scene's history, the handouts, the pictures and the library entries in use. No keys."""
    found = call.hall.campaigns.get(campaign)
    return download(write_campaign(found), found.record.heading.name, ".zip", "application/zip")


@api("POST", "/campaigns/restore", who=GM, status=201, upload=True, answer=answers.NewTable)
def restore_campaign(call: Call) -> Json:
    """A new campaign from a backup `file`, which may be larger than `POST /tables` takes. The answer is the same."""
    return announce_restored(call, read_form(MAX_UNPACKED_BYTES).data)


def describe(call: Call, campaign: Campaign) -> dict[str, Json]:
    outline = campaign.outline_now()
    heading, shared = outline.record.heading, outline.record.shared
    listings = {key: call.hall.listing(key) for key in outline.cards}
    scenes = [
        {
            "table": key,
            "name": listing.card.summary.name,
            "characters": [character.id for character in outline.cast[key]],
            "cast": dump(tuple(outline.cast[key])),
            "round": listing.card.summary.round,
            "surface": listing.card.summary.surface,
            "damaged": listing.damage and word_error(listing.damage, call.language),
        }
        for key, listing in listings.items()
    ]
    return {
        "id": heading.id,
        "name": heading.name,
        "scenes": scenes,
        "party": heading.party,
        "screen": heading.screen,
        "join_code": shared.join_code,
        "archived": shared.archived,
        "seats": len(shared.seats),
        "updated": max([outline.record.updated, *(listing.updated for listing in listings.values())]),
        "mended": outline.record.mended,
    }
