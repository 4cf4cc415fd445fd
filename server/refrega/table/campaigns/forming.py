"""Making a campaign of tables, and adding tables to one. The GM is told of all that this changes, also beforehand."""

from collections.abc import Sequence

from refrega.language import DEFAULT_LANGUAGE
from refrega.model.errors import ConflictError, TooMuchError
from refrega.model.records import replace
from refrega.model.words import N_, Remark
from refrega.table.campaigns.campaign import Campaign
from refrega.table.campaigns.planning import Candidate, party_of, plan_for
from refrega.table.campaigns.record import MAX_SCENES, CampaignRecord, write_record
from refrega.table.hall import Hall
from refrega.table.seating.keys import new_id
from refrega.table.seating.membership import Heading


def form(
    hall: Hall, name: str, table_ids: Sequence[str], language: str = DEFAULT_LANGUAGE
) -> tuple[Campaign, list[Remark]]:
    """The first table gives the campaign its house rules and its join code."""
    with hall.campaigns.queue:
        candidates = _candidates(hall, table_ids, 0)
        plan = plan_for(candidates, None, language)
        heading = Heading(id=new_id(), name=name, scenes=tuple(candidates), party=party_of(candidates, plan))
        record = CampaignRecord(heading=heading, shared=plan.shared, joining=plan.joining, updated=hall.services.now())
        campaign = Campaign(hall, record)
        hall.services.offload(write_record, campaign.path, record)
        hall.campaigns.add(campaign)
        campaign.settle(language)
    return campaign, plan.warnings


def add_scenes(campaign: Campaign, table_ids: Sequence[str], language: str = DEFAULT_LANGUAGE) -> list[Remark]:
    """Tables that are its scenes already are passed over."""
    with campaign.hall.campaigns.queue, campaign.queue:
        campaign.settle()
        scenes = campaign.record.heading.scenes
        candidates = _candidates(campaign.hall, [key for key in table_ids if key not in scenes], len(scenes))
        plan = plan_for(candidates, campaign, language)
        record = campaign.record.with_scenes((*scenes, *candidates))
        campaign.save(replace(record, shared=plan.shared, joining=plan.joining))
        campaign.settle(language)
    return plan.warnings


def preview(hall: Hall, table_ids: Sequence[str], campaign: Campaign | None, language: str) -> list[Remark]:
    """The warnings of `form`, or with a campaign those of `add_scenes`."""
    scenes = campaign.record.heading.scenes if campaign else ()
    return plan_for(_candidates(hall, table_ids, len(scenes)), campaign, language).warnings


def _candidates(hall: Hall, table_ids: Sequence[str], scenes: int) -> dict[str, Candidate]:
    if scenes + len(set(table_ids)) > MAX_SCENES:
        raise TooMuchError(N_("A campaign holds at most {most} scenes."), most=MAX_SCENES)
    candidates = {}
    for table_id in table_ids:
        table = hall.open(table_id)
        if hall.campaigns.of(table_id):
            raise ConflictError(N_("“{name}” is a scene of a campaign already."), name=table.encounter.name)
        if table.card.practice or table.card.summary.solo:
            raise ConflictError(N_("“{name}” has no GM, so it cannot be a scene."), name=table.encounter.name)
        candidates[table_id] = Candidate(table.card, table.encounter, table.updated)
    return candidates
