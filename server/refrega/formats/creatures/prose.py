"""Reads what an action's English prose does to its targets, in the wording of 2014 and of 2024. Lengths are in feet."""

import re

from refrega.formats.creatures.stat_block import ABILITIES, BY_SHORT_NAME, LONGEST_TEXT
from refrega.model.conditions import CONDITIONS
from refrega.model.records import Json, frozen

DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant",
    "slashing", "thunder",
)  # fmt: skip
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
FEET = r"([0-9]{1,4})[- ]?(?:ft|foot|feet)\b"

_TYPE = "|".join(DAMAGE_TYPES)
_DICE = r"[0-9]{1,3}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,4}(?:d[0-9]{1,3})?){0,5}"
_AMOUNT = rf"\b(?:[0-9]{{1,4}} ?\( ?(?P<dice>{_DICE}|[0-9]{{1,4}}) ?\)|(?P<bare>{_DICE}|[0-9]{{1,4}}))"
_DAMAGE = re.compile(rf"{_AMOUNT} (?:(?P<type>{_TYPE})(?: or \w+)? )?damage")
_HEALING = re.compile(rf"regains {_AMOUNT} hit points")
_ABILITY = "|".join((*ABILITIES, *BY_SHORT_NAME))
_SAVE = re.compile(
    rf"dc ?(?P<dc>[0-9]{{1,2}}) (?:(?P<stat>{_ABILITY})(?: or \w+)? )?sav(?:ing throw|e)"
    rf"|(?P<stat_first>{_ABILITY}) saving throw: dc ?(?P<dc_last>[0-9]{{1,2}})"
)
_CONDITION = re.compile(
    rf"(?<!no longer )(?<!isn't )(?<!n't be )(?<!while )(?<!already )\b({'|'.join(CONDITIONS)})\b"
    r"(?! (?:target|creature|in this way))(?<!creature grappled)"
)
# A sentence that goes on with what a hit or a failed save does.
_GOES_ON = re.compile(
    r",|and |(?:first )?failure:|on a fail|if the (?:save|saving throw) fails,|until th\w+ (?:grapple|poison)"
    r"|while (?:poisoned|grappled)|the (?:target|creature) (?:is|has the)"
    r"|the (?:target|creature) takes .* on a fail|a (?:target|creature) that fails"
    r"|if (?:the target|it) is (?:a )?(?:creature|\w+ or smaller)"
)
# One that seems to, but holds only in some cases or tells of later.
_ASIDE = re.compile(r"advantage on the attack roll|contest|petrified for|is immune|swallow")
# A sentence whose whole meaning is taken up elsewhere, or that changes nothing on the board.
_ACCOUNTED_FOR = re.compile(r"repeats? the sav|^success: half|^on a success|^after 1 minute|spreads? around corners")
# What an ability cannot say.
_BEYOND = re.compile(
    r"hit point max|disease|curse|swallow|engulf|attach|petrif|corrode|dissolve|ignite|\bdie\b|contest|advantage"
    r"|regain|or smaller|other than|\bnon-|n't|(?:grappled|charmed) by|'s space|random|possess|humanoid|prone creature"
    r"|damage,? (?:if|or [0-9]|while|with)|score is|turn (?:in|there)|flung|or fewer|ongoing|provided that"
)
_MOST_ROUNDS = 10_000
_CONTACT_FEET = 5
_SPELLINGS = str.maketrans({"’": "'", "−": "-", "–": "-", "—": " - ", "\u00ad": "", "*": "", "_": ""})


@frozen
class Reading:
    """`impacts` fit an `on_hit`. If it is not `whole`, the text says more than they do."""

    impacts: list[Json]
    whole: bool


def plain(text: str) -> str:
    """In lower case, on one line, and in our spelling. Every function here takes such a text."""
    return " ".join(text[:LONGEST_TEXT].translate(_SPELLINGS).lower().split()).replace("paralyzed", "paralysed")


def sentences(text: str) -> list[str]:
    return [one for one in re.split(r"(?<!\bft)\.(?: |$)|(?<=ft)\. (?=failure|each|the |a |if )", text) if one.strip()]


def read_damage(text: str) -> Json:
    """The first damage, and whatever is always added to it, as the fields of an impact."""
    parts: list[Json] = []
    for found in _DAMAGE.finditer(text):
        if re.match(r" (?:at the (?:start|end)|for every)", text[found.end() :]):
            continue
        is_added = text[: found.start()].endswith(("plus ", "damage and "))
        if not parts or (is_added and not re.match(r",? if\b", text[found.end() :])):
            parts.append({"damage": _formula(found)} | ({"damage_type": found["type"]} if found["type"] else {}))
    return parts[0] | ({"more_damage": parts[1:]} if parts[1:] else {}) if parts else {}


def read_healing(text: str) -> str | None:
    return _formula(found) if (found := _HEALING.search(text)) else None


def read_hit(text: str) -> tuple[Json, Reading]:
    """What follows "Hit:": the damage of the blow itself, and the rest."""
    first, *others = sentences(text) or [""]
    blow = re.split(r",? and (?=the |if |it )", first)[0] if _DAMAGE.match(first) else ""
    rest = ". ".join(filter(None, [first[len(blow) :].strip(), *others]))
    cut = rest.rfind(". ", 0, save.start()) + 1 if (save := _SAVE.search(rest)) else len(rest)
    always = sentences(rest[:cut])
    read = [one for one in always if _goes_on(one)]
    impacts = _impacts(". ".join(read))
    saved = read_save(rest[cut:].strip()) if save else Reading([], whole=True)
    whole = saved.whole and read == always and bool(impacts or not always) and not _BEYOND.search(text)
    return read_damage(blow), Reading([*impacts, *saved.impacts], whole)


def read_save(text: str) -> Reading:
    """One impact with the first save that the text asks for."""
    save = _SAVE.search(text)
    if not save or re.search(r"(?:^|\. )if (?!the target (?:can see|is (?:a|\w+ or) ))[^.]*$", text[: save.start()]):
        return Reading([], whole=False)
    stat = BY_SHORT_NAME.get((save["stat"] or save["stat_first"] or "")[:3], "")
    terms = {"dc": int(save["dc"] or save["dc_last"]), "stat": stat}
    first, *others = sentences(f"-{text[save.end() :]}")
    # The 2024 books name the targets here, and say what happens only after "Failure:".
    read = [*([first] if save["dc"] else []), *(one for one in others if _goes_on(one))]
    if before := re.search(r"takes? ([^.]{1,200}),? or half [\w ]{1,30} successful $", text[: save.start()]):
        read = [before[1]]
    repeats = re.search(r"repeats? the sav[\w ]* at the end", text)
    impacts = _impacts(". ".join(read), [{"kind": "save", "when": "end", **terms}] if repeats else [])
    if not impacts:
        return Reading([], whole=False)
    halves = bool(re.search(r"half (?:as much|damage|on a success|the \w* ?damage)", text))
    whole = all(one in read or _ACCOUNTED_FOR.search(one) for one in others) and not _BEYOND.search(text)
    # A second condition would need a second roll. The gravest is named last, as in "poisoned ... and paralysed".
    # A grapple wins, since nothing else would let the target break free.
    held = [one for one in impacts if one.get("effect", {}).get("condition") == "grappled"]
    impact = impacts[0] | (held or impacts)[-1] | {"save": terms | {"halves": halves}}
    return Reading([impact], whole and len(impacts) == 1)


def read_target(text: str) -> Json:
    """Whom an action that is no attack is aimed at. Where the text names no distance, it needs contact."""
    if cone := re.search(rf"{FEET}\.? cone", text):
        return {"shape": "cone", "size": int(cone[1])}
    if line := re.search(rf"{FEET}\.?(?:-long,? [0-9]+-foot-wide)? line|line [a-z ]{{0,40}}{FEET}\.? long", text):
        width = re.search(rf"{FEET}\.?[- ]wide", text)
        return {"shape": "line", "size": int(line[1] or line[2]), "width": int(width[1]) if width else 5}
    distances = [int(feet) for feet in re.findall(rf"within {FEET}", text)]
    radius = re.search(rf"{FEET}\.?[- ](?:radius|emanation)", text)
    is_many = re.search(
        r"\b(?:each|every|all) (?!of (?:its|which|the))(?:[\w-]+ ){0,2}(?:creature|enemy|humanoid|target)", text
    )
    if re.search(r"\bpoint (?!max)", text) and distances and (radius or distances[1:]):
        return {"shape": "circle", "range": distances[0], "size": int(radius[1]) if radius else distances[1]}
    if radius or (is_many and (distances or "'s space" in text)):
        size = int(radius[1]) if radius else distances[0] if distances else _CONTACT_FEET
        affects = "enemies" if re.search(r"(?:'s|its) choice (?:that|in|within)|each enemy", text) else "others"
        return {"shape": "circle", "range": 0, "size": size, "affects": affects}
    target: Json = {"range": distances[0] if distances else _CONTACT_FEET}
    if several := re.search(r"\b(two|three|four|five) (bolts|creatures|targets)", text):
        target |= {"count": NUMBERS[several[1]], "repeats": several[2] == "bolts"}
    return target


def _goes_on(sentence: str) -> bool:
    return bool(_GOES_ON.match(sentence)) and not _ASIDE.search(sentence)


def _formula(found: re.Match[str]) -> str:
    return (found["dice"] or found["bare"]).replace(" ", "")


def _impacts(text: str, endings: list[Json] | None = None) -> list[Json]:
    """The damage, the push and the first condition in one impact, and one more for each further condition."""
    first = read_damage(text)
    if moved := re.search(rf"\b(push|pull|flung)\w* (?:[a-z]+ ){{0,4}}{FEET}", text):
        first["push"] = int(moved[2]) * (-1 if moved[1] == "pull" else 1)
    if re.search(r"(?:knocked|falls?|has the) prone", text):
        first["prone"] = True
    conditions = [] if "swallow" in text else list(dict.fromkeys(_CONDITION.findall(text)))
    effects = [{"condition": condition, **_duration(text)} for condition in conditions]
    if effects[1:]:
        # Effects of one name renew each other, so these cannot all go by that of the action.
        effects = [effect | {"name": CONDITIONS[effect["condition"]].name} for effect in effects]
    if effects and (pulses := [*_ongoing_damage(text), *(endings or [])]):
        effects[-1]["pulses"] = pulses
    impacts = [{"effect": effect} for effect in effects] or [{}]
    return [impact for impact in (first | impacts[0], *impacts[1:]) if impact]


def _ongoing_damage(text: str) -> list[Json]:
    ongoing = re.search(rf"{_DAMAGE.pattern} at the (?P<when>start|end) of each", text)
    return [{"kind": "damage", "when": ongoing["when"], "amount": _formula(ongoing)}] if ongoing else []


def _duration(text: str) -> Json:
    if turn := re.search(r"until the (start|end) of (its|the [\w -]{1,40}'s) next turn", text):
        return {"until": turn[1], "of": "target" if turn[2] in ("its", "the target's", "the creature's") else "user"}
    if span := re.search(r"for ([1-9][0-9]?) (round|minute|hour|day)", text):
        return {"rounds": rounds} if (rounds := int(span[1]) * ROUNDS_IN[span[2]]) <= _MOST_ROUNDS else {}
    return {}
