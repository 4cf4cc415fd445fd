"""Another program's map does not say which game it is for, so whoever imports it may."""

from refrega.formats.encounter import rules_of_preset
from refrega.formats.importing.reader import Imported
from refrega.model.declarations import declared
from refrega.model.house_rules import Rules
from refrega.model.records import replace


def for_game(imported: Imported, preset: str | None) -> Imported:
    """What the map brought, such as its light and its scale, stays. An encounter file keeps all its own rules."""
    if preset is None or imported.kind == "encounter":
        return imported
    own, usual = imported.encounter.rules, Rules()
    brought = {name: getattr(own, name) for name in declared(Rules) if getattr(own, name) != getattr(usual, name)}
    encounter = replace(imported.encounter, rules=rules_of_preset(preset, brought))
    return replace(imported, encounter=encounter, floors=tuple(for_game(floor, preset) for floor in imported.floors))
