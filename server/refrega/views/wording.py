"""Turns remarks, rulings and errors into sentences for one reader, leaving out what that reader may not know."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from math import isfinite
from typing import NamedTuple

from refrega.language import format_list, format_number, translate
from refrega.language.formatting import PLACEHOLDER
from refrega.language.glossary import glossary
from refrega.model.conditions import CONDITION_NAMES
from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter, Origin
from refrega.model.errors import RefregaError
from refrega.model.labels import Term
from refrega.model.records import Json, Tagged, values_of
from refrega.model.requests import GM, Actor
from refrega.model.ruling import Ruling
from refrega.model.values import CM_PER_INCH
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.sight.knowledge import clearance, known_to
from refrega.rules.sight.vision import is_visible

SOMEONE = N_("someone")
_LENGTHS = {
    "cm": N_("{length} cm"),
    "in": N_("{length} in"),
    "m": N_("{length} m"),
    "ft": N_("{length} ft"),
    "squares": N_("{length} squares"),
    "hexes": N_("{length} hexes"),
}
_SINGULARS = {"squares": N_("1 square"), "hexes": N_("1 hex")}
_SURFACE_UNITS = {"table": "cm", "grid": "squares", "hex_rows": "hexes", "hex_columns": "hexes"}
# The placeholders that hold the name of a weapon, an effect, a resource or a mount.
_NAMES = frozenset({"name", "weapon", "mount"})
_MOST_TEMPLATES = 8_000
_AS_WRITTEN = (str, int)
_AS_THEY_ARE = frozenset({str, int, bool, type(None)})
_SCALARS, _ARRAYS, _OBJECTS = (str, int), (tuple, list), (dict, Mapping)


class Unit(NamedTuple):
    """A length on the surface, times `per`, is in `name`."""

    name: str = "cm"
    per: float = 1.0


CM = Unit()


class Acquaintance(NamedTuple):
    """A model that the reader knows of, and whether they may read its sheet."""

    name: str
    is_open: bool


class Reader(NamedTuple):
    """Somebody who is sent text. `find` gives None for a model that they do not know of."""

    language: str
    actor: Actor = GM
    unit: Unit = CM
    find: Callable[[str], Acquaintance | None] = lambda _: None
    origin: Origin | None = None

    def local(self, text: str) -> str:
        """One of a ready map's own texts in this reader's language; any other as it is."""
        return glossary(self.origin.map, self.origin.language, self.language).get(text, text) if self.origin else text


def unit_of(encounter: Encounter) -> Unit:
    square, own = encounter.rules.square, _SURFACE_UNITS[encounter.map.surface]
    unit = CM if own == "cm" else Unit(own if square.unit == "squares" else square.unit, square.length)
    return Unit("in", unit.per / CM_PER_INCH) if unit.name == "cm" and encounter.rules.inches else unit


def reader_of(encounter: Encounter, actor: Actor, language: str) -> Reader:
    known = known_to(encounter, actor)

    def find(model_id: str) -> Acquaintance | None:
        model = known.creature(model_id)
        return Acquaintance(model.label, clearance(encounter, actor, model) >= Seen.SIDE) if model else None

    return Reader(language, actor, unit_of(encounter), find, encounter.origin)


def reader_after(before: Encounter, after: Encounter, actor: Actor, language: str) -> Reader:
    """The reader of a command's ruling. Under fog, they still know of a model that it made them look away from."""
    earlier, reader = reader_of(before, actor, language), reader_of(after, actor, language)

    def find(model_id: str) -> Acquaintance | None:
        old, new = before.models.get(model_id), after.models.get(model_id)
        is_still_there = old and new and old.at == new.at and is_visible(after, new)
        return reader.find(model_id) or (earlier.find(model_id) if is_still_there else None)

    return reader._replace(find=find)


def models_named(remark: Remark) -> list[str]:
    phrase = Phrase.known.get(remark.key)
    named = [remark.by] if remark.by else []
    for name, form in phrase.formats.items() if phrase else ():
        if form == "model" and name != "by":
            named.append(remark.params[name])
        elif form == "models":
            named.extend(remark.params[name])
    return named


def is_told(remark: Remark, reader: Reader) -> bool:
    phrase = Phrase.known.get(remark.key)
    if reader.actor.is_gm or phrase is None or phrase.told is Told.NOBODY:
        return reader.actor.is_gm
    if phrase.told is Told.SEATS:
        return reader.actor.seat is not None and reader.actor.seat in remark.params.get("seats", ())
    found = [reader.find(model_id) for model_id in models_named(remark)]
    if phrase.told is Told.ANY_WITNESS:
        return any(found) or not found
    return all(found) and (phrase.told is Told.WITNESSES or any(first and first.is_open for first in found[:1]))


def word(remark: Remark, reader: Reader) -> dict[str, Json]:
    """`{code, text, ...}`. Models that the reader does not know of go unnamed; `is_told` decides on the whole."""
    phrase = Phrase.known.get(remark.key)
    if phrase is None:
        return {"code": remark.code, "text": remark.key}
    worded, params = {"code": remark.code, "text": sentence(remark, reader)}, remark.params
    extras = {
        "by": remark.by if remark.by and (reader.actor.is_gm or reader.find(remark.by)) else None,
        "at": remark.at and list(remark.at),
        "rule": phrase.rule,
        "dice": [{"sides": sides, "face": face, "kept": kept} for sides, face, kept in params.get("faces", ())] or None,
        **{name: plain(remark.params.get(name), reader) for name in phrase.fields},
    }
    return worded | {name: value for name, value in extras.items() if value is not None}


def sentence(remark: Remark, reader: Reader) -> str:
    phrase = Phrase.known.get(remark.key)
    if phrase is None:
        return remark.key
    values = {}
    for name, form in phrase.formats.items():
        value = remark.by if name == "by" else remark.params.get(name)
        if name in _NAMES and isinstance(value, str):
            value = reader.local(value)
            if name == "name" and value in CONDITION_NAMES:
                value = translate(reader.language, value)
        values[name] = _placeholder(value, form, reader)
    return _template(reader.language, phrase.template).format_map(values)


def word_all(remarks: Iterable[Remark], reader: Reader) -> list[dict[str, Json]]:
    return [word(remark, reader) for remark in remarks if is_told(remark, reader)]


def word_ruling(ruling: Ruling, reader: Reader) -> dict[str, Json]:
    subject = reader.find(ruling.model) if ruling.model else None
    return {
        **plain(ruling.details, reader),
        "legal": ruling.legal,
        "outcome": ruling.outcome,
        "overridden": ruling.overridden,
        "can_override": ruling.can_override,
        "cost": round(ruling.cost, 6),
        "left": round(ruling.left, 6) if ruling.left is not None and subject and subject.is_open else None,
        "path": plain(ruling.path, reader),
        "reasons": word_all(ruling.reasons, reader),
        "notes": word_all(ruling.notes, reader),
    }


def word_error(error: RefregaError, language: str) -> str:
    reader = Reader(language)
    values = {name: _placeholder(value, "", reader) for name, value in error.params.items()}
    return _template(language, error.template).format_map(values)


def plain(value: object, reader: Reader) -> Json:
    """Anything that a rule returns, as JSON: remarks and rulings are worded, and what is not finite is null."""
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, float):
        return float(value) if isfinite(value) else None
    if isinstance(value, _ARRAYS):
        if _AS_THEY_ARE.issuperset(map(type, value)):
            return list(value)
        return [plain(item, reader) for item in value if not isinstance(item, Remark) or is_told(item, reader)]
    if isinstance(value, Term):
        return translate(reader.language, value)
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, _OBJECTS):
        return {key: item if type(item) in _AS_THEY_ARE else plain(item, reader) for key, item in value.items()}
    if isinstance(value, Remark):
        return word(value, reader) if is_told(value, reader) else None
    if isinstance(value, Ruling):
        return word_ruling(value, reader)
    if not is_dataclass(value):
        raise TypeError(f"{type(value).__name__} cannot be sent")
    tag: dict[str, Json] = {"type": value.tag} if isinstance(value, Tagged) else {}
    return plain(tag | values_of(value), reader)


@lru_cache(maxsize=_MOST_TEMPLATES)
def _template(language: str, msgid: str) -> str:
    """Without its placeholders' formats, since their values are worded already."""
    return PLACEHOLDER.sub(r"{\1}", translate(language, msgid))


def _placeholder(value: Json, form: str, reader: Reader) -> str:
    language = reader.language
    if form == "model":
        found = reader.find(value)
        return reader.local(found.name) if found else str(value) if reader.actor.is_gm else translate(language, SOMEONE)
    if form == "models":
        return format_list(language, list(dict.fromkeys(_placeholder(item, "model", reader) for item in value)))
    if form == "term":
        return translate(language, reader.local(value)) if value else ""
    if form == "length":
        return _length(value * reader.unit.per, reader)
    if type(value) in _AS_WRITTEN:
        return str(value)
    if isinstance(value, RefregaError):
        return word_error(value, language)
    if isinstance(value, Remark):
        return sentence(value, reader)
    return format_number(language, value, 2) if isinstance(value, int | float) else str(value)


def _length(length: float, reader: Reader) -> str:
    if reader.unit.name in _SINGULARS and length == 1:
        return translate(reader.language, _SINGULARS[reader.unit.name])
    # A limit that is broken by a hair must not read as "0 cm".
    number = format_number(reader.language, length, 1 if abs(length) >= 0.1 else 2)
    return _template(reader.language, _LENGTHS[reader.unit.name]).format(length=number)
