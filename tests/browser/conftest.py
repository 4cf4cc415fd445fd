"""Chromium against the real server. Any console error, which includes a breach of the CSP, fails the test."""

import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.board import PATIENCE_MS
from tests.browser.tabs import Tabs
from tests.browser.visitors import CHROMIUMS, HOST, PHONE, Visitors, find_browser, options_for
from tests.support.network import Network
from tests.support.server import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def no_browser():
    """Skips the test for want of a browser; in CI that is a failure."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def browser(no_browser):
    with sync_playwright() as playwright:
        try:
            # Without a path, Playwright looks for the build that `playwright install chromium` fetches.
            launched = playwright.chromium.launch(
                executable_path=find_browser("REFREGA_CHROMIUM", *CHROMIUMS),
                args=[
                    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                    "--no-proxy-server",
                ],
            )
        except Error as error:
            no_browser(f"browser tests need Chromium on PATH or in REFREGA_CHROMIUM ({error.message.splitlines()[0]})")
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "data") as running:
        yield running


@pytest.fixture(scope="session")
def server(shared_server):
    """Each test makes its own table there. A module that needs a fresh server overrides this."""
    return shared_server


@pytest.fixture(scope="session")
def relay(shared_server):
    """Its port lasts, so the tabs that go through it keep our scripts too."""
    with Network(shared_server) as running:
        yield running


@pytest.fixture
def network(relay):
    """A way to the shared server that the test may slow down or cut."""
    yield relay
    relay.reset()


@pytest.fixture(scope="session")
def tabs(browser, shared_server, relay):
    usual = [options_for(place, **device) for place in (shared_server, relay) for device in ({}, PHONE)]
    # The layout is the same, with a quarter of the pixels to paint in software.
    return Tabs(browser, usual, device_scale_factor=0.5)


@pytest.fixture
def visit(tabs):
    visitors = Visitors(tabs, PATIENCE_MS)
    yield visitors
    errors = visitors.leave()
    assert not errors, "\n".join(errors)
