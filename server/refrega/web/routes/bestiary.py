"""The monsters and spells that ship with Refrega. Their readers are slow to import, so not at start-up."""

from refrega.formats.rosters.roster import Scale
from refrega.model.records import Json, record
from refrega.model.values import Name
from refrega.table.sheets import suited_roster
from refrega.web.endpoints import GM, Call, api


@record
class BestiarySearch:
    """Every word of `q` must be part of a monster's name or of its type, in any letter case."""

    q: Name = ""


@api("GET", "/bestiary", who=GM, query=BestiarySearch)
def search_bestiary(call: Call) -> Json:
    """`{models}`: the monsters of the 5e SRD, each as a model's fields, in squares."""
    from refrega.formats.creatures.bestiary import monsters

    return {"models": _matching(list(call.offload(monsters)), call.query(BestiarySearch))}


@api("GET", "/tables/<table>/bestiary", who=GM, query=BestiarySearch)
def search_bestiary_for_table(call: Call) -> Json:
    """`{models}`, with lengths in this table's unit and speeds that suit its budget. They fit `add_models`."""
    from refrega.formats.creatures.bestiary.scaled import monsters_at

    encounter = call.table.encounter
    roster = call.offload(lambda: suited_roster(monsters_at(Scale.of(encounter)), encounter))
    return {"models": _matching(roster.models, call.query(BestiarySearch))}


@api("GET", "/tables/<table>/bestiary/spells", who=GM)
def list_spells(call: Call) -> Json:
    """`{abilities}`: the SRD's spells in this table's unit, as a new character casts them, and costing no slot.

    `in_part` names those that leave something to the GM.
    """
    from refrega.formats.creatures.bestiary.scaled import spells_at

    return call.offload(spells_at, Scale.of(call.table.encounter))


def _matching(models: list[Json], search: BestiarySearch) -> list[Json]:
    words = search.q.casefold().split()
    found = [one for one in models if all(word in f"{one['name']} {one['creature_type']}".casefold() for word in words)]
    return sorted(found, key=lambda one: one["name"].casefold().split() != words)
