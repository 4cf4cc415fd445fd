import base64
import hashlib
import json
import re

import pytest


def script_of(page, attribute):
    return re.search(rf"<script [^>]*{attribute}[^>]*>(.*?)</script>", page.data.decode(), re.DOTALL)[1]


def test_the_policy_admits_the_import_map_the_start_script_and_no_other_inline_script(server):
    page = server.request("GET", "/join")
    imports, start = (
        base64.b64encode(hashlib.sha256(script_of(page, name).encode()).digest()).decode()
        for name in ("importmap", 'id="start"')
    )
    assert f"script-src 'self' 'sha256-{imports}' 'sha256-{start}';" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]


def test_only_a_stamped_file_may_be_kept(server):
    stamped = json.loads(script_of(server.request("GET", "/join"), "importmap"))["imports"]["/static/i18n.js"]
    assert "immutable" in server.request("GET", stamped).headers["Cache-Control"]
    for address in ("/static/i18n.js", "/static/missing.js?v=1", "/join?v=1"):
        assert "immutable" not in server.request("GET", address).headers["Cache-Control"]


def test_text_from_the_address_stays_text_in_the_page(server):
    page = server.request("GET", "/join/%3C!--%3Cscript%3E")
    assert json.loads(script_of(page, 'id="boot"'))["code"] == "<!--<script>"
    assert b"<!--" not in page.data


@pytest.mark.parametrize(
    ("query", "headers", "locale"),
    [
        ("", {}, "en"),
        ("", {"Accept-Language": "pt-PT,en;q=0.5"}, "pt-BR"),
        ("", {"Accept-Language": "pt", "Cookie": "refrega_language=de"}, "de"),
        ("?lang=es", {"Cookie": "refrega_language=de"}, "es"),
    ],
)
def test_the_address_beats_the_cookie_and_the_cookie_the_browser(server, query, headers, locale):
    assert f'<html lang="{locale}">' in server.request("GET", f"/join{query}", headers=headers).data.decode()
