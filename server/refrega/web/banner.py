"""What the terminal shows at the start."""

import sys
from pathlib import Path
from urllib.parse import quote

import segno

from refrega.web.hosting import Hosting
from refrega.web.network import own_url


def gm_link(hosting: Hosting, gm_key: str) -> str:
    return f"{own_url(hosting.host, hosting.port)}/gm?key={quote(gm_key, safe='')}"


def show_links(hosting: Hosting, gm_key: str, data: Path) -> None:
    join_links = [f"{base}/join" for base in hosting.ways_in().values()]
    print("Refrega is running. Press Ctrl+C to stop it.\n")
    print(f"  GM (keep it secret)  {gm_link(hosting, gm_key)}")
    print(f"  Players              {join_links[0] if join_links else own_url(hosting.host, hosting.port) + '/join'}")
    for link in join_links[1:]:
        print(f"                    or {link}")
    print(f"  Saved in             {data}\n")
    if (hosting.public_url or "").startswith("https:") and not hosting.proxy:
        print("  Add --proxy, or all who come through the proxy count as one guest, and share its wrong tries.\n")
    if join_links:
        segno.make_qr(join_links[0]).terminal(compact=True, border=2)
    else:
        print("  Only this computer can connect. For phones, join a network and start without --host.")
    sys.stdout.flush()
