"""What the terminal shows at the start."""

import sys
from pathlib import Path
from urllib.parse import quote

import segno

from refrega.web.network import base_url, lan_addresses, own_url


def gm_link(host: str, port: int, gm_key: str) -> str:
    return f"{own_url(host, port)}/gm?key={quote(gm_key, safe='')}"


def show_links(host: str, port: int, gm_key: str, data: Path) -> None:
    join_links = [f"{base_url(address, port)}/join" for address in lan_addresses(host)]
    print("Refrega is running. Press Ctrl+C to stop it.\n")
    print(f"  GM (keep it secret)  {gm_link(host, port, gm_key)}")
    print(f"  Players              {join_links[0] if join_links else own_url(host, port) + '/join'}")
    for link in join_links[1:]:
        print(f"                    or {link}")
    print(f"  Saved in             {data}\n")
    if join_links:
        segno.make_qr(join_links[0]).terminal(compact=True, border=2)
    else:
        print("  Only this computer can connect. For phones, join a network and start without --host.")
    sys.stdout.flush()
