"""Reads which attacks a text such as "two with its claws, or one with its bow" calls for."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, product

from refrega.formats.creatures.prose import NUMBERS, plain, sentences
from refrega.model.dice import parse_dice
from refrega.model.records import Json

Routine = dict[str, int]

_MOST_ROUTINES = 4
_COUNT = rf"\b(?:{'|'.join(NUMBERS)}|[1-9](?:d[468])?)\b"
_KIND = "(?:melee|ranged|weapon|or)"
_EXCEPTION = re.compile(r"replace|in place of|instead|can't|^if both|is grappling")
_ALTERNATIVE = re.compile(rf"\balternatively\b|\bor (?=(?:it |the \w+ )?(?:makes?|uses?) |{_COUNT})|\bin \w+ form,")


def name_pattern(name: str) -> str:
    """Finds "Claws (Bear Form Only)" as "claw" or "claws"."""
    return rf"\b{re.escape(plain(name).partition(' (')[0].removesuffix('s'))}(?:e?s)?\b"


def usual_part(written: str) -> str:
    """The text without what may replace an attack, or be added in some cases."""
    parts = (one.partition(", each of which")[0] for one in sentences(plain(written)))
    return ". ".join(re.sub(r"^if [^,]*,", "", part) for part in parts if not _EXCEPTION.search(part))


def read_routines(written: str, attacks: Sequence[Json]) -> tuple[list[Routine], bool]:
    """Each choice as the number of times that it makes each of `attacks`, by name; and whether that is all it says."""
    text, usual = plain(written), usual_part(written)
    routines: list[Routine] = []
    for choice in _ALTERNATIVE.split(usual)[:20]:
        routines += [one for one in _routines(choice, attacks) if one and one not in routines]
    is_whole = usual == text.rstrip(".") and not re.search(r"\bif\b|[0-9]d[0-9]|casts|different|combination", text)
    return routines[:_MOST_ROUTINES], is_whole


def _routines(text: str, attacks: Sequence[Json]) -> list[Routine]:
    is_ranged = "ranged" in text and "melee" not in text
    suited = sorted(attacks, key=lambda one: ((one.get("kind") == "ranged") != is_ranged, -_strength(one)))
    # A "Tail Stinger" may be called just "its stinger".
    named = {
        "(?<=its )" + name_pattern(one["name"].partition(" (")[0].rpartition(" ")[2]): one["name"] for one in suited
    }
    named = {key: name for key, name in named.items() if not re.search(name_pattern(name), text)}
    named |= {name_pattern(one["name"]): one["name"] for one in reversed(suited)}
    # In "three attacks: one with ...", the first number is only the sum.
    listed = re.split(r"attacks ?(?::|-)", text)[-1]
    parts = _parts(listed, named)
    total = _count(found[0]) if (found := re.search(rf"{_COUNT}(?= (?:{_KIND} )*attacks)", text)) else 0
    if "only one of which" in text or not (parts or "with its" in text):
        once = {names[0]: 1 for names, _ in parts[:1]}
        other = next((one["name"] for one in suited if one["name"] not in once and "kind" in one), None)
        if other and total > len(once):
            return [{other: total - len(once), **once}]
        return [dict.fromkeys(once, total)] if total else []
    routines = []
    for names in islice(product(*(names for names, _ in parts)), _MOST_ROUTINES):
        routines.append(dict(sum((Counter({name: n}) for name, (_, n) in zip(names, parts, strict=True)), Counter())))
    return routines


def _parts(text: str, named: dict[str, str]) -> list[tuple[list[str], int]]:
    """Each attack that is mentioned, with those that may stand in for it, and its number."""
    mentions = sorted((at.start(), -at.end(), name) for key, name in named.items() for at in re.finditer(key, text))
    parts: list[tuple[list[str], int]] = []
    done = 0
    for start, negative_end, name in mentions[:20]:
        if start < done:
            continue
        before, done = text[done:start], -negative_end
        if parts and re.fullmatch(r"(?: attacks?)?,? (?:or )?(?:with )?(?:its |a )?", before) and " or " in text:
            parts[-1][0].append(name)
        elif text[done:].startswith(" twice"):
            parts.append(([name], 2))
        else:
            parts.append(([name], _count(counts[-1]) if (counts := re.findall(_COUNT, before)) else 1))
    return parts


def _count(word: str) -> int:
    """Dice count as their average."""
    return NUMBERS.get(word) or ((dice := parse_dice(word)).lowest + dice.highest) // 2


def _strength(attack: Json) -> int:
    return parse_dice(attack["damage"]).highest if "damage" in attack else 0
