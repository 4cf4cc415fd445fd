"""Chromium against the real server. Any console error, which includes a breach of the CSP, fails the test."""

import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.tabs import Tabs
from tests.browser.visitors import CHROMIUMS, HOST, PHONE, Visitors, find_browser, options_for
from tests.support.server import Server

# Generous, because a busy machine must not fail a test. A passing test never waits this long.
PATIENCE_MS = 20_000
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
def tabs(browser, shared_server):
    return Tabs(browser, usual=[options_for(shared_server), options_for(shared_server, **PHONE)])


@pytest.fixture
def visit(tabs):
    visitors = Visitors(tabs, PATIENCE_MS)
    yield visitors
    errors = visitors.leave()
    assert not errors, "\n".join(errors)
