"""The bestiary with its lengths in one table's unit."""

from refrega.formats.creatures.bestiary import monsters, spellbook
from refrega.formats.creatures.sheet import with_lengths
from refrega.formats.creatures.spellcasting import Caster, cast_by
from refrega.formats.derive import dump, load
from refrega.formats.rosters.roster import Roster, Scale
from refrega.model.abilities import Ability
from refrega.model.records import Json

_FEET_PER_SQUARE = 5


def monsters_at(scale: Scale) -> Roster:
    return Roster(with_lengths(list(monsters()), lambda squares: scale.convert(squares * _FEET_PER_SQUARE, "ft")), [])


def spells_at(scale: Scale) -> Json:
    """`{abilities}` as a new character casts them, and the names of those that are enforced only `in_part`."""
    spells = [cast_by(spell, Caster(), {}) for spell in spellbook().values()]
    scaled = with_lengths(spells, lambda feet: scale.convert(feet, "ft"))
    in_part = [spell["name"] for spell in spellbook().values() if spell.get("in_part")]
    return {"abilities": [dump(load(Ability, spell)) for spell in scaled], "in_part": in_part}
