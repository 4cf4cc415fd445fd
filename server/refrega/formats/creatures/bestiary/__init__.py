"""The monsters and spells that ship with Refrega. `make.py` writes them, and they are read when first asked for."""

import json
from functools import cache
from pathlib import Path

from refrega.formats.creatures.spellcasting import Spellbook, spell_key
from refrega.model.records import Json

MONSTERS = Path(__file__).with_name("monsters.json")
SPELLS = Path(__file__).with_name("spells.json")


@cache
def monsters() -> tuple[Json, ...]:
    """Fields of models, in squares."""
    return tuple(json.loads(MONSTERS.read_bytes())["monsters"])


@cache
def spellbook() -> Spellbook:
    return {spell_key(spell["name"]): spell for spell in json.loads(SPELLS.read_bytes())["spells"]}
