"""A smoke run in a second browser engine."""

import pytest

from tests.browser.firefox import running_firefox
from tests.browser.visitors import HOST, find_browser
from tests.support.scene import foe, hero


@pytest.fixture
def firefox(no_browser, tmp_path):
    executable = find_browser("REFREGA_FIREFOX", "firefox-esr", "firefox")
    if not executable:
        no_browser("this test needs Firefox on PATH or in REFREGA_FIREFOX")
    with running_firefox(executable, tmp_path / "profile") as running:
        yield running


def test_the_gm_opens_the_lobby_and_makes_a_refereed_move(server, network, firefox):
    models = [hero("ana", (10, 20), name="Ana"), foe("orc", (40, 20))]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models, "order": ["ana", "orc"]})

    # Firefox, unlike Chromium, tells a page of each request that leaving it cuts off: here an answer, then a script.
    site = f"http://{HOST}:{network.port}"
    with network.stalling("/api/v1/damage"):
        firefox.go(f"{site}/gm?key={server.key}")
    firefox.until(f"document.querySelector('a[href$=\"{gm.table}\"]')?.href")
    with network.stalling("/static/features/talk.js"):
        firefox.go(f"{site}/gm/{gm.table}")
    firefox.go(f"{site}/gm/{gm.table}")
    camera = "document.querySelector('.board')?.dataset.camera"
    firefox.until(camera)
    firefox.await_layout()
    scale, left, top = map(float, firefox.until(camera).split())
    firefox.drag(*((left + x * scale, top - 20 * scale) for x in (10, 18)))
    firefox.click(".rail-tab[data-panel=log]")

    assert firefox.until("document.querySelector('.log-line')?.textContent").startswith("Ana moves")
    assert gm.view()["models"]["ana"]["at"] == pytest.approx([18, 20], abs=0.2)
    assert firefox.errors == []
