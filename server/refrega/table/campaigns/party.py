"""Moving the party on, between two scenes of a campaign: it travels, where lone tables would copy it."""

from collections.abc import Sequence

from refrega.language import DEFAULT_LANGUAGE
from refrega.model.errors import ConflictError, MalformedError
from refrega.model.words import N_
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.managing import change
from refrega.table.campaigns.travel import travel
from refrega.table.hall import Hall
from refrega.table.seating.party import Edge, insist, middle_of
from refrega.table.table import Table


def campaign_of(hall: Hall, old: Table, new: Table) -> Campaign | None:
    """That of both tables, or None if both are lone. Nobody moves into or out of a campaign this way."""
    campaign = hall.campaigns.of(old.id)
    if campaign is not hall.campaigns.of(new.id):
        raise ConflictError(N_("table: only one of the two tables is in the campaign. Add the other as a scene first."))
    return campaign


def move_party(
    campaign: Campaign, old: Table, new: Table, model_ids: Sequence[str] | None, *, take_places: bool, edge: Edge | None
) -> list[str]:
    """With `take_places`, the characters there that nobody plays are removed once the party has come."""
    if old is new:
        raise MalformedError(N_("table: the players are at that table already."))
    with campaign.queue:
        party = [character.id for character in old.card.summary.cast] if model_ids is None else model_ids
        spare = [one.id for one in new.card.summary.cast if not one.seat and one.id not in (*party, *_came_to(new))]
        arrived = travel(campaign, party, new.id, middle_of(edge, new.encounter.map) if edge else None, source=old.id)
        for model_id in spare if take_places and party else ():
            insist(new, {"type": "remove", "model": model_id}, DEFAULT_LANGUAGE)
        change(campaign, party=new.id, screen=None)
    return arrived


def _came_to(table: Table) -> tuple[str, ...]:
    return table.card.scene.came if table.card.scene else ()
