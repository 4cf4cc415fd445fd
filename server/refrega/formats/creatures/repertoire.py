"""Gathers a creature's features into its weapons, abilities and resources. Lengths are in feet."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from refrega.formats.creatures.actions import LEGENDARY_ACTIONS, Action, read_action, read_cost, title_of
from refrega.formats.creatures.multiattack import Routine, name_pattern, read_routines, usual_part
from refrega.formats.creatures.prose import plain, read_healing
from refrega.formats.creatures.spellcasting import Spellbook, read_caster, read_spells
from refrega.formats.creatures.stat_block import LONGEST_TEXT, MOST_FEATURES, Feature, StatBlock
from refrega.formats.derive import load
from refrega.model.abilities import MAX_ABILITIES, Ability
from refrega.model.errors import RefregaError
from refrega.model.fighting import Weapon
from refrega.model.records import Json, replace

_UNNAMED = "Unnamed "
_MOST_WEAPONS = 50
_MOST_RESOURCES = 50


@dataclass
class Repertoire:
    """`unenforced` has the text of all that is left to the GM, wholly or in part, by its name."""

    weapons: list[Json] = field(default_factory=list)
    abilities: list[Json] = field(default_factory=list)
    effects: list[Json] = field(default_factory=list)
    resources: dict[str, int] = field(default_factory=dict)
    refills: dict[str, str] = field(default_factory=dict)
    attacks: int = 1
    unenforced: dict[str, str] = field(default_factory=dict)

    def learn(self, feature: Feature, action: Action) -> None:
        """Takes what fits on a sheet, and notes the feature unless that was all of it."""
        weapons = [one for one in action.weapons if _fits(Weapon, one)][: _MOST_WEAPONS - len(self.weapons)]
        abilities = [one for one in action.abilities if _fits(Ability, one)][: MAX_ABILITIES - len(self.abilities)]
        self.weapons += weapons
        for ability in abilities:
            self.abilities.append(ability | {"name": self._free_name(ability["name"], feature)})
        if not (action and action.whole and (weapons, abilities) == (action.weapons, action.abilities)):
            self.unenforced[title_of(feature)] = feature.text

    def _free_name(self, name: str, feature: Feature) -> str:
        taken = {one["name"] for one in (*self.weapons, *self.abilities)}
        marks = [*(["legendary"] if feature.section == "legendary" else []), *range(2, len(taken) + 3)]
        return next(one for one in (name, *(f"{name} ({mark})" for mark in marks)) if one not in taken)


def read_repertoire(block: StatBlock, book: Spellbook, modifiers: Mapping[str, int], proficiency: int) -> Repertoire:
    found = Repertoire()
    written = (one for one in block.features[:MOST_FEATURES] if title_of(one) or one.text)
    features = _with_options_joined(one if title_of(one) else replace(one, name=_UNNAMED + one.name) for one in written)
    # An action may cast a spell "with the same ability as Spellcasting".
    main_casting = next((plain(one.text) for one in features if "Spellcasting" in one.name), "")
    referring = []
    # Actions head the list of abilities, then spells. A legendary action may bear the name of either.
    for feature in sorted(features, key=lambda one: (one.section == "legendary", one.section == "trait")):
        caster = read_caster(f"{plain(feature.text)} {main_casting}", modifiers, proficiency)
        if _is_multiattack(feature):
            referring.append(feature)
        elif spells := read_spells(feature, book, caster):
            found.learn(feature, Action(abilities=spells.abilities, whole=True))
            found.unenforced.pop(title_of(feature), None)
            found.resources |= spells.slots
            found.unenforced |= dict.fromkeys(spells.unenforced, "")
        elif feature.section in ("trait", "other"):
            _add_trait(found, feature)
        elif (action := read_action(feature)) or feature.section != "legendary":
            found.learn(feature, action)
        else:
            referring.append(feature)
    for feature in referring:
        (_add_multiattack if _is_multiattack(feature) else _add_legendary_attack)(found, feature)
    if any(feature.section == "legendary" for feature in features):
        found.resources[LEGENDARY_ACTIONS], found.refills[LEGENDARY_ACTIONS] = block.legendary_uses, "turn"
    found.unenforced |= {title_of(one): "" for one in block.features[MOST_FEATURES:] if title_of(one)}
    return found


def _fits(kind: type, fields: Json) -> bool:
    try:
        load(kind, fields)
    except RefregaError:
        return False
    return True


def _is_multiattack(feature: Feature) -> bool:
    return feature.section == "action" and plain(feature.name).startswith(("multiattack", "multi-attack"))


def _with_options_joined(features: Iterable[Feature]) -> list[Feature]:
    """Some files list "Fire Breath" after "Breath Weapons", as if it were an action with no limit of its own."""
    joined: list[Feature] = []
    for feature in features:
        last = joined[-1] if joined else None
        offers = last and re.search("following|below", last.text.partition("\n")[0])
        if last and offers and title_of(feature).split()[-1] in last.name.split():
            if f"{title_of(feature)}." not in last.text:
                joined[-1] = replace(last, text=f"{last.text}\n{feature.name}. {feature.text}"[:LONGEST_TEXT])
        else:
            joined.append(replace(feature, text=feature.text[:LONGEST_TEXT]))
    return joined


def _add_trait(found: Repertoire, feature: Feature) -> None:
    text, name = plain(feature.text), title_of(feature)
    healing = read_healing(text) if re.search(r"hit points at the start of (?:each of )?its turn", text) else None
    if healing and healing.isdigit() and not found.effects:
        found.effects.append({"id": "regeneration", "name": name, "pulses": [{"kind": "heal", "amount": healing}]})
    found.unenforced[name] = feature.text


def _listed(routine: Routine) -> list[Json]:
    return [{"name": name, "count": count} for name, count in routine.items()]


def _add_multiattack(found: Repertoire, feature: Feature) -> None:
    attacks = [*found.weapons, *(one for one in found.abilities if "attack" in one and "cost" not in one)]
    # A hydra makes "as many bite attacks as it has heads", and one of its traits says how many that is.
    heads = re.search(r"has (\w+) heads", " ".join(found.unenforced.values()))
    routines, whole = read_routines(feature.text.replace("as many", heads[1] if heads else ""), attacks)
    if not routines or not re.search("attack|use", feature.text):
        routines = read_routines(feature.spare_text, attacks)[0] or routines
    found.attacks = min(100, max((sum(routine.values()) for routine in routines), default=1))
    for ability in found.abilities:
        if "attack" not in ability and re.search(
            rf"(?:can use|uses) (?:its )?{name_pattern(ability['name'])}(?! in)", usual_part(feature.text)
        ):
            _make_free(found, ability)
    abilities = []
    for routine in routines:
        new = [name for name in routine if name not in routines[0]]
        name = f"Multiattack ({new[0][:90]})" if new else "Multiattack"
        abilities.append({"name": name, "multiattack": _listed(routine)})
    known = len(found.abilities)
    found.learn(feature, Action(abilities=abilities, whole=whole))
    found.abilities = [*found.abilities[known:], *found.abilities[:known]]


def _make_free(found: Repertoire, ability: Json) -> None:
    """What goes with a multiattack has its own aim. So it is used apart, for no action, and once a turn."""
    cost = ability.get("cost", {})
    if not cost and len(found.resources) < _MOST_RESOURCES // 2:
        cost = {"resource": ability["name"]}
        found.resources[ability["name"]], found.refills[ability["name"]] = 1, "turn"
    ability["cost"] = cost | {"action": "free"}


def _add_legendary_attack(found: Repertoire, feature: Feature) -> None:
    """One that only names another action, as in "The dragon makes a tail attack"."""
    usable = [*found.weapons, *(one for one in found.abilities if "multiattack" not in one)]
    routines, whole = read_routines(feature.text, usable) if re.search("makes|uses", feature.text) else ([], False)
    if not routines:
        return found.learn(feature, Action())
    named = next((one for one in found.abilities if one["name"] in routines[0]), {"multiattack": _listed(routines[0])})
    ability = named | {"name": title_of(feature), "cost": read_cost(feature)}
    return found.learn(
        feature, Action(abilities=[ability], whole=whole and not re.search(r"\bor\b|moves", feature.text))
    )
