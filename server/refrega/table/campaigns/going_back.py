"""A scene goes back to a checkpoint alone. The rest of the campaign stays, so nobody may be doubled or lost by it."""

from refrega.model.encounter import Encounter
from refrega.rules.board.bases import centre_of
from refrega.rules.journeys.leaving import Depart, as_traveller, company_of
from refrega.table.campaigns.moving import arrival, decided, parcel_of
from refrega.table.campaigns.outline import Outline
from refrega.table.campaigns.scene import in_line
from refrega.table.campaigns.shared import Shared
from refrega.table.seating.card import cast_of
from refrega.table.table import Table


def gone_back(table: Table, then: Encounter, outline: Outline) -> Encounter:
    """The earlier encounter under today's house rules, less those who have left since, and with those who have come."""
    now, card, dice = table.encounter, table.card, table.services.dice
    left, came = (card.scene.left, card.scene.came) if card.scene else ((), ())
    characters = {character.id for character in cast_of(then)}
    elsewhere = {*left, *(key for key, scene in outline.homes.items() if scene != table.id and key in characters)}
    staying = {*came, *(character.id for character in card.summary.cast)}
    newcomers = [key for key in now.models if key in staying and not _was_here(then, key, now, came)]
    ridden_in = company_of(now, newcomers) - set(newcomers)
    gone = tuple(key for key in then.models if key in ridden_in or key in elsewhere)

    back, _ = in_line(then, Shared.of(card, now), dice)
    if gone:
        # A mount that is here now stays, though its rider of that time has left.
        newcomers += [key for key in company_of(back, gone) - set(gone) if key in now.models and key not in newcomers]
        back = decided(back, Depart(models=gone), dice).encounter
    company = company_of(now, now.models)
    for key in newcomers:
        x, y = (length * back.map.square / now.map.square for length in centre_of(now, now.models[key]))
        back = arrival(back, parcel_of(now, [as_traveller(now, key, company)], table.id, (x, y)), dice).encounter
    return back


def _was_here(then: Encounter, key: str, now: Encounter, came: tuple[str, ...]) -> bool:
    """One of the GM's models that had the id of a character who has come since is somebody else."""
    earlier = then.creature(key)
    return earlier is not None and (key not in came or earlier.pc == now.models[key].pc)
