"""How the server is reached: directly, or at a public address behind a proxy."""

from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from refrega.model.records import frozen
from refrega.web.network import base_url, lan_addresses


@frozen
class Hosting:
    """`host` and `port` are those that the server listens on. `proxy` is where a proxy connects from."""

    host: str
    port: int
    public_url: str | None = None
    proxy: IPv4Network | IPv6Network | None = None

    def ways_in(self) -> dict[str, str]:
        """The links that others are given, by address, the likeliest first. Empty if only this machine can connect."""
        if self.public_url:
            return {urlsplit(self.public_url).netloc: self.public_url}
        return {address: base_url(address, self.port) for address in lan_addresses(self.host)}

    def is_proxy(self, peer: str) -> bool:
        if self.proxy is None or not peer:
            return False
        address = ip_address(peer)
        # A server that listens on IPv6 is told of an IPv4 peer as ::ffff:a.b.c.d.
        return (getattr(address, "ipv4_mapped", None) or address) in self.proxy


def as_the_guest_sent_it(app: WSGIApplication, hosting: Hosting) -> WSGIApplication:
    """Gives a request the guest's address and scheme in place of the proxy's.

    Anybody can write `X-Forwarded-For`, so it counts only from the proxy, and only the entry that the proxy added.
    """
    forwarded, public = ProxyFix(app, x_for=1, x_proto=1, x_host=1), urlsplit(hosting.public_url or "")

    def restored(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if public.netloc and environ.get("HTTP_HOST") == public.netloc:
            environ["wsgi.url_scheme"] = public.scheme
        return (forwarded if hosting.is_proxy(environ.get("REMOTE_ADDR", "")) else app)(environ, start_response)

    return restored
