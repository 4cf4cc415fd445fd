"""The `refrega` command. The server's modules are imported only once it is clear that they are needed."""

import argparse
import gc
import io
import logging
import os
import re
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

DEFAULT_PORT = 5150
_USUAL_PORTS = {"http": 80, "https": 443}


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Our matrices are tiny, and a pool of threads for them only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.action == "check":
        from refrega.table.check_file import check_file

        return check_file(options.file)
    if options.action == "forecast":
        from refrega.forecast.terminal import forecast_file

        return forecast_file(options.file, options.fights, options.seed, options.workers, as_json=options.json)
    return _serve(options)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="refrega",
        description="Serves Refrega, a virtual tabletop with a referee in it.",
        epilog="The environment variable REFREGA_GM_KEY sets the GM's key for one run.",
    )
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: %(default)s, all)")
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, help="0 picks a free one (default: %(default)s)")
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=user_data_path("refrega", appauthor=False),
        help="the folder that tables are saved in (default: %(default)s)",
    )
    parser.add_argument(
        "--public-url", type=_public_url, metavar="URL", help="the address that invitations and QR codes are to use"
    )
    parser.add_argument(
        "--proxy",
        type=_network,
        nargs="?",
        const="127.0.0.1",
        metavar="ADDRESS",
        help="believe the guests' addresses that a proxy forwards from there (default: %(const)s, this computer)",
    )
    parser.add_argument(
        "--waiting-room",
        action=argparse.BooleanOptionalAction,
        help="the GM lets each newcomer in (default: on with --public-url)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the lobby in a browser")
    parser.add_argument("--new-gm-key", action="store_true", help="revoke the GM's key and make a new one")
    parser.add_argument("--version", action="version", version="%(prog)s " + version("refrega"))
    actions = parser.add_subparsers(dest="action", metavar="[check FILE | forecast FILE]")
    check = actions.add_parser(
        "check",
        prog="refrega check",
        help="say what a map, roster, encounter or backup holds, or what is wrong with it",
    )
    check.add_argument("file", type=Path, metavar="FILE")
    forecast = actions.add_parser(
        "forecast", prog="refrega forecast", help="let the computer play an encounter many times, and say how it goes"
    )
    forecast.add_argument(
        "file", type=Path, metavar="FILE", help="an encounter file, a backup or a ready encounter's id"
    )
    forecast.add_argument("--fights", type=_count, default=200, metavar="N", help="how many (default: %(default)s)")
    forecast.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same result")
    forecast.add_argument("--workers", type=_count, metavar="N", help="how many processes (default: one for each core)")
    forecast.add_argument("--json", action="store_true", help="print the totals as JSON")
    return parser


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65_535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    """In the form that a browser sends: in lower case and ASCII, and without the scheme's usual port."""
    try:
        url = urlsplit(text.strip().lower())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"is no address ({error})") from None
    if url.scheme not in _USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", host):
        raise argparse.ArgumentTypeError("must look like https://table.example.org")
    if url.path.strip("/") or url.query or url.fragment or url.username:
        raise argparse.ArgumentTypeError("must be a host and perhaps a port: Refrega cannot be served under a path")
    ending = "" if port in (None, _USUAL_PORTS[url.scheme]) else f":{port}"
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{ending}"


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError("must be an address or a network, such as 127.0.0.1 or 10.0.0.0/8") from None


def _serve(options: argparse.Namespace) -> int:
    gc.disable()  # Starting makes no garbage. `Collector` takes over from there.

    from refrega.table.storage.folder import DataFolder, FolderError
    from refrega.web import allocator, runner

    allocator.share_one_heap()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S")
    try:
        listener = runner.listen(options.host, options.port)
        folder = DataFolder(options.data.expanduser().absolute())
        kept_key = folder.gm_key(renew=options.new_gm_key)
    except (runner.ListenError, FolderError) as error:
        print(f"refrega: {error}", file=sys.stderr)
        return 1

    # Engine.IO would load these for its client, which a server never uses: a tenth of the start, and 7 MB.
    sys.modules |= dict.fromkeys({"aiohttp", "requests", "websocket"} - sys.modules.keys())  # type: ignore[arg-type]

    from refrega.web.app import create_app
    from refrega.web.banner import gm_link, show_links
    from refrega.web.hosting import Hosting
    from refrega.web.serving import serve
    from refrega.web.waiting_room import WaitingRoom

    gm_key = os.environ.get("REFREGA_GM_KEY", "").strip() or kept_key
    hosting = Hosting(options.host, listener.getsockname()[1], options.public_url, options.proxy)
    guests_wait = bool(options.public_url) if options.waiting_room is None else options.waiting_room
    with closing(folder):
        app, hall = create_app(folder, gm_key, hosting, WaitingRoom(is_on=guests_wait))
        show_links(hosting, gm_key, folder.root)
        if not options.no_browser:
            link = gm_link(hosting, gm_key)
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        if not serve(listener, app, hall):
            print("refrega: The server stopped by itself. Every table is saved.", file=sys.stderr)
            return 1
    return 0
