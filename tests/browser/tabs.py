"""Browser tabs, each with cookies of its own."""

from playwright.sync_api import Error


class Tabs:
    """A tab that was opened with one of the `usual` options is emptied after a test, and serves the next.

    It still has our scripts compiled, and so loads a page in under half the time.
    """

    def __init__(self, browser, usual=()):
        self._browser = browser
        self._usual = usual
        self._spare = []

    def open(self, options):
        for spare in self._spare:
            if spare[0] == options:
                self._spare.remove(spare)
                return spare[1]
        return self._browser.new_context(**options).new_page()

    def put_away(self, page, options):
        if options in self._usual and _empty(page, options):
            self._spare.append((options, page))
        else:
            page.context.close()


def _empty(page, options):
    """False if the tab is past using again."""
    if page.context.pages != [page]:
        return False
    try:
        page.goto("/healthz")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.context.clear_cookies()
        page.set_viewport_size(options["viewport"])
        page.mouse.up()
    except Error:
        return False
    return True
