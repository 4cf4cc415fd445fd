"""The OpenAPI description and the JSON Schemas, generated from the routes and the marshmallow schemas in use."""

import inspect
import json
import re
from importlib.metadata import version
from typing import Any, cast, is_typeddict

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow.fields import Field

from refrega.formats import fields
from refrega.formats.derive import schema_for
from refrega.model.records import Json, Tagged
from refrega.views.shape_schemas import ShapeSchemas
from refrega.web.answers import Failure
from refrega.web.endpoints import API, ENDPOINTS, Endpoint

_COMPONENTS = "#/components/schemas/"
_URL_PART = re.compile(r"<(?:(\w+):)?(\w+)>")
_UPLOAD = {"type": "object", "required": ["file"], "properties": {"file": {"type": "string", "format": "binary"}}}


def openapi() -> Json:
    describer = _Describer()
    for endpoint in ENDPOINTS:
        if endpoint.rule.startswith(API):
            path = _URL_PART.sub(r"{\2}", endpoint.rule)
            describer.spec.path(path, operations={endpoint.method.lower(): describer.operation(endpoint)})
    describer.spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    return describer.finished()


def json_schema(kind: type) -> Json:
    """A schema that stands alone, of a record or of a `Tagged` family."""
    describer = _Describer()
    schema = {**describer.describe(kind), "$defs": describer.finished()["components"]["schemas"]}
    standing = json.loads(json.dumps(schema).replace(_COMPONENTS, "#/$defs/"))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **standing}


class _Describer:
    def __init__(self) -> None:
        self._names: dict[type, str] = {}
        self._families: set[type] = set()
        plugin = MarshmallowPlugin(self._name)
        self.spec = APISpec("Refrega", version("refrega"), "3.1.0", [plugin])
        self._answers = ShapeSchemas(_COMPONENTS, public=True)
        self._converter = cast(Any, plugin.converter)
        self._converter.add_attribute_function(lambda _, field, ret: self._our_field(field, ret))

    def describe(self, kind: Any) -> Json:
        if is_typeddict(kind):
            return self._answers.of(kind)
        if not issubclass(kind, Tagged) or hasattr(kind, "tag"):
            return self._converter.resolve_nested_schema(schema_for(kind))
        if kind not in self._families:  # Noted first: a command may hold another command.
            self._families.add(kind)
            members = [self.describe(member) for _, member in sorted(kind.kinds.items()) if issubclass(member, kind)]
            self.spec.components.schema(kind.__name__, {"oneOf": members})
        return {"$ref": _COMPONENTS + kind.__name__}

    def operation(self, endpoint: Endpoint) -> Json:
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": {"type": "integer" if form == "int" else "string"}}
            for form, name in _URL_PART.findall(endpoint.rule)
        ]
        if endpoint.query:
            parameters += self._converter.schema2parameters(schema_for(endpoint.query), location="query")
        content = self._json(endpoint.body) | ({"multipart/form-data": {"schema": _UPLOAD}} if endpoint.upload else {})
        return {
            "operationId": f"{endpoint.handler.__module__.rpartition('.')[2]}.{endpoint.handler.__name__}",
            "description": inspect.getdoc(endpoint.handler),
            "x-roles": sorted(endpoint.who or ["anybody"]),
            "security": [{"key": []}] if endpoint.who else [],
            "parameters": parameters,
            **({"requestBody": {"content": content}} if content else {}),
            "responses": {
                str(endpoint.status): {"description": "Success", "content": self._json(endpoint.answer)},
                "default": {"description": "Failure", "content": self._json(Failure)},
            },
        }

    def finished(self) -> Json:
        """The whole description, each schema with its record's docstring."""
        whole = self.spec.to_dict()
        for schema, name in self._names.items():
            if text := inspect.cleandoc(schema.__doc__ or ""):
                whole["components"]["schemas"][name]["description"] = text
        whole["components"]["schemas"] |= self._answers.named
        return whole

    def _json(self, kind: type | None) -> Json:
        return {"application/json": {"schema": self.describe(kind)}} if kind else {}

    def _name(self, schema: Any) -> str:
        """Records in different modules may share a name."""
        cls = schema if isinstance(schema, type) else type(schema)
        if cls not in self._names:
            twins = sum(other.__name__ == cls.__name__ for other in self._names)
            self._names[cls] = cls.__name__ + (str(twins + 1) if twins else "")
        return self._names[cls]

    def _our_field(self, field: Field[Any], so_far: Json) -> Json:
        """What apispec cannot know of the fields that are our own."""
        if isinstance(field, fields.Row):
            items = [self._converter.field2property(item) for item in field.tuple_fields]
            kind = ["array", "null"] if field.allow_none else "array"
            return {"type": kind, "prefixItems": items, "minItems": len(items), "maxItems": len(items)}
        if isinstance(field, fields.Either):
            options = [self._converter.field2property(option) for option in field.options]
        elif isinstance(field, fields.OfFamily):
            options = [self.describe(field.family)]
        else:
            if isinstance(field, fields.Anything):
                so_far.pop("type", None)
            return {}
        so_far.pop("type", None)
        return {"anyOf": options + [{"type": "null"}] * field.allow_none}
