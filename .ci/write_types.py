"""Writes static/net/types.d.ts: the server's JSON Schemas as TypeScript."""

import json
from pathlib import Path

from refrega.forecast.report import Forecasts
from refrega.model.records import Json
from refrega.model.requests import Command, Query, Role
from refrega.views.shape_schemas import ShapeSchemas, query_answers
from refrega.views.shapes import Verdict, View
from refrega.web.description import json_schema

TARGET = Path(__file__).parent.parent / "static/net/types.d.ts"
SCALARS = {"string": "string", "number": "number", "integer": "number", "boolean": "boolean", "null": "null"}
PREAMBLE = """// Written by .ci/types from the server's schemas. Do not edit.

/** In the surface's unit: cm on the table, squares on a grid. y goes up. */
export type Point = [number, number];
export type Json = Record<string, any>;
type FieldOf<Union> = Union extends unknown ? keyof Union : never;
/** Lets any member's field be read from the union; a member that lacks it gives undefined. */
type Readable<Union, Field extends PropertyKey = FieldOf<Union>> = Union extends unknown
  ? Union & { [Absent in Exclude<Field, keyof Union>]?: undefined }
  : never;
export type Command = Readable<Commands.Command>;
export type Query = Queries.Query;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
export type QueryType = Query["type"];
export type QueryOf<Type extends QueryType> = Query & { type: Type };
export type Remark = Said;
export type Ruling = Verdict;
export type Model = ModelView;
export type Prompt = PromptView;
export type GameMap = MapView;
export type Wall = WallView;
export type Picture = PictureView;
/** The page itself adds who is online: in this scene, or `elsewhere` in the campaign. */
export type Seat = SeatView & { online: boolean; elsewhere: boolean };
"""


def typescript(schema: Json) -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if options := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return " | ".join(map(typescript, options))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    kind = schema.get("type")
    if isinstance(kind, list):
        return " | ".join(typescript(schema | {"type": one}) for one in kind)
    if "prefixItems" in schema and kind == "array":
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if kind == "array":
        return f"Array<{typescript(schema['items'])}>"
    return object_type(schema) if kind == "object" else SCALARS.get(kind, "any")


def object_type(schema: Json) -> str:
    if "properties" not in schema:
        return schema.get("title") or f"Record<string, {typescript(schema.get('additionalProperties', {}))}>"
    members = (
        f"{comment(member)}{json.dumps(name)}{'' if name in schema.get('required', ()) else '?'}: {typescript(member)};"
        for name, member in schema["properties"].items()
    )
    return "{\n  " + "\n  ".join(members) + "\n}"


def comment(schema: Json) -> str:
    return f"/** {schema['description']} */ " if "description" in schema else ""


def declarations(named: dict[str, Json]) -> str:
    return "".join(f"{comment(schema)}export type {name} = {typescript(schema)};\n" for name, schema in named.items())


def main() -> None:
    sent = ShapeSchemas()
    sent.of(View)
    sent.of(Verdict)
    sent.of(Forecasts)
    answers = {tag: sent.of(hint) for tag, hint in query_answers().items()}
    more = {"Role": sent.of(Role), "Answers": {"type": "object", "properties": answers, "required": list(answers)}}
    # What is sent in may leave out any field that has a default, so the same record is another type there.
    requests = (
        f"export namespace {name} {{\n{declarations(json_schema(family)['$defs'])}}}\n"
        for name, family in (("Commands", Command), ("Queries", Query))
    )
    TARGET.write_text("\n".join((PREAMBLE, declarations(sent.named | more), *requests)), encoding="utf-8")


if __name__ == "__main__":
    main()
