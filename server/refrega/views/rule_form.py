"""The house rules as a form, read off their own annotations. A rule that has a `Help` appears here by itself."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from refrega.model.declarations import Between, Declared, Help, declared
from refrega.model.house_rules import Rules
from refrega.model.labels import InCm, Labels, Term
from refrega.model.presets import PRESETS
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.rules.budgets.choices import BUDGETS

# In the order of the page, by the class that declares the rules. A class that is not here comes under the first.
SECTIONS = {
    "Rules": N_("The table"),
    "AllowanceRules": N_("Movement budget"),
    "MovementRules": N_("Zones and charges"),
    "PoolRules": N_("Speed pool"),
    "PaceRules": N_("Pace and burden"),
    "GroundRules": N_("Terrain"),
    "FightRules": N_("Attacks and reactions"),
    "D20Rules": N_("d20 rules"),
    "EffectRules": N_("Effects"),
    "ClockRules": N_("The clock"),
    "SightRules": N_("Fog and light"),
}
_TYPES: Mapping[Any, str] = {bool: "switch", int: "integer", float: "number", str: "text"}


def rule_fields() -> Mapping[str, Json]:
    """Each house rule's description, by name."""
    return {field["name"]: field for field in _fields_of(Rules)}


def _fields_of(cls: type) -> Iterator[Json]:
    for name, field in declared(cls).items():
        if described := field.mark(Help):
            label = {
                "name": name,
                "label": Term(described.label),
                "help": Term(described.text) if described.text else "",
            }
            yield label | (
                _choice({key: part.label for key, part in BUDGETS.items()}) if name == "budget" else _shape(field.hint)
            )


def _shape(hint: Any, marks: tuple[Any, ...] = ()) -> dict[str, Json]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(args[0], marks + args[1:])
    if NoneType in args:
        return {**_shape(args[0], marks), "optional": True}
    labels = found.labels if (found := Declared(hint, marks).mark(Labels)) else {}
    if origin is Literal:
        return _choice({value: labels.get(value, value) for value in args})
    if origin is Mapping:
        each = _shape(args[1])
        return {"type": "group", "fields": [{"name": key, "label": Term(text), **each} for key, text in labels.items()]}
    if is_dataclass(hint) and isinstance(hint, type):
        return {"type": "group", "fields": list(_fields_of(hint))}
    bounds = Declared(hint, marks).mark(Between)
    unit = {"in_cm": True} if Declared(hint, marks).mark(InCm) else {}
    return {"type": _TYPES[hint], **unit} | ({"min": bounds.low, "max": bounds.high} if bounds else {})


def _choice(labels: Mapping[str, str]) -> dict[str, Json]:
    return {"type": "choice", "options": [{"value": value, "label": Term(label)} for value, label in labels.items()]}


def _section_of(name: str) -> str:
    owner = next(cls.__name__ for cls in Rules.__mro__ if name in inspect.get_annotations(cls))
    return owner if owner in SECTIONS else "Rules"


def rule_form() -> Json:
    """Every house rule with its label, help and range, by section; the defaults; and what each preset changes."""
    fields = rule_fields()
    return {
        "sections": [
            {"title": Term(title), "fields": [field for name, field in fields.items() if _section_of(name) == section]}
            for section, title in SECTIONS.items()
        ],
        "defaults": Rules(),
        "presets": [
            {"id": name, "label": Term(preset.label), "summary": Term(preset.summary), "rules": preset.rules}
            for name, preset in PRESETS.items()
        ],
    }
