"""Renders the HTML pages. Each is the same frame round one script in static/pages."""

import base64
import hashlib
import json

from flask import Response, make_response, render_template, request

from refrega.assets import asset_folder
from refrega.language import LANGUAGES, browser_catalogue, negotiate, translate

LANGUAGE_COOKIE = "refrega_language"
YEAR_SECONDS = 365 * 24 * 60 * 60

_LIBRARIES = {
    "preact": "/static/vendor/preact.js",
    "preact/hooks": "/static/vendor/preact-hooks.js",
    "@preact/signals": "/static/vendor/signals.js",
    "@preact/signals-core": "/static/vendor/signals-core.js",
    "htm": "/static/vendor/htm.js",
    "socket.io-client": "/static/vendor/socket.io-client.js",
}


def request_language() -> str:
    """The language that the address asks for, else the one that the reader picked, else their browser's."""
    return negotiate(
        request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE), request.headers.get("Accept-Language")
    )


def render_page(page: str, *, status: int = 200, **boot: object) -> Response:
    """The page that static/pages/`page`.js draws. `boot` reaches it through static/net/boot.js."""
    language = request_language()
    modules = _stamped("**/*.js")
    libraries = {name: modules[address] for name, address in _LIBRARIES.items()}
    import_map = json.dumps({"imports": libraries | modules})
    start_script = (asset_folder("templates") / "start.js").read_text(encoding="utf-8")
    html = render_template(
        "page.html",
        _=lambda msgid: translate(language, msgid),
        locale=language.replace("_", "-"),
        import_map=import_map,
        start_script=start_script,
        script=modules[f"/static/pages/{page}.js"],
        libraries=libraries.values(),
        style_sheets=_stamped("css/*.css").values(),
        boot={
            "page": page,
            "role": "player",
            "language": language,
            "languages": LANGUAGES,
            "catalogue": browser_catalogue(language),
            "features": [address for address in modules if address.startswith("/static/features/")],
            **boot,
        },
    )
    response = make_response(html, status)
    response.headers["Content-Security-Policy"] = _policy(import_map, start_script)
    response.headers["Cache-Control"] = "no-store"
    return response


def keep_stamped(response: Response) -> Response:
    """Lets a browser keep a stamped file, so that a phone which reloads asks for the page alone."""
    if request.endpoint == "static" and "v" in request.args and response.status_code == 200:
        response.headers["Cache-Control"] = f"max-age={YEAR_SECONDS}, immutable"
    return response


def _stamped(pattern: str) -> dict[str, str]:
    """For each static file's address, one that changes whenever the file does."""
    folder = asset_folder("static")
    files = ((f"/static/{path.relative_to(folder).as_posix()}", path.stat()) for path in sorted(folder.glob(pattern)))
    return {address: f"{address}?v={file.st_mtime_ns:x}-{file.st_size:x}" for address, file in files}


def _policy(*inline_scripts: str) -> str:
    # Browsers take an import map only inline, and the start script must arrive with the page. Each is admitted by hash.
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in inline_scripts)
    hashes = " ".join(f"'sha256-{digest}'" for digest in digests)
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' {hashes}",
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
