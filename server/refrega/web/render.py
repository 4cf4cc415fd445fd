"""Renders the HTML pages. Each is the same frame round one script in static/pages."""

import base64
import hashlib
import json

from flask import Response, make_response, render_template, request

from refrega.assets import asset_folder
from refrega.language import LANGUAGES, browser_catalogue, negotiate, translate

LANGUAGE_COOKIE = "refrega_language"

_LIBRARIES = {
    "preact": "/static/vendor/preact.js",
    "preact/hooks": "/static/vendor/preact-hooks.js",
    "@preact/signals": "/static/vendor/signals.js",
    "@preact/signals-core": "/static/vendor/signals-core.js",
    "htm": "/static/vendor/htm.js",
    "socket.io-client": "/static/vendor/socket.io-client.js",
}

# Browsers take an import map only inline, so the policy admits this one script by its hash.
_IMPORT_MAP = json.dumps({"imports": _LIBRARIES})
_IMPORT_MAP_HASH = base64.b64encode(hashlib.sha256(_IMPORT_MAP.encode()).digest()).decode()


def request_language() -> str:
    """The language that the address asks for, else the one that the reader picked, else their browser's."""
    return negotiate(
        request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE), request.headers.get("Accept-Language")
    )


def render_page(page: str, *, status: int = 200, **boot: object) -> Response:
    """The page that static/pages/`page`.js draws. `boot` reaches it through static/net/boot.js."""
    language = request_language()
    html = render_template(
        "page.html",
        _=lambda msgid: translate(language, msgid),
        locale=language.replace("_", "-"),
        import_map=_IMPORT_MAP,
        libraries=_LIBRARIES.values(),
        style_sheets=_addresses("css", "*.css"),
        boot={
            "page": page,
            "role": "player",
            "language": language,
            "languages": LANGUAGES,
            "catalogue": browser_catalogue(language),
            "features": _addresses("features", "*.js"),
            **boot,
        },
    )
    response = make_response(html, status)
    response.headers["Content-Security-Policy"] = _policy()
    response.headers["Cache-Control"] = "no-store"
    return response


def _addresses(folder: str, pattern: str) -> list[str]:
    return [f"/static/{folder}/{path.name}" for path in sorted((asset_folder("static") / folder).glob(pattern))]


def _policy() -> str:
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'sha256-{_IMPORT_MAP_HASH}'",
            "style-src 'self'",
            "font-src 'self'",
            "img-src 'self' data: blob:",
            # Older Safari does not count a websocket as 'self'.
            f"connect-src 'self' ws://{request.host} wss://{request.host}",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        ]
    )
