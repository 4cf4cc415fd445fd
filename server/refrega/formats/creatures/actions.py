"""Reads one action as weapons or as an ability. Lengths are in feet."""

import re
from dataclasses import field

from refrega.formats.creatures.prose import FEET, plain, read_damage, read_healing, read_hit, read_save, read_target
from refrega.formats.creatures.stat_block import Feature
from refrega.model.records import Json, frozen
from refrega.model.words import N_

LEGENDARY_ACTIONS = N_("Legendary actions")

_LIMIT = re.compile(r" ?\((?=[^()]{0,60}(?:recharge|/day|costs? [0-9]))[^()]*\)", re.IGNORECASE)
_TO_HIT = re.compile(r"([-+] ?[0-9]{1,2}) to hit|attack(?: roll)?: ([-+] ?[0-9]{1,2})")
_UNMARKED_HIT = re.compile(r"(?<=target)[,.]? (?=[0-9]{1,3} \()")
_USUAL_REACH_FEET = 5


@frozen
class Action:
    """What the referee can do of a feature. If it is not `whole`, something is left to the GM."""

    weapons: list[Json] = field(default_factory=list)
    abilities: list[Json] = field(default_factory=list)
    whole: bool = False

    def __bool__(self) -> bool:
        return bool(self.weapons or self.abilities)


def title_of(feature: Feature) -> str:
    """Its name without the limit on its use, and with room for a word in brackets."""
    return _LIMIT.sub("", feature.name[:200]).strip(" .")[:100]


def read_cost(feature: Feature) -> Json:
    limit = plain(" ".join(_LIMIT.findall(feature.name[:200])))
    cost: Json = {"action": feature.section} if feature.section in ("bonus", "reaction") else {}
    if feature.section == "legendary":
        price = re.search(r"costs? ([1-9])", limit)
        cost = {
            "action": "free",
            "any_time": True,
            "resource": LEGENDARY_ACTIONS,
            "amount": int(price[1]) if price else 1,
        }
    if recharge := re.search(r"recharges? ([2-6])", limit):
        return cost | {"recharge": int(recharge[1])}
    if daily := re.search(r"([1-9][0-9]?)/day", limit):
        return cost | {"uses": int(daily[1])}
    return cost | ({"uses": 1, "rest": "short" if "short" in limit else "long"} if "rest" in limit else {})


def read_action(feature: Feature) -> Action:
    name, cost = title_of(feature), read_cost(feature)
    if feature.section == "reaction":
        return _parry(name, cost, plain(feature.text))
    return (
        _choice(name, cost, feature.text)
        or _single(name, cost, feature.text)
        or _single(name, cost, feature.spare_text)
    )


def _single(name: str, cost: Json, written: str) -> Action:
    text = plain(written)
    ability = {"name": name, **({"cost": cost} if cost else {})}
    if (bonus := _TO_HIT.search(text)) and (hit := re.search(r"\bhit: ?", text) or _UNMARKED_HIT.search(text)):
        return _attack(ability, int((bonus[1] or bonus[2]).replace(" ", "")), text[: hit.start()], text[hit.end() :])
    # A wall is no shape of ours, and a swallowing is a bite with more to it.
    if re.search(r"forms an? \w* ?wall|makes (?:one|a) \w+ attack against", text):
        return Action()
    if (saved := read_save(text)).impacts:
        return Action(abilities=[ability | {"target": read_target(text)} | saved.impacts[0]], whole=saved.whole)
    if (healing := read_healing(text)) and "damage" not in text:
        target = read_target(text) if re.search("touch|target", text) else {"shape": "self"}
        return Action(abilities=[ability | {"target": target, "heal": healing}], whole=text.endswith("hit points."))
    if jump := re.search(rf"teleports(?:, [^.]{{0,80}},)? up to {FEET}", text):
        target = {"shape": "self", "range": int(jump[1])}
        return Action(abilities=[ability | {"target": target, "teleport": True}], whole="attack" not in text)
    if re.match(r"the [\w ]{1,40} (?:magically )?turns invisible", text):
        unseen = {"target": {"shape": "self"}, "effect": {"condition": "invisible", "concentration": True}}
        return Action(abilities=[ability | unseen])
    return Action()


def _attack(ability: Json, bonus: int, aim: str, hit: str) -> Action:
    """A weapon for each use: a spear is both thrust and thrown. With a cost or no damage, it is an ability."""
    damage, after = read_hit(hit)
    ranges = re.search(r"ranged? ([0-9]{1,4})(?: ?(?:ft\.?)? ?/ ?([0-9]{1,4}))?", aim)
    reach = re.search(r"(?:reach |to hit[, ]+)([0-9]{1,3})\b", aim)
    feet = int(reach[1]) if reach else _USUAL_REACH_FEET
    on_hit = {"on_hit": after.impacts} if after.impacts else {}
    whole = after.whole and not re.search(r"prone|grappled|willing|or smaller|space|with advantage", aim)
    # A summoned creature adds its summoner's numbers.
    whole = whole and not re.search(r"\bpb\b|\byour\b|spell's level", f"{aim} {hit}")
    if not (damage or on_hit):
        return Action()
    if "cost" in ability or not damage:
        attack = {"bonus": bonus, "kind": "ranged" if ranges else "melee"}
        target = {"range": int(ranges[2] or ranges[1]) if ranges else feet}
        return Action(abilities=[ability | {"attack": attack, "target": target} | damage | on_hit], whole=whole)
    weapon, weapons = ability | damage | {"bonus": bonus} | on_hit, []
    if reach or not ranges:
        weapons.append(weapon | ({"kind": "reach", "reach": feet} if feet > _USUAL_REACH_FEET else {"kind": "melee"}))
    if ranges:
        shot = weapon | {"kind": "ranged", "range": int(ranges[2] or ranges[1])}
        shot |= {"short_range": int(ranges[1])} if ranges[2] else {}
        shot |= {"name": f"{weapon['name']} (ranged)"} if weapons else {}
        weapons.append(shot | (read_damage(far[1]) if (far := re.search(r" or ([^.]{1,60}) at range", hit)) else {}))
    return Action(weapons, whole=whole)


def _choice(name: str, cost: Json, text: str) -> Action:
    """Such as a dragon's two breaths, each on a line with its own name. They share their uses."""
    opening, *rest = re.split(r"\n[-\s*_]{0,9}([A-Z][\w' -]{2,40})\.[*_]{0,3} ", text)
    if not rest or not re.search("following|below", opening):
        return Action()
    cost = cost | {"shared": name} if cost else cost
    options = [_single(title, cost, f"{opening} {body}") for title, body in zip(rest[::2], rest[1::2], strict=True)]
    return Action(
        [weapon for option in options for weapon in option.weapons],
        [ability for option in options for ability in option.abilities],
        all(option.whole for option in options),
    )


def _parry(name: str, cost: Json, text: str) -> Action:
    if not (found := re.search(r"adds ([0-9]{1,2}) to its ac against", text)):
        return Action()
    effect = {"modifiers": {"ac": int(found[1])}}
    ability = {"name": name, "cost": cost, "trigger": "attacked", "target": {"shape": "self"}, "effect": effect}
    return Action(abilities=[ability], whole=True)
