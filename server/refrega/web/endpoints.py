"""How a route is declared. Its declaration is the one source of its guard, its OpenAPI entry and its role test."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

from flask import Response, request, send_file

from refrega.formats.derive import load
from refrega.formats.limits import MEGABYTE
from refrega.lazy import cached_property
from refrega.model.records import Json, frozen
from refrega.model.requests import AT_THE_TABLE, EVERYBODY, GM_ONLY, Actor, Query, Role
from refrega.table.hall import Hall
from refrega.table.services import Offload, Progress, unheard
from refrega.table.table import Table
from refrega.web import bodies
from refrega.web.render import request_language
from refrega.web.site import Site

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
Who = frozenset[Role] | None

API = "/api/v1"
ANYBODY: Who = None
GM: Who = GM_ONLY
PLAYERS: Who = AT_THE_TABLE
WATCHERS: Who = EVERYBODY

_GM_BODY_BYTES = 20 * MEGABYTE
_NOBODY = Actor(role="screen")


@frozen
class Endpoint:
    """`body`, `query` and `answer` are records that describe it; `upload` says that it takes a multipart `file`."""

    method: str
    rule: str
    handler: Callable[..., Any]
    who: Who
    status: int = 200
    body: type | None = None
    query: type | None = None
    upload: bool = False
    answer: type | None = None

    @property
    def only_asks(self) -> bool:
        return self.method == "GET" or self.body is Query


ENDPOINTS: list[Endpoint] = []


def api(method: str, rule: str, *, who: Who, **details: Any) -> Callable[[F], F]:
    """Declares a route of the API. Its handler gets a `Call`, and the parts of the address other than `<table>`.

    It returns JSON or a `Response`, and its docstring is its description.
    """
    return _declare(method, API + rule, who, details)


def page(rule: str, *, who: Who = ANYBODY) -> Callable[[F], F]:
    """Declares something that a browser gets from outside the API."""
    return _declare("GET", rule, who, {})


def _declare(method: str, rule: str, who: Who, details: dict[str, Any]) -> Callable[[F], F]:
    def register(handler: F) -> F:
        ENDPOINTS.append(Endpoint(method, rule, handler, who, **details))
        return handler

    return register


@dataclass
class Call:
    """One request that has been let in. On a route for anybody, `actor` has the least rights there are."""

    site: Site
    table_id: str
    actor: Actor = _NOBODY

    @property
    def offload(self) -> Offload:
        return self.hall.services.offload

    @property
    def hall(self) -> Hall:
        return self.site.hall

    @property
    def table(self) -> Table:
        return self.hall.open(self.table_id)

    @cached_property
    def language(self) -> str:
        return request_language()

    @cached_property
    def form(self) -> bodies.Form:
        return bodies.read_form()

    def upload(self) -> tuple[str, bytes]:
        """The name and the content of the multipart part `file`."""
        return self.form.file_name, self.form.data

    @contextmanager
    def progress(self) -> Iterator[Progress]:
        """During the block, `GET /progress/TOKEN` answers with the latest share that it was told."""
        shares, token = self.site.progress, request.headers.get("X-Refrega-Progress")
        try:
            yield partial(shares.__setitem__, token) if token else unheard
        finally:
            shares.pop(token or "", None)

    def json(self) -> Json:
        return self._json

    def body(self, kind: type[T]) -> T:
        return self.offload(load, kind, self._json)

    def query(self, kind: type[T]) -> T:
        """The address's parameters as a record. `role` belongs to the guard."""
        return load(kind, {name: value for name, value in request.args.items() if name != "role"})

    @cached_property
    def _json(self) -> Json:
        return bodies.read_json(_GM_BODY_BYTES if self.actor.is_gm else MEGABYTE)


def download(content: bytes | str, name: str, ending: str, mimetype: str) -> Response:
    """A file to save, named after whatever the user called the thing."""
    stem = " ".join(re.sub(r"[^\w\-]", " ", name).split())[:80] or "refrega"
    file = BytesIO(content.encode() if isinstance(content, str) else content)
    response = send_file(file, mimetype, as_attachment=True, download_name=stem + ending, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    return response
