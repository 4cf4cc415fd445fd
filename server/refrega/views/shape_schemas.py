"""JSON Schemas of what is sent, read off the shapes, the records and the return types of the rules."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from refrega.computer.standard import RULESET
from refrega.model.declarations import Mark, Seen, declared
from refrega.model.labels import Term
from refrega.model.model import Model
from refrega.model.records import Json, Tagged
from refrega.model.requests import Query
from refrega.model.ruling import Ruling
from refrega.model.words import Phrase, Remark
from refrega.rules.core.hooks import MODEL_FACTS, TABLE_FACTS
from refrega.rules.core.ruleset import Hook
from refrega.views.model_view import fields_sent
from refrega.views.shapes import ModelView, PromptView, Said, Verdict, View

_SCALARS: Mapping[Any, str] = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
# What `wording.plain` makes of these.
_WORDED: Mapping[Any, type] = {Term: str, Remark: Said, Ruling: Verdict}


class Member(NamedTuple):
    hint: Any
    is_required: bool

    @property
    def is_public(self) -> bool:
        return Mark.PUBLIC in getattr(self.hint, "__metadata__", ())


class ShapeSchemas:
    """Describes annotations, and gathers in `named` the schemas that they refer to, as `prefix` and a name.

    With `public`, it describes only the fields that are promised, and allows others. Without, it allows no others.
    """

    def __init__(self, prefix: str = "#/$defs/", *, public: bool = False) -> None:
        self.named: dict[str, Json] = {}
        self._prefix = prefix
        self._public = public
        self._shapes: dict[str, type] = {}

    def of(self, hint: Any) -> Json:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(args[0])
        if origin is Literal:
            return {"enum": list(args)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(arg) for arg in args]}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(args[1])}
        if origin is tuple and args[-1] is not Ellipsis:
            items = [self.of(arg) for arg in args]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "maxItems": len(items)}
        if origin in (tuple, list, Sequence):
            return {"type": "array", "items": self.of(args[0])}
        if hint is Any:
            return {}
        hint = _WORDED.get(hint, hint)
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if isinstance(hint, type) and issubclass(hint, Tagged):
            return {"type": "object", "title": hint.__name__, "required": ["type"]}
        return self._object(hint)

    def _object(self, shape: type) -> Json:
        members = {name: member for name, member in _members(shape).items() if member.is_public or not self._public}
        if not members:
            return {"type": "object"}
        name = shape.__name__
        if self._shapes.setdefault(name, shape) is not shape:
            raise TypeError(f"{shape.__module__} and {self._shapes[name].__module__} both send a {name}: rename one")
        if name not in self.named:
            schema = self.named[name] = {"type": "object"}  # Noted first: a shape may hold itself.
            schema["properties"] = {key: self.of(member.hint) for key, member in members.items()}
            schema["required"] = [key for key, member in members.items() if member.is_required]
            if not self._public:
                schema["additionalProperties"] = False
            if shape.__doc__ and not shape.__doc__.startswith(f"{name}("):
                schema["description"] = inspect.cleandoc(shape.__doc__)
        return {"$ref": self._prefix + name}


def query_answers() -> dict[str, Any]:
    """The annotation of each query's answer, by the query's type."""
    return {kind.tag: _returned_by(handler) for kind, handler in RULESET.handlers.items() if issubclass(kind, Query)}


def _members(shape: type) -> dict[str, Member]:
    if is_dataclass(shape):
        return {name: Member(field.hint, True) for name, field in declared(shape).items()}
    if not is_typeddict(shape):
        raise TypeError(f"What is sent must be a TypedDict or a record, and {shape} is neither")
    own = {
        name: Member(
            get_args(hint)[0] if get_origin(hint) is NotRequired else hint, name in vars(shape)["__required_keys__"]
        )
        for name, hint in get_type_hints(shape, include_extras=True).items()
    }
    return _declared_elsewhere(shape) | own


def _declared_elsewhere(shape: type) -> dict[str, Member]:
    if shape is View:
        return _facts(TABLE_FACTS)
    if shape is ModelView:
        sheet = declared(Model)
        fields = {name: Member(sheet[name].hint, name in fields_sent(Seen.ALL)) for name in fields_sent(Seen.GM)}
        return fields | _facts(MODEL_FACTS)
    if shape is Said:
        return {name: Member(Json, False) for phrase in Phrase.known.values() for name in phrase.fields}
    if shape is PromptView:  # It may hold its question.
        return {name: Member(_private(member.hint), False) for name, member in _members(Said).items()}
    return {}


def _private(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def _facts(hook: Hook[..., Any]) -> dict[str, Member]:
    shapes = {listener: _returned_by(listener) for listener in RULESET.listeners(hook)}
    for listener, shape in shapes.items():
        if not is_typeddict(shape):
            raise TypeError(
                f"{listener.__module__}.{listener.__name__} must declare its fields by returning a TypedDict"
            )
    return {name: member for shape in shapes.values() for name, member in _members(shape).items()}


def _returned_by(function: Callable[..., Any]) -> Any:
    return get_type_hints(function, include_extras=True)["return"]
