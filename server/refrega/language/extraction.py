"""Finds every text to translate: `N_` in Python, `_` in templates, `t` and `tn` in scripts, and the ready maps."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

from refrega.assets import asset_folder
from refrega.language.ready_maps import texts_of

MessageId = str | tuple[str, str]

_LITERAL = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# A pattern, because Babel's JavaScript lexer loses calls inside nested template strings, and htm is made of those.
_SCRIPT_CALL = re.compile(rf"(?<![\w.$])(?:t\(\s*({_LITERAL})\s*[,)]|tn\(\s*({_LITERAL})\s*,\s*({_LITERAL})\s*,|tn?\()")
_TEMPLATE_CALL = re.compile(rf"\b_\(\s*({_LITERAL})")
_DEFINITION = "function "


def python_messages(source: str) -> Iterator[MessageId]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "N_":
            text = node.args[0]
            if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                raise ValueError(f"line {node.lineno}: N_ needs a plain string literal")
            yield text.value


def script_messages(source: str) -> Iterator[MessageId]:
    for call in _SCRIPT_CALL.finditer(source):
        text, singular, plural = (literal and ast.literal_eval(literal) for literal in call.groups())
        if text or singular:
            yield text or (singular, plural)
        elif not source.endswith(_DEFINITION, 0, call.start()):
            line = source.count("\n", 0, call.start()) + 1
            raise ValueError(f"line {line}: t and tn need plain string literals")


def template_messages(source: str) -> Iterator[MessageId]:
    return (ast.literal_eval(call[1]) for call in _TEMPLATE_CALL.finditer(source))


def map_messages(source: str) -> Iterator[MessageId]:
    return iter(texts_of(json.loads(source)))


def extract() -> Catalog:
    """Every text in the product, with the files that use it. Line numbers are left out: they change too often."""
    sources = (
        (Path(__file__).parents[1], "*.py", python_messages),
        (asset_folder("static"), "*.js", script_messages),
        (asset_folder("templates"), "*.html", template_messages),
        (asset_folder("maps"), "*.json", map_messages),
    )
    template = Catalog()
    for folder, pattern, messages_in in sources:
        for path in sorted(path for path in folder.rglob(pattern) if path.parent.name != "vendor"):
            place = path.relative_to(folder.parent).as_posix()
            try:
                for message_id in messages_in(path.read_text(encoding="utf-8")):
                    template.add(message_id, locations=[(place, 0)])
            except ValueError as error:
                raise ValueError(f"{place}, {error}") from error
    return template
