"""A friend from home, through a real Caddy that adds TLS on loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from refrega.web.routes.seats import qr_picture
from tests.browser.visitors import HOST, PHONE, find_browser
from tests.support.club import skirmish
from tests.support.server import Server

CADDYFILE = """{{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    skip_install_trust
}}
{url} {{
    tls internal
    reverse_proxy 127.0.0.1:{port}
}}
"""


@contextmanager
def caddy(program, folder, url, server):
    (folder / "Caddyfile").write_text(CADDYFILE.format(url=url, port=server.port))
    home = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with subprocess.Popen([program, "run"], cwd=folder, env=os.environ | home, stderr=subprocess.PIPE) as process:
        try:
            assert any(b"certificate obtained successfully" in line for line in process.stderr)
            yield
        finally:
            process.kill()


def test_a_friend_waits_is_let_in_and_plays_through_a_tls_proxy(visit, no_browser, tmp_path):
    program = find_browser("REFREGA_CADDY", "caddy") or no_browser("this test needs Caddy on PATH or in REFREGA_CADDY")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"https://{HOST}:{free.getsockname()[1]}"
    far = {"base_url": url, "ignore_https_errors": True}
    with Server(tmp_path / "data", flags=["--public-url", url, "--proxy"]) as server:
        gm = server.create(skirmish())
        laptop = visit.gm(gm)
        laptop.get_by_role("button", name="Invite").click()
        link = f"{url}/join/{gm.join_code}"
        expect(laptop.get_by_label("Join link")).to_have_value(link)
        expect(laptop.get_by_role("link", name="A friend from home")).to_have_attribute("href", "/remote")

        with caddy(program, tmp_path, url, server):
            phone = visit.stranger(server, link, **far, **PHONE)
            phone.get_by_label("Your name").fill("Aan")
            phone.get_by_role("button", name="Take a seat").click()
            phone.get_by_role("button", name="Edit").click()
            phone.get_by_label("Your name").fill("<b>Ana</b>")
            phone.get_by_role("button", name="Take a seat").click()
            expect(laptop.get_by_text("<b>Ana</b> asks to join")).to_be_visible()
            phone.reload()
            expect(phone.get_by_role("status").filter(has_text="The GM has been asked")).to_be_visible()
            server.api("POST", "/join", {"join_code": gm.join_code, "name": "A stranger"}, key="").ok()
            expect(laptop.get_by_text("A stranger asks to join")).to_be_visible()
            laptop.get_by_role("button", name="Let in").first.dblclick(delay=50)

            visit.at_table(phone).locator(".claim-choices").get_by_role("button", name="Ana").click()
            expect(phone.locator(".claim")).to_be_hidden()
            assert [seat["models"] for seat in gm.view()["seats"]] == [["ana"]]
            assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]
            picture = phone.evaluate(f"fetch('/api/v1/tables/{gm.table}/qr.svg').then((reply) => reply.text())")
            assert picture == qr_picture(link)

            phone.goto("/remote")
            expect(phone.get_by_text(f"tailscale funnel --bg {server.port}")).to_be_visible()
            laptop.close()
