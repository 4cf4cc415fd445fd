"""People at their own browsers. `gm` is what `server.create(encounter)` returns."""

import os
import re
import shutil
from http.cookies import SimpleCookie

from tests.browser.board import await_layout

# A name, because 127.0.0.1 counts as a secure context and would hide what a page on a home network lacks.
HOST = "table.test"
# The headless shell comes first: it opens a page in about a third less processor time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}


def options_for(server, **options):
    return {
        **LAPTOP,
        "locale": "en-GB",
        "color_scheme": "light",
        "reduced_motion": "reduce",
        "base_url": f"http://{HOST}:{server.port}",
    } | options


def find_browser(setting, *names):
    return os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)


def _cookies_from(reply):
    given = SimpleCookie(reply.headers["Set-Cookie"])
    return [{"name": name, "value": cookie.value, "url": f"http://{HOST}"} for name, cookie in given.items()]


def open_panel(page, title):
    """Opens a tab of the dock, and returns the panel."""
    tab = page.get_by_role("navigation").get_by_role("button", name=title)
    if tab.get_attribute("aria-expanded") != "true":
        tab.click()
    return page.locator(".dock")


def from_menu(page, item):
    """Picks an item of the main menu, and returns the dialog that it may open."""
    page.locator(".header-start [aria-haspopup]").click()
    page.locator(".menu").get_by_text(item, exact=True).click()
    return page.get_by_role("dialog")


class Visitors:
    """Each page has its own cookies. Options are Playwright's, such as `**PHONE`, `locale` or `color_scheme`.

    A tab at the shared server outlives its test, unless it has a `locale`: leave no route, script or listener on it.
    """

    def __init__(self, tabs, patience_ms):
        self._tabs = tabs
        self._patience_ms = patience_ms
        self._open = []
        self._errors = []
        self._expected = []

    def stranger(self, server, path="/", cookies=(), **options):
        options = options_for(server, **options)
        page = self._tabs.open(options)
        self._open.append((page, options))
        page.context.set_default_timeout(self._patience_ms)
        page.context.on("console", self._note_console)
        page.context.on("weberror", self._note_failure)
        page.context.add_cookies(list(cookies))
        page.goto(path)
        return page

    def lobby(self, server, **options):
        return self.stranger(server, f"/gm?key={server.key}", **options)

    def gm(self, gm, **options):
        """Goes straight to the table, with the cookie that the GM link gives."""
        cookies = _cookies_from(gm.server.request("GET", f"/gm?key={gm.key}"))
        return self.at_table(self.stranger(gm.server, f"/gm/{gm.table}", cookies=cookies, **options))

    def player(self, gm, name, *models, **options):
        """Goes to the table with the cookie that joining gives, and has the models with those ids."""
        joined = gm.server.api("POST", "/join", {"join_code": gm.join_code, "name": name}, key="")
        for model in models:
            assert gm.do("assign", model=model, seat=joined.ok()["seat"])["legal"]
        return self.at_table(self.stranger(gm.server, f"/play/{gm.table}", cookies=_cookies_from(joined), **options))

    def screen(self, gm, **options):
        return self.stranger(gm.server, f"/screen/{gm.table}?key={gm.screen().key}", **options)

    def at_table(self, page):
        """Waits until the page has its table. A locator would soon look only twice a second."""
        page.wait_for_function("() => document.querySelector('.table-page') !== null")
        await_layout(page)
        return page

    def expect_error(self, pattern):
        """Allows console errors that match, such as the 404 that a test asks for."""
        self._expected.append(pattern)

    def leave(self):
        """Closes every page, and returns the console errors that nobody expected."""
        errors = [error for error in self._errors if not any(re.search(pattern, error) for pattern in self._expected)]
        for page, options in self._open:
            page.context.remove_listener("console", self._note_console)
            page.context.remove_listener("weberror", self._note_failure)
            self._tabs.put_away(page, options)
        return errors

    def _note_console(self, line):
        if line.type == "error":
            self._errors.append(f"{line.text} {line.location}")

    def _note_failure(self, failure):
        self._errors.append(failure.error.stack or failure.error.message)
