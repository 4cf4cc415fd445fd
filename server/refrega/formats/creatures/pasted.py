"""Stat blocks in English, copied from a book of 2014 or 2024, from a web page or from Markdown."""

import re

from refrega.formats.creatures.stat_block import BY_SHORT_NAME, Feature, Section, StatBlock, bonuses_in
from refrega.formats.rosters.roster import check_model_count
from refrega.formats.rosters.vocabulary import PLAIN

_SIZE = "(?:tiny|small|medium|large|huge|gargantuan)"
_KIND_LINE = re.compile(rf"({_SIZE})(?: or {_SIZE})? ([a-z][a-z ]{{2,40}})(?:\(.*|,.*|)", re.IGNORECASE)
_LABEL = re.compile(
    r"(armou?r class|ac|hit points|hp|speed|initiative|saving throws|saves|skills|senses|languages|gear|challenge|cr"
    r"|proficiency bonus|(?:damage |condition )?(?:resistances?|immunities|vulnerabilities))\b:? ?",
    re.IGNORECASE,
)
_SYNONYMS = {
    "armor class": "ac",
    "armour class": "ac",
    "hit points": "hp",
    "challenge": "cr",
    "saving throws": "saves",
    "resistance": "resistances",
}
_SECTIONS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonus actions": "bonus",
    "reactions": "reaction",
    "legendary actions": "legendary",
    "mythic actions": "other",
    "lair actions": "other",
}
_SMALL_WORD = "(?:of|the|and|or|a|an|in|on|to|with|from|for)"
_TITLE = re.compile(
    rf"([A-Z][\w'’/-]*(?: (?:[A-Z][\w'’/-]*|{_SMALL_WORD})){{0,5}}(?: \([^()]{{1,80}}\))?)\.(?: (.*)|$)"
)
# Home-made blocks often write "Acid spray", where the books have "Acid Spray".
_PLAIN_TITLE = re.compile(r"((?!(?:The|It|A|If|On) )[A-Z][\w'’-]*(?: [\w'’-]+){1,2}(?: \([^()]{1,80}\))?)\. ([A-Z].*)")
_ATTACK_TITLE = re.compile(r"([A-Z][^.:]{1,60})[.:] ((?:Melee|Ranged) .*)")
# A scan or a hurried hand garbles titles: "C1aw, Melee Weapon Attack", "acid spray (Recharge 5-6) The newt".
# These are told by what follows them. Otherwise the action's saving throw would pass for part of the one before.
_ATTACK = r"(?:Melee|Ranged)(?: or Ranged)?(?: Weapon| Spell)? Attack"
_GARBLED_TITLES = (
    re.compile(rf"([^.:]{{0,60}}?)\W{{0,3}}({_ATTACK}(?: Roll)?:.*)", re.IGNORECASE),
    re.compile(r"([^.:()]{1,40}\((?:recharge|[0-9]/day|costs)[^()]{0,40}\))\W{0,3}(.*)", re.IGNORECASE),
    re.compile(
        r"(?!(?i:the|it|hit|miss|trigger|response|(?:\w+ )?(?:failure|success)|\w+ saving|at will|cantrips?)\b)"
        r"((?:[^\s.:,]{1,20} ){0,3}[^\s.:,]{1,20}) ?[.:,;] ?((?:The|It|Each|One|An?|\w+ Saving) .*)"
    ),
)
_SCORE_WORD = re.compile(
    rf"(?:{'|'.join([*BY_SHORT_NAME, *BY_SHORT_NAME.values()])}|mod|save)\b(?![.,])", re.IGNORECASE
)
_LONGEST_LINE = 4_000
_MOST_LINES = 1_000


def read_pasted(text: str) -> list[StatBlock]:
    """Empty for a text that holds no stat block, such as rows of a sheet."""
    written = [line[:_LONGEST_LINE] for line in text.splitlines() if re.search(r"\w", line)]
    lines = [" ".join(re.sub(r"[*_>#|]", " ", line).split()).replace(" .", ".").lstrip("-• ") for line in written]
    starts = [start for index, line in enumerate(lines) if (start := _start(lines, written, index)) is not None]
    check_model_count(len(starts))
    return [_block(lines[start:end][:_MOST_LINES]) for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _start(lines: list[str], written: list[str], index: int) -> int | None:
    """The line of the name, if the armour class is on this one."""
    if not (armour := re.match(r"(?:armou?r class|ac)(?::? (?P<number>[0-9])|$)", lines[index], re.IGNORECASE)):
        return None
    if not any(re.match(r"(?:hit points|hp)\b", line, re.IGNORECASE) for line in lines[index + 1 : index + 6]):
        return None
    if index > 1 and _KIND_LINE.fullmatch(lines[index - 1]):
        return index - 2
    # A sheet with a creature in each column has such lines too, but with tabs.
    return index - 1 if index and "\t" not in written[index].strip() and armour["number"] else None


def _block(lines: list[str]) -> StatBlock:
    name, *rest = lines
    kind = _KIND_LINE.fullmatch(rest[0])
    end = next((index for index, line in enumerate(rest) if index and _begins_features(line)), len(rest))
    labelled, scores = _head(rest[bool(kind) : end])
    numbers, saves = _scores(scores)
    initiative = re.search(r"initiative:? ([-+] ?[0-9]+)", " ".join(rest[:end]).translate(PLAIN), re.IGNORECASE)
    legendary = re.search(r"([1-9]) legendary actions|action uses: ([1-9])", " ".join(rest), re.IGNORECASE)
    return StatBlock(
        name=name.title() if name.isupper() else name,
        size=kind and kind[1],
        kind=kind[2] if kind else "",
        challenge=labelled.get("cr"),
        hit_points=labelled.get("hp"),
        armour=labelled.get("ac"),
        initiative=initiative and initiative[1],
        speeds=labelled.get("speed", ""),
        scores=numbers,
        saves=saves | bonuses_in(labelled.get("saves", "")),
        skills=bonuses_in(labelled.get("skills", "")),
        senses=labelled.get("senses", ""),
        resists=labelled.get("resistances", ""),
        immune=labelled.get("immunities", ""),
        vulnerable=labelled.get("vulnerabilities", ""),
        legendary_uses=int(legendary[1] or legendary[2]) if legendary else 3,
        features=_features(rest[end:]),
    )


def _begins_features(line: str) -> bool:
    return line.lower().rstrip(":") in _SECTIONS or bool(_title(line))


def _title(line: str) -> re.Match[str] | None:
    return _TITLE.fullmatch(line) or _PLAIN_TITLE.fullmatch(line) or _ATTACK_TITLE.fullmatch(line)


def _garbled_title(line: str, before: list[str]) -> re.Match[str] | None:
    """Only at the head of a section, or after a whole sentence."""
    if before and not before[-1].endswith((".", ".)")):
        return None
    return next((found for pattern in _GARBLED_TITLES if (found := pattern.fullmatch(line))), None)


def _head(lines: list[str]) -> tuple[dict[str, str], str]:
    """The values by their labels, and the table of scores. A line with no label goes on with the one before."""
    values = {"scores": ""}
    key = "scores"
    for line in (line.translate(PLAIN) for line in lines):
        if label := _LABEL.match(line):
            key = re.sub("^(?:damage|condition) ", "", label[1].lower())
            key = _SYNONYMS.get(key, key)
            values[key] = f"{values[key]}; {line[label.end() :]}" if key in values else line[label.end() :]
            continue
        key = "scores" if _SCORE_WORD.match(line) and not (key == "saves" and values[key].endswith(",")) else key
        values[key] = f"{values[key]} {line}".strip()
    return values, values.pop("scores").lower()


def _scores(table: str) -> tuple[dict[str, str], dict[str, str]]:
    """The scores and the saves. Only the table of 2024 has the saves: "Str 12 +1 +3"."""
    names = [BY_SHORT_NAME[short] for short in re.findall(rf"\b({'|'.join(BY_SHORT_NAME)})", table)]
    cells = re.findall(r"(?<![-+(0-9])([0-9]{1,2})\b(?: [-+][0-9]{1,2} ([-+]?[0-9]{1,2}))?", table)
    by_name = dict(zip(names, cells, strict=False))
    return {name: score for name, (score, _) in by_name.items()}, {
        name: save for name, (_, save) in by_name.items() if save
    }


def _features(lines: list[str]) -> tuple[Feature, ...]:
    section: Section = "trait"
    found: list[tuple[Section, str, list[str]]] = []
    text: list[str] = []
    for line in lines:
        if (heading := line.lower().rstrip(":")) in _SECTIONS and line[0].isupper():
            section, text = _SECTIONS[heading], []
        elif (title := _title(line)) and (not _is_unfinished(text) or _ATTACK_TITLE.match(line)):
            text = [title[2] or ""]
            found.append((section, title[1], text))
        elif title := _garbled_title(line, text):
            text = [title[2]]
            found.append((section, title[1], text))
        else:
            text.append(line)
    return tuple(Feature(section, name, " ".join(text).strip()) for section, name, text in found)


def _is_unfinished(lines: list[str]) -> bool:
    """A narrow column can break a sentence so that its end looks like a title. A list of spells has no full stop."""
    if not lines or lines[-1].endswith((".", ":", "!", ".)")):
        return False
    return lines[-1].endswith(",") or not any(re.search(r"(?i)(?:will\)?|slots?\)|day|each):", line) for line in lines)
