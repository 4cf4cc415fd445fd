"""Whether the names in a sheet's abilities and weapons stand for anything."""

from collections.abc import Iterator

from refrega.model.errors import MalformedError
from refrega.model.house_rules import Rules
from refrega.model.model import Creature, conditions_laid_by
from refrega.model.words import N_
from refrega.rules.effects.conditions import require_condition

NO_RESOURCE = N_("There is no resource “{name}” on this sheet.")
NO_ATTACK = N_("There is no weapon or ability “{name}” on this sheet.")
NAME_TAKEN = N_("Another ability is called “{name}”.")


def check_names(new: Creature, old: Creature | None = None) -> None:
    """Raises an error that names the field. What was amiss before does not hold up another change."""
    if old and (new.abilities, new.weapons) == (old.abilities, old.weapons):
        return
    known = {(template, name) for _, template, name in _faults(old)} if old else set()
    for field, template, name in _faults(new):
        if (template, name) not in known:
            raise MalformedError(template, name=name).in_field(f"fields.{field}")


def check_conditions(rules: Rules, new: Creature, old: Creature | None = None, owner: str = "fields") -> None:
    """As `check_names`, for the conditions that it lays on others."""
    before = {condition for _, condition in conditions_laid_by(old)} if old else set()
    for field, condition in conditions_laid_by(new):
        if condition not in before:
            require_condition(rules, condition, f"{owner}.{field}.effect.condition")


def _faults(sheet: Creature) -> Iterator[tuple[str, str, str]]:
    resources = {resource.name.casefold() for resource in sheet.resources} | {""}
    weapons = {weapon.label.casefold() for weapon in sheet.weapons}
    for index, weapon in enumerate(sheet.weapons):
        if weapon.ammunition.casefold() not in resources:
            yield f"weapons[{index}].ammunition", NO_RESOURCE, weapon.ammunition
    for index, ability in enumerate(sheet.abilities):
        if sheet.ability_named(ability.name) is not ability:
            yield f"abilities[{index}].name", NAME_TAKEN, ability.name
        if ability.cost.resource.casefold() not in resources:
            yield f"abilities[{index}].cost.resource", NO_RESOURCE, ability.cost.resource
        for number, part in enumerate(ability.multiattack):
            if part.name.casefold() not in weapons and not sheet.ability_named(part.name):
                yield f"abilities[{index}].multiattack[{number}].name", NO_ATTACK, part.name
