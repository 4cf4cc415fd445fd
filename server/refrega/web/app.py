"""Puts the Flask app together."""

import importlib
import mimetypes
import pkgutil
from collections.abc import Callable
from functools import partial

from flask import Flask, Response, request
from werkzeug.routing import Rule

from refrega.assets import asset_folder
from refrega.model.errors import TooOftenError
from refrega.table.diffing.json_text import spliced
from refrega.table.hall import Hall
from refrega.table.services import Services
from refrega.table.storage.folder import DataFolder
from refrega.web import routes, runner
from refrega.web.endpoints import API, ENDPOINTS, Call, Endpoint
from refrega.web.failures import as_ours, error_body, plain_error
from refrega.web.gate import Gate, presented, refuse_other_origins
from refrega.web.hosting import Hosting, as_the_guest_sent_it
from refrega.web.render import keep_stamped, render_page, request_language
from refrega.web.site import Site
from refrega.web.sockets import Sockets
from refrega.web.throttle import Pacer
from refrega.web.waiting_room import WaitingRoom
from refrega.web.wire import Wire

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}

for _module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
    importlib.import_module(_module.name)


class _Route(Rule):
    """Werkzeug compiles two functions for each route's `url_for`, which we never call: a twelfth of the start.

    This puts that off. The method is private, so if Werkzeug renames it, the start is only that much slower again.
    """

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        return lambda route, *args, **kwargs: Rule._compile_builder(route, append_unknown)(route, *args, **kwargs)


def create_app(folder: DataFolder, gm_key: str, hosting: Hosting, waiting_room: WaitingRoom) -> tuple[Flask, Hall]:
    # Some Windows registries call scripts plain text, and browsers then refuse to run them as modules.
    for ending, mimetype in ((".js", "text/javascript"), (".css", "text/css"), (".woff2", "font/woff2")):
        mimetypes.add_type(mimetype, ending)
    app = Flask(
        "refrega",
        static_folder=asset_folder("static"),
        static_url_path="/static",
        template_folder=asset_folder("templates"),
    )
    app.url_rule_class = _Route
    app.url_map.strict_slashes = False
    wire = Wire(app)
    hall = Hall(folder, Services(wire, runner.offload))
    site = Site(hall, Gate(hall, gm_key), Pacer(runner.sleep, busy_clock=runner.busy_clock), hosting, waiting_room)
    Sockets(site, wire)
    for endpoint in ENDPOINTS:
        name = f"{endpoint.method} {endpoint.rule}"
        app.add_url_rule(endpoint.rule, name, partial(_dispatch, site, endpoint), methods=[endpoint.method])
    app.register_error_handler(Exception, _failed)
    app.after_request(_hardened)
    app.after_request(keep_stamped)
    app.wsgi_app = as_the_guest_sent_it(app.wsgi_app, hosting)  # type: ignore[method-assign, assignment]
    return app, hall


def _dispatch(site: Site, endpoint: Endpoint, /, table: str = "", **parts: object) -> Response:
    key, from_cookie = presented()
    if from_cookie and endpoint.method != "GET":
        refuse_other_origins()
    if endpoint.who is None:
        answer = endpoint.handler(Call(site, table), **parts)
    else:
        actor = site.gate.admit(key, table or None, endpoint.who)
        with site.pacer.turn_of(actor, is_query=endpoint.only_asks):
            answer = endpoint.handler(Call(site, table, actor), **parts)
    if table and endpoint.method != "GET":
        site.hall.campaigns.settle(table)
    return answer if isinstance(answer, Response) else _json(answer, endpoint.status)


def _json(answer: object, status: int) -> Response:
    return Response(spliced(answer), status, mimetype="application/json")


def _failed(cause: Exception) -> Response:
    error, language = as_ours(cause), request_language()
    if request.path.startswith((API, "/static/", "/pictures/")):
        response = _json(error_body(error, language), error.status)
    else:
        response = render_page("error", status=error.status, text=plain_error(error, language))
    if isinstance(error, TooOftenError):
        response.headers["Retry-After"] = str(error.params["seconds"])
    return response


def _hardened(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
