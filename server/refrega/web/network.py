"""The addresses at which a phone might reach this machine."""

from ipaddress import IPv4Address, ip_address

import ifaddr

_EVERYWHERE = ("", "0.0.0.0", "::")
# Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi is seldom behind.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "hyper-v", "tun", "tap", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses(listening_on: str) -> list[str]:
    """The likeliest first. Empty if only this machine can connect."""
    if listening_on not in _EVERYWHERE:
        return [] if is_loopback(listening_on) else [listening_on]
    adapters = ifaddr.get_adapters()
    return ranked([(adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)])


def ranked(adapters: list[tuple[str, str]]) -> list[str]:
    """Orders pairs of an adapter's name and its IPv4 address by how much they look like a home network."""

    def oddness(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        virtual = any(word in name.lower() for word in _VIRTUAL)
        return virtual, not IPv4Address(address).is_private, not address.startswith("192.168.")

    usable = [pair for pair in adapters if not (is_loopback(pair[1]) or IPv4Address(pair[1]).is_link_local)]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=oddness)))


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(listening_on: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    return base_url("127.0.0.1" if listening_on in _EVERYWHERE else listening_on, port)
