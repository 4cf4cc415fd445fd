"""The monsters and spells that ship with Refrega."""

from refrega.formats.creatures.bestiary import monsters, spellbook
from refrega.formats.creatures.sheet import with_lengths
from refrega.formats.creatures.spellcasting import Caster, cast_by
from refrega.formats.derive import dump, load
from refrega.formats.rosters.roster import Roster, Scale
from refrega.model.abilities import Ability
from refrega.model.encounter import Encounter
from refrega.model.records import Json, record
from refrega.model.values import Name
from refrega.table.sheets import suited_roster
from refrega.web.endpoints import GM, Call, api

_FEET_PER_SQUARE = 5


@record
class BestiarySearch:
    """Every word of `q` must be part of a monster's name or of its type, in any letter case."""

    q: Name = ""


@api("GET", "/bestiary", who=GM, query=BestiarySearch)
def search_bestiary(call: Call) -> Json:
    """`{models}`: the monsters of the 5e SRD, each as a model's fields, in squares."""
    return {"models": _matching(list(call.offload(monsters)), call.query(BestiarySearch))}


@api("GET", "/tables/<table>/bestiary", who=GM, query=BestiarySearch)
def search_bestiary_for_table(call: Call) -> Json:
    """`{models}`, with lengths in this table's unit and speeds that suit its budget. They fit `add_models`."""
    return {"models": _matching(call.offload(_suited, call.table.encounter), call.query(BestiarySearch))}


@api("GET", "/tables/<table>/bestiary/spells", who=GM)
def list_spells(call: Call) -> Json:
    """`{abilities}`: the SRD's spells in this table's unit, as a new character casts them, and costing no slot.

    `in_part` names those that leave something to the GM.
    """
    scale = Scale.of(call.table.encounter)
    spells = [cast_by(spell, Caster(), {}) for spell in spellbook().values()]
    scaled = with_lengths(spells, lambda feet: scale.convert(feet, "ft"))
    in_part = [spell["name"] for spell in spellbook().values() if spell.get("in_part")]
    return {"abilities": [dump(load(Ability, spell)) for spell in scaled], "in_part": in_part}


def _matching(models: list[Json], search: BestiarySearch) -> list[Json]:
    words = search.q.casefold().split()
    found = [one for one in models if all(word in f"{one['name']} {one['creature_type']}".casefold() for word in words)]
    return sorted(found, key=lambda one: one["name"].casefold().split() != words)


def _suited(encounter: Encounter) -> list[Json]:
    scale = Scale.of(encounter)
    models = with_lengths(list(monsters()), lambda squares: scale.convert(squares * _FEET_PER_SQUARE, "ft"))
    return suited_roster(Roster(models, []), encounter).models
